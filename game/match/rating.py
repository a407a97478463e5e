"""What a match's results say about the difference in strength.

The unit is a pair of games from one opening, so an opening that favours one side adds no noise.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, pvariance

Z_95 = 1.96
ERROR_RATE = 0.05  # of the sequential test, either way
BOUND = math.log((1 - ERROR_RATE) / ERROR_RATE)


def elo(score: float) -> float:
    if not 0 < score < 1:
        return math.inf if score > 0 else -math.inf
    return 400 * math.log10(score / (1 - score))


def expected_score(difference: float) -> float:
    return 1 / (1 + math.pow(10, -difference / 400))


@dataclass(frozen=True)
class MatchResults:
    points: Sequence[float]  # the first entrant's, game by game

    @property
    def score(self) -> float:
        return fmean(self.points) if self.points else 0.5

    def interval(self) -> tuple[float, float]:
        """The Elo difference lies in here, 19 times in 20."""
        pairs = self._pairs()
        if not pairs:
            return -math.inf, math.inf
        error = Z_95 * math.sqrt(_variance(pairs) / len(pairs))
        return elo(self.score - error), elo(self.score + error)

    def evidence(self, low: float, high: float) -> float:
        """The log-likelihood ratio of a difference of `high` Elo against one of `low`."""
        pairs = self._pairs()
        if not pairs:
            return 0.0
        worse, better = expected_score(low), expected_score(high)
        lean = 2 * fmean(pairs) - worse - better
        return len(pairs) * (better - worse) * lean / (2 * _variance(pairs))

    def verdict(self, low: float, high: float) -> str | None:
        """The sequential test's (SPRT): "accepted" for `high`, "rejected" for `low`, or None."""
        evidence = self.evidence(low, high)
        return None if abs(evidence) < BOUND else "accepted" if evidence > 0 else "rejected"

    def _pairs(self) -> list[float]:
        return [fmean(pair) for pair in zip(self.points[::2], self.points[1::2], strict=False)]


def _variance(pairs: list[float]) -> float:
    """With a lost pair and a won one added, lest a few like results pass for certainty."""
    return pvariance([*pairs, 0.0, 1.0])
