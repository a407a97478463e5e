"""Turns a score into a chance of winning and back, and says which proofs may be announced."""

import math
from collections.abc import Container
from dataclasses import replace

from ai.answer import Answer
from ai.position import UNPROVEN_WIN

POINTS_PER_DOUBLING = 100  # of the odds: a score of 200 stands for four wins to one
TAIL = 0.001  # of a chance, which goes on growing, so that a huge lead is still worth adding to
LONG_ODDS = 1e-4


def chance_of(score: float) -> float:
    """Above 0 and below 1, however large the score."""
    likely = 1 / (1 + math.exp2(max(-50, min(-score / POINTS_PER_DOUBLING, 50))))
    return (1 - 2 * TAIL) * likely + TAIL * (1 + score / (abs(score) + 1000) / 2)


def score_of(chance: float) -> int:
    chance = max(LONG_ODDS, min(chance, 1 - LONG_ODDS))
    return round(POINTS_PER_DOUBLING * math.log2(chance / (1 - chance)))


def unproven(answer: Answer, sure: Container[int] = (1,)) -> Answer:
    """For a search that left moves out. It proves only the ends that are `sure` plies away."""
    if answer.win_in is None or answer.win_in in sure:
        return answer
    sign = 1 if answer.score > 0 else -1
    return replace(answer, score=sign * UNPROVEN_WIN - answer.win_in, win_in=None)
