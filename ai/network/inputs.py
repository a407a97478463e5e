"""What a trainer asks of a position: its features, and whether it is fit to learn from."""

from __future__ import annotations

from array import array

import cython

from ai.memory import as_unsigned_shorts, zeros
from ai.network.vectors import first_bit
from ai.network.weights import PHASES, SUBPHASES
from ai.position import (
    DRAWN,
    FEATURE_WORDS,
    MAX_GAME_PLIES,
    NO_MOVE,
    ONGOING,
    WON,
    Move,
    Position,
)

GONE = 1 << 15  # marks a listed feature that no longer holds


def features_of(position: Position) -> tuple[int, bytes, bytes]:
    """The phase, and the marks of the side to move and of the other."""
    phase = position.mark_features()
    words: cython.int = min(position.feature_count // 64, FEATURE_WORDS)
    movers: list[int] = position.marks[position.side]
    others: list[int] = position.marks[1 - position.side]
    return phase, array("Q", movers[:words]).tobytes(), array("Q", others[:words]).tobytes()


def is_calm(position: Position, text: str) -> bool:
    """Whether this move is legal and quiet, and neither a check nor a capture compels it."""
    code: Move = position.move_code(text)
    return code != NO_MOVE and _is_calm(position, code)


def _is_calm(position: Position, move: Move) -> bool:
    return not (position.in_check() or position.must_capture() or position.gain(move))


def is_revised(position: Position) -> bool:
    """Whether the game overrules its network here, so that a search's score is no label for it."""
    return position.revise(1000) != 1000 or position.revise(-1000) != -1000


def play(position: Position, move: Move) -> None:
    """`Position.push` for a move's code, which spares spelling every legal move."""
    if (
        position.plies >= MAX_GAME_PLIES
        or not _is_listed(position, move)
        or not position.make(move)
    ):
        raise ValueError("the move is not legal")


def ruled_result(position: Position) -> float | None:
    """The mover's points, if a rule other than "no move" has ended the game."""
    verdict: cython.int = position.verdict(0)
    return None if verdict == ONGOING else 0.5 if verdict == DRAWN else float(verdict == WON)


class ExampleList:
    """Lists positions that are fit to learn from, each by how it differs from the one before.

    An example is its bucket, the side to move, a count, and so many features that came or are
    GONE. Those of the second side follow those of the first in number.
    """

    def __init__(self, block: memoryview) -> None:
        if block.readonly:
            raise ValueError("the block cannot be written to")
        self.block, self.room = block, block.nbytes // 2
        self.listed = as_unsigned_shorts(block)
        self.end = 0
        self.known = zeros(2, FEATURE_WORDS)

    def forget(self) -> None:
        """The next example will list all of its features."""
        word: cython.int
        for word in range(FEATURE_WORDS):
            self.known[0][word] = self.known[1][word] = 0

    def add(self, position: Position, move: Move) -> bool:
        """Says whether the position, in which this move was played, was fit."""
        words: cython.int = min(position.feature_count // 64, FEATURE_WORDS)
        if self.end + 3 + 128 * words > self.room or not _is_listed(position, move):
            raise ValueError("there is no room for the features, or no such move")
        if not _is_calm(position, move) or is_revised(position):
            return False
        start: cython.int = self.end
        self.listed[start] = min(position.mark_features(), PHASES - 1) * SUBPHASES
        self.listed[start] += position.subphase % SUBPHASES
        self.listed[start + 1] = position.side
        self.end += 3
        index: cython.int
        for index in range(2 * words):
            marked: cython.ulonglong = position.marks[index // words][index % words]
            changed: cython.ulonglong = marked ^ self.known[index // words][index % words]
            self.known[index // words][index % words] = marked
            while changed:
                bit: cython.int = first_bit(changed)
                self.listed[self.end] = 64 * index + bit + (0 if marked >> bit & 1 else GONE)
                self.end += 1
                changed &= changed - 1
        self.listed[start + 2] = self.end - start - 3
        return True


def _is_listed(position: Position, move: Move) -> bool:
    end: cython.int = position.generate(0)
    index: cython.int = 0
    while index < end and position.moves[index] != move:
        index += 1
    return index < end
