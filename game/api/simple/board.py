"""The `Board` of a `SimpleGame`: a line of states, so that taking back is dropping the last."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from types import MappingProxyType
from typing import TYPE_CHECKING, Self

from ai.plain.rules import digest
from ai.position import Position
from ai.process.sources import describe
from game.api.board import Board
from game.api.errors import (
    AmbiguousMoveError,
    IllegalMoveError,
    InputError,
    InvalidPositionError,
    NoMoveError,
    NoRouteError,
    PluginError,
)
from game.api.simple.searching import SimpleRules
from game.api.simple.state import State, read_state
from game.api.text import Text, as_text
from game.api.values import Choice, Move, Outcome, Piece, Point, Result, Route, Side

if TYPE_CHECKING:
    from game.api.simple.game import SimpleGame

REPETITION = Outcome(Result.DRAW, "repetition", Text("Draw by repetition"))
_BUTTON = re.compile(r"[^\W\d_]+(?:[_-][^\W\d_]+)*")


class Rulebook:
    """What all boards of one variant share."""

    def __init__(self, game: "SimpleGame", variant: str) -> None:
        self.game, self.variant = game, variant
        self.layout = game.layout_for(variant)
        for name in (*self.layout.points, *game.piece_kinds):
            if not (isinstance(name, str) and re.fullmatch(r"\w+", name)):
                rule = Text("{name} is no name of letters, digits and underscores", name=repr(name))
                raise PluginError(rule)
        self._keys = {
            (point, Piece(side, kind)): digest(f"{point} {side} {kind}")
            for point in self.layout.points
            for side in Side
            for kind in game.piece_kinds
        }
        self._turn_keys = [digest(f"{game.name} {variant} {side}") for side in Side]
        point = "|".join(sorted(self.layout.points, key=len, reverse=True))
        self._point = re.compile(f"[-x]??({point})")
        self._taps = re.compile(f"(?:{point})(?:[-x]??(?:{point}))*")
        self.route = lru_cache(maxsize=4096)(self._route)
        self.start = State(self.layout, variant)
        game.setup(self.start)

    def board(self, fen: str | None) -> "SimpleBoard":
        state = self.start.copy()
        if fen is None:
            return SimpleBoard(self, state)
        board = SimpleBoard(self, read_state(fen, state, self.game.piece_kinds))
        try:  # the rules were written for positions that can arise, and this may be none
            self.game.validate(board.state)
            board.outcome()
        except InvalidPositionError:
            raise
        except Exception as error:
            cause = error.text if isinstance(error, InputError) else describe(error)
            refusal = Text("the rules cannot play this position: {cause}", cause=cause)
            raise InvalidPositionError(refusal) from error
        return board

    def key(self, state: State) -> int:
        """A hash of the state. Raises `PluginError` if it holds what it may not."""
        try:
            key = self._turn_keys[state.turn] + sum(
                map(self._keys.__getitem__, state.pieces.items())
            )
        except KeyError as error:
            point, piece = error.args[0]
            stray = Text(
                "the rules put {piece} on {point}, but the game has no such piece or point",
                piece=repr(getattr(piece, "kind", piece)),
                point=repr(point),
            )
            raise PluginError(stray) from None
        for name, value in state.notes.items():
            if not (isinstance(name, str) and isinstance(value, int | str)):
                raise PluginError(Text("the note {name} is no whole number or string", name=name))
            key += digest(f"{name}={value!r}" if isinstance(value, str) else f"{name}={value:d}")
        return key % 2**64

    def _route(self, move: Move) -> Route | None:
        """The taps that a move spells; None if it spells neither taps nor a button."""
        taps = move.partition("=")[0]
        if self._taps.fullmatch(taps):
            return tuple(self._point.findall(taps))
        return () if _BUTTON.fullmatch(taps) else None


@dataclass(slots=True)
class _Stop:
    """A state, and what the rules have said of it so far."""

    state: State
    is_judged: bool = False
    outcome: Outcome | None = None
    moves: tuple[Move, ...] | None = None


class SimpleBoard(Board):
    def __init__(self, rulebook: Rulebook, state: State) -> None:
        self.game = rulebook.game
        self._rulebook = rulebook
        self._stops = [_Stop(state)]
        self._keys = [rulebook.key(state)]

    @property
    def state(self) -> State:
        return self._stops[-1].state

    @property
    def key(self) -> int:
        return self._keys[-1]

    @property
    def turn(self) -> Side:
        return self._stops[-1].state.turn

    def pieces(self) -> Mapping[Point, Piece]:
        return MappingProxyType(self.state.pieces)

    def legal_moves(self) -> Sequence[Move]:
        stop = self._stops[-1]
        if stop.moves is None:
            stop.moves = () if self._judgement() else tuple(self.game.moves(stop.state))
        return stop.moves

    def routes(self, move: Move) -> Sequence[Route]:
        route = self._rulebook.route(move)
        if route is None:
            raise NoRouteError(move)
        return (route,)

    def choice(self, move: Move) -> Choice:
        word = move.rpartition("=")[2]
        if word in self.game.piece_kinds:
            return Choice(self.game.piece_kinds[word], Piece(self.turn, word))
        if word != "pass" and _BUTTON.fullmatch(word):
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
        outcome, limit = self._judgement(), self.game.repetitions
        if outcome is None and limit and self._keys.count(self._keys[-1]) >= limit:
            return REPETITION
        return outcome

    def evaluate(self) -> int | None:
        score = self.game.evaluate(self.state)
        return None if score is None else round(max(-1e6, min(score, 1e6)))

    def fen(self) -> str:
        has_lost_its_notes = self._rulebook.start.notes and not self.state.notes
        return self.state.fen() + (" -" if has_lost_its_notes else "")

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


def _bare(text: str) -> str:
    return re.sub(r"[\W_]", "", text).casefold()
