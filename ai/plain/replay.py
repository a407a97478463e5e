"""Situations over rules that have one position, which `push` and `pop` change."""

from abc import abstractmethod
from collections.abc import Sequence
from copy import copy
from typing import Generic, Protocol, Self, TypeVar

from ai.plain.playout import Playout
from ai.plain.rules import DRAW, PlainRules
from ai.plain.situation import Shares, Situation


class Undoable(Protocol):
    def push(self, move: str) -> None: ...

    def pop(self) -> None: ...


Held = TypeVar("Held", bound=Undoable)


class ReplayedSituation(Situation, Generic[Held]):
    """A line of moves. All the lines from one start share its rules, and take turns with them."""

    def __init__(self, rules: Held) -> None:
        self._rules = rules
        self._pushed: list[str] = []  # shared too: the line at which the rules now stand
        self._line: list[str] = []
        self._read(rules)

    @abstractmethod
    def _read(self, rules: Held) -> None:
        """Sets `turn` and `shares`."""

    def after(self, move: str) -> Self:
        self._here().push(move)
        self._pushed.append(move)
        following = copy(self)
        following._line = [*self._line, move]
        following._read(self._rules)
        return following

    def _here(self) -> Held:
        """The rules, brought to this situation."""
        line, pushed = self._line, self._pushed
        while pushed != line[: len(pushed)]:
            pushed.pop()
            self._rules.pop()
        for move in line[len(pushed) :]:
            self._rules.push(move)
            pushed.append(move)
        return self._rules


class DuelSituation(ReplayedSituation[PlainRules]):
    """For rules that give no situation of their own."""

    def _read(self, rules: PlainRules) -> None:
        winner = rules.winner()
        self.turn, self.shares = rules.side(), None if winner is None else _shares(winner)

    def legal_moves(self) -> Sequence[str]:
        return self._here().moves()

    def key(self) -> int:
        return self._here().key()

    def evaluate_for(self, seat: int) -> float | None:
        score = self._here().evaluate()
        return score if score is None or seat == self.turn else -score

    def play_out(self, playout: Playout) -> Shares:
        first, second = playout.played
        return _shares(self._here().play_out(playout.random, (first, second)))


def situation_of(rules: PlainRules) -> Situation:
    """Where the rules stand, as the seat to move sees it."""
    own = getattr(rules, "situation", None)
    return own() if own else DuelSituation(rules.copy())


def _shares(winner: int) -> Shares:
    return (0.5, 0.5) if winner == DRAW else (1.0 - winner, float(winner))
