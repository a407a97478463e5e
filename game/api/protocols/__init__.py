"""The contract for engine protocols, which a game may speak from either end.

As a `Server`, our AI answers someone else's program. Through a `Driver`, we ask someone else's.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from ai.process.engine_options import EngineOption, EngineTerms, OptionKind
from game.api.protocols.driver import (
    GREETING_SECONDS,
    LOADING_SECONDS,
    UNTIMED_SECONDS,
    Driver,
    Thought,
)
from game.api.protocols.server import MOST_LINES, MOST_MEGABYTES, Server, read_number
from game.api.protocols.starting import start_engine

if TYPE_CHECKING:
    from game.api.plugin import Game

__all__ = [
    "GREETING_SECONDS",
    "LOADING_SECONDS",
    "MOST_LINES",
    "MOST_MEGABYTES",
    "UNTIMED_SECONDS",
    "Driver",
    "EngineOption",
    "EngineTerms",
    "OptionKind",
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
    """Starts an engine in whichever of the game's protocols it speaks."""
    return start_engine(game, variant, command, EngineTerms(threads, megabytes))
