"""Counts the positions that a search visits, and ends it when its time or its nodes are spent."""

from collections.abc import Callable

from ai.limits import Limits


class BudgetSpentError(Exception):
    """Unwinds a search, which then answers with what it had finished."""


class Budget:
    def __init__(
        self, limits: Limits, cancelled: Callable[[], bool], clock: Callable[[], float]
    ) -> None:
        self.nodes = 0
        self.counts_nodes = False  # however few the nodes, every move gets one look first
        self._most, self._seconds = limits.nodes, limits.aim or limits.seconds
        self._cancelled, self._clock, self._began = cancelled, clock, clock()

    def elapsed(self) -> float:
        return self._clock() - self._began

    def spend(self) -> None:
        """For one position. Any may be slow, so it looks at the clock each time."""
        is_spent = self.counts_nodes and self._most is not None and self.nodes >= self._most
        is_late = self._seconds is not None and self.elapsed() >= self._seconds
        if is_spent or is_late or self._cancelled():
            raise BudgetSpentError
        self.nodes += 1
