"""When a search stops."""

from dataclasses import dataclass, replace

from ai.scores import MAX_DEPTH

MOVES_AHEAD = 25  # that a clock is shared among, if it does not say
UNWINDING = 0.005  # seconds
LAG = 0.03  # seconds that a move may take to reach the clock


@dataclass(frozen=True)
class Limits:
    """The first limit that is reached ends the search. With none, only a cancel does."""

    seconds: float | None = None
    aim: float | None = None  # seconds for a usual move; more while the best move wavers
    nodes: int | None = None
    depth: int = MAX_DEPTH
    clock: tuple[float, float] | None = None  # seconds left and increment, for another engine

    @classmethod
    def within(cls, seconds: float) -> "Limits":
        """All of this time, but for what it takes to stop."""
        return cls(max(seconds - UNWINDING, 0.9 * seconds))

    @classmethod
    def on_clock(cls, left: float, increment: float = 0.0, moves: int = 0) -> "Limits":
        """A share of the time `left` for this move and `moves` - 1 more."""
        left = max(left - LAG, left / 4, 0.0)
        share = left / (min(moves, 2 * MOVES_AHEAD) if moves > 0 else MOVES_AHEAD)
        share += 0.75 * max(increment, 0.0)
        seconds = min(4 * share, 0.7 * left)
        return cls(seconds=seconds, aim=min(0.7 * share, seconds))

    def capped(self, seconds: float) -> "Limits":
        """These limits under a ceiling. A clock that could afford more need not be managed."""
        aim = self.aim if self.aim is not None and self.aim < seconds else None
        most = seconds if self.seconds is None else min(self.seconds, seconds)
        return replace(self, seconds=most, aim=aim)

    def is_enough(self, elapsed: float, steady_depths: int) -> bool:
        """Whether to stop between two depths, after so many that agreed on the move."""
        return self.aim is not None and elapsed > self.aim * max(1.6 - 0.15 * steady_depths, 0.7)
