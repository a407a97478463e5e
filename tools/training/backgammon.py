"""Fits backgammon's network by playing it against itself, with TD(lambda).

python -m tools.training.backgammon [--games N] [--out FILE]

The games run side by side in arrays, which is a hundred times quicker than the plugin's own rules.
"""

import argparse
from collections import deque
from pathlib import Path

import numpy as np
from tqdm import tqdm

from plugins.backgammon.network import DISTANCES, WEIGHTS, Array, Perceptron, features, rearmost

START = np.zeros((2, 26), np.int8)
START[:, [24, 13, 8, 6]] = 2, 5, 3, 5
TABLES, TURNS = 128, 24  # games at once, and the turns of each between two fittings
MEMORY = 12  # how many such rounds are fitted at a time
HIDDEN, BATCH, STEPS, RATE, LAMBDA = 96, 192, 48, 2e-3, 0.6
WIN, GAMMON = 0.9, 1.0  # a gammon is worth having, but not at much risk to the game
_SALT = np.random.default_rng(0).integers(1, 2**62, 15)


def step(men: Array, dice: Array) -> tuple[Array, Array, Array]:
    """Each way for side 0 to play one die: the position, the one it came from, and the die used."""
    own, foes, rear = men[:, 0], men[:, 1, ::-1], rearmost(men[:, 0])[:, None]
    targets = DISTANCES - dice[:, None]
    is_open = np.take_along_axis(foes, targets.clip(0), 1) < 2
    bears_off = (rear <= 6) & ((targets == 0) | (rear == DISTANCES))
    legal = (own > 0) & (DISTANCES > 0) & ((rear < 25) | (DISTANCES == 25))
    legal &= np.where(targets > 0, is_open, bears_off)
    legal[:, 0] = ~legal.any(1)  # a side that is stuck moves a man from off to off
    parents, origins = legal.nonzero()
    after, rows, ends = men[parents], np.arange(len(parents)), targets[legal].clip(0)
    after[rows, 0, origins] -= 1
    after[rows, 0, ends] += 1
    hits = ((ends > 0) & (after[rows, 1, 25 - ends] == 1)).nonzero()[0]
    after[hits, 1, 25 - ends[hits]] = 0
    after[hits, 1, 25] += 1
    return after, parents, dice[parents] * (origins > 0)


def worth(network: Perceptron, men: Array) -> Array:
    """From 0 to 1, for side 0, which has just moved."""
    guess = 1 / (1 + np.exp(network.log_odds(men[:, ::-1])))
    return np.where(men[:, 0, 0] == 15, np.where(men[:, 1, 0] > 0, WIN, GAMMON), guess)


def play(network: Perceptron, men: Array, dice: Array) -> tuple[Array, Array]:
    """The best play of two dice in each position, and its worth."""
    either_order = np.concatenate([dice, dice[:, ::-1]])
    halfway, orders, first = step(np.concatenate([men, men]), either_order[:, 0])
    after, halves, second = step(halfway, either_order[orders, 1])
    tables, used = orders[halves] % len(men), first[halves] + second
    keys = np.column_stack([after.reshape(-1, 52).view(np.uint32), tables, used]) @ _SALT
    distinct = np.unique(keys, return_index=True)[1]
    after, tables, used = after[distinct], tables[distinct], used[distinct]
    worths = worth(network, after)
    ranked = np.lexsort((-worths, -used, tables))  # as much of the roll as can be must be played
    best = ranked[np.searchsorted(tables[ranked], np.arange(len(men)))]
    return after[best], worths[best]


def play_round(
    network: Perceptron, men: Array, random: np.random.Generator
) -> tuple[Array, Array, int]:
    """Plays on in `men`. Gives what it met, what that proved worth, and how many games ended."""
    met, worths, ends = [], [], []
    for _ in range(TURNS):
        met.append(features(men))
        dice = random.integers(1, 7, (len(men), 2))
        after, value = play(network, men, dice)
        if (doubles := dice[:, 0] == dice[:, 1]).any():
            after[doubles], value[doubles] = play(network, after[doubles], dice[doubles])
        worths.append(value)
        ends.append(after[:, 0, 0] == 15)
        men[:] = after[:, ::-1]
        men[ends[-1]] = START
    for turn in reversed(range(TURNS - 1)):
        worths[turn] += LAMBDA * ~ends[turn] * (1 - worths[turn + 1] - worths[turn])
    return np.concatenate(met), np.concatenate(worths, dtype=np.float32), int(np.sum(ends))


def gradient(network: Perceptron, inputs: Array, targets: Array) -> Perceptron:
    """Of the cross-entropy."""
    active = np.maximum(inputs @ network.hidden + network.bias, 0)
    error = (1 / (1 + np.exp(-active @ network.output)) - targets) / len(inputs)
    blame = np.outer(error, network.output) * (active > 0)
    return Perceptron(inputs.T @ blame, blame.sum(0), error @ active)


def train(games: int, seed: int = 1) -> Perceptron:
    random = np.random.default_rng(seed)
    men = np.repeat(START[None], TABLES, 0)
    shapes = (features(men).shape[1], HIDDEN), (HIDDEN,), (HIDDEN,)
    network = Perceptron(*(random.normal(0, 0.05, shape).astype(np.float32) for shape in shapes))
    means, squares = ([np.zeros_like(each) for each in network] for _ in range(2))
    memory: deque[tuple[Array, Array]] = deque(maxlen=MEMORY)
    with tqdm(total=games, unit="game") as progress:
        while progress.n < games:
            inputs, targets, ended = play_round(network, men, random)
            memory.append((inputs, targets))
            rate = RATE * (1.01 - progress.n / games)
            for _ in range(STEPS):
                inputs, targets = memory[random.integers(len(memory))]
                batch = random.integers(len(inputs), size=BATCH)
                slopes = gradient(network, inputs[batch], targets[batch])
                for weights, slope, mean, square in zip(
                    network, slopes, means, squares, strict=True
                ):  # Adam; the floor keeps idle weights clear of slow, subnormal numbers
                    mean += 0.1 * (slope - mean + 1e-12)
                    square += 0.005 * (slope * slope - square + 1e-12)
                    weights -= rate * mean / (np.sqrt(square) + 1e-6)
            progress.update(ended)
    return network


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=80_000)
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    options = parser.parse_args()
    fitted = train(options.games)._asdict()
    np.savez(options.out, **{name: each.astype(np.float16) for name, each in fitted.items()})
