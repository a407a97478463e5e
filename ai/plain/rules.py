"""What the searches ask of rules that are written in plain Python."""

from collections.abc import Sequence
from functools import lru_cache
from hashlib import blake2b
from random import Random
from typing import Protocol

DRAW = 2  # as a winner; the sides are 0 and 1


@lru_cache(maxsize=1 << 16)
def digest(text: str) -> int:
    """A number of 64 bits for a text, from 2 up. Unlike `hash`, it is the same in every process."""
    return int.from_bytes(blake2b(text.encode(), digest_size=8).digest()) | 2


class PlainRules(Protocol):
    """A position and its history. Unlike a kernel, it may give one side several turns in a row.

    This says all that there is to say of a game for two without luck. Rules for any other game also
    have a method `situation()`, which gives a `Situation`.
    """

    def side(self) -> int: ...

    def moves(self) -> Sequence[str]: ...

    def push(self, move: str) -> None: ...

    def pop(self) -> None: ...

    def winner(self) -> int | None:
        """A side or DRAW, once the game is over."""

    def key(self) -> int:
        """A 64-bit hash of the position, the same in every process."""

    def evaluate(self) -> int | None:
        """For the side to move. Rules that have no evaluation always say None."""

    def play_out(self, random: Random, played: tuple[set[str], set[str]]) -> int:
        """The winner after random moves from here, which are added to each side's `played`."""

    def copy(self) -> "PlainRules": ...
