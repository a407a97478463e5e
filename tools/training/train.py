"""Trains a network on shards of self-play. It needs the `train` extra."""

import argparse
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from tqdm import tqdm

from ai.network.weights import load_network
from game.catalog import Catalog
from tools.training.examples import FORESIGHT, SKIPPED, Examples, examples_of, joined
from tools.training.loops import MEAN_KEPT, SQUARES_KEPT, adam
from tools.training.model import Floats, Model, Weights
from tools.training.shards import SUFFIX

WIDTH = 64
BATCH = 1024  # runs
HELD_OUT = 20_000  # runs, from the end of the last folder
WARM_UP = 100  # steps
SURPRISE = 0.8  # scales by which a score may differ from the network's, and still be learnt
SURPRISE_SHARE = 0.2  # of the network's score, which is allowed on top of that
DECAYING = ("rows", "phase_outputs", "bucket_outputs")


class Adam:
    def __init__(self, weights: Weights, decay: float) -> None:
        self._weights, self._decay, self._steps = weights, decay, 0
        self._means = {name: np.zeros_like(each) for name, each in weights.items()}
        self._squares = {name: np.zeros_like(each) for name, each in weights.items()}

    def step(self, gradient: Weights, rate: float) -> None:
        self._steps += 1
        warmed = math.sqrt(1 - SQUARES_KEPT**self._steps) / (1 - MEAN_KEPT**self._steps)
        for name, weights in self._weights.items():
            arrays = weights, gradient[name], self._means[name], self._squares[name]
            kept = 1 - rate * self._decay * (name in DECAYING)
            adam(
                tuple(each.ravel() for each in arrays), np.float32(rate * warmed), np.float32(kept)
            )


def unsurprising(model: Model, examples: Examples, surprise: float) -> Examples:
    """Skips those whose score is far from the trained model's.

    They mostly hold a tactic. The search finds it anyway, and though they are few, their
    large errors drown the small differences of which judgement consists.
    """
    chances = examples.chances.copy()
    for runs in np.array_split(np.arange(len(chances)), math.ceil(len(chances) / HELD_OUT)):
        logits, _ = model.judge(examples, runs)
        gaps = np.abs(examples.scores[runs] / model.scale - logits)
        is_near = gaps <= surprise + SURPRISE_SHARE * np.abs(logits)
        chances[runs] = np.where(is_near, chances[runs], SKIPPED)
    return replace(examples, chances=chances)


def _count(chances: Floats) -> int:
    return int(np.count_nonzero(chances != SKIPPED))


def train(
    model: Model,
    examples: Examples,
    epochs: int,
    rate: float,
    decay: float,
    surprise: float | None = None,
) -> Iterator[str]:
    """Yields a report after each epoch. Only a model that is trained already can be surprised."""
    if surprise is not None:
        examples = unsurprising(model, examples, surprise)
    runs = len(examples.starts)
    held_out = min(HELD_OUT, runs // 10)
    training, checking = np.split(np.arange(runs), [runs - held_out])
    taught, checked = (max(_count(part), 1) for part in np.split(examples.chances, [len(training)]))
    batches = math.ceil(len(training) / BATCH)
    optimiser, random = Adam(model.weights, decay), np.random.default_rng(0)
    for epoch in range(epochs):
        total = 0.0
        shuffled = np.array_split(random.permutation(training), batches)
        for step, chosen in enumerate(shuffled, epoch * batches):
            _, loss, gradient = model.run(examples, chosen)
            pace = min((step + 1) / WARM_UP, 1 - step / (epochs * batches))
            optimiser.step(gradient, rate * pace)
            model.constrain()
            total += loss
        unseen = model.judge(examples, checking)[1] / checked
        yield f"epoch {epoch + 1}: loss {total / taught:.5f}, held out {unseen:.5f}"


def width_for(parser: argparse.ArgumentParser, asked: int | None, start: Path | None) -> int:
    """A network can grow wider as it learns on, but not narrower."""
    least = load_network(start).width if start else 0
    if asked is not None and asked < least:
        parser.error(f"--width {asked} is too narrow to go on from {start}, which is {least} wide")
    return asked or max(least, WIDTH)


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("out", type=Path, help="the network, which is written after each epoch")
    parser.add_argument("folders", type=Path, nargs="+", help="of shards")
    parser.add_argument("--variant")
    parser.add_argument("--scale", type=float, required=True, help="a score that wins 73%%")
    parser.add_argument("--width", type=int, help=f"{WIDTH}, or that of --start if it is wider")
    parser.add_argument("--epochs", type=int, default=6)
    parser.add_argument("--rate", type=float, default=0.003)
    parser.add_argument("--decay", type=float, default=0.05)
    parser.add_argument("--foresight", type=float, default=FORESIGHT, help="of the labels")
    parser.add_argument("--start", type=Path, help="a network to go on from")
    parser.add_argument(
        "--surprise",
        type=float,
        default=SURPRISE,
        help="with --start: leave out scores that are more scales than this from that network's",
    )
    parser.add_argument("--threads", type=int, help="is ignored: training runs on one core")
    arguments = parser.parse_args(words)
    width = width_for(parser, arguments.width, arguments.start)
    game = Catalog.installed().game(arguments.game)
    variant = game.variant(arguments.variant).name
    features = game.board(variant).position().feature_count
    shards = [shard for folder in arguments.folders for shard in sorted(folder.glob("*" + SUFFIX))]
    if not shards:
        parser.error("these folders hold no shards")
    labelling = arguments.scale, arguments.foresight
    examples = joined(
        [examples_of(game, variant, s, *labelling) for s in tqdm(shards, disable=None)]
    )
    print(f"{_count(examples.chances):,} examples", flush=True)
    model = Model(features, width, arguments.scale)
    if arguments.start:
        model.adopt(load_network(arguments.start))
    pace = arguments.epochs, arguments.rate, arguments.decay
    for report in train(model, examples, *pace, arguments.surprise if arguments.start else None):
        arguments.out.write_bytes(model.network().to_bytes())
        print(report, flush=True)


if __name__ == "__main__":
    main()
