"""What a trainer asks of a position: its features, and whether it is fit to learn from."""

from __future__ import annotations

from array import array

import cython

from ai.position import FEATURE_WORDS, NO_MOVE, Move, Position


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
    compelled: cython.bint = position.in_check() or position.must_capture()
    return not (code == NO_MOVE or compelled or position.gain(code))


def is_revised(position: Position) -> bool:
    """Whether the game overrules its network here, so that a search's score is no label for it."""
    return position.revise(1000) != 1000 or position.revise(-1000) != -1000
