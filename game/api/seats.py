"""Who can own a piece and have a turn."""

from enum import IntEnum
from typing import Any, TypeAlias


class Side(IntEnum):
    """Named for who starts the standard game. A loop over it gives these two, and no other seat."""

    FIRST = 0
    SECOND = 1

    @property
    def other(self) -> "Side":
        """The opponent, in a game for two."""
        return _OPPONENTS[self]

    @property
    def word(self) -> str:
        return self.name.lower()

    def __reduce_ex__(self, protocol: object) -> tuple[Any, ...]:
        return _numbered, (int(self),)  # so that a copy of any seat is the seat itself


_OPPONENTS = (Side.SECOND, Side.FIRST)  # several times quicker than calling Side

Seat: TypeAlias = Side
"""One of `SEATS`. The two sides are the first two, so a game for two is no special case."""


def _beyond_the_sides(number: int, name: str) -> Seat:
    """A value of the enum that is none of its members, as a combination of flags is."""
    seat = int.__new__(Side, number)
    vars(seat).update(_name_=name, _value_=number)
    return seat


SEATS: tuple[Seat, ...] = (
    *Side,
    *map(_beyond_the_sides, range(2, 6), ("THIRD", "FOURTH", "FIFTH", "SIXTH")),
)
"""In the order of play. A game of three has `SEATS[:3]`."""

NOBODY: Seat = _beyond_the_sides(6, "NOBODY")
"""The owner of a piece of no side, and of the pool that all share. It never has the turn."""

OWNERS = {owner.word: owner for owner in (*SEATS, NOBODY)}


def _numbered(number: int) -> Seat:
    return (*SEATS, NOBODY)[number]
