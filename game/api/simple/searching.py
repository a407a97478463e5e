"""Hands a `SimpleBoard` to the searches."""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

from ai.plain.playout import Playout
from ai.plain.rows.position import RowPosition
from ai.plain.rules import DRAW
from ai.plain.situation import Shares, Situation
from game.api.errors import NoMoveError, PluginError
from game.api.searching import LONGEST_PLAYOUT, BoardRules, winner_of
from game.api.seats import SEATS, Side
from game.api.simple.state import State
from game.api.simple.study import OPENING, RulesStudy, placed_point, play_out_by_filling
from game.api.text import Text
from game.api.values import Move, Outcome

if TYPE_CHECKING:
    from game.api.simple.board import SimpleBoard
    from game.api.simple.rulebook import Rulebook


class SimpleRules(BoardRules):
    """It takes the short cuts that a `State` allows."""

    _board: "SimpleBoard"

    def copy(self) -> "SimpleRules":
        return SimpleRules(self._board.copy())

    def situation(self) -> Situation:
        view = self._board.seen_by(self._board.turn)
        return SimpleSituation.at_root(view.rulebook, view.state, tuple(view.keys[:-1]))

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


class SimpleSituation(Situation):
    """A state. The rules are called on it directly, and only for what the search asks."""

    _rulebook: "Rulebook"
    _study: RulesStudy
    _state: State
    _past: tuple[int, ...]  # the keys before it, where repetition draws
    _key: int | None = None

    @classmethod
    def at_root(
        cls, rulebook: "Rulebook", state: State, past: tuple[int, ...]
    ) -> "SimpleSituation":
        """The state may be a view."""
        root = cls()
        root._rulebook, root._study, root.seats = (
            rulebook,
            RulesStudy.of(rulebook),
            len(state.seats),
        )
        root.has_chance, root.has_secrets = rulebook.has_chance, rulebook.has_secrets
        root.has_advice = rulebook.has_advice
        root._state, root._past, root.turn = state, past, int(state.turn)
        return root if root.has_secrets else root._moved_to(state, past)

    def _moved_to(self, state: State, past: tuple[int, ...]) -> "SimpleSituation":
        now = SimpleSituation()
        vars(now).update(vars(self), _state=state, _past=past, _key=None, turn=int(state.turn))
        if (outcome := self._rulebook.game.outcome(state)) is not None:
            now.shares, now.stake = self._shares(outcome), outcome.stake
        elif (limit := self._rulebook.repetitions) and past.count(now.key()) + 1 >= limit:
            now.shares = self.unfinished()
        return now

    def _shares(self, outcome: object) -> Shares:
        if not isinstance(outcome, Outcome):
            raise PluginError(Text("{value} is no Outcome", value=repr(outcome)))
        return outcome.shares(self.seats)

    def after(self, move: Move) -> "SimpleSituation":
        state = self._state.copy()
        self._rulebook.game.play(state, move)
        past = (*self._past, self.key()) if self._rulebook.repetitions else ()
        return self._moved_to(state, past)

    def key(self) -> int:
        if self._key is None:
            self._key = self._rulebook.key(self._state)
        return self._key

    def legal_moves(self) -> Sequence[Move]:
        if not (moves := list(self._rulebook.game.moves(self._state))):
            raise NoMoveError(self._state.fen())
        return moves

    def moves(self) -> Sequence[Move]:
        advised = self.has_advice and list(self._rulebook.game.promising_moves(self._state))
        return advised or self.legal_moves()

    def odds(self) -> Mapping[Move, float]:
        return (self.has_chance and self._rulebook.game.odds(self._state)) or {}

    def evaluate_for(self, seat: int) -> float | None:
        state = self._state
        if seat != self.turn and self.seats > 2:
            state = state.copy()
            state.turn = SEATS[seat]
        score = self._rulebook.game.evaluate(state)
        return score if score is None or seat == state.turn else -score

    def fill_in(self, random: Random) -> "SimpleSituation":
        if not self.has_secrets:
            return self
        state = self._state.copy()
        if state.is_partly_hidden():
            self._rulebook.game.fill_in(state, random)
        return self._moved_to(state, ())

    def play_out(self, playout: Playout) -> Shares:
        game, state = self._rulebook.game, self._state.copy()
        if self._study.is_settled_when_full and len(state.pieces) >= OPENING:
            outcome = play_out_by_filling(game, state, self._study.stones, playout)
            return self._shares(outcome) if outcome else self.unfinished()
        play, judge, choose = game.play, game.outcome, playout.choose
        has_chance, has_advice = self.has_chance, self.has_advice
        for _ in range(LONGEST_PLAYOUT):
            if has_chance and (odds := game.odds(state)):
                play(state, playout.roll(odds))
            elif moves := (has_advice and [*game.promising_moves(state)]) or [*game.moves(state)]:
                play(state, choose(state.turn, moves))
            else:
                raise NoMoveError(state.fen())
            if (outcome := judge(state)) is not None:
                return self._shares(outcome)
        return self.unfinished()

    def study(self, must_stop: Callable[[], bool]) -> None:
        self._study.go_on(must_stop)

    def as_rows(self) -> RowPosition | None:
        model, numbers, pieces = self._study.model, self._study.numbers, self._state.pieces
        if model is None or not set(pieces.values()) <= set(self._study.stones.values()):
            return None
        stones = [[numbers[point] for point in self._state.owned(side)] for side in Side]
        return RowPosition(model, stones, self.turn)

    def point_of(self, move: Move) -> int | None:
        state = self._state.copy()
        self._rulebook.game.play(state, move)
        point = placed_point(self._state, state)
        return None if point is None else self._study.numbers[point]
