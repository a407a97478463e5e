"""The plainest of searches, against which the lowest level is measured: alpha-beta on material."""

from __future__ import annotations

import cython

from ai.position import DRAWN, MATE, MAX_MOVES, ONGOING, WON, Move, Position

MOST_PLIES = 8


def best_by_material(position: Position, plies: cython.int) -> list[str]:
    """The moves that come out equally best after so many plies."""
    if position is None or not 0 < plies <= MOST_PLIES:
        raise ValueError(f"this search takes a position, and from 1 to {MOST_PLIES} plies")
    values = {}
    move: Move
    for move in position.legal_codes():
        text = position.move_text(move)
        position.make(move)
        values[text] = -_value(position, plies - 1, 1, -MATE, MATE)
        position.unmake()
    best = max(values.values(), default=0)
    return [text for text, value in values.items() if value == best]


def _value(
    position: Position, depth: cython.int, ply: cython.int, alpha: cython.int, beta: cython.int
) -> int:
    verdict: cython.int = position.verdict(0)
    if verdict != ONGOING:
        return 0 if verdict == DRAWN else MATE - ply if verdict == WON else ply - MATE
    best: cython.int = ply - MATE
    index: cython.int
    for index in range(ply * MAX_MOVES, position.generate(ply * MAX_MOVES)):
        if position.make(position.moves[index]):
            if depth == 0:  # there is a move, so the game goes on
                position.unmake()
                return position.material()
            best = max(best, -_value(position, depth - 1, ply + 1, -beta, -max(alpha, best)))
            position.unmake()
            if best >= beta:
                break
    return best
