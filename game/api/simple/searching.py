"""Hands a `SimpleBoard` to the searches."""

from random import Random
from typing import TYPE_CHECKING

from ai.plain.rules import DRAW
from game.api.errors import NoMoveError
from game.api.searching import LONGEST_PLAYOUT, BoardRules, winner_of
from game.api.values import Move

if TYPE_CHECKING:
    from game.api.simple.board import SimpleBoard


class SimpleRules(BoardRules):
    """It takes the short cuts that a `State` allows."""

    _board: "SimpleBoard"

    def copy(self) -> "SimpleRules":
        return SimpleRules(self._board.copy())

    def winner(self) -> int | None:
        outcome = self._board.ruling()
        return None if outcome is None else winner_of(outcome)

    def key(self) -> int:
        return self._board.key

    def play_out(self, random: Random, played: tuple[set[Move], set[Move]]) -> int:
        game, state = self._board.game, self._board.state.copy()
        for _ in range(LONGEST_PLAYOUT):
            if outcome := game.outcome(state):
                return winner_of(outcome)
            if not (moves := list(game.moves(state))):
                raise NoMoveError(state.fen())
            move = random.choice(moves)
            played[state.turn].add(move)
            game.play(state, move)
        return DRAW
