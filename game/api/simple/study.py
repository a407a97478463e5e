"""Finds out, from sample games, whether a `SimpleGame` belongs to a family that has a short cut.

In both families, two sides take turns to set a stone on an empty point, and no stone ever moves.
In one the first to fill a straight row wins. In the other, the winner can still be told once the
whole board is filled, so a random game is one shuffle.
"""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import TYPE_CHECKING

from ai.plain.playout import Playout
from ai.plain.rows.model import LONGEST_ROW, NO_POINT, RowModel
from game.api.seats import Seat
from game.api.simple.layouts import STRAIGHT, Graph, Grid, Layout
from game.api.simple.state import State
from game.api.values import Move, Outcome, Piece, Point, Result

if TYPE_CHECKING:
    from game.api.simple.game import SimpleGame
    from game.api.simple.rulebook import Rulebook

SAMPLE_GAMES = 24
OPENING = 2  # stones, before which any rule may hold, such as a swap
SHORTEST_ROW = 3
CROWDING = 12  # of so many moves a sample plays the nearest to one spot, so that it ends soon


@dataclass
class _Guesses:
    """What no sample game has ruled out so far."""

    supports: list[Mapping[Point, Point | None]]  # each says which point must be filled first
    lengths: list[int]  # of the row that wins
    is_settled_when_full: bool = True


class RulesStudy:
    """It is the same in every process. There may be a `model` long before it is over."""

    def __init__(self, rulebook: "Rulebook") -> None:
        self.model: RowModel | None = None
        self.is_settled_when_full = False
        self.stones: dict[Seat, Piece] = {}
        self.numbers = {point: number for number, point in enumerate(rulebook.layout.points)}
        self._rulebook, self._game, self._layout = rulebook, rulebook.game, rulebook.layout
        self._steps, self._is_over = self._run(), False

    @staticmethod
    @lru_cache(maxsize=32)
    def of(rulebook: "Rulebook") -> "RulesStudy":
        return RulesStudy(rulebook)

    def go_on(self, must_stop: Callable[[], bool]) -> None:
        while not self._is_over:
            try:
                next(self._steps)
            except StopIteration:
                self._is_over = True
            except Exception:  # a fault in the rules, which the game in hand may never meet
                self._is_over, self.model = True, None
            if must_stop():
                return

    def _run(self) -> Iterator[None]:
        rulebook, layout = self._rulebook, self._layout
        if rulebook.has_chance or rulebook.has_secrets or self._game.player_counts != (2,):
            return
        guesses = _Guesses([{}], list(range(SHORTEST_ROW, LONGEST_ROW + 1)))
        if isinstance(layout, Grid):
            guesses.supports += [
                {p: layout.step(p, way) for p in layout.points} for way in STRAIGHT
            ]
        random = Random(0)
        for number in range(SAMPLE_GAMES):
            for _ in self._sample(guesses, random):
                if not (guesses.supports and guesses.lengths):
                    self.model = None
                if not (guesses.supports and (guesses.lengths or guesses.is_settled_when_full)):
                    return
                if number:  # the first costs less than the least search that could replace it
                    yield
            self.model = self._model_for(guesses)
        is_free = not guesses.supports[-1]
        self.is_settled_when_full = guesses.is_settled_when_full and is_free

    def _model_for(self, guesses: _Guesses) -> RowModel | None:
        if len(guesses.lengths) != 1 or len(self.stones) < 2:
            return None
        supports = guesses.supports[-1]  # any other says more than the first, which has none
        numbers, rows = self.numbers, _rows(self._layout, guesses.lengths[0])
        model = RowModel(
            tuple(tuple(map(numbers.__getitem__, row)) for row in rows),
            tuple(numbers.get(supports.get(point) or "", NO_POINT) for point in numbers),
        )
        return model if model.fits_the_kernel() else None

    def _sample(self, guesses: _Guesses, random: Random) -> Iterator[None]:
        """Plays one game, and rules out each guess that it contradicts. It yields at every ply."""
        game, places, state = self._game, self._layout.places, self._rulebook.start.copy()
        spot = places[random.choice(self._layout.points)]
        outcome = game.outcome(state)
        for ply in range(len(places) + OPENING):
            if outcome is not None or not (moves := list(game.moves(state))):
                break
            drawn = random.choices(moves, k=min(CROWDING, 1 + len(moves) // CROWDING))
            before, state = state, state.copy()
            game.play(state, min(drawn, key=lambda move: math.dist(places.get(move, spot), spot)))
            outcome = game.outcome(state)
            if ply >= 2 * OPENING or len(before.pieces) >= OPENING or outcome is not None:
                self._test_ply(guesses, before, moves, state, outcome)
            yield
        if not isinstance(outcome, Outcome):
            guesses.supports = []
        elif guesses.is_settled_when_full:
            guesses.is_settled_when_full = self._stays_settled(state, outcome, random)
        yield

    def _test_ply(
        self,
        guesses: _Guesses,
        before: State,
        moves: list[Move],
        after: State,
        outcome: Outcome | None,
    ) -> None:
        point, mover, filled = placed_point(before, after), before.turn, before.pieces
        if (
            point is None
            or self.stones.setdefault(mover, after.pieces[point]) != after.pieces[point]
        ):
            guesses.supports = []
            return

        def fits(supports: Mapping[Point, Point | None]) -> bool:
            empty = before.empty()
            if supports:
                empty = [p for p in empty if supports[p] is None or supports[p] in filled]
            if point not in empty:
                return False
            return len(empty) == len(moves) or set(empty) == self._reached(before, moves)

        def foretells(length: int) -> bool:
            if any(map(own.issuperset, _rows_through(self._layout, length, point))):
                return result is Result.win_for(mover)
            return result is (Result.DRAW if len(after.pieces) == len(self.numbers) else None)

        own, result = set(after.owned(mover)), getattr(outcome, "result", None)
        guesses.supports = list(filter(fits, guesses.supports))
        guesses.lengths = list(filter(foretells, guesses.lengths))

    def _reached(self, state: State, moves: list[Move]) -> set[Point]:
        """Where the moves set stones. Several may come to the same, as a column's points do."""
        points: set[Point] = set()
        for move in moves:
            self._game.play(after := state.copy(), move)
            points.update(after.pieces)
        return points.difference(state.pieces)

    def _stays_settled(self, end: State, outcome: Outcome, random: Random) -> bool:
        if len(self.stones) < 2:
            return False
        try:
            judged = play_out_by_filling(self._game, end, self.stones, Playout(2, random))
        except Exception:  # the rules were not written for a board that is filled after the end
            return False
        return isinstance(judged, Outcome) and judged.shares(2) == outcome.shares(2)


def placed_point(before: State, after: State) -> Point | None:
    """Where a move set the mover's piece, if it changed no other and ended the turn."""
    new = after.pieces.keys() - before.pieces.keys()
    if len(new) != 1 or after.turn is before.turn or after.beneath or after.hands:
        return None
    point = new.pop()
    is_alone = before.pieces | {point: after.pieces[point]} == after.pieces
    return point if is_alone and after.owner(point) is before.turn else None


def play_out_by_filling(
    game: "SimpleGame", state: State, stones: Mapping[Seat, Piece], playout: Playout
) -> Outcome | None:
    """Shares out the empty points at random, in place, and asks who has won."""
    draw = playout.random.random
    empty = sorted(state.empty(), key=lambda _: draw())  # quicker than a shuffle
    for first, seat in enumerate((state.turn, state.turn.other)):
        state.pieces.update(dict.fromkeys(empty[first::2], stones[seat]))
        playout.played[seat].update(empty[first::2])
    if len(empty) % 2:
        state.end_turn()
    outcome = game.outcome(state)
    if outcome is None or outcome.result is Result.DRAW:  # rules often look at the last mover alone
        state.end_turn()
        return game.outcome(state) or outcome
    return outcome


@lru_cache(maxsize=16)
def _rows(layout: Layout, length: int) -> list[tuple[Point, ...]]:
    return [row for line in _lines(layout) for row in _windows(line, length)]


def _rows_through(layout: Layout, length: int, point: Point) -> Iterator[tuple[Point, ...]]:
    for line in _lines(layout):
        if point in line:
            yield from (row for row in _windows(line, length) if point in row)


@lru_cache(maxsize=16)
def _lines(layout: Layout) -> Sequence[tuple[Point, ...]]:
    """Each straight line, from end to end."""
    if not isinstance(layout, Grid):
        return layout.lines if isinstance(layout, Graph) else ()
    return [
        (point, *layout.ray(point, (dx, dy)))
        for dx, dy in layout.directions
        for point in layout.points
        if (dx, dy) > (0, 0) and layout.step(point, (-dx, -dy)) is None
    ]


@lru_cache(maxsize=4096)
def _windows(line: tuple[Point, ...], length: int) -> list[tuple[Point, ...]]:
    rows = (line[at : at + length] for at in range(len(line) - length + 1))
    return [row for row in rows if len(set(row)) == length]
