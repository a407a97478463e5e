"""Hands a `Board` that has no compiled kernel to the searches."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from ai.plain.adapter import Adapter
from ai.plain.playout import LONGEST_PLAYOUT as LONGEST_PLAYOUT
from ai.plain.replay import ReplayedSituation
from ai.plain.rules import DRAW, digest
from ai.plain.situation import Situation
from ai.position import Position
from game.api.errors import NoMoveError
from game.api.seats import SEATS
from game.api.values import Move, Outcome

if TYPE_CHECKING:
    from game.api.board import Board


def winner_of(outcome: Outcome) -> int:
    side = outcome.result.winner
    return DRAW if side is None else min(int(side), 1)


class BoardRules:
    """The board may be a seat's view. All seats after the first count here as the second side."""

    def __init__(self, board: "Board") -> None:
        self._board = board = board.fill_in(Random(0))  # `situation` hides it again
        self.push, self.pop, self.evaluate = board.push, board.pop, board.evaluate
        self.promising_moves = board.promising_moves

    def situation(self) -> Situation:
        """The present position, with no more in it than the seat to move can see."""
        return BoardSituation(self._board.seen_by(self._board.turn).copy(), is_view=True)

    def position(self) -> Position:
        with suppress(Exception):  # the search will meet the same fault, and report it
            self.evaluate()  # so that whatever it loads is loaded before a move's clock starts
        return Adapter(self)

    def copy(self) -> "BoardRules":
        return BoardRules(self._board.copy())

    def side(self) -> int:
        return 1 if self._board.turn else 0

    def moves(self) -> list[Move]:
        moves = list(self._board.legal_moves())
        if not moves and self.winner() is None:
            raise NoMoveError(self._board.fen())
        return moves

    def winner(self) -> int | None:
        outcome = self._board.outcome()
        return None if outcome is None else winner_of(outcome)

    def key(self) -> int:
        return digest(self._board.fen())

    def play_out(self, random: Random, played: tuple[set[Move], set[Move]]) -> int:
        plies = 0
        while (winner := self.winner()) is None and plies < LONGEST_PLAYOUT:
            move = random.choice(self.moves())
            played[self.side()].add(move)
            self.push(move)
            plies += 1
        for _ in range(plies):
            self.pop()
        return DRAW if winner is None else winner


class BoardSituation(ReplayedSituation["Board"]):
    def __init__(self, board: "Board", is_view: bool = False) -> None:
        self.seats = len(board.seats)
        self.has_chance, self.has_secrets = board.has_chance(), board.has_secrets()
        self.has_advice = sum("promising_moves" in vars(each) for each in type(board).__mro__) > 1
        self._is_view = is_view and self.has_secrets
        super().__init__(board)

    def _read(self, rules: "Board") -> None:
        outcome = None if self._is_view else rules.outcome()
        self.turn = int(rules.turn)
        if outcome is not None:
            self.shares, self.stake = outcome.shares(self.seats), outcome.stake

    def legal_moves(self) -> Sequence[Move]:
        if not (moves := list(self._here().legal_moves())):
            raise NoMoveError(self._here().fen())
        return moves

    def moves(self) -> Sequence[Move]:
        return (self.has_advice and list(self._here().promising_moves())) or self.legal_moves()

    def odds(self) -> Mapping[Move, float]:
        return dict(self._here().odds()) if self.has_chance else {}

    def key(self) -> int:
        return digest(self._here().fen())

    def evaluate_for(self, seat: int) -> int | None:
        return self._here().evaluate_for(SEATS[seat])

    def fill_in(self, random: Random) -> "BoardSituation":
        return BoardSituation(self._here().fill_in(random).copy()) if self._is_view else self
