"""Correction history: how far the static score has been out, in positions that are alike.

Each of the position's patterns has a table, and so has the pair of moves that led to it.
"""

from __future__ import annotations

import cython

from ai.memory import zeros
from ai.position import MAX_PLY, PATTERNS, Position

SLOTS = 1 << 13  # for each side
TABLES = PATTERNS + 1
LIMIT_BITS = 10
MOST_STEP = 1 << (LIMIT_BITS - 2)


class Correction:
    def __init__(self) -> None:
        self.errors = zeros(TABLES * 2 * SLOTS)
        self.places = zeros(MAX_PLY + 1, TABLES)  # by ply: where that node's errors are kept

    def forget(self) -> None:
        index: cython.int
        for index in range(TABLES * 2 * SLOTS):
            self.errors[index] = 0

    def usual_error(self, position: Position, ply: cython.int, last_moves: cython.uint) -> int:
        """The sum over the tables. Ask it before `learn` at the same ply."""
        total: cython.int = 0
        table: cython.int
        for table in range(TABLES):
            pattern: cython.ulonglong = position.pattern(table) if table < PATTERNS else last_moves
            self.places[ply][table] = (2 * table + position.side) * SLOTS + pattern % SLOTS
            total += self.errors[self.places[ply][table]]
        return total

    def learn(self, ply: cython.int, error: cython.int, depth: cython.int) -> None:
        step: cython.int = max(-MOST_STEP, min((error * depth + 4) >> 3, MOST_STEP))
        table: cython.int
        for table in range(TABLES):
            known: cython.int = self.errors[self.places[ply][table]]
            self.errors[self.places[ply][table]] = known + step - (known * abs(step) >> LIMIT_BITS)
