"""Hands a `Board` that has no compiled kernel to the searches."""

from random import Random
from typing import TYPE_CHECKING

from ai.plain.adapter import Adapter
from ai.plain.rules import DRAW, digest
from ai.position import Position
from game.api.errors import NoMoveError
from game.api.values import Move, Outcome

if TYPE_CHECKING:
    from game.api.board import Board

LONGEST_PLAYOUT = 500  # plies, after which a random game counts as drawn


def winner_of(outcome: Outcome) -> int:
    side = outcome.result.winner
    return DRAW if side is None else int(side)


class BoardRules:
    def __init__(self, board: "Board") -> None:
        self._board = board
        self.push, self.pop, self.evaluate = board.push, board.pop, board.evaluate

    def position(self) -> Position:
        return Adapter(self)

    def copy(self) -> "BoardRules":
        return BoardRules(self._board.copy())

    def side(self) -> int:
        return int(self._board.turn)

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
