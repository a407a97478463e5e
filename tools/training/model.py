"""The network of `ai.network.weights` in floating point, and its rounding to integers."""

from array import array
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from torch.nn.functional import embedding_bag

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


class _SumOfRows(torch.autograd.Function):  # type: ignore[misc]
    """An embedding bag whose gradient is another one, which is several times faster on a CPU."""

    @staticmethod
    def forward(context: Any, rows: torch.Tensor, features: NDArray[np.int16]) -> torch.Tensor:
        real = features < len(rows)
        counts = real.sum(1)
        context.listed, context.counts, context.size = features[real], counts, len(rows)
        return _bags(rows, context.listed, counts)

    @staticmethod
    def backward(context: Any, gradient: torch.Tensor) -> tuple[torch.Tensor, None]:
        examples = np.repeat(np.arange(len(gradient), dtype=np.int32), context.counts)
        by_feature = examples[np.argsort(context.listed, kind="stable")]
        counts = np.bincount(context.listed, minlength=context.size)
        return _bags(gradient.contiguous(), by_feature, counts), None


def _bags(rows: torch.Tensor, listed: NDArray[Any], counts: NDArray[Any]) -> torch.Tensor:
    starts = torch.from_numpy((counts.cumsum() - counts).astype(np.int32))
    indices = torch.from_numpy(listed.astype(np.int32, copy=False))
    return embedding_bag(indices, rows.detach(), starts, mode="sum")


class Model(nn.Module):  # type: ignore[misc]
    """Its output is a score over `scale`: the logit of the chance of winning."""

    def __init__(self, features: int, width: int, scale: float) -> None:
        super().__init__()
        self.width, self.scale = width, scale
        self.output_step = ACTIVATION_ONE**2 / 2**OUTPUT_BITS / scale
        self.rows = nn.Parameter(0.04 * torch.randn(features, 2 * width))
        self.biases = nn.Parameter(torch.full((width,), 0.25))
        self.worths = nn.Parameter(torch.zeros(features, 1))
        self.outputs = nn.Parameter(0.1 * torch.randn(1, 2 * width))  # what all phases share
        self.phase_outputs = nn.Parameter(torch.zeros(PHASES, 2 * width))
        self.output_biases = nn.Parameter(torch.zeros(PHASES))

    def forward(self, features: NDArray[np.int16], phases: torch.Tensor) -> torch.Tensor:
        movers = torch.cat([self.rows, self.worths], 1)
        others = torch.cat([self.rows.roll(self.width, 1), -self.worths], 1)
        sums = _SumOfRows.apply(torch.cat([movers, others]), features)
        views, worth = sums.split(2 * self.width, 1)
        active = nn.functional.hardtanh(views + self.biases.repeat(2), 0, 1)
        by_phase = (active * active) @ self._output_weights().T + self.output_biases
        return (by_phase.gather(1, phases[:, None]) + WORTH_PACE * worth)[:, 0]

    def _output_weights(self) -> torch.Tensor:
        """They are few and coarse, so they are trained as they will be rounded."""
        exact = self.outputs + self.phase_outputs
        steps = (exact / self.output_step).round().clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT)
        return exact + (steps * self.output_step - exact).detach()

    def constrain(self) -> None:
        limit = WEIGHT_LIMIT * self.output_step
        with torch.no_grad():
            self.rows.clamp_(-ROW_LIMIT, ROW_LIMIT)
            self.outputs.clamp_(-limit, limit)
            self.phase_outputs.clamp_(-limit - self.outputs, limit - self.outputs)

    def adopt(self, network: Network) -> None:
        """Goes on from a trained network. If that is narrower, the new neurons begin silent."""
        width, worth_one = network.width, self.scale * 2**WORTH_BITS
        rows, biases, outputs, output_biases, worths = torch.tensor(network.weights).tensor_split(
            [network.biases_at, network.outputs_at, network.output_biases_at, network.worths_at]
        )
        by_phase = torch.zeros(PHASES, 2, self.width)
        by_phase[..., :width] = outputs.view(PHASES, 2, width) * self.output_step
        with torch.no_grad():
            self.rows.view(-1, 2, self.width)[..., :width] = (
                rows.view(-1, 2, width) / ACTIVATION_ONE
            )
            self.biases[:width] = biases / ACTIVATION_ONE
            self.outputs[0] = by_phase.mean(0).flatten()
            self.phase_outputs[:] = by_phase.flatten(1) - self.outputs
            self.output_biases[:] = output_biases / worth_one
            self.worths[:, 0] = worths / (WORTH_PACE * worth_one)

    def network(self) -> Network:
        worth_one = self.scale * 2**WORTH_BITS
        parts = [
            self.rows * ACTIVATION_ONE,
            self.biases * ACTIVATION_ONE,
            self._output_weights() / self.output_step,
            self.output_biases * worth_one,
            self.worths * WORTH_PACE * worth_one,
        ]
        weights = torch.cat([part.detach().flatten() for part in parts]).round().int()
        return Network(len(self.rows), self.width, array("h", weights.tolist()))
