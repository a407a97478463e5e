"""Tells whether a game without a GameType may be of the Italian and Spanish board.

Many moves fit both boards, so an English game with a slip in it can be a sound Spanish one.
A game is therefore tried on the mirrored board only if its text speaks for that board.
"""

import re
from functools import lru_cache

from game.api import MoveError, Side
from game.api.records import GameText
from plugins.checkers.fen import Diagram
from plugins.checkers.notation import CAPTURE_SIGNS
from plugins.checkers.rules import CheckersBoard
from plugins.checkers.variants import ENGLISH, ITALIAN, SPANISH, Rules

# As the Italian federation's files have them.
ITALIAN_TAGS = {"Bianco": "White", "Nero": "Black", "Dati": "Event", "Anno": "Date"}

_STEP = re.compile(rf"0?(\d+)[^\d{CAPTURE_SIGNS}X]+0?(\d+)\D*")


def speaks_for_it(text: GameText) -> bool:
    """Whether more steps fit only this board than only the usual one.

    If no step tells, a jump will, since it goes over another square on each.
    """
    moves = [word for kind, word, _ in text.tokens if kind == "move"]
    votes = [_vote(move) for move in moves]
    if 1 in votes or -1 in votes:
        return votes.count(1) > votes.count(-1)
    if None not in votes or "FEN" in text.tags:
        return False
    return any(
        _can_open_with(rules, moves[: votes.index(None) + 1]) for rules in (ITALIAN, SPANISH)
    )


def _can_open_with(rules: Rules, moves: list[str]) -> bool:
    board = CheckersBoard(rules, Diagram(*rules.start, 0, Side.FIRST))
    try:
        for move in moves:
            board.play(move)
    except MoveError:
        return False
    return True


@lru_cache(maxsize=4096)
def _vote(move: str) -> int | None:
    """1 for the mirrored board, -1 against it, 0 for a step of both, and None for a jump."""
    if move[0].isalpha():
        return -1
    step = _STEP.fullmatch(move)
    if not step:
        return None
    if not all(square in ITALIAN.squares for square in step.groups()):
        return -1
    on_mirrored, on_usual = (rules.between(*step.groups()) for rules in (ITALIAN, ENGLISH))
    return (on_mirrored is not None) - (on_usual is not None)
