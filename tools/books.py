"""Writes an opening book from our own analysis.

It grows from the start position, always at the position that play is likeliest to reach. The book
plays moves that are about as good as the best. It also follows weaker ones, which opponents play.
"""

import argparse
import heapq
import math
from collections.abc import Iterator
from pathlib import Path

from tqdm import tqdm

from ai.data.book import Book, BookMove
from ai.limits import Limits
from ai.search.engine import Engine
from game.api import Game, Move
from game.catalog import Catalog
from tools.training.examples import MIRRORS

LINES = 6  # that are searched in each position
FULL_WEIGHT = 100
LEAST_WEIGHT = 25  # of a move that the book plays

Entry = tuple[int, list[BookMove]]


def entries(game: Game, variant: str, nodes: int, margin: int) -> Iterator[list[Entry]]:
    """For each position analysed: its entry, and that of its mirror image if the game has one."""
    engine, mirror, known = Engine(64), MIRRORS.get(game.name), set[int]()
    frontier: list[tuple[float, tuple[Move, ...]]] = [(0.0, ())]  # by minus the log of the chance
    while frontier:
        rarity, moves = heapq.heappop(frontier)
        position = game.position(variant, None, moves)
        if position.key in known or not position.legal_codes():
            continue
        lines = engine.think(position, Limits(nodes=nodes), lines=LINES)
        best = max(line.score for line in lines)
        weights = [(LEAST_WEIGHT / FULL_WEIGHT) ** ((best - x.score) / margin) for x in lines]
        played = []
        for line, weight in zip(lines, weights, strict=True):
            if best - line.score <= 4 * margin:
                later = rarity - math.log(weight / sum(weights))
                heapq.heappush(frontier, (later, (*moves, line.move)))
            if best - line.score <= margin:
                played.append(BookMove(line.move, line.score, round(FULL_WEIGHT * weight)))
        found = [(position.key, played)]
        if mirror:
            image = game.position(variant, None, [mirror(move) for move in moves])
            found.append((image.key, [BookMove(mirror(m.move), m.score, m.weight) for m in played]))
        known.update(key for key, _ in found)
        yield found


def build(game: Game, variant: str, positions: int, nodes: int, margin: int) -> Book:
    book: dict[int, dict[Move, BookMove]] = {}
    analysed = entries(game, variant, nodes, margin)
    for _, found in zip(tqdm(range(positions), disable=None), analysed, strict=False):
        for key, moves in found:  # a position may be its own image
            book.setdefault(key, {}).update({each.move: each for each in moves})
    return Book({key: list(moves.values()) for key, moves in book.items()})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("out", type=Path)
    parser.add_argument("--variant")
    parser.add_argument("--positions", type=int, default=1000, help="to analyse")
    parser.add_argument("--nodes", type=int, default=200_000, help="for each")
    parser.add_argument("--margin", type=int, required=True, help="the most that a move may lose")
    given = parser.parse_args()
    game = Catalog.installed().game(given.game)
    book = build(game, game.variant(given.variant).name, given.positions, given.nodes, given.margin)
    given.out.write_bytes(book.to_bytes())


if __name__ == "__main__":
    main()
