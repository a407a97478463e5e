"""A game of rows in numbers: two sides place stones in turn, and the first to fill a row wins."""

from dataclasses import dataclass
from functools import cached_property

from ai.plain.rules import digest

MOST_POINTS, MOST_ROWS = 1024, 4096
LONGEST_ROW = 8
MOST_CROSSING = 4 * LONGEST_ROW  # rows through one point
NO_POINT = -1


@dataclass(frozen=True)
class RowModel:
    """Points are numbered from 0. A full board without a row is a draw."""

    rows: tuple[tuple[int, ...], ...]  # all of one length
    supports: tuple[int, ...]  # for each point, the one that must be filled first, or NO_POINT

    @cached_property
    def crossing(self) -> list[list[int]]:
        """The rows through each point."""
        found: list[list[int]] = [[] for _ in self.supports]
        for number, row in enumerate(self.rows):
            for point in row:
                found[point].append(number)
        return found

    @cached_property
    def burdens(self) -> list[int]:
        """For each point, how many others cannot be filled before it."""
        counts = [0] * len(self.supports)
        for support in self.supports:
            while support != NO_POINT:
                counts[support] += 1
                support = self.supports[support]
        return counts

    @cached_property
    def keys(self) -> list[int]:
        """For each side's stone on each point, and last for the turn. No other model has them."""
        name = digest(repr(self))
        return [digest(f"{name} {number}") for number in range(2 * len(self.supports) + 1)]

    def fits_the_kernel(self) -> bool:
        is_small = len(self.supports) <= MOST_POINTS and 0 < len(self.rows) <= MOST_ROWS
        return (
            is_small
            and len(self.rows[0]) <= LONGEST_ROW
            and max(map(len, self.crossing)) <= MOST_CROSSING
        )
