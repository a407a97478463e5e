"""What one thread searches with, and the steps that alpha-beta and quiescence both take."""

from __future__ import annotations

from collections.abc import Callable

import cython

from ai.position import DRAWN, MATE, MAX_PLY, NO_SCORE, ONGOING, WON, Move, Position
from ai.scores import WIN
from ai.search.counter import NodeCounter
from ai.search.evaluator import Evaluator
from ai.search.fallibility import Fallibility
from ai.search.history import History
from ai.search.move_picker import MovePicker
from ai.search.transposition import TranspositionTable

PROBING_DEPTH = 4  # nearer the leaves, unpacking a table costs more than the search it spares


class SearchState:
    def __init__(self, table: TranspositionTable) -> None:
        self.table = table
        self.history = History()
        self.picker = MovePicker(self.history)
        self.evaluator = Evaluator()
        self.counter = NodeCounter()
        self.aim_at(Position(), Fallibility(), False)

    def aim_at(self, position: Position, fallibility: Fallibility, uses_tables: bool) -> None:
        """Begins work on a position, which nothing else may touch meanwhile."""
        self.evaluator.aim_at(position, fallibility)
        self.position = self.picker.position = position
        self.fallibility = fallibility
        self.uses_tables = uses_tables
        self.counter.restart()

    def limit(self, nodes: int | None, must_stop: Callable[[], bool]) -> None:
        """Sets when to stop. `must_stop` is asked about once a millisecond."""
        self.counter.limit(nodes, must_stop)

    @property
    def nodes(self) -> int:
        return self.counter.nodes

    @property
    def stopped(self) -> bool:
        """Any thread may set it."""
        return self.counter.stopped

    @stopped.setter
    def stopped(self, value: bool) -> None:
        self.counter.stopped = value

    def enter(self, move: Move, ply: cython.int) -> bool:
        """Makes a move if it is legal, and counts the node."""
        slot: cython.int = self.position.history_slot(move)
        if not self.position.make(move):
            return False
        self.table.expect(self.position.key)
        self.history.note(ply, slot)
        self.counter.nodes += 1
        if self.counter.nodes >= self.counter.next_poll:
            self.counter.poll()
        return True

    def known_score(self, ply: cython.int, depth: cython.int) -> int:
        """The score if the rules or the endgame tables fix it, and otherwise NO_SCORE."""
        verdict: cython.int = self.position.verdict(ply)
        if verdict == DRAWN:
            return 0
        if verdict != ONGOING:
            return MATE - ply if verdict == WON else ply - MATE
        if self.uses_tables and (ply <= 1 or depth >= PROBING_DEPTH):
            known: cython.int = self.position.probe()
            if self.position.stalled:
                self.position.stalled = False
                self.counter.poll()
            if known == 0:
                return 0
            if known != NO_SCORE:
                return known - ply if known > 0 else known + ply
        return self.evaluator.evaluate(0) if ply >= MAX_PLY - 1 else NO_SCORE

    def overlooks(self, move: Move, best: cython.int) -> bool:
        """A way out of a proven loss is never overlooked, so an announced win is always true."""
        return (
            self.fallibility.oversights != 0
            and best > -WIN
            and self.fallibility.overlooks(self.position.key, move)
        )
