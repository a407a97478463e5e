"""Find the AI's move in a position."""

import argparse
import dataclasses
from random import Random

from ai.limits import Limits
from ai.player import Player
from ai.search.engine import MAX_THREADS
from game.api import InputError, Text
from game.cli._arguments import read_level, seconds, whole_number
from game.cli._output import print_json
from game.cli._position import (
    add_position_arguments,
    mention_if_interpreted,
    read_position,
    require_a_move,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument(
        "--level", metavar="L", default="grandmaster", help="a level or an opponent"
    )
    parser.add_argument("--time", metavar="S", type=seconds, help="in place of the level's ceiling")
    parser.add_argument(
        "--threads",
        metavar="N",
        type=whole_number(1, MAX_THREADS),
        help="for grandmaster; all cores but one, and at most 4, if left out",
    )
    parser.add_argument(
        "--seed",
        metavar="N",
        type=whole_number(0, 2**64),
        default=0,
        help="varies a level's errors, and the choice from the book",
    )
    parser.add_argument("--book", action="store_true", help="take a known opening move unsearched")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    level = read_level(arguments.level)
    given = read_position(arguments, or_a_view=True)
    board = given.board.fill_in(Random(0))
    require_a_move(board)
    if board.odds():
        known = ", ".join(sorted(board.odds()))
        raise InputError(Text("chance is to act: add its move (choose from {known})", known=known))
    mention_if_interpreted()
    game, variant = given.game, given.variant
    position = game.position(variant, *game.briefing(variant, given.fen, given.moves))
    limits = Limits.within(arguments.time or level.ceiling)
    player = Player(arguments.threads)
    answer = player.analyse(position, level, limits, seed=arguments.seed, book=arguments.book)[0]
    fields = dataclasses.asdict(answer) | {"seconds": round(answer.seconds, 4)}
    if arguments.json:
        print_json(fields)
        return
    for name, value in (fields | {"pv": " ".join(answer.pv)}).items():
        if value is not None:
            print(f"{name:8}{value}")
