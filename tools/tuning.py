"""Tunes the search's parameters for one game by SPSA, and prints them as a table for its `tuning`.

Each step shifts every parameter up or down at random, plays a pair of games against the opposite
shifts, and moves toward the winner. One pair says almost nothing, so it takes tens of thousands.
FILE keeps the progress, and the same command goes on from it.
"""

import argparse
import json
import time
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from tqdm import tqdm

from ai.limits import Limits
from ai.search.engine import Engine
from ai.search.parameters import LARGEST, NAMES, Parameters
from game.api import Game, Move
from game.catalog import Catalog
from game.match.adjudication import HOPELESS, is_dead_level, is_decided
from game.match.entrants import Conditions
from game.match.openings import OpeningMaker

VERSION = 1
SHIFT = 0.2  # of a parameter's first value, and at least 1
RATE = 0.02  # of its shift, by which a parameter moves for each point of a pair, at first
LONGEST_GAME = 300

Tuning = Mapping[str, int]
Contest = Callable[[Tuning, Tuning, int], float]  # the first's points less the second's, by a seed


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


class PairOfGames:
    """Its clock is the processor time of its own thread, so a busy machine does not bias it."""

    def __init__(self, game: Game, variant: str, seconds: float) -> None:
        self._game, self._variant, self._limits = game, variant, Limits(seconds)
        self._engines = [Engine(2, clock=time.thread_time) for _ in range(2)]
        self._openings = OpeningMaker(Conditions(game, variant))

    def __call__(self, one: Tuning, other: Tuning, seed: int) -> float:
        opening = self._openings.opening(seed)
        return self._play(opening, (one, other)) - self._play(opening, (other, one))

    def _play(self, opening: Sequence[Move], tunings: Sequence[Tuning]) -> float:
        """The first side's points."""
        board = self._game.board(self._variant)
        position = self._game.position(self._variant, None, opening)
        for move in opening:
            board.push(move)
        for engine in self._engines:
            engine.forget()
        own, scores = position.tuning or {}, list[int]()
        while not (outcome := board.outcome()):
            side = position.side
            position.tuning = {**own, **tunings[side]}
            answer = self._engines[side].think(position, self._limits)[0]
            scores.append(answer.score)
            if is_decided(scores, HOPELESS * position.swing):
                return float((answer.score > 0) == (side == 0))
            if is_dead_level(scores, position.swing) or len(scores) >= LONGEST_GAME:
                return 0.5
            position.push(answer.move)
            board.push(answer.move)
        return 0.5 if outcome.result.winner is None else float(outcome.result.winner == 0)


def main(words: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("file", type=Path)
    parser.add_argument("--variant")
    parser.add_argument("--pairs", type=int, default=20_000, help="of games, in all")
    parser.add_argument("--time", type=float, default=0.01, help="seconds for a move")
    parser.add_argument("--only", nargs="+", choices=sorted(NAMES), metavar="NAME")
    given = parser.parse_args(words)
    game = Catalog.installed().game(given.game)
    variant = game.variant(given.variant).name
    start = game.position(variant, None, ())
    parameters = Parameters(start.swing, start.tuning)
    values = {name: getattr(parameters, name) for name in given.only or sorted(NAMES)}
    shifts = {name: max(SHIFT * value, 1) for name, value in values.items()}
    state: dict[str, Any] = {"version": VERSION, "done": 0, "values": values, "shifts": shifts}
    if given.file.exists():
        state = json.loads(given.file.read_bytes())
        values, shifts = state["values"], state["shifts"]
    play = PairOfGames(game, variant, given.time)
    for number in tqdm(range(state["done"], given.pairs), unit=" pairs", disable=None):
        step(values, shifts, number, RATE * (1 - 0.9 * number / given.pairs), play)
        state["done"] = number + 1
        draft = given.file.with_suffix(".draft")
        draft.write_text(json.dumps(state), encoding="utf-8")
        draft.replace(given.file)
    print(json.dumps({name: round(value) for name, value in values.items()}, indent=4))


if __name__ == "__main__":
    main()
