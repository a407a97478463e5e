"""What a backgammon position is worth to the side that is about to roll."""

import math
from functools import lru_cache

import numpy as np

from plugins.backgammon.board import BAR, HOME, OFF, Men
from plugins.backgammon.network import shipped

SCALE = 200 / math.log(4)  # from the log of the odds, to where 200 wins four games in five


@lru_cache(maxsize=1 << 14)
def lead(own: Men, foes: Men) -> float:
    score = SCALE * float(shipped().log_odds(np.array([(own, foes)]))[0])
    if _rear(own) + _rear(foes) <= BAR:  # a race that is as good as decided is still run properly
        score += 8 * (_quarters(foes) - _quarters(own))
    return score


def _rear(men: Men) -> int:
    return max(at for at, count in enumerate(men) if count)


def _quarters(men: Men) -> int:
    """How many times a man has yet to cross from one quarter of the board to the next, or off."""
    return sum(count * math.ceil(at / HOME) for at, count in enumerate(men) if at != OFF)
