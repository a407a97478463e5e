"""Finds the programs that the games are measured beside."""

import os
import shutil
from collections.abc import Iterator
from contextlib import closing, contextmanager

from ai.process.external import EngineError
from game.api import Benchmark, Game, InputError, Text
from game.api.protocols import Driver

GAMES_FOLDER = "/usr/games"  # where Debian puts engines, and which is often not on the PATH
MEGABYTES = 16


@contextmanager
def peer_of(game: Game, benchmark: Benchmark, given: str | None) -> Iterator[Driver | None]:
    """The benchmark's peer on one thread, or None if it has none or that is not installed."""
    folders = os.pathsep.join([*os.get_exec_path(), GAMES_FOLDER])
    program = benchmark.peer and (given or shutil.which(benchmark.peer, path=folders))
    if not program:
        yield None
        return
    try:
        with closing(game.connect(benchmark.variant, [program], 1, MEGABYTES)) as driver:
            yield driver
    except EngineError as error:
        raise InputError(Text("{cause}", cause=str(error))) from error
