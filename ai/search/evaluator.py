"""A position's static score: by its network or its own evaluation, as a level misjudges it."""

from __future__ import annotations

import cython

from ai.network.accumulator import Accumulator
from ai.position import NO_SCORE, Position
from ai.scores import WIN
from ai.search.fallibility import Fallibility
from ai.search.transposition import entry_static


class Evaluator:
    def __init__(self) -> None:
        self.accumulator: Accumulator | None = None

    def aim_at(self, position: Position, fallibility: Fallibility) -> None:
        if position is None or fallibility is None:
            raise TypeError("a search needs a position and a fallibility")
        network = position.network
        if network is None:
            self.accumulator = None
        elif network.features != position.feature_count:
            raise ValueError("the network was made for another game")
        elif self.accumulator is None or self.accumulator.network is not network:
            self.accumulator = Accumulator(network)
        self.position, self.fallibility = position, fallibility

    def evaluate(self, entry: cython.ulonglong) -> int:
        """It is taken from the position's entry in the table, if that holds one."""
        if entry != 0 and entry_static(entry) != NO_SCORE:
            return entry_static(entry)
        score: cython.int
        if self.accumulator is None:
            score = self.position.evaluate()
        else:
            score = self.accumulator.score(self.position)
        if self.fallibility.blur != 0:
            score += self.fallibility.misjudgement(self.position.key)
        return max(1 - WIN, min(score, WIN - 1))
