"""Finds a game by its source, alike in every process, and tells whose code raised an error.

A source is an import string, `module` or `module:name`, or the absolute path of a Python file or of
a folder with an `__init__.py`.
"""

import inspect
import re
import sys
import traceback
import zlib
from contextlib import redirect_stdout
from functools import cache
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

_MARK = "__riverjump_source__"  # in the globals of a plugin's module


class NoGameError(LookupError):
    """The module holds no game, or several."""


def find(source: str) -> Any:
    """The class or the object that a source names. In a module: `GAME`, or its one game class."""
    place, _, name = (source, "", "") if Path(source).is_absolute() else source.partition(":")
    with redirect_stdout(sys.stderr):  # a stray print must not spoil a command's JSON
        module = _import_path(Path(place)) if Path(place).is_absolute() else import_module(place)
    setattr(module, _MARK, source)
    if name or hasattr(module, "GAME"):
        return getattr(module, name or "GAME")
    classes = {
        each
        for each in vars(module).values()
        if inspect.isclass(each) and hasattr(each, "api_version")
        if f"{each.__module__}.".startswith(f"{module.__name__}.")
    }
    games = classes - {base for each in classes for base in each.__mro__[1:]}
    if len(games) != 1:
        raise NoGameError("it needs exactly one subclass of Game, or else a GAME")
    return games.pop()


@cache
def resolve(source: str) -> Any:
    found = find(source)
    return found() if inspect.isclass(found) else found


def culprit(error: BaseException) -> str | None:
    """The source of the plugin whose code was running when this was raised."""
    sources = [_source_of(frame) for frame, _ in traceback.walk_tb(error.__traceback__)]
    return next(filter(None, reversed(sources)), None)


def describe(error: BaseException) -> str:
    """What was raised, and at which line of the plugin."""
    what = ": ".join(filter(None, (type(error).__name__, str(error))))
    for frame, line in reversed(list(traceback.walk_tb(error.__traceback__))):
        if _source_of(frame):
            return f"{what} ({Path(frame.f_code.co_filename).name}, line {line})"
    return what


def is_plugin_code(frame: FrameType) -> bool:
    return _source_of(frame) is not None


def _source_of(frame: FrameType) -> str | None:
    source: str | None = frame.f_globals.get(_MARK)
    name = frame.f_globals.get("__name__", "")
    while name and source is None:
        source = getattr(sys.modules.get(name), _MARK, None)
        name = name.rpartition(".")[0]
    return source


@cache
def _import_path(path: Path) -> ModuleType:
    """Under its own name where that is free, so that a folder may import itself by name."""
    name = re.sub(r"\W", "_", path.stem)
    if name in sys.modules or find_spec(name):
        name += f"_{zlib.crc32(bytes(path)):08x}"
    file = path / "__init__.py" if path.is_dir() else path
    spec = spec_from_file_location(name, file)
    if spec is None or spec.loader is None or not file.is_file():
        raise NoGameError("it is neither a Python file nor a folder with an __init__.py")
    module = sys.modules[name] = module_from_spec(spec)
    setattr(module, _MARK, str(path))
    try:
        spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    return module
