"""The network of `ai.network` in floating point: its gradient, and its rounding to integers."""

from array import array
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ai.network.weights import (
    ACTIVATION_ONE,
    MOST_OUTPUT_BITS,
    OUTPUT_BITS,
    PHASES,
    SUBPHASES,
    WEIGHT_LIMIT,
    WORTH_BITS,
    Network,
)
from tools.training.examples import Examples
from tools.training.loops import learn

ROW_LIMIT = 1.5  # so that the sum of a position's rows stays within 16 bits
WORTH_PACE = 3.0  # plain worths are large, so they learn faster

Floats = NDArray[np.float32]
Weights = dict[str, Floats]


class Model:
    """Its output is a score over `scale`: the logit of the chance of winning.

    A bucket's output weights are the sum of three parts: one that all share, its phase's and its
    subphase's. So a rare bucket learns from the others.
    """

    def __init__(self, features: int, width: int, scale: float) -> None:
        self.features, self.width, self.scale = features, width, scale
        random = np.random.default_rng(0)
        weights = {
            "rows": random.normal(0, 0.04, (features, 2 * width)),
            "biases": np.full(width, 0.25),
            "worths": np.zeros(features),
            "outputs": random.normal(0, 0.1, (1, 1, 2 * width)),
            "phase_outputs": np.zeros((PHASES, 1, 2 * width)),
            "bucket_outputs": np.zeros((PHASES, SUBPHASES, 2 * width)),
            "output_biases": np.zeros(PHASES * SUBPHASES),
        }
        self.weights: Weights = {name: each.astype(np.float32) for name, each in weights.items()}

    def run(self, examples: Examples, chosen: NDArray[Any]) -> tuple[Floats, float, Weights]:
        """The logits of the chosen runs, their summed loss, and its gradient."""
        logits, loss, slopes = self._pass(examples, chosen, teaches=True)
        rows, biases, worths, outputs, output_biases = slopes
        by_bucket = outputs.reshape(PHASES, SUBPHASES, -1)
        return (
            logits,
            loss,
            {
                "rows": rows.reshape(self.features, -1),
                "biases": biases,
                "worths": worths * np.float32(WORTH_PACE),
                "outputs": by_bucket.sum((0, 1), keepdims=True),
                "phase_outputs": by_bucket.sum(1, keepdims=True),
                "bucket_outputs": by_bucket,
                "output_biases": output_biases,
            },
        )

    def judge(self, examples: Examples, chosen: NDArray[Any]) -> tuple[Floats, float]:
        """The logits and the loss alone."""
        return self._pass(examples, chosen, teaches=False)[:2]

    def _pass(
        self, examples: Examples, chosen: NDArray[Any], *, teaches: bool
    ) -> tuple[Floats, float, tuple[Floats, ...]]:
        parts = self._parts()
        slopes = tuple(np.zeros_like(part) for part in parts)
        scores, chances = examples.scores[chosen] / np.float32(self.scale), examples.chances[chosen]
        listed, logits = (examples.listed, examples.starts[chosen], scores, chances), scores.copy()
        return logits, learn(listed, parts, slopes, logits, teaches), slopes

    def _parts(self) -> tuple[Floats, Floats, Floats, Floats, Floats]:
        weights, limit = self.weights, np.float32(WEIGHT_LIMIT * self._output_step(OUTPUT_BITS))
        outputs = weights["outputs"] + weights["phase_outputs"] + weights["bucket_outputs"]
        return (
            weights["rows"].reshape(-1, 2, self.width),
            weights["biases"],
            weights["worths"] * np.float32(WORTH_PACE),
            outputs.reshape(-1, 2, self.width).clip(-limit, limit),
            weights["output_biases"],
        )

    def _output_step(self, bits: int) -> float:
        return ACTIVATION_ONE**2 / (1 << bits) / self.scale

    def constrain(self) -> None:
        self.weights["rows"].clip(-ROW_LIMIT, ROW_LIMIT, out=self.weights["rows"])

    def adopt(self, network: Network) -> None:
        """Goes on from a trained network. If that is narrower, the new neurons begin silent."""
        width, worth_one, weights = network.width, self.scale * 2**WORTH_BITS, self.weights
        ends = [network.biases_at, network.outputs_at, network.output_biases_at, network.worths_at]
        rows, biases, outputs, output_biases, worths = np.split(np.array(network.weights), ends)
        by_bucket = np.zeros((PHASES, SUBPHASES, 2, self.width))
        by_bucket[..., :width] = outputs.reshape(PHASES, -1, 2, width)
        exact = by_bucket.reshape(PHASES, SUBPHASES, -1) * self._output_step(network.output_bits)
        halves = weights["rows"].reshape(-1, 2, self.width)
        halves[..., :width] = rows.reshape(-1, 2, width) / ACTIVATION_ONE
        weights["biases"][:width] = biases / ACTIVATION_ONE
        weights["outputs"][:] = exact.mean((0, 1))
        weights["phase_outputs"][:] = exact.mean(1, keepdims=True) - weights["outputs"]
        weights["bucket_outputs"][:] = exact - exact.mean(1, keepdims=True)
        weights["output_biases"].reshape(PHASES, -1)[:] = output_biases.reshape(PHASES, -1)
        weights["output_biases"] /= worth_one
        weights["worths"][:] = worths / (WORTH_PACE * worth_one)

    def network(self) -> Network:
        """Its output weights are as fine as their size allows."""
        rows, biases, worths, outputs, output_biases = self._parts()
        worth_one, sizes = self.scale * 2**WORTH_BITS, np.abs(outputs).reshape(-1, self.width)
        needed = max(sizes.max() / WEIGHT_LIMIT, sizes.sum(1).max() * ACTIVATION_ONE**2 / 2**30)
        finer = range(OUTPUT_BITS + 1, MOST_OUTPUT_BITS + 1)
        bits = OUTPUT_BITS + sum(self._output_step(each) >= needed for each in finer)
        parts = [
            rows * ACTIVATION_ONE,
            biases * ACTIVATION_ONE,
            outputs / self._output_step(bits),
            output_biases * worth_one,
            worths * worth_one,
        ]
        whole = np.concatenate([part.flatten() for part in parts]).round().astype(int)
        return Network(self.features, self.width, array("h", whole.tolist()), SUBPHASES, int(bits))
