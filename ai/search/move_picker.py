"""Hands out a position's moves, the likeliest first, and ranks no more of them than it must.

The order: the table's move, captures that lose nothing, the killer, quiet moves by their history,
and losing captures. "Capture" stands here for any move that changes the material. Once the search
has lost hope in the quiet moves, it sets the stage to LEFTOVERS, and they come in any order.
"""

from __future__ import annotations

import cython

from ai.memory import zeros
from ai.position import MAX_MOVES, MAX_PLY, MOVE_STACK, NO_MOVE, Move, Position
from ai.search.history import History
from ai.search.transposition import FIELD, NO_TAG

HINT, RANK_CAPTURES, CAPTURES, REST, LEFTOVERS = range(5)
KILLER = 1 << 20  # above any merit
LOSING = -(1 << 28)  # added to a capture's rank, it stays below any merit
MAX_GAIN = 1 << 16
GAIN_WEIGHT = 512  # against a capture's own history


def tag_of(move: Move) -> int:
    """A 16-bit digest of a move, never NO_TAG. A move of 16 bits is its own tag."""
    if move <= FIELD:
        return move
    return move % 65521 + 1  # the largest prime that fits, so that every bit counts


class MovePicker:
    def __init__(self, history: History) -> None:
        self.position = Position()
        self.history = history
        self.weighs_exchanges = True
        self.ranks = zeros(MOVE_STACK)
        self.stage = zeros(MAX_PLY + 1)
        self.cursor = zeros(MAX_PLY + 1)
        self.captures_end = zeros(MAX_PLY + 1)
        self.quiets_start = zeros(MAX_PLY + 1)
        self.end = zeros(MAX_PLY + 1)

    def begin(self, ply: cython.int, hint: cython.int) -> int:
        """Readies every move for `pick`, the one tagged `hint` first. Returns how many."""
        start: cython.int = ply * MAX_MOVES
        end: cython.int = self.position.generate(start)
        self.cursor[ply], self.end[ply], self.stage[ply] = start, end, RANK_CAPTURES
        index: cython.int
        if hint != NO_TAG:
            for index in range(start, end):
                if tag_of(self.position.moves[index]) == hint:
                    self.swap(start, index)
                    self.stage[ply] = HINT
                    break
        return end - start

    def begin_captures(self, ply: cython.int) -> None:
        """Readies the captures for `pick_capture`."""
        self.cursor[ply] = ply * MAX_MOVES
        self.end[ply] = self.position.generate_tactical(ply * MAX_MOVES)
        self.rank_captures(ply)

    def pick(self, ply: cython.int) -> Move:
        """The next move, or NO_MOVE."""
        if self.stage[ply] == RANK_CAPTURES:
            self.rank_captures(ply)
        if self.stage[ply] == CAPTURES:
            capture: Move = self.pick_capture(ply)
            if capture != NO_MOVE:
                return capture
            self.rank_quiets(ply)
        at: cython.int = self.cursor[ply]
        if at == self.end[ply]:
            return NO_MOVE
        if self.stage[ply] == HINT:
            self.stage[ply] = RANK_CAPTURES
        elif self.stage[ply] == REST:
            self.bring_best_forward(at, self.end[ply])
        self.cursor[ply] = at + 1
        return self.position.moves[at]

    def pick_capture(self, ply: cython.int) -> Move:
        """The next capture that loses no material, or NO_MOVE. The others are put off."""
        at: cython.int = self.cursor[ply]
        while at < self.captures_end[ply]:
            self.bring_best_forward(at, self.captures_end[ply])
            move: Move = self.position.moves[at]
            if not self.weighs_exchanges or self.position.exchange(move) >= 0:
                self.cursor[ply] = at + 1
                return move
            self.ranks[at] += LOSING
            self.captures_end[ply] -= 1
            self.swap(at, self.captures_end[ply])
        return NO_MOVE

    def rank_captures(self, ply: cython.int) -> None:
        """Gathers the captures at the front."""
        front: cython.int = self.cursor[ply]
        index: cython.int
        for index in range(self.cursor[ply], self.end[ply]):
            move: Move = self.position.moves[index]
            gain: cython.int = self.position.gain(move)
            if gain != 0:
                self.swap(front, index)
                self.ranks[front] = min(gain, MAX_GAIN) * GAIN_WEIGHT + self.history.capture_merit(
                    self.position.side, self.position.history_slot(move)
                )
                front += 1
        self.captures_end[ply] = self.quiets_start[ply] = front
        self.stage[ply] = CAPTURES

    def rank_quiets(self, ply: cython.int) -> None:
        index: cython.int
        for index in range(self.quiets_start[ply], self.end[ply]):
            move: Move = self.position.moves[index]
            if move == self.history.killers[ply]:
                self.ranks[index] = KILLER
            else:
                slot: cython.int = self.position.history_slot(move)
                self.ranks[index] = self.history.merit(self.position.side, ply, slot)
                self.ranks[index] += self.history.route_merit(self.position.side, move)
        self.stage[ply] = REST

    def bring_best_forward(self, start: cython.int, end: cython.int) -> None:
        best: cython.int = start
        best_rank: cython.int = self.ranks[start]
        index: cython.int
        for index in range(start + 1, end):
            if self.ranks[index] > best_rank:
                best, best_rank = index, self.ranks[index]
        self.swap(start, best)

    def swap(self, one: cython.int, other: cython.int) -> None:
        move: Move = self.position.moves[one]
        self.position.moves[one] = self.position.moves[other]
        self.position.moves[other] = move
        self.ranks[one], self.ranks[other] = self.ranks[other], self.ranks[one]
