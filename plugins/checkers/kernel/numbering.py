"""Gives every English position of up to five pieces a number: its place in the endgame tables.

A position is seen from the mover's seat, as four groups of pieces: its men, the enemy's men, its
kings and the enemy's kings. Each group is a digit of the number. Groups may overlap, so some
numbers stand for no position. Men come first because a game's later positions then lie together.
"""

from __future__ import annotations

from itertools import product
from math import comb, prod
from typing import NamedTuple

import cython

from ai.memory import zeros
from plugins.checkers.kernel.bitboard import BITS, Bits, count, lowest, squares_in
from plugins.checkers.kernel.generator import Generator
from plugins.checkers.variants import RULES

MOST_PIECES = 5
SQUARES = 32
MATERIALS = MOST_PIECES**4
WAYS = zeros(SQUARES + 1, MOST_PIECES)  # to choose so many of so many squares
SEEN_AS = zeros(2, BITS)  # by side: a square's number from that seat
STARTS = zeros(MATERIALS)

ENGLISH = RULES["english"]


class PieceCounts(NamedTuple):
    """The sizes of the four groups."""

    men: int
    enemy_men: int
    kings: int
    enemy_kings: int

    @property
    def opposite(self) -> PieceCounts:
        """The same pieces with the other side to move."""
        return PieceCounts(self.enemy_men, self.men, self.enemy_kings, self.kings)

    @property
    def mover_is_outnumbered(self) -> bool:
        return self.men + self.kings < self.enemy_men + self.enemy_kings


def _lay_out() -> dict[PieceCounts, range]:
    every = [PieceCounts(*sizes) for sizes in product(range(MOST_PIECES), repeat=4)]
    wanted = [
        each
        for each in every
        if each.men + each.kings and each.enemy_men + each.enemy_kings and sum(each) <= MOST_PIECES
    ]
    numbers, start = {}, 0
    for material in sorted(wanted, key=lambda each: (each.mover_is_outnumbered, sum(each))):
        numbers[material] = range(start, start + prod([comb(SQUARES, size) for size in material]))
        STARTS[every.index(material)] = start
        start = numbers[material].stop
    for squares, size in product(range(SQUARES + 1), range(MOST_PIECES)):
        WAYS[squares][size] = comb(squares, size)
    for number, square in enumerate(squares_in(ENGLISH.board)):
        SEEN_AS[0][square], SEEN_AS[1][square] = number, SQUARES - 1 - number
    return numbers


NUMBERS = _lay_out()  # those in which the mover is outnumbered come last


def number_of(position: Generator) -> int:
    """Both sides must have a piece, and all of them together at most MOST_PIECES."""
    material: cython.int = 0
    number: cython.int = 0
    index: cython.int
    for index in range(4):
        kind: Bits = position.kings if index >= 2 else ~position.kings
        group: Bits = position.pieces[position.side ^ (index & 1)] & kind
        size: cython.int = count(group)
        material = material * MOST_PIECES + size
        number = number * WAYS[SQUARES][size] + _rank(group, size, position.side)
    return STARTS[material] + number


def _rank(group: Bits, size: cython.int, side: cython.int) -> int:
    """The group's place among all of its size, in the combinatorial number system."""
    rank: cython.int = 0
    met: cython.int
    for met in range(size):  # the second side meets its squares in falling order
        rank += WAYS[SEEN_AS[side][lowest(group)]][size - met if side else met + 1]
        group &= group - 1
    return rank
