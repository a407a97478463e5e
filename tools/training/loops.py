"""The trainer's inner loops, which Numba compiles for the machine that trains."""

import math
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

Loop = TypeVar("Loop", bound=Callable[..., Any])

SCORE_WEIGHT = 0.002  # chances flatten out far ahead, where the score itself must still guide play
MEAN_KEPT, SQUARES_KEPT = 0.9, 0.999
TINY = 1e-20  # keeps unused features from fading into numbers that are slow to reckon
F = np.float32


def compiled(loop: Loop) -> Loop:
    return cast(Loop, numba.njit(fastmath=True, error_model="numpy", cache=True)(loop))


@compiled
def learn(examples: Any, weights: Any, slopes: Any, logits: Any, teaches: bool) -> float:
    """Fills `logits` and returns the summed loss. If it `teaches`, `slopes` gets the gradient.

    `examples` is the list, and the starts, ends, scores as logits and chances. `weights` and
    `slopes` are each the rows, biases, plain worths, output weights and output biases.
    """
    listed, starts, ends, scores, chances = examples
    rows, biases, worths, outputs, output_biases = weights
    row_slopes, bias_slopes, worth_slopes, output_slopes, output_bias_slopes = slopes
    features, width = len(rows), len(biases)
    sums, active = np.empty((2, 2 * width), F), np.empty(2 * width, F)  # the mover's, the other's
    movers, others = sums[0], sums[1]
    loss = 0.0
    for example in range(len(starts)):
        bucket, own = listed[starts[example]], listed[starts[example] + 1 : ends[example]]
        logit = output_biases[bucket]
        sums[:] = 0
        for entry in own:
            side = int(entry >= features)
            feature = entry - side * features
            logit += F(1 - 2 * side) * worths[feature]
            for i in range(2 * width):
                sums[side, i] += rows[feature, i]
        for i in range(width):
            active[i] = min(max(biases[i] + movers[i] + others[width + i], F(0)), F(1))
        for i in range(width):
            active[width + i] = min(max(biases[i] + movers[width + i] + others[i], F(0)), F(1))
        for i in range(2 * width):
            logit += active[i] * active[i] * outputs[bucket, i]
        logits[example] = logit

        chance = (1 + math.tanh(logit / 2)) / 2
        miss, gap = chance - chances[example], logit - scores[example]
        near = min(max(gap, -1), 1)  # Huber's loss: squared when near, and linear beyond
        loss += miss * miss + SCORE_WEIGHT * near * (gap - near / 2)
        if not teaches:
            continue

        slope = F(2 * miss * chance * (1 - chance) + SCORE_WEIGHT * near)
        output_bias_slopes[bucket] += slope
        for i in range(2 * width):
            output_slopes[bucket, i] += slope * active[i] * active[i]
            movers[i] = F(2) * slope * outputs[bucket, i] * active[i] * F(active[i] < 1)
        for i in range(width):
            others[i], others[width + i] = movers[width + i], movers[i]
            bias_slopes[i] += movers[i] + movers[width + i]
        for entry in own:
            side = int(entry >= features)
            feature = entry - side * features
            worth_slopes[feature] += F(1 - 2 * side) * slope
            for i in range(2 * width):
                row_slopes[feature, i] += sums[side, i]
    return loss


@compiled
def adam(arrays: Any, rate: Any, kept: Any) -> None:
    """One step, in flat arrays, with the decay kept apart from the gradient (AdamW)."""
    weights, slopes, means, squares = arrays
    for i in range(len(weights)):
        means[i] += F(1 - MEAN_KEPT) * (slopes[i] - means[i] + F(TINY))
        squares[i] += F(1 - SQUARES_KEPT) * (slopes[i] * slopes[i] - squares[i] + F(TINY))
        weights[i] = kept * weights[i] - rate * means[i] / (np.sqrt(squares[i]) + F(1e-5))
