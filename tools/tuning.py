"""Tunes the search's parameters for one game by SPSA, and prints them as a table for its `tuning`.

Each step shifts every parameter up or down at random, plays a pair of games against the opposite
shifts, and moves toward the winner. One pair says almost nothing, so it takes tens of thousands.
FILE keeps the progress, and the same command goes on from it. Noise alone moves the values too, so
keep them only if they win the match of `--check`.
"""

import argparse
import json
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from tqdm import tqdm

from ai.limits import Limits
from ai.search.engine import Engine
from ai.search.parameters import LARGEST, NAMES, Parameters
from game.api import Move, Side
from game.catalog import Catalog
from game.match.entrants import Conditions, Entrant
from game.match.openings import OpeningMaker
from game.match.rating import MatchResults, elo, tally
from game.match.referee import play_game
from game.play.clock import Clock
from game.storage.disk import write_atomically

VERSION = 1
SHIFT = 0.2  # of a parameter's first value, and at least 1
RATE = 0.02  # of its shift, by which a parameter moves for each point of a pair, at first
MEGABYTES = 2
BATCH = 20  # pairs that a job plays before it shares what it has learned

Tuning = Mapping[str, int]
Contest = Callable[[Tuning, Tuning, int], float]  # by a seed: the first's points of two, less one


def step(
    values: dict[str, float], shifts: Mapping[str, float], number: int, rate: float, play: Contest
) -> None:
    random = Random(number)
    signs = {name: random.choice((-1, 1)) for name in sorted(values)}

    def shifted(way: int) -> Tuning:
        exact = {name: values[name] + way * signs[name] * shifts[name] for name in values}
        return {name: max(0, min(round(value), LARGEST)) for name, value in exact.items()}

    lead = play(shifted(1), shifted(-1), number)
    for name, sign in signs.items():
        values[name] = max(0, values[name] + rate * lead * sign * shifts[name])


class TunedSearch(Entrant):
    """Its clock is the processor time of its own thread, so a busy machine does not bias it."""

    def __init__(self, conditions: Conditions) -> None:
        self.tuning: Tuning = {}
        self._conditions = conditions
        self._engine = Engine(conditions.megabytes, clock=time.thread_time)

    def new_game(self, seed: int) -> None:
        self._engine.forget()

    def move(self, moves: Sequence[Move], side: Side, clock: Clock | None = None) -> Move:
        position = self._conditions.position(moves)
        position.tuning = {**(position.tuning or {}), **self.tuning}
        answer = self._engine.think(position, Limits(self._conditions.seconds))[0]
        self.score = answer.score
        return answer.move


class PairOfGames:
    def __init__(self, conditions: Conditions) -> None:
        self._conditions = conditions
        self._sides = [TunedSearch(conditions), TunedSearch(conditions)]
        self._openings = OpeningMaker(conditions)

    def __call__(self, one: Tuning, other: Tuning, seed: int) -> float:
        return sum(self.points(one, other, seed)) - 1

    def points(self, one: Tuning, other: Tuning, seed: int) -> list[float]:
        self._sides[0].tuning, self._sides[1].tuning = one, other
        opening = self._openings.opening(seed)
        games = [play_game(self._conditions, self._sides, opening, n, seed) for n in range(2)]
        return [game.points for game in games]


def _conditions(given: argparse.Namespace) -> Conditions:
    game = Catalog.installed().game(given.game)
    variant = game.variant(given.variant).name
    return Conditions(game, variant, given.time, None, MEGABYTES, adjudicates=True)


def play_batch(
    given: argparse.Namespace, values: dict[str, float], shifts: Mapping[str, float], first: int
) -> dict[str, float]:
    """How far each value moves in the batch that starts with the pair `first`."""
    play, moved = PairOfGames(_conditions(given)), dict(values)
    for number in range(first, min(first + BATCH, given.pairs)):
        step(moved, shifts, number, given.rate * (1 - 0.9 * number / given.pairs), play)
    return {name: moved[name] - values[name] for name in values}


def tune(given: argparse.Namespace) -> Tuning:
    start = _conditions(given).position(())
    parameters = Parameters(start.swing, start.tuning)
    values = {name: getattr(parameters, name) for name in given.only or sorted(NAMES)}
    shifts = {name: max(given.shift * value, 1) for name, value in values.items()}
    state: dict[str, Any] = {"version": VERSION, "done": 0, "values": values, "shifts": shifts}
    if given.file.exists():
        state = json.loads(given.file.read_bytes())
        values, shifts = state["values"], state["shifts"]
    progress = tqdm(total=given.pairs, initial=state["done"], unit=" pairs", disable=None)
    with progress, ProcessPoolExecutor(given.jobs) as pool:
        while state["done"] < given.pairs:
            end = min(state["done"] + given.jobs * BATCH, given.pairs)
            firsts = range(state["done"], end, BATCH)
            batches = list(pool.map(partial(play_batch, given, values, shifts), firsts))
            for name in values:
                values[name] = max(0, values[name] + sum(batch[name] for batch in batches))
            progress.update(end - state["done"])
            state["done"] = end
            write_atomically(given.file, json.dumps(state).encode())
    return {name: min(round(value), LARGEST) for name, value in values.items()}


def _play_against_own(given: argparse.Namespace, found: Tuning, job: int) -> list[float]:
    pair = PairOfGames(_conditions(given))
    seeds = range(given.pairs + job, given.pairs + given.check, given.jobs)  # fresh openings
    return [points for seed in seeds for points in pair.points(found, {}, seed)]


def check(given: argparse.Namespace, found: Tuning) -> str:
    with ProcessPoolExecutor(given.jobs) as pool:
        shares = pool.map(partial(_play_against_own, given, found), range(given.jobs))
        games = [points for share in shares for points in share]
    results = MatchResults(games)
    low, high = results.interval()
    rating = f"{elo(results.score):+.0f} Elo ({low:+.0f} to {high:+.0f})"
    return f"Against the game's own values: {tally(games)}, {rating}"


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("file", type=Path)
    parser.add_argument("--variant")
    parser.add_argument("--pairs", type=int, default=20_000, help="of games, in all")
    parser.add_argument("--time", type=float, default=0.01, help="seconds for a move")
    parser.add_argument("--shift", type=float, default=SHIFT, help="more for a short run")
    parser.add_argument("--rate", type=float, default=RATE, help="likewise")
    parser.add_argument("--only", nargs="+", choices=sorted(NAMES), metavar="NAME")
    parser.add_argument("--jobs", type=int, default=1, help="processes that play")
    parser.add_argument("--check", type=int, metavar="PAIRS", help="against the game's own values")
    given = parser.parse_args(words)
    found = tune(given)
    print(json.dumps(found, indent=4), flush=True)
    if given.check:
        print(check(given, found))


if __name__ == "__main__":
    main()
