"""A moment of any game, as the searches for plain Python rules see it.

A situation never changes: a move gives a new one. So a search can keep any number of them, and
needs no undo.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING, Self, TypeAlias

from ai.plain.playout import LONGEST_PLAYOUT, Playout

if TYPE_CHECKING:
    from ai.plain.rows.position import RowPosition

Shares: TypeAlias = tuple[float, ...]
"""What each seat gets, from 0 for the last place alone to 1 for the first alone."""


class Situation(ABC):
    """Of a seat's view of a game with secrets, only `key` and `fill_in` may be called."""

    turn: int
    shares: Shares | None = None  # once the game is over
    stake = 1  # how many games that end counts for

    # What kind of game it is.
    seats = 2
    has_chance = False
    has_secrets = False
    has_advice = False  # `moves` may leave out some of `legal_moves`

    @abstractmethod
    def legal_moves(self) -> Sequence[str]:
        """Asked only while a seat is to act."""

    @abstractmethod
    def after(self, move: str) -> Self: ...

    @abstractmethod
    def key(self) -> int:
        """A 64-bit hash, the same in every process."""

    @abstractmethod
    def evaluate_for(self, seat: int) -> float | None:
        """200 wins four games in five. Rules that have no evaluation always say None."""

    def moves(self) -> Sequence[str]:
        """The legal moves that are worth a search."""
        return self.legal_moves()

    def odds(self) -> Mapping[str, float]:
        """While chance is to act, its moves with their weights."""
        return {}

    def fill_in(self, random: Random) -> Self:
        """From a view, a whole situation that it may be a view of."""
        return self

    def play_out(self, playout: Playout) -> Shares:
        """The end of one game from here. A subclass may know a quicker way."""
        now = self
        for _ in range(LONGEST_PLAYOUT):
            if now.shares is not None:
                return now.shares
            odds = now.odds()
            now = now.after(playout.roll(odds) if odds else playout.choose(now.turn, now.moves()))
        return now.shares or self.unfinished()

    def study(self, must_stop: Callable[[], bool]) -> None:  # noqa: B027
        """Learns what it can of the rules, until told to stop. The next call goes on from there."""

    def as_rows(self) -> "RowPosition | None":
        """This situation in a compiled model, if `study` has found that the game is one of rows."""
        return None

    def point_of(self, move: str) -> int | None:
        """The number of the point on which a move sets a stone, if that is all that it does."""
        return None

    def unfinished(self) -> Shares:
        """What a game is worth that seems never to end."""
        return (0.5,) * self.seats if self.seats > 1 else (0.0,)

    def root_moves(self, only: Sequence[str], lines: int) -> list[str]:
        """The moves to choose among. Advice yields to a question, and to a win in one move."""
        legal = self.legal_moves() if self.shares is None and not self.odds() else ()
        moves = [move for move in legal if not only or move in only]
        if not moves:
            raise ValueError("there is no move in this position")
        if only or not self.has_advice or len(advised := list(self.moves())) < lines:
            return moves
        others = [move for move in moves if move not in advised]
        return advised + [move for move in others if self.after(move).is_won_by(self.turn)]

    def is_won_by(self, seat: int) -> bool:
        return self.shares is not None and self.shares[seat] == 1
