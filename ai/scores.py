"""The scale of scores, and how a proven win is written on it."""

from ai.position import MATE as MATE

WIN = MATE - 1000  # scores from here up are proven wins
INFINITE = MATE + 1
MAX_DEPTH = 100


def win_in(score: int) -> int | None:
    """The plies to a proven win, negative for a loss; None if the score proves neither."""
    if abs(score) < WIN:
        return None
    return MATE - score if score > 0 else -MATE - score
