"""A small neural network that judges a position. `tools.training.backgammon` fits it.

It reads positions in bulk, as `men[position, side, distance]`. Side 0 is about to roll, and each
side counts from its own end: 0 is off the board, 1 to 24 are the points, and 25 is the bar.
"""

from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]

WEIGHTS = Path(__file__).parent / "data" / "weights.npz"
DISTANCES = np.arange(26)
_BITS = 1 << DISTANCES
_POINT_BITS = np.where((DISTANCES > 0) & (DISTANCES < 25), _BITS, 0)
_REACHES = np.arange(1, 13)
# How a stack is told: a blot, a made point, a spare man, and how many more.
_STACKS = np.array([(n == 1, n > 1, n > 2, max(0, n - 3) / 4) for n in range(16)], np.float32)


class Perceptron(NamedTuple):
    hidden: Array
    bias: Array
    output: Array

    def log_odds(self, men: Array) -> Array:
        """That side 0 wins."""
        odds: Array = np.maximum(features(men) @ self.hidden + self.bias, 0) @ self.output
        return odds


@cache
def shipped() -> Perceptron:
    with np.load(WEIGHTS) as file:
        return Perceptron(*(file[name].astype(np.float32) for name in Perceptron._fields))


def rearmost(men: Array) -> Array:
    distance: Array = 25 - (men[..., ::-1] > 0).argmax(-1)
    return distance


def features(men: Array) -> Array:
    """The stacks, and what is slow to learn from them: shots at blots, blocks, and the race."""
    foes, rear = men[:, ::-1, ::-1], rearmost(men)
    held, blots, walls = (men > 0) @ _BITS, (foes == 1) @ _POINT_BITS, (foes > 1) @ _POINT_BITS
    pips = men @ DISTANCES
    is_race = rear.sum(1, keepdims=True) <= 25
    lead = (pips[:, 1:] - pips[:, :1]) / np.sqrt(pips.sum(1, keepdims=True) + 10) / 2
    parts = (
        _STACKS.take(men, axis=0),
        (held[..., None] >> _REACHES) & blots[..., None] > 0,
        (walls[..., None] << _REACHES[:6]) >> rear[..., None] & 1,
        rear / 25,
        pips / 100,
        is_race,
        lead,
        lead * is_race,
    )
    return np.concatenate([part.reshape(len(men), -1) for part in parts], 1, dtype=np.float32)
