"""The trainer's inner loops, which Numba compiles for the machine that trains."""

import math
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np

from ai.network.inputs import GONE

Loop = TypeVar("Loop", bound=Callable[..., Any])

SCORE_WEIGHT = 0.002  # chances flatten out far ahead, where the score itself must still guide play
MEAN_KEPT, SQUARES_KEPT = 0.9, 0.999
TINY = 1e-20  # keeps unused features from fading into numbers that are slow to reckon
F = np.float32


def compiled(loop: Loop) -> Loop:
    return cast(Loop, numba.njit(fastmath=True, error_model="numpy", cache=True)(loop))


def uncounted(loop: Loop) -> Loop:
    """Without counting references to arrays, which would take longer than the arithmetic."""
    options: dict[str, Any] = {"_nrt": False}  # which Numba's annotations leave out
    return cast(Loop, numba.njit(fastmath=True, error_model="numpy", **options)(loop))


@compiled
def learn(examples: Any, weights: Any, slopes: Any, logits: Any, teaches: bool) -> float:
    """Fills `logits` and returns the summed loss. If it `teaches`, `slopes` gets the gradient.

    `examples` is the list, and the runs' starts, scores as logits and chances. `weights` and
    `slopes` are each the rows, biases, plain worths, output weights and output biases.
    """
    listed, starts, scores, chances = examples
    rows, biases, worths, outputs, output_biases = weights
    row_slopes, bias_slopes, worth_slopes, output_slopes, output_bias_slopes = slopes
    length, width = scores.shape[1], len(biases)
    views, active = np.empty((2, width), F), np.empty((2, width), F)
    view_slopes, leads = np.empty((length + 1, 2, width), F), np.empty(length + 1, F)
    places = np.empty(length + 1, np.int64)
    loss = 0.0
    for run in range(len(starts)):
        views[0], views[1], lead, places[0] = biases, biases, F(0), starts[run]
        for step in range(length):
            at = places[step]
            bucket, mover, places[step + 1] = listed[at], listed[at + 1], at + 3 + listed[at + 2]
            lead += _apply(listed[at + 3 : places[step + 1]], rows, worths, views)
            logit = output_biases[bucket] + (-lead if mover else lead)
            for turn in range(2):
                logit += _weigh(views[mover ^ turn], outputs[bucket, turn], active[turn])
            logits[run, step], slope = logit, F(0)
            if chances[run, step] >= 0:
                error, slope = _error(logit, scores[run, step], chances[run, step])
                loss += error
            if teaches:
                output_bias_slopes[bucket] += slope
                leads[step] = -slope if mover else slope
                for turn in range(2):
                    each = active[turn], outputs[bucket, turn], output_slopes[bucket, turn]
                    _unweigh(slope, each, view_slopes[step, mover ^ turn])
        if teaches:  # a change bears on its own example, and on all that follow it
            view_slopes[length], leads[length] = 0, 0
            for step in range(length - 1, -1, -1):
                _add(view_slopes[length].reshape(-1), view_slopes[step].reshape(-1), F(1))
                leads[length] += leads[step]
                changes = listed[places[step] + 3 : places[step + 1]]
                _blame(changes, view_slopes[length], leads[length], row_slopes, worth_slopes)
            bias_slopes += view_slopes[length, 0] + view_slopes[length, 1]
    return loss


@uncounted
def _add(sums: Any, row: Any, factor: Any) -> None:
    for i in range(len(sums)):
        sums[i] += factor * row[i]


@uncounted
def _read(change: Any, features: int) -> tuple[int, int, Any]:
    """The side, the feature, and 1 if it came or -1 if it is gone."""
    entry = np.int64(change) % GONE
    side = int(entry >= features)
    return side, int(entry - side * features), F(1 - 2 * (change >= GONE))


@uncounted
def _apply(changes: Any, rows: Any, worths: Any, views: Any) -> Any:
    """Updates the views, and returns the change in the first side's plain lead."""
    lead = F(0)
    for change in changes:
        side, feature, sign = _read(change, len(rows))
        lead += F(1 - 2 * side) * sign * worths[feature]
        _add(views[side], rows[feature, 0], sign)
        _add(views[1 - side], rows[feature, 1], sign)
    return lead


@uncounted
def _blame(changes: Any, views: Any, lead: Any, rows: Any, worths: Any) -> None:
    """`_apply` backward, in which every array holds slopes."""
    for change in changes:
        side, feature, sign = _read(change, len(rows))
        worths[feature] += F(1 - 2 * side) * sign * lead
        _add(rows[feature, 0], views[side], sign)
        _add(rows[feature, 1], views[1 - side], sign)


@uncounted
def _weigh(view: Any, outputs: Any, active: Any) -> Any:
    total = F(0)
    for i in range(len(view)):
        active[i] = clipped = min(max(view[i], F(0)), F(1))
        total += clipped * clipped * outputs[i]
    return total


@uncounted
def _unweigh(slope: Any, arrays: Any, view_slopes: Any) -> None:
    active, outputs, output_slopes = arrays
    for i in range(len(active)):
        output_slopes[i] += slope * active[i] * active[i]
        view_slopes[i] = F(2) * slope * outputs[i] * active[i] * F(active[i] < 1)


@uncounted
def _error(logit: Any, score: Any, label: Any) -> tuple[float, Any]:
    """The loss of one example, and its slope."""
    chance = 1 / (1 + math.exp(-min(max(logit, -30), 30)))
    miss, gap = chance - label, logit - score
    near = min(max(gap, -1), 1)  # Huber's loss: squared when near, and linear beyond
    loss = miss * miss + SCORE_WEIGHT * near * (gap - near / 2)
    return loss, F(2 * miss * chance * (1 - chance) + SCORE_WEIGHT * near)


@compiled
def adam(arrays: Any, rate: Any, kept: Any) -> None:
    """One step, in flat arrays, with the decay kept apart from the gradient (AdamW)."""
    weights, slopes, means, squares = arrays
    for i in range(len(weights)):
        means[i] += F(1 - MEAN_KEPT) * (slopes[i] - means[i] + F(TINY))
        squares[i] += F(1 - SQUARES_KEPT) * (slopes[i] * slopes[i] - squares[i] + F(TINY))
        weights[i] = kept * weights[i] - rate * means[i] / (np.sqrt(squares[i]) + F(1e-5))
