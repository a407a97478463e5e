"""The `Board` of a `SimpleGame`: a line of states, so that taking back is dropping the last."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from types import MappingProxyType
from typing import TYPE_CHECKING, Self

from ai.position import Position
from game.api.board import Board
from game.api.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    NoMoveError,
    NoRouteError,
    PluginError,
)
from game.api.seats import Seat
from game.api.simple.searching import SimpleRules
from game.api.simple.state import State
from game.api.text import Text, as_text
from game.api.values import Choice, Die, Move, Outcome, Piece, Point, Remark, Result, Route

if TYPE_CHECKING:
    from game.api.simple.rulebook import Rulebook

BUTTON = re.compile(r"[^\W\d_]+(?:[_-][^\W\d_]+)*")
REPETITION = Outcome(Result.DRAW, "repetition", Text("Draw by repetition"))


@dataclass(slots=True)
class _Stop:
    """A state, and what the rules have said of it so far."""

    state: State
    is_judged: bool = False
    outcome: Outcome | None = None
    moves: tuple[Move, ...] | None = None
    odds: Mapping[Move, float] | None = None


class SimpleBoard(Board):
    def __init__(self, rulebook: "Rulebook", state: State) -> None:
        self.game = rulebook.game
        self._rulebook = rulebook
        self._stops = [_Stop(state)]
        self._keys = [rulebook.key(state)]
        self.seats = state.seats

    @property
    def state(self) -> State:
        return self._stops[-1].state

    @property
    def rulebook(self) -> "Rulebook":
        return self._rulebook

    @property
    def keys(self) -> Sequence[int]:
        """Of every position so far, the present one last."""
        return self._keys

    @property
    def key(self) -> int:
        return self._keys[-1]

    @property
    def turn(self) -> Seat:
        return self._stops[-1].state.turn

    def pieces(self) -> Mapping[Point, Piece]:
        return MappingProxyType(self.state.pieces)

    def legal_moves(self) -> Sequence[Move]:
        stop = self._stops[-1]
        if stop.moves is None:
            is_over = self._judgement()
            stop.moves = () if is_over else tuple(self.odds() or self.game.moves(stop.state))
        return stop.moves

    def promising_moves(self) -> Sequence[Move]:
        if not self._rulebook.has_advice or self._judgement() or self.odds():
            return self.legal_moves()
        return tuple(self.game.promising_moves(self.state)) or self.legal_moves()

    def routes(self, move: Move) -> Sequence[Route]:
        if self.odds():  # nobody taps for chance, and a roll of `3-1` names no points
            return ((),)
        if routes := tuple(self.game.taps_for(self.state, move) or ()):
            return routes
        route = self._rulebook.route(move)
        if route is None:
            raise NoRouteError(move)
        return (route,)

    def refusal(self, taps: Route) -> Remark | None:
        why = self.game.refusal(self.state, taps)
        return why if isinstance(why, Remark | None) else Remark(as_text(why), taps[-1:])

    def choice(self, move: Move) -> Choice:
        if move in self.game.buttons:
            return Choice(self.game.buttons[move])
        word = move.rpartition("=")[2]
        if word in self.game.piece_kinds:
            return Choice(self.game.piece_kinds[word], Piece(self.colour_played(self.turn), word))
        if word != "pass" and BUTTON.fullmatch(word):
            return Choice(as_text(re.sub("[_-]", " ", word).capitalize()))
        return super().choice(word)

    def parse(self, text: str) -> Move:
        """In any case, and with or without the signs between the points."""
        legal, typed = self.legal_moves(), text.strip()
        if typed in legal:
            return typed
        bare = _bare(typed)
        fits = [move for move in legal if bare in (_bare(move), self._plain(move))]
        fits = fits or [move for move in legal if _bare(move.partition("=")[0]) == bare]
        if len(fits) > 1:
            several = Text("{move} could be {moves}", move=typed, moves=", ".join(fits))
            raise AmbiguousMoveError(several, tuple(fits))
        return fits[0] if fits else super().parse(text)

    def push(self, move: Move) -> None:
        if move not in self.legal_moves():
            raise IllegalMoveError(Text("{move} is not a legal move here", move=move))
        state = self.state.copy()
        self.game.play(state, move)
        self._keys.append(self._rulebook.key(state))
        self._stops.append(_Stop(state))

    def pop(self) -> None:
        if len(self._stops) == 1:
            raise IndexError("there is no move to take back")
        self._stops.pop()
        self._keys.pop()

    def outcome(self) -> Outcome | None:
        outcome = self.ruling()
        if outcome is None and not self.legal_moves():
            raise NoMoveError(self.fen())
        return outcome

    def ruling(self) -> Outcome | None:
        """The outcome, without the cost of making sure that there is a move otherwise."""
        outcome, limit = self._judgement(), self._rulebook.repetitions
        if outcome is None and limit and self._keys.count(self._keys[-1]) >= limit:
            return REPETITION
        return outcome

    def evaluate(self) -> int | None:
        return _rounded(self.game.evaluate(self.state))

    def evaluate_for(self, seat: Seat) -> int | None:
        if len(self.seats) <= 2:
            return super().evaluate_for(seat)
        state = self.state.copy()
        state.turn = seat
        return _rounded(self.game.evaluate(state))

    def fen(self) -> str:
        start = self._rulebook.start_for(len(self.seats))
        has_lost_notes = start.notes.keys() - self.state.notes.keys()
        return self.state.fen() + (" -" if has_lost_notes else "")

    def stacked_pieces(self) -> Mapping[Point, Sequence[Piece]]:
        return {point: self.state.stack(point) for point in self.state.beneath}

    def hand_pieces(self) -> Mapping[Seat, Sequence[Piece]]:
        return {
            seat: [Piece(self.colour_played(seat) if seat in self.seats else seat, k) for k in hand]
            for seat, hand in self.state.hands.items()
        }

    def dice(self) -> Sequence[Die]:
        return [Die(die) if isinstance(die, int) else die for die in self.game.dice(self.state)]

    def status_line(self) -> Text | None:
        words = self.game.status_line(self.state)
        return as_text(words) if words else None

    def colour_played(self, seat: Seat) -> Seat:
        return self.game.colour_played(self.state, seat)

    def sound_of(self, move: Move) -> Path | None:
        return self.game.sound_of(self.state, move)

    def odds(self) -> Mapping[Move, float]:
        stop = self._stops[-1]
        if stop.odds is None:
            may_act = self._rulebook.has_chance and not self._judgement()
            stop.odds = (may_act and self.game.odds(stop.state)) or {}
        return stop.odds

    def seen_by(self, seat: Seat) -> Self:
        if not self.has_secrets():
            return self
        state = self.state.copy()
        self.game.conceal(state, seat)
        return type(self)(self._rulebook, state)

    def fill_in(self, random: Random) -> Self:
        if not (self.has_secrets() and self.state.is_partly_hidden()):
            return self
        state = self.state.copy()
        self.game.fill_in(state, random)
        return type(self)(self._rulebook, state)

    def has_chance(self) -> bool:
        return self._rulebook.has_chance

    def has_secrets(self) -> bool:
        return self._rulebook.has_secrets

    def position(self) -> Position:
        return SimpleRules(self.copy()).position()

    def copy(self) -> Self:
        twin = type(self)(self._rulebook, self.state)
        twin._stops, twin._keys = self._stops[:], self._keys[:]
        return twin

    def _judgement(self) -> Outcome | None:
        stop = self._stops[-1]
        if not stop.is_judged:
            outcome = self.game.outcome(stop.state)
            if not isinstance(outcome, Outcome | None):
                raise PluginError(Text("{value} is no Outcome", value=repr(outcome)))
            stop.outcome, stop.is_judged = outcome, True
        return stop.outcome

    def _plain(self, move: Move) -> str:
        taps, _, choice = move.partition("=")
        return _bare("".join(self._rulebook.route(move) or taps) + choice)


def _rounded(score: float | None) -> int | None:
    return None if score is None else round(max(-1e6, min(score, 1e6)))


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()
