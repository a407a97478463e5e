"""The contract for engine protocols, which a game may speak from either end.

As a `Server`, our AI answers someone else's program. Through a `Driver`, we ask someone else's.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ai.process.external import EngineError, EngineProcess
from game.api.protocols.driver import (
    GREETING_SECONDS,
    LOADING_SECONDS,
    UNTIMED_SECONDS,
    Driver,
    Thought,
)
from game.api.protocols.server import MOST_LINES, MOST_MEGABYTES, Server, read_number

if TYPE_CHECKING:
    from game.api.plugin import Game

__all__ = [
    "GREETING_SECONDS",
    "LOADING_SECONDS",
    "MOST_LINES",
    "MOST_MEGABYTES",
    "UNTIMED_SECONDS",
    "Driver",
    "Protocol",
    "Server",
    "Thought",
    "connect",
    "read_number",
]


@dataclass(frozen=True)
class Protocol:
    name: str
    server: type[Server]
    driver: type[Driver]


def connect(
    game: "Game", variant: str, command: Sequence[str], threads: int | None, megabytes: int | None
) -> Driver:
    """Tries each protocol on a new process, since some engines quit at a word they do not know."""
    fault = f"{game.name} has no engine protocol"
    for protocol in game.protocols():
        process = EngineProcess(command)
        driver = protocol.driver(game, variant, process)
        try:
            driver.greet(threads, megabytes)
        except EngineError as error:
            process.close()
            names = " or ".join(each.name for each in game.protocols())
            fault = f"{command[0]} does not speak {names}: {error}"
        else:
            return driver
    raise EngineError(fault)
