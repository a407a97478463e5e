"""The kernel of a `RowModel`. A move is its point's number plus one, and is spelled as the number.

A row is alive for a side while the other has no stone in it. The evaluation adds up the live rows,
and a point's heat adds up those through it. Both rise steeply as a row fills.
"""

from __future__ import annotations

from collections.abc import Sequence

import cython

from ai.memory import zeros
from ai.plain.rows.model import (
    LONGEST_ROW,
    MOST_CROSSING,
    MOST_POINTS,
    MOST_ROWS,
    NO_POINT,
    RowModel,
)
from ai.position import DRAWN, LOST, MAX_MOVES, ONGOING, Move, Position

WIDTH = 14  # the hottest points, which alone are searched below the root
WINNING = 1 << 20  # the heat of a row that lacks one stone; all the lesser rows add up to less
FORCING = 1 << 11  # of one that lacks two
DEAD = 0  # as the stones that a row lacks: it counts for nothing, as a full one does
HEATS = (0, WINNING, FORCING, 256, 32, 4, 1, 1, 1)  # by the stones that a row lacks
WORTHS = (0, 60, 20, 6, 2, 1, 0, 0, 0)
ZUGZWANG = 150  # the worth of each of the `waiting_wins`


class RowPosition(Position):
    def __init__(self, model: RowModel, stones: Sequence[Sequence[int]], side: int) -> None:
        """`stones` has the points of each side."""
        if not model.fits_the_kernel():
            raise ValueError("the board is too large, or has no row")
        super().__init__()
        self.model, self.start = model, (stones, side)
        self.points = self.empty = len(model.supports)
        self.length = len(model.rows[0])
        self.has_row = False
        self.has_supports = any(model.burdens)
        self.root_count = 0
        self.worth = zeros(2)
        self.threats = zeros(2)  # live rows that lack one stone
        self.keys = zeros(2 * MOST_POINTS + 1)
        self.rows = zeros(MOST_ROWS, LONGEST_ROW)
        self.crossing = zeros(MOST_POINTS, MOST_CROSSING)
        self.crossings = zeros(MOST_POINTS)
        self.supports = zeros(MOST_POINTS)
        self.burdens = zeros(MOST_POINTS)
        self.played = zeros(MOST_POINTS)
        self.root_points = zeros(MAX_MOVES)
        self.filled = zeros(MOST_POINTS)
        self.stones = zeros(2, MOST_ROWS)
        self.heat = zeros(2, MOST_POINTS)
        self.row_heat = zeros(LONGEST_ROW + 1)
        self.row_worth = zeros(LONGEST_ROW + 1)
        self._load(model)
        for owner in (0, 1):
            for point in stones[owner]:
                if not 0 <= point < self.points or self.filled[point]:
                    raise ValueError(f"no stone can stand on point {point}")
                change(self, owner, point, 1)
        self.side = side & 1
        self.key ^= self.keys[2 * self.points] if self.side else 0

    def _load(self, model: RowModel) -> None:
        for index, key in enumerate(model.keys):
            self.keys[index] = key
        for lacking in range(LONGEST_ROW + 1):
            self.row_heat[lacking], self.row_worth[lacking] = HEATS[lacking], WORTHS[lacking]
        for point, rows in enumerate(model.crossing):
            self.supports[point], self.crossings[point] = model.supports[point], len(rows)
            self.burdens[point] = model.burdens[point]
            for index, row in enumerate(rows):
                self.crossing[point][index] = row
        for row, points in enumerate(model.rows):
            for index, point in enumerate(points):
                self.rows[row][index] = point
            recount(self, 0, row, DEAD, self.length)
            recount(self, 1, row, DEAD, self.length)

    def hottest(self, points: Sequence[int]) -> list[int]:
        """These points, the most urgent first, and otherwise in the same order."""
        ranked: list[tuple[int, int, int]] = []
        for point in points:
            if not (0 <= point < self.points and is_open(self, point)):
                raise ValueError(f"point {point} is not open")
            ranked.append((-urgency(self, point), len(ranked), point))
        return [point for _, _, point in sorted(ranked)]

    def begin_with(self, points: Sequence[int]) -> None:
        """Sets the moves of the root."""
        points = self.hottest(points)[:MAX_MOVES]
        self.root_count = len(points)
        for index, point in enumerate(points):
            self.root_points[index] = point

    def generate(self, start: cython.int) -> int:
        """A win, or else a block, or else the hottest points."""
        point: cython.int
        if self.has_row:
            return start
        if self.plies == 0 and self.root_count:
            for point in range(self.root_count):
                self.moves[start + point] = self.root_points[point] + 1
            return start + self.root_count
        point = winning_point(self, self.side)
        if point == NO_POINT:
            point = winning_point(self, 1 - self.side)
        if point != NO_POINT:
            self.moves[start] = point + 1
            return start + 1
        end: cython.int = start
        least: cython.int = -1
        for point in range(self.points):
            heat: cython.int = urgency(self, point)
            if heat <= least or not is_open(self, point):
                continue
            end = min(end + 1, start + WIDTH)
            slot: cython.int = end - 1
            while slot > start and urgency(self, self.moves[slot - 1] - 1) < heat:
                self.moves[slot] = self.moves[slot - 1]
                slot -= 1
            self.moves[slot] = point + 1
            if end == start + WIDTH:
                least = urgency(self, self.moves[end - 1] - 1)
        return end

    def generate_tactical(self, start: cython.int) -> int:
        """The hottest point, if it wins or makes two threats."""
        best: cython.int = NO_POINT
        most: cython.int = 2 * FORCING - 1
        point: cython.int
        for point in range(self.points):
            if self.heat[self.side][point] > most and is_open(self, point):
                best, most = point, self.heat[self.side][point]
        if best == NO_POINT:
            return start
        self.moves[start] = best + 1
        return start + 1

    def gain(self, move: Move) -> int:
        return self.heat[self.side][move - 1] >= 2 * FORCING

    def in_check(self) -> bool:
        return winning_point(self, 1 - self.side) != NO_POINT

    def make(self, move: Move) -> bool:
        point: cython.int = move - 1
        self.has_row = self.heat[self.side][point] >= WINNING
        change(self, self.side, point, 1)
        self.played[self.plies] = point
        self.plies += 1
        self.side = 1 - self.side
        self.key ^= self.keys[2 * self.points]
        return True

    def unmake(self) -> None:
        self.key ^= self.keys[2 * self.points]
        self.side = 1 - self.side
        self.plies -= 1
        change(self, self.side, self.played[self.plies], -1)
        self.has_row = False

    def verdict(self, searched: cython.int) -> int:
        return LOST if self.has_row else ONGOING if self.empty else DRAWN

    def evaluate(self) -> int:
        score: cython.int = self.worth[self.side] * 5 // 4 - self.worth[1 - self.side]
        if self.has_supports:
            score += ZUGZWANG * (waiting_wins(self, self.side) - waiting_wins(self, 1 - self.side))
        return score

    def move_text(self, move: Move) -> str:
        return str(move - 1)

    def copy(self) -> Position:
        twin = RowPosition(self.model, *self.start)
        twin.begin_with([self.root_points[index] for index in range(self.root_count)])
        for ply in range(self.plies):
            twin.push(str(self.played[ply]))
        return twin


def is_open(position: RowPosition, point: cython.int) -> bool:
    support: cython.int = position.supports[point]
    return not position.filled[point] and (support == NO_POINT or position.filled[support] != 0)


def urgency(position: RowPosition, point: cython.int) -> int:
    return 3 * position.heat[position.side][point] + 2 * position.heat[1 - position.side][point]


def winning_point(position: RowPosition, side: cython.int) -> int:
    point: cython.int
    if position.threats[side]:
        for point in range(position.points):
            if position.heat[side][point] >= WINNING and is_open(position, point):
                return point
    return NO_POINT


def waiting_wins(position: RowPosition, side: cython.int) -> int:
    """The side's winning points that will fall to it, if both sides fill all the others first."""
    count: cython.int = 0
    point: cython.int
    if position.threats[side]:
        for point in range(position.points):
            if position.heat[side][point] >= WINNING and not position.filled[point]:
                plies: cython.int = position.empty - position.burdens[point] - 1
                count += (position.side + plies) % 2 == side
    return count


def change(position: RowPosition, side: cython.int, point: cython.int, step: cython.int) -> None:
    """Sets a stone down with a `step` of 1, and lifts it with -1."""
    position.filled[point] += step
    position.empty -= step
    position.key ^= position.keys[2 * point + side]
    index: cython.int
    for index in range(position.crossings[point]):
        row: cython.int = position.crossing[point][index]
        own: cython.int = position.stones[side][row]
        other: cython.int = position.stones[1 - side][row]
        position.stones[side][row] = own + step
        if other == 0:
            recount(position, side, row, position.length - own, position.length - own - step)
        if own == 0:
            recount(position, 1 - side, row, position.length - other, DEAD)
        elif own + step == 0:
            recount(position, 1 - side, row, DEAD, position.length - other)


def recount(
    position: RowPosition, side: cython.int, row: cython.int, before: cython.int, after: cython.int
) -> None:
    """For a row that lacked `before` stones of a side, and now lacks `after`."""
    position.worth[side] += position.row_worth[after] - position.row_worth[before]
    position.threats[side] += (after == 1) - (before == 1)
    warmth: cython.int = position.row_heat[after] - position.row_heat[before]
    index: cython.int
    for index in range(position.length):
        position.heat[side][position.rows[row][index]] += warmth
