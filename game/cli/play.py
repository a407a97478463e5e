"""Go straight to the board: hot-seat, or with --level against the AI."""

import argparse
import contextlib

from game.api import Side
from game.app.environment import prepare_imports
from game.cli._levels import read_level
from game.cli._position import add_position_arguments, read_position
from game.cli._window import add_window_arguments


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_position_arguments(parser)
    parser.add_argument("--level", metavar="L", help="the AI's level, from beginner to grandmaster")
    sides = [side.word for side in Side]
    parser.add_argument("--side", choices=sides, default=sides[0], help="the person's side")
    add_window_arguments(parser)


def run(arguments: argparse.Namespace) -> None:
    given = read_position(arguments)
    level = None if arguments.level is None else read_level(arguments.level).name
    prepare_imports()
    from game.app.launch import launch
    from game.play.players import seat
    from game.play.table import Terms

    terms = Terms(given.variant, given.fen, seat(level, Side[arguments.side.upper()]))
    with contextlib.ExitStack() as cleanup:
        loop = launch(cleanup, arguments.size, arguments.lang, given.catalog)
        loop.navigator.start_game(given.game, terms, given.moves)
        loop.run()
