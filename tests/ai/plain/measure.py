"""Prints the figures of docs/plain-ai.md: `python -m tests.ai.plain.measure WHAT [NODES]`."""

import sys
import time
from pathlib import Path
from random import Random

from ai.levels import LEVELS
from ai.limits import Limits
from ai.plain.monte_carlo import MonteCarlo
from ai.player import Player
from game.catalog import Catalog
from tests.ai.plain.games import Five, Four, Pegs, after, think

# What a free point is worth for each row through it, by the stones of one side alone in that row.
BUILDING, BLOCKING = (7, 35, 800, 15_000, 800_000), (0, 15, 400, 1_800, 100_000)


def solved_positions():
    """Each as the columns played so far, the columns that keep its value, and that value."""
    lines = Path(__file__).with_name("solved_four.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return [(" ".join(f"{c}6" for c in played), right, int(value)) for played, right, value in rows]


def scripted_move(board, random):
    """Looks one ply ahead: it takes the point that does the most for its rows and against ours."""
    state = board.state
    scores = dict.fromkeys(state.empty(), 0)
    for run in board.game.runs:
        owners = list(map(state.owner, run))
        own, other = owners.count(state.turn), owners.count(state.turn.other)
        worth = (0 if other else BUILDING[own]) + (0 if own else BLOCKING[other])
        for point in run:
            if point in scores:
                scores[point] += worth * random.uniform(1, 1.1)
    return max(scores, key=scores.get)


def against_the_script(game, nodes, seed, level="grandmaster"):
    """The AI's share of one game. It begins if the seed is even."""
    board, random, seat = after(game), Random(seed), seed % 2
    while not board.outcome():
        is_ours = board.turn == seat
        move = think(board, nodes, level, seed=seed)[0].move if is_ours else None
        board.push(move or scripted_move(board, random))
    return board.outcome().shares(2)[seat]


def four(nodes=2_000_000):
    game, player, positions, right = Four(), Player(threads=1), solved_positions(), 0
    for moves, columns, _ in positions:
        position = after(game, moves).position()
        (best,) = player.analyse(position, LEVELS["grandmaster"], Limits(nodes=nodes))
        right += best.move[0] in columns
    print(f"{right} of {len(positions)} right")


def five(nodes=100_000):
    game = Five()
    for level in ("beginner", "club", "grandmaster"):
        shares = [against_the_script(game, nodes, seed, level) for seed in range(20)]
        print(f"{level}: {shares.count(1)} won, {shares.count(0.5)} drawn, {shares.count(0)} lost")


def pegs(nodes=90_000):
    for level, games in (("beginner", 3), ("club", 3), ("master", 1)):
        left = []
        for seed in range(games):
            board = after(Pegs())
            while not board.outcome():
                board.push(think(board, nodes, level, seed=seed)[0].move)
            left.append(len(board.pieces()))
        print(f"{level}: pegs left {left}")


def speed(nodes=20_000):
    hexes, reversi = (Catalog.installed().game(name) for name in ("hex", "reversi"))
    searches = {
        "hex": lambda n: think(after(hexes, "e5 d4"), n),
        "reversi": lambda n: think(after(reversi, "f5 d6 c3 d3 c4 f4"), n),
        "four, by random games": lambda n: MonteCarlo(after(Four()).position().rules).think(
            Limits(nodes=n)
        ),
    }
    for name, search in searches.items():
        search(1)
        began = time.process_time()
        print(f"{name}: {search(nodes)[0].nodes / (time.process_time() - began):,.0f} nodes/s")


if __name__ == "__main__":
    what, *numbers = sys.argv[1:]
    {"four": four, "five": five, "pegs": pegs, "speed": speed}[what](*map(int, numbers))
    print(f"{time.process_time():.0f} s of CPU time")
