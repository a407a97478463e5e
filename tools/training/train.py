"""Trains a network on shards of self-play. It needs the `train` extra."""

import argparse
import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from tqdm import tqdm

from ai.network.weights import load_network
from game.catalog import Catalog
from tools.training.examples import Examples, examples_of, joined
from tools.training.model import Model
from tools.training.shards import SUFFIX

BATCH = 4096
HELD_OUT = 40_000  # examples, from the end of the last folder
WARM_UP = 100  # steps
SCORE_WEIGHT = 0.002  # chances flatten out far ahead, where the score itself must still guide play


def loss_on(model: Model, examples: Examples, chosen: NDArray[np.int64]) -> torch.Tensor:
    logits = model(examples.features.take(chosen, 0), torch.from_numpy(examples.phases[chosen]))
    misses = torch.sigmoid(logits) - torch.from_numpy(examples.chances[chosen])
    scores = torch.from_numpy(examples.scores[chosen]) / model.scale
    return misses.square().mean() + SCORE_WEIGHT * torch.nn.functional.huber_loss(logits, scores)


def train(
    model: Model, examples: Examples, epochs: int, rate: float, decay: float
) -> Iterator[str]:
    """Yields a report after each epoch."""
    held_out = min(HELD_OUT, len(examples.phases) // 10)
    training, checking = np.split(np.arange(len(examples.phases)), [-held_out])
    batches = math.ceil(len(training) / BATCH)
    optimiser = torch.optim.AdamW(
        [
            {"params": [model.rows, model.phase_outputs], "weight_decay": decay},
            {"params": [model.biases, model.worths, model.outputs, model.output_biases]},
        ],
        rate,
        weight_decay=0,
        fused=True,
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / WARM_UP, 1 - step / (epochs * batches))
    )
    random = np.random.default_rng(0)
    for epoch in range(1, epochs + 1):
        total = 0.0
        for chosen in np.array_split(random.permutation(training), batches):
            loss = loss_on(model, examples, chosen)
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            model.constrain()
            total += loss.item()
        with torch.no_grad():
            unseen = loss_on(model, examples, checking).item()
        yield f"epoch {epoch}: loss {total / batches:.5f}, held out {unseen:.5f}"


def main() -> None:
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
    parser.add_argument("--threads", type=int, default=1)
    arguments = parser.parse_args()
    torch.set_num_threads(arguments.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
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
