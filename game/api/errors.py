"""What can be wrong with a person's input. Each error names its cause in one line."""

from collections.abc import Iterator
from contextlib import contextmanager

from ai.data.checked_file import DamagedFileError
from game.api.text import Text


class InputError(ValueError):
    """Bad input. `points` are the places on the board that show the cause, if any do."""

    def __init__(self, text: Text, points: tuple[str, ...] = ()) -> None:
        super().__init__(text)
        self.text = text
        self.points = points


class UnknownNameError(InputError):
    """There is no game, variant, level or format of that name."""


class PluginError(InputError):
    """A plugin cannot be loaded, or has broken its contract."""


class InvalidPositionError(InputError):
    """The text is no position, or one that cannot arise."""


class MoveError(InputError):
    """The text names no single legal move."""


class InvalidMoveError(MoveError):
    """The text is no move in any notation that the game knows."""


class IllegalMoveError(MoveError):
    """The move is well written, but the rules forbid it here."""


class AmbiguousMoveError(MoveError):
    """The text fits several legal moves: the `candidates`."""

    def __init__(self, text: Text, candidates: tuple[str, ...] = ()) -> None:
        super().__init__(text)
        self.candidates = candidates


class NoMoveError(PluginError):
    def __init__(self, fen: str) -> None:
        super().__init__(Text("the rules give no move, yet no result, in {fen}", fen=fen))


class NoRouteError(PluginError):
    def __init__(self, move: str) -> None:
        super().__init__(Text("the move {move} spells neither points nor a word", move=move))


@contextmanager
def reporting_damage() -> Iterator[None]:
    """Inside it, a network, book or table that cannot be loaded raises `InputError`."""
    try:
        yield
    except DamagedFileError as error:
        raise InputError(Text("{cause}", cause=str(error))) from error
