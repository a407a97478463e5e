"""Fits a game's `Coach.lead` to games between the levels. Run it when an evaluation changes.

Levels play their equals and their neighbours. A search judges positions of those games, and the
lead is the one under which the results that followed are the most likely.
"""

import argparse
from collections.abc import Sequence
from itertools import cycle, pairwise
from random import Random
from typing import NamedTuple

import numpy as np
from tqdm import tqdm

from ai.levels import LEVELS
from ai.limits import Limits
from ai.player import Player
from game.api import Game, Move, Side
from game.api.coach import MOST_LEADS, ODDS_AT_LEAD
from game.catalog import Catalog
from game.coach.query import final_chances

PLAYING = ("beginner", "casual", "club", "expert")  # the others would take most of the time
PAIRS = (*zip(PLAYING, PLAYING, strict=True), *pairwise(PLAYING))
LONGEST_GAME = 300  # plies, after which a game counts as drawn
JUDGED_EVERY = 7  # plies: an odd number, so that both sides are to move
CANDIDATES = np.geomspace(10, 10_000, 700)  # leads, one per cent apart
RESAMPLINGS = 1000


class JudgedGame(NamedTuple):
    """Both are the first side's."""

    scores: Sequence[int]
    points: float


class Fit(NamedTuple):
    lead: float
    low: float  # the ends of its 95% interval
    high: float


def play(game: Game, variant: str, levels: Sequence[str], nodes: int, seed: int) -> JudgedGame:
    random, player = Random(seed), Player(threads=1, megabytes=1)
    board, moves, scores = game.board(variant), list[Move](), []
    while not board.outcome() and len(moves) < LONGEST_GAME:
        position = game.position(variant, None, moves)
        if len(moves) % JUDGED_EVERY == JUDGED_EVERY - 1:
            judge, limits = LEVELS["grandmaster"], Limits(nodes=nodes)
            found = player.analyse(position, judge, limits, book=False)[0]
            if found.win_in is None:  # a proven win does not go through the curve
                scores.append(found.score if board.turn is Side.FIRST else -found.score)
        level = LEVELS[levels[board.turn]]
        answer = player.analyse(position, level, Limits(), seed=random.getrandbits(32))[0]
        moves.append(board.play(answer.move))
    outcome = board.outcome()
    return JudgedGame(scores, final_chances(outcome) if outcome else 0.5)


def fit(games: Sequence[JudgedGame]) -> Fit:
    """Whole games are resampled for the interval, since their positions share one result."""
    losses = np.array([_log_losses(game) for game in games])
    shares = np.full(len(games), 1 / len(games))
    draws = np.random.default_rng(0).multinomial(len(games), shares, RESAMPLINGS)
    low, high = np.percentile(CANDIDATES[(draws @ losses).argmin(axis=1)], [2.5, 97.5])
    return Fit(float(CANDIDATES[losses.sum(axis=0).argmin()]), float(low), float(high))


def _log_losses(game: JudgedGame) -> list[float]:
    """For each candidate, by the curve of `Coach.chances`."""
    leads = np.clip(np.outer(game.scores, 1 / CANDIDATES), -MOST_LEADS, MOST_LEADS)
    chances = 1 / (1 + np.power(ODDS_AT_LEAD, -leads))
    likelihood = game.points * np.log(chances) + (1 - game.points) * np.log(1 - chances)
    return list(-likelihood.sum(axis=0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--variant", help="each in turn if left out")
    parser.add_argument("--games", type=int, default=140, help="of each variant")
    parser.add_argument("--nodes", type=int, default=8000, help="to judge a position with")
    arguments = parser.parse_args()
    game = Catalog.installed().game(arguments.game)
    for variant in [game.variant(arguments.variant)] if arguments.variant else game.variants:
        seeds = tqdm(range(arguments.games), unit="game", leave=False, disable=None)
        games = [
            play(game, variant.name, pair[::-1] if seed % 2 else pair, arguments.nodes, seed)
            for seed, pair in zip(seeds, cycle(PAIRS))
        ]
        lead, low, high = fit(games)
        print(
            f"{variant.name}: lead {lead:.0f} ({low:.0f} to {high:.0f}), from "
            f"{sum(len(each.scores) for each in games)} positions; "
            f"the coach has {game.coach(variant.name).lead}",
            flush=True,
        )


if __name__ == "__main__":
    main()
