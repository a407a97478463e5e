"""Solves the English endings backward from their last move, for the endgame tables.

Results are as `endgames` describes them. A capture or a crowning is an exit: it leads into material
that has been solved before. The other moves are taken back, a ply of distance at a time.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterator
from itertools import combinations
from math import comb

import cython

from ai.memory import as_bytes, as_words, untouched, zeros
from ai.position import Move
from plugins.checkers.kernel.bitboard import (
    Bits,
    bit,
    crowns,
    forward_left,
    forward_right,
    lowest,
    squares_in,
    step,
    taken_by,
)
from plugins.checkers.kernel.endgames import DRAW, LOST_NOW
from plugins.checkers.kernel.numbering import ENGLISH, NUMBERS, PieceCounts, number_of
from plugins.checkers.kernel.position import CheckersPosition

_SQUARES = list(squares_in(ENGLISH.board))


def _every_group() -> array[int]:
    """By size, and then in the order of their ranks."""
    groups = array("Q")
    for size in range(max(map(max, NUMBERS)) + 1):
        groups.extend(sorted(map(sum, combinations([1 << each for each in _SQUARES], size))))
    return groups


class Retrograde:
    """By a position's number, `verdicts` has its result; `needed`, if its mover has no capture."""

    def __init__(self) -> None:
        self.position = CheckersPosition(ENGLISH, 0, 0, 0, 0)
        size = max([numbers.stop for numbers in NUMBERS.values()])
        self.verdicts, self.needed = untouched(size), untouched(size)
        escapes = untouched(size)  # the moves that are not yet known to lose
        delays = untouched(size)  # the result after the slowest of the losing exits
        groups = memoryview(_every_group())
        self.memory = escapes, delays, groups
        self.results = as_bytes(self.verdicts)
        self.calm = as_bytes(self.needed)
        self.escapes = as_bytes(escapes)
        self.delays = as_bytes(delays)
        self.groups = as_words(groups)
        self.first_group = zeros(4)
        self.group_count = zeros(4)
        self.start = self.end = self.longest = 0

    def solve(self, most_pieces: int) -> Iterator[PieceCounts]:
        """Yields each material once it is solved, with either side to move."""
        order = sorted([(sum(each), each.men + each.enemy_men, each) for each in NUMBERS])
        for pieces, _, material in order:
            if pieces <= most_pieces and material >= material.opposite:
                self._solve_pair({material, material.opposite})
                yield material

    def _solve_pair(self, pair: set[PieceCounts]) -> None:
        self.longest = 0
        for material in pair:
            self._turn_to(material)
            self.look_ahead()
        result = LOST_NOW
        while result <= self.longest:
            for material in pair:
                self._turn_to(material)
                self.spread(result)
            result += 1

    def _turn_to(self, material: PieceCounts) -> None:
        self.start, self.end = NUMBERS[material].start, NUMBERS[material].stop
        for digit, size in enumerate(material):
            self.first_group[digit] = sum([comb(len(_SQUARES), fewer) for fewer in range(size)])
            self.group_count[digit] = comb(len(_SQUARES), size)

    def set_up(self, number: cython.int) -> bool:
        """Puts a position of the present material on the board, if the number stands for one."""
        rest: cython.uint = number - self.start
        own: Bits = 0
        pieces: Bits = 0
        kings: Bits = 0
        digit: cython.int
        for digit in range(3, -1, -1):
            ways: cython.uint = self.group_count[digit]
            group: Bits = self.groups[self.first_group[digit] + rest % ways]
            rest //= ways
            if group & pieces or (digit < 2 and group & self.position.far_row[digit]):
                return False
            pieces |= group
            own |= 0 if digit & 1 else group
            kings |= group if digit >= 2 else 0
        self.position.pieces[0] = own
        self.position.pieces[1] = pieces ^ own
        self.position.kings = kings
        self.position.side = 0
        return True

    def look_ahead(self) -> None:
        number: cython.int
        for number in range(self.start, self.end):
            if self.set_up(number):
                self.calm[number] = not self.position.must_capture()
                self.weigh_exits(number)

    def weigh_exits(self, number: cython.int) -> None:
        self.delays[number] = LOST_NOW
        index: cython.int
        for index in range(self.position.generate(0)):
            move: Move = self.position.moves[index]
            after: cython.int = DRAW
            if taken_by(move) or crowns(move):
                self.position.make(move)
                gone: cython.bint = self.position.pieces[1] == 0
                after = LOST_NOW if gone else self.results[number_of(self.position)]
                self.position.unmake()
            if after == DRAW:
                self.escapes[number] += 1
            elif after & 1:
                self.record(number, after + 1)
            else:
                self.delays[number] = max(self.delays[number], after + 1)
        if self.escapes[number] == 0 and self.results[number] == DRAW:
            self.record(number, self.delays[number])

    def spread(self, result: cython.int) -> None:
        """Tells every position one step before those that have this result."""
        number: cython.int
        for number in range(self.start, self.end):
            if self.results[number] == result:
                self.set_up(number)
                self.position.side = 1
                movers: Bits = self.position.pieces[1]
                self.take_back(movers, -forward_left(1), result)
                self.take_back(movers, -forward_right(1), result)
                self.take_back(movers & self.position.kings, forward_left(1), result)
                self.take_back(movers & self.position.kings, forward_right(1), result)

    def take_back(self, pieces: Bits, direction: cython.int, result: cython.int) -> None:
        movers: Bits = self.position.pieces[1]
        kings: Bits = self.position.kings
        origins: Bits = step(pieces, direction) & self.position.board
        origins &= ~(self.position.pieces[0] | movers)
        while origins:
            target: Bits = bit(lowest(origins) - direction)
            both: Bits = bit(lowest(origins)) | target
            self.position.pieces[1] = movers ^ both
            self.position.kings = kings ^ both if kings & target else kings
            self.learn(number_of(self.position), result)
            origins &= origins - 1
        self.position.pieces[1] = movers
        self.position.kings = kings

    def learn(self, number: cython.int, result: cython.int) -> None:
        if not self.calm[number]:  # there the step was not allowed
            return
        if result & 1:
            self.record(number, result + 1)
            return
        self.escapes[number] -= 1
        if self.escapes[number] == 0 and self.results[number] == DRAW:
            self.record(number, max(self.delays[number], result + 1))

    def record(self, number: cython.int, result: cython.int) -> None:
        """A win by an exit stands only until a quicker one is found."""
        if self.results[number] == DRAW or result < self.results[number]:
            self.results[number] = result
            self.longest = max(self.longest, result)
