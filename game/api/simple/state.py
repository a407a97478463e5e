"""A position of a `SimpleGame`, and its spelling as text.

The text is the turn, the first side's pieces, the second's, and any notes:

    second king:e1/pawn:a2,b2 - in_hand=3 last='b2'
"""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from urllib.parse import quote, unquote

from game.api.errors import InvalidPositionError
from game.api.simple.layouts import Layout
from game.api.text import Text
from game.api.values import Piece, Point, Side

_NOTE = re.compile(r"(?P<name>[\w%.~-]+)=(?:(?P<number>-?[0-9]{1,99})|'(?P<text>[^']*)')")
_LONGEST_QUOTE = 30


@dataclass(slots=True)
class State:
    """All that there is to know about a position. The rules keep nothing anywhere else."""

    layout: Layout = field(repr=False, compare=False)
    variant: str
    turn: Side = Side.FIRST
    pieces: dict[Point, Piece] = field(default_factory=dict)
    notes: dict[str, int | str] = field(default_factory=dict)  # scores, pieces in hand, rights

    def owner(self, point: Point | None) -> Side | None:
        """None where no piece stands, and off the board."""
        piece = self.pieces.get(point)  # type: ignore[arg-type]
        return None if piece is None else piece.side

    def owned(self, side: Side) -> list[Point]:
        """Where a side's pieces stand."""
        return [point for point, piece in self.pieces.items() if piece.side is side]

    def empty(self) -> list[Point]:
        pieces = self.pieces
        return [point for point in self.layout.points if point not in pieces]

    def put(self, point: Point, kind: str, side: Side | None = None) -> None:
        """Sets a piece down, in place of any other. It is the mover's unless `side` is given."""
        self.pieces[point] = Piece(self.turn if side is None else side, kind)

    def move(self, origin: Point, target: Point) -> None:
        """Moves a piece, which captures whatever stands at the target."""
        self.pieces[target] = self.pieces.pop(origin)

    def end_turn(self) -> None:
        self.turn = self.turn.other

    def copy(self) -> "State":
        return State(self.layout, self.variant, self.turn, self.pieces.copy(), self.notes.copy())

    def fen(self) -> str:
        notes = [
            f"{quote(name, safe='')}=" + (f"'{quote(v)}'" if isinstance(v, str) else f"{v:d}")
            for name, v in sorted(self.notes.items())
        ]
        return " ".join([self.turn.word, *(self._army(side) for side in Side), *notes])

    def _army(self, side: Side) -> str:
        places: dict[str, list[Point]] = {}
        for point in self.layout.points:
            if self.owner(point) == side:
                places.setdefault(self.pieces[point].kind, []).append(point)
        return "/".join(f"{kind}:{','.join(places[kind])}" for kind in sorted(places)) or "-"


def read_state(fen: str, start: State, kinds: Collection[str]) -> State:
    """The notes are the `start`'s if left out, and none if `-`. Raises `InvalidPositionError`."""
    words = re.sub(r"\s*([,:/=])\s*", r"\1", fen.strip().strip('"')).split()
    turns = {side.word: side for side in Side}
    if len(words) < 3 or words[0].lower() not in turns:
        example = Text("a position is written like this: {example}", example=start.fen())
        raise InvalidPositionError(example)
    state = State(start.layout, start.variant, turns[words[0].lower()])
    for side, army in zip(Side, words[1:], strict=False):
        for group in army.split("/") if army != "-" else ():
            kind, _, points = group.partition(":")
            piece = Piece(side, _known(kind, kinds))
            for point in (_known(each, start.layout.places) for each in points.split(",")):
                if point in state.pieces:
                    twice = Text("two pieces stand on {point}", point=point)
                    raise InvalidPositionError(twice, (point,))
                state.pieces[point] = piece
    if words[3:] != ["-"]:
        state.notes = dict(map(_read_note, words[3:])) or start.notes.copy()
    return state


def _known(word: str, names: Collection[str]) -> str:
    for spelling in (word, word.lower(), word.upper()):
        if spelling in names:
            return spelling
    raise _unknown(word)


def _read_note(word: str) -> tuple[str, int | str]:
    if not (note := _NOTE.fullmatch(word)):
        raise _unknown(word)
    return unquote(note["name"]), int(note["number"]) if note["number"] else unquote(note["text"])


def _unknown(word: str) -> InvalidPositionError:
    cause = Text("'{word}' has no place in a position of this game", word=word[:_LONGEST_QUOTE])
    return InvalidPositionError(cause)
