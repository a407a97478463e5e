"""What a match's results say about the difference in strength.

The unit is a round: one opening, played from every seat. So one that favours a seat adds no noise.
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


def counts(points: Sequence[float]) -> dict[str, int]:
    """Among more than two players, it is a win to finish ahead of more seats than behind."""
    return {
        "wins": sum(each > 0.5 for each in points),
        "draws": points.count(0.5),
        "losses": sum(each < 0.5 for each in points),
    }


def tally(points: Sequence[float]) -> str:
    return "+{wins} ={draws} -{losses}".format_map(counts(points))


@dataclass(frozen=True)
class MatchResults:
    points: Sequence[float]  # the first entrant's, game by game
    players: int = 2  # and so the games in a round

    @property
    def score(self) -> float:
        return fmean(self.points) if self.points else 0.5

    def interval(self) -> tuple[float, float]:
        """The Elo difference lies in here, 19 times in 20."""
        rounds = self._rounds()
        if not rounds:
            return -math.inf, math.inf
        error = Z_95 * math.sqrt(_variance(rounds) / len(rounds))
        return elo(self.score - error), elo(self.score + error)

    def evidence(self, low: float, high: float) -> float:
        """The log-likelihood ratio of a difference of `high` Elo against one of `low`."""
        rounds = self._rounds()
        if not rounds:
            return 0.0
        worse, better = expected_score(low), expected_score(high)
        lean = 2 * fmean(rounds) - worse - better
        return len(rounds) * (better - worse) * lean / (2 * _variance(rounds))

    def verdict(self, low: float, high: float) -> str | None:
        """The sequential test's (SPRT): "accepted" for `high`, "rejected" for `low`, or None."""
        evidence = self.evidence(low, high)
        return None if abs(evidence) < BOUND else "accepted" if evidence > 0 else "rejected"

    def _rounds(self) -> list[float]:
        by_seat = (self.points[seat :: self.players] for seat in range(self.players))
        return list(map(fmean, zip(*by_seat, strict=False)))


def _variance(rounds: list[float]) -> float:
    """With a lost round and a won one added, lest a few like results pass for certainty."""
    return pvariance([*rounds, 0.0, 1.0])
