"""Loads one plugin, and says in one line what is wrong with it if it cannot."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

from ai.process.sources import NoGameError, describe, find, resolve
from game.api.errors import InputError, PluginError
from game.api.plugin import API_VERSION, Game
from game.api.seats import SEATS
from game.api.text import Text

NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")  # of a game or a variant


def load_game(path: str | os.PathLike[str]) -> Game:
    """The game in a Python file, or in a folder with an `__init__.py`. Raises `PluginError`."""
    return load_source(source_of(path), Path(path).name)


def source_of(path: str | os.PathLike[str]) -> str:
    place = Path(path).expanduser().resolve()
    return str(place.parent if place.name == "__init__.py" else place)


def load_source(source: str, label: str) -> Game:
    """`label` names the plugin in an error."""
    try:
        return _load(source)
    except (Exception, SystemExit) as error:  # a plugin is anyone's code
        if isinstance(error, NoGameError):
            cause: Text | str = str(error)
        else:
            cause = explain(error)
        failure = Text("{name} cannot be loaded: {cause}", name=label, cause=cause)
        raise PluginError(failure) from error


def explain(error: BaseException) -> Text | str:
    """Our own errors are written for people. Of any other, its type and its line in the plugin."""
    return error.text if isinstance(error, InputError) else describe(error)


def _load(source: str) -> Game:
    version = getattr(find(source), "api_version", API_VERSION)
    if version > API_VERSION:
        raise PluginError(
            Text(
                "it needs a newer Riverjump (API {wanted}, and this one has {present})",
                wanted=version,
                present=API_VERSION,
            )
        )
    game = resolve(source)
    if not isinstance(game, Game):
        raise NoGameError(f"{type(game).__name__} is no subclass of Game")
    for name in (game.name, *(variant.name for variant in game.variants)):
        if not NAME.fullmatch(name):
            raise NoGameError(f"{name!r} is no name of lower-case letters, digits, '-' and '_'")
    if not (game.title and game.variants and game.notations and game.piece_sets):
        raise NoGameError("it needs a title, a variant, a notation and a piece set")
    counts = game.player_counts
    if not (isinstance(counts, Sequence) and counts and set(counts) <= {*range(1, len(SEATS) + 1)}):
        raise NoGameError(f"player_counts must be a tuple of numbers from 1 to {len(SEATS)}")
    return game
