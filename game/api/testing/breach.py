"""The promises that a game makes to the arcade, by the words in which a broken one is reported."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager

from game.api.errors import NoMoveError, NoRouteError
from game.api.loading import explain
from game.api.watchdog import EndlessLoopError

RAISES = "the plugin raises an error"
HANGS = "the rules never return"
MISSPELT = "a name is misspelt"
RETURNS = "a new state is returned"
SPELLING = "a move is badly spelled"
STUCK = "no move yet no result"
TAPS = "a move that no taps can enter"
UNDO = "undo does not restore"
NOTATION = "notation does not round-trip"
FEN = "the position's text does not round-trip"
QUESTION = "a question changes the position"
CHANCE = "a move does not always do the same"
ODDS = "the odds are no odds"
SEATING = "a seat is not at the table"
SECRETS = "a view does not fit the position"
ADVICE = "a promising move is not legal"
WRONG_SIDE = "the evaluation is for the wrong side"
KERNEL = "the kernel and the board end the game differently"
VIEW = "the view cannot show the position"
RECORD = "the record does not round-trip"
SEARCH = "the AI cannot search the position"

_NAMED_BY: dict[type, str] = {NoMoveError: STUCK, NoRouteError: TAPS}


class Breach(Exception):  # noqa: N818
    def __init__(self, promise: str, detail: object) -> None:
        self.promise, self.detail = promise, str(detail)


@contextmanager
def promising(promise: str) -> Iterator[None]:
    """Whatever is raised inside breaks this promise, unless it names another."""
    try:
        yield
    except Breach:
        raise
    except EndlessLoopError as error:
        raise Breach(HANGS, explain(error)) from error
    except (Exception, SystemExit) as error:
        named = _NAMED_BY.get(type(error), promise) if promise == RAISES else promise
        raise Breach(named, explain(error)) from error


def require_same(promise: str, before: Mapping[str, object], after: Mapping[str, object]) -> None:
    for name, value in before.items():
        if after[name] != value:
            raise Breach(promise, f"{name} went from {value} to {after[name]}")
