"""Trains a network on shards of self-play. It needs the `train` extra."""

import argparse
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tqdm import tqdm

from ai.network.weights import load_network
from game.catalog import Catalog
from tools.training.examples import Examples, examples_of, joined
from tools.training.model import Model, Weights
from tools.training.shards import SUFFIX

BATCH = 4096
HELD_OUT = 40_000  # examples, from the end of the last folder
WARM_UP = 100  # steps
SCORE_WEIGHT = 0.002  # chances flatten out far ahead, where the score itself must still guide play
MEAN_KEPT, SQUARES_KEPT = 0.9, 0.999
TINY = 1e-20
DECAYING = ("rows", "phase_outputs")


class Adam:
    """With the decay kept apart from the gradient (AdamW)."""

    def __init__(self, weights: Weights, decay: float) -> None:
        self._weights, self._decay, self._steps = weights, decay, 0
        self._means = {name: np.zeros_like(each) for name, each in weights.items()}
        self._squares = {name: np.zeros_like(each) for name, each in weights.items()}

    def step(self, gradient: Weights, rate: float) -> None:
        self._steps += 1
        warmed = math.sqrt(1 - SQUARES_KEPT**self._steps) / (1 - MEAN_KEPT**self._steps)
        for name, weights in self._weights.items():
            mean, square = self._means[name], self._squares[name]
            # The tiny terms keep unused features from fading into numbers that are slow to reckon.
            mean += (1 - MEAN_KEPT) * (gradient[name] - mean + TINY)
            square += (1 - SQUARES_KEPT) * (np.square(gradient[name]) - square + TINY)
            if name in DECAYING:
                weights *= 1 - rate * self._decay
            weights -= rate * warmed * mean / (np.sqrt(square) + 1e-8)


def loss_on(
    model: Model, examples: Examples, chosen: NDArray[np.int64]
) -> tuple[float, Callable[[], Weights]]:
    """The mean loss, and what works out its gradient."""
    logits, backward = model.forward(examples.features.take(chosen, 0), examples.phases[chosen])
    chances = (1 + np.tanh(logits / 2)) / 2
    misses = chances - examples.chances[chosen]
    gaps = logits - examples.scores[chosen] / model.scale
    near = gaps.clip(-1, 1)  # Huber's loss: squared when near, and linear beyond
    loss = np.mean(misses * misses + SCORE_WEIGHT * near * (gaps - near / 2))
    slopes = (2 * misses * chances * (1 - chances) + SCORE_WEIGHT * near) / len(chosen)
    return float(loss), partial(backward, slopes)


def train(
    model: Model, examples: Examples, epochs: int, rate: float, decay: float
) -> Iterator[str]:
    """Yields a report after each epoch."""
    held_out = min(HELD_OUT, len(examples.phases) // 10)
    training, checking = np.split(np.arange(len(examples.phases)), [-held_out])
    batches = math.ceil(len(training) / BATCH)
    adam, random = Adam(model.weights, decay), np.random.default_rng(0)
    for epoch in range(epochs):
        total = 0.0
        shuffled = np.array_split(random.permutation(training), batches)
        for step, chosen in enumerate(shuffled, epoch * batches):
            loss, gradient = loss_on(model, examples, chosen)
            adam.step(gradient(), rate * min((step + 1) / WARM_UP, 1 - step / (epochs * batches)))
            model.constrain()
            total += loss
        unseen, _ = loss_on(model, examples, checking)
        yield f"epoch {epoch + 1}: loss {total / batches:.5f}, held out {unseen:.5f}"


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("out", type=Path, help="the network, which is written after each epoch")
    parser.add_argument("folders", type=Path, nargs="+", help="of shards")
    parser.add_argument("--variant")
    parser.add_argument("--scale", type=float, required=True, help="a score that wins 73%%")
    parser.add_argument("--width", type=int, default=64)
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--rate", type=float, default=0.003)
    parser.add_argument("--decay", type=float, default=0.05)
    parser.add_argument("--start", type=Path, help="a network to go on from")
    parser.add_argument("--threads", type=int, help="is ignored: training runs on one core")
    arguments = parser.parse_args(words)
    game = Catalog.installed().game(arguments.game)
    variant = game.variant(arguments.variant).name
    features = game.board(variant).position().feature_count
    shards = [shard for folder in arguments.folders for shard in sorted(folder.glob("*" + SUFFIX))]
    if not shards:
        parser.error("these folders hold no shards")
    parts = [examples_of(game, variant, s, arguments.scale) for s in tqdm(shards, disable=None)]
    examples = joined(parts, 2 * features)
    print(f"{len(examples.phases):,} examples", flush=True)
    model = Model(features, arguments.width, arguments.scale)
    if arguments.start:
        model.adopt(load_network(arguments.start))
    for report in train(model, examples, arguments.epochs, arguments.rate, arguments.decay):
        arguments.out.write_bytes(model.network().to_bytes())
        print(report, flush=True)


if __name__ == "__main__":
    main()
