"""What one thread searches with, and the steps that alpha-beta and quiescence both take."""

from __future__ import annotations

from collections.abc import Callable

import cython

from ai.memory import zeros
from ai.position import (
    DRAWN,
    LIKELY_WON,
    MATE,
    MAX_PLY,
    NO_SCORE,
    ONGOING,
    UNPROVEN_WIN,
    WON,
    Move,
    Position,
)
from ai.scores import WIN
from ai.search.correction import Correction
from ai.search.counter import NodeCounter
from ai.search.evaluator import Evaluator
from ai.search.fallibility import Fallibility
from ai.search.history import History
from ai.search.move_picker import MovePicker
from ai.search.parameters import Parameters
from ai.search.techniques import Technique
from ai.search.transposition import NO_BOUND, TranspositionTable, entry_cuts_off

PROBING_DEPTH = 4  # nearer the leaves, unpacking a table costs more than the search it spares
FADING_PLIES = 48  # before the move limit, over which a lead fades
CORRECTION = Technique.CORRECTION.value
LATE_MOVES = Technique.LATE_MOVES.value


class SearchState:
    def __init__(self, table: TranspositionTable) -> None:
        self.table = table
        self.history = History()
        self.picker = MovePicker(self.history)
        self.evaluator = Evaluator()
        self.counter = NodeCounter()
        self.correction = Correction()
        self.techniques = 0
        self.principal = zeros(MAX_PLY + 1)  # by ply: whether the position has been on a best line
        self.in_cycle = zeros(MAX_PLY + 1)  # by ply: whether a ruled repetition passed through
        self.aim_at(Position(), Fallibility(), False)

    def aim_at(self, position: Position, fallibility: Fallibility, uses_tables: bool) -> None:
        """Begins work on a position, which nothing else may touch meanwhile."""
        self.evaluator.aim_at(position, fallibility)
        self.position = self.picker.position = position
        self.parameters = Parameters(position.swing, position.tuning)
        weight = self.parameters.route_weight if self.history.uses_follow_ups else 0
        self.history.route_weight = min(weight, 512)
        self.corrects = self.techniques & CORRECTION != 0 and self.parameters.correction != 0
        self.skips_late = self.techniques & LATE_MOVES != 0
        self.fallibility = fallibility
        self.uses_tables = uses_tables
        self.in_cycle[0] = False
        self.counter.restart()

    def forget(self) -> None:
        self.history.forget()
        self.correction.forget()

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
        self.in_cycle[ply + 1] = False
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
            self.note_repetition(ply)
            score: cython.int = UNPROVEN_WIN if verdict >= LIKELY_WON else MATE - ply
            return score if verdict in (WON, LIKELY_WON) else -score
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

    def corrected(self, static: cython.int, ply: cython.int) -> int:
        """A static score as the search and the game amend it. It fades as the move limit nears."""
        if self.corrects:
            last_moves: cython.uint = self.history.last_moves(ply)
            error: cython.int = self.correction.usual_error(self.position, ply, last_moves)
            static += (error * self.parameters.correction + 64) >> 7
        static = self.position.revise(static)
        idle: cython.int = FADING_PLIES - max(self.position.plies_left(), 0)
        if idle > 0:
            static -= (
                static * (idle * min(self.parameters.fading, 100) * 256 // (100 * FADING_PLIES))
                >> 8
            )
        return max(1 - UNPROVEN_WIN, min(static, UNPROVEN_WIN - 1))

    def note_repetition(self, ply: cython.int) -> None:
        """Marks the nodes inside a cycle that has just been ruled on."""
        inside: cython.int
        for inside in range(max(ply - self.position.cycle + 1, 0), ply):
            self.in_cycle[inside] = True
        self.position.cycle = 0

    def store(
        self,
        tag: cython.int,
        score: cython.int,
        static: cython.int,
        depth: cython.int,
        bound: cython.int,
        ply: cython.int,
    ) -> None:
        """A win inside a cycle may hold only for the way by which the search came here."""
        if self.in_cycle[ply] and abs(score) >= UNPROVEN_WIN:
            bound = NO_BOUND
        self.table.store(
            self.position.key, tag, score, static, depth, bound, ply, self.principal[ply] != 0
        )

    def cuts_off(
        self, entry: cython.ulonglong, score: cython.int, beta: cython.int, ply: cython.int
    ) -> bool:
        """Whether a stored score ends this node. A win may have been found with more plies left."""
        if not entry_cuts_off(entry, score, beta):
            return False
        return abs(score) < WIN or MATE - abs(score) - ply <= self.position.plies_left()

    def overlooks(self, move: Move, best: cython.int) -> bool:
        """A way out of a proven loss is never overlooked, so an announced win is always true."""
        return (
            self.fallibility.oversights != 0
            and best > -WIN
            and self.fallibility.overlooks(self.position.key, move)
        )
