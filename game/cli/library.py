"""List the stored games, newest first."""

import argparse
import contextlib

from game.api import BadRecord, InputError
from game.cli._games import GamePrinter, locate
from game.cli._output import say
from game.folders import data_folder
from game.storage.library import Library


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--search", metavar="WORDS", default="", help="of players and event")
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(arguments: argparse.Namespace) -> int:
    printer, troubled = GamePrinter(arguments.json), False
    with contextlib.closing(Library(data_folder(), saving=False)) as library:
        for number, game_id in enumerate(library.search(arguments.search), start=1):
            try:
                stored = library.load(game_id)
            except InputError as error:
                troubled, bad = True, BadRecord(number, None, error.text)
                say(locate(bad))
                printer.add_error(bad)
                continue
            copied = {"copy_of": stored.copy_of} if stored.copy_of else {}
            printer.add(stored.record, number, id=stored.id, finished=stored.finished, **copied)
            if stored.copy_of and not arguments.json:
                print("  copy: yes")
        printer.finish()
        for notice in library.take_notices():
            say(notice)
    return int(troubled)
