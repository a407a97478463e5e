"""The network of `ai.network` in floating point: its gradient, and its rounding to integers."""

from array import array
from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from ai.network.weights import (
    ACTIVATION_ONE,
    OUTPUT_BITS,
    PHASES,
    WEIGHT_LIMIT,
    WORTH_BITS,
    Network,
)

ROW_LIMIT = 1.5  # so that the sum of a position's rows stays within 16 bits
WORTH_PACE = 3.0  # plain worths are large, so they learn faster

Floats = NDArray[np.float32]
Weights = dict[str, Floats]


class Model:
    """Its output is a score over `scale`: the logit of the chance of winning."""

    def __init__(self, features: int, width: int, scale: float) -> None:
        self.features, self.width, self.scale = features, width, scale
        self.output_step = ACTIVATION_ONE**2 / 2**OUTPUT_BITS / scale
        random = np.random.default_rng(0)
        weights = {
            "rows": random.normal(0, 0.04, (features, 2 * width)),
            "biases": np.full(width, 0.25),
            "worths": np.zeros((features, 1)),
            "outputs": random.normal(0, 0.1, (1, 2 * width)),  # what all phases share
            "phase_outputs": np.zeros((PHASES, 2 * width)),
            "output_biases": np.zeros(PHASES),
        }
        self.weights: Weights = {name: each.astype(np.float32) for name, each in weights.items()}

    def forward(
        self, features: NDArray[np.int16], phases: NDArray[Any]
    ) -> tuple[Floats, Callable[[Floats], Weights]]:
        """The logits, and what turns a loss's slope at each into the gradient of every weight."""
        weights, width = self.weights, self.width
        marks = self._marks(features)
        movers = np.hstack([weights["rows"], weights["worths"]])
        others = np.hstack([np.roll(weights["rows"], width, 1), -weights["worths"]])
        sums = marks @ np.vstack([movers, others])
        active = (sums[:, :-1] + np.tile(weights["biases"], 2)).clip(0, 1)
        weighed = active * self._output_weights()[phases]
        logits = np.einsum("ij,ij->i", weighed, active) + weights["output_biases"][phases]

        def backward(slopes: Floats) -> Weights:
            by_sum = np.empty_like(sums)
            by_sum[:, :-1] = weighed * (active < 1) * (2 * slopes[:, None])
            by_sum[:, -1] = WORTH_PACE * slopes
            mover, other = np.split(marks.T @ by_sum, 2)
            by_phase = np.eye(PHASES, dtype=np.float32)[phases].T * slopes
            phase_outputs = by_phase @ (active * active)
            return {
                "rows": mover[:, :-1] + np.roll(other[:, :-1], width, 1),
                "biases": by_sum[:, :-1].sum(0).reshape(2, width).sum(0),
                "worths": mover[:, -1:] - other[:, -1:],
                "outputs": phase_outputs.sum(0, keepdims=True),
                "phase_outputs": phase_outputs,
                "output_biases": by_phase.sum(1),
            }

        return logits + WORTH_PACE * sums[:, -1], backward

    def _marks(self, features: NDArray[np.int16]) -> Any:
        """A row for each example, with a 1 for each feature that it has."""
        real = features < 2 * self.features
        starts = np.concatenate([[0], real.sum(1).cumsum()]).astype(np.int32)
        columns = features[real].astype(np.int32)
        ones = np.ones(len(columns), np.float32)
        return csr_array((ones, columns, starts), shape=(len(features), 2 * self.features))

    def _output_weights(self) -> Floats:
        """They are few and coarse, so they are used as they will be rounded."""
        exact = self.weights["outputs"] + self.weights["phase_outputs"]
        steps: Floats = (exact / self.output_step).round().clip(-WEIGHT_LIMIT, WEIGHT_LIMIT)
        return steps * np.float32(self.output_step)

    def constrain(self) -> None:
        limit, weights = WEIGHT_LIMIT * self.output_step, self.weights
        weights["rows"].clip(-ROW_LIMIT, ROW_LIMIT, out=weights["rows"])
        shared = weights["outputs"].clip(-limit, limit, out=weights["outputs"])
        weights["phase_outputs"].clip(-limit - shared, limit - shared, out=weights["phase_outputs"])

    def adopt(self, network: Network) -> None:
        """Goes on from a trained network. If that is narrower, the new neurons begin silent."""
        width, worth_one, weights = network.width, self.scale * 2**WORTH_BITS, self.weights
        ends = [network.biases_at, network.outputs_at, network.output_biases_at, network.worths_at]
        rows, biases, outputs, output_biases, worths = np.split(np.array(network.weights), ends)
        by_phase = np.zeros((PHASES, 2, self.width))
        by_phase[..., :width] = outputs.reshape(PHASES, 2, width) * self.output_step
        halves = weights["rows"].reshape(-1, 2, self.width)
        halves[..., :width] = rows.reshape(-1, 2, width) / ACTIVATION_ONE
        weights["biases"][:width] = biases / ACTIVATION_ONE
        weights["outputs"][0] = by_phase.mean(0).flatten()
        weights["phase_outputs"][:] = by_phase.reshape(PHASES, -1) - weights["outputs"]
        weights["output_biases"][:] = output_biases / worth_one
        weights["worths"][:, 0] = worths / (WORTH_PACE * worth_one)

    def network(self) -> Network:
        worth_one = self.scale * 2**WORTH_BITS
        parts = [
            self.weights["rows"] * ACTIVATION_ONE,
            self.weights["biases"] * ACTIVATION_ONE,
            self._output_weights() / self.output_step,
            self.weights["output_biases"] * worth_one,
            self.weights["worths"] * WORTH_PACE * worth_one,
        ]
        whole = np.concatenate([part.flatten() for part in parts]).round().astype(int)
        return Network(self.features, self.width, array("h", whole.tolist()))
