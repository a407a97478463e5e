"""Find the shortest forced win in a composed problem."""

import argparse
import time

from ai.position import SearchMethod
from ai.problems import MateFinding, shortest_mate, winners_moves
from game.api import InputError, Text
from game.cli._arguments import seconds
from game.cli._output import print_json
from game.cli._position import (
    add_position_arguments,
    mention_if_interpreted,
    read_position,
    require_a_move,
)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument("--time", metavar="S", type=seconds, default=30, help="30 if left out")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> None:
    given = read_position(arguments)
    require_a_move(given.board)
    position = given.game.position(given.variant, given.fen, given.moves)
    if position.search_method() is not SearchMethod.KERNEL:
        raise InputError(Text("only a compiled game can be searched for its shortest win"))
    mention_if_interpreted()
    end = time.monotonic() + arguments.time
    found = shortest_mate(position, lambda: time.monotonic() >= end)
    if arguments.json:
        print_json(
            {
                "win_in": found.plies,
                "pv": found.moves,
                "cleared": found.cleared,
                "shortest": found.is_shortest,
                "lost_in": found.lost_in,
            }
        )
        return
    if found.plies is not None:
        print(f"A win in {_length(found.plies)}: {' '.join(found.moves)}")
    print(_proof(found))


def _length(plies: int) -> str:
    moves = winners_moves(plies)
    return "1 move" if moves == 1 else f"{moves} moves"


def _proof(found: MateFinding) -> str:
    if found.is_shortest:
        return "There is no shorter one."
    if found.lost_in is not None:
        return f"There is no win: the other side wins in {_length(found.lost_in)}."
    if not found.cleared:
        return "The time ran out before anything was ruled out."
    cleared = f"There is no win within {_length(found.cleared)}."
    return cleared if found.is_settled else f"{cleared} The time ran out beyond that."
