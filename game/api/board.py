"""The rules of a game, as the arcade asks for them."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Self

from ai.position import Position
from game.api.errors import IllegalMoveError
from game.api.searching import BoardRules
from game.api.text import Text, as_text
from game.api.values import Choice, Move, Outcome, Piece, Point, Remark, Route, Side


class Board(ABC):
    """A position and the moves that led to it."""

    @property
    @abstractmethod
    def turn(self) -> Side: ...

    @abstractmethod
    def pieces(self) -> Mapping[Point, Piece]:
        """What stands where. Later moves do not change the mapping that was returned."""

    @abstractmethod
    def legal_moves(self) -> Sequence[Move]:
        """The moves of this position, even if a draw rule has ended the game: records play on."""

    @abstractmethod
    def routes(self, move: Move) -> Sequence[Route]:
        """Each way to tap out a legal move. The first is the one that the piece travels.

        A move whose route is empty, or is another move's too, is offered as its `choice`.
        """

    @abstractmethod
    def push(self, move: Move) -> None:
        """Plays one of `legal_moves`."""

    @abstractmethod
    def pop(self) -> None:
        """Takes back the last move."""

    @abstractmethod
    def outcome(self) -> Outcome | None:
        """How the rules end the game in this position, if they do."""

    @abstractmethod
    def fen(self) -> str:
        """The position as text that `Game.board` reads back."""

    def evaluate(self) -> int | None:
        """How good the position is for the side to move, where 200 wins four games in five.

        A board that always says None is played by Monte Carlo search, any other by alpha-beta.
        """
        return None

    def position(self) -> Position:
        """This position and its history, for the search to keep."""
        return BoardRules(self.copy()).position()

    def copy(self) -> Self:
        """With the same history."""
        return copy.deepcopy(self)

    def parse(self, text: str) -> Move:
        """The legal move that `text` means, in any notation. Raises a kind of `MoveError`."""
        move = text.strip()
        if move not in self.legal_moves():
            raise IllegalMoveError(Text("{move} is not a legal move here", move=move))
        return move

    def play(self, text: str) -> Move:
        """Parses a move and pushes it."""
        move = self.parse(text)
        self.push(move)
        return move

    def notate(self, move: Move, notation: str) -> str:
        """A legal move as it is written in one of the game's `notations`."""
        return move

    def choice(self, move: Move) -> Choice:
        """The button for a legal move that its route does not single out."""
        return Choice(Text("Pass") if move == "pass" else as_text(move))

    def check(self) -> Remark | None:
        """A threat that the side to move has to answer, at the piece under threat."""
        return None

    def duty(self) -> Remark | None:
        """What the side to move is bound to do, at the pieces that can do it."""
        return None

    def refusal(self, taps: Route) -> Remark | None:
        """Why no legal move begins with these taps, of which the first is on the mover's piece."""
        return None

    def warning(self, move: Move) -> Remark | None:
        """Why a legal move would forfeit the game at once, by a rule that is easy to overlook."""
        return None


class KernelBoard(Board):
    """A board whose moves come from a compiled `Position`: the one that the search uses too."""

    def __init__(self, kernel: Position) -> None:
        self._kernel = kernel

    @property
    def turn(self) -> Side:
        return Side(self._kernel.side)

    def legal_moves(self) -> Sequence[Move]:
        return self._kernel.legal_moves()

    def push(self, move: Move) -> None:
        try:
            legal = self._kernel.push(move)
        except OverflowError:
            limit = self._kernel.plies
            too_long = Text("a game may have at most {limit} plies", limit=limit)
            raise IllegalMoveError(too_long) from None
        if not legal:
            raise IllegalMoveError(Text("{move} is not a legal move here", move=move))

    def pop(self) -> None:
        self._kernel.pop()

    def evaluate(self) -> int:
        return self._kernel.static_score()

    def position(self) -> Position:
        return self._kernel.copy()

    def copy(self) -> Self:
        twin = copy.copy(self)
        twin._kernel = self._kernel.copy()
        return twin
