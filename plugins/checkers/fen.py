"""Positions as text, in the FEN of the PDN standard: `B:W21,22,K30:B1,2`."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from game.api import InvalidPositionError, Piece, Point, Side, Text
from plugins.checkers.kernel.bitboard import Bits, bit, count
from plugins.checkers.variants import KING, Rules

# Some sites add move counters, as in `:H0:F1`.
SHAPE = re.compile(r"([wb]):([wb])([^:]*):([wb])([^:]*?)(?::[hf]\d+)*[.:]?")
ENTRY = re.compile(r"(k?)([a-z]?\d+)(?:-k?([a-z]?\d+))?")
WRAPPING = re.compile(r'^\[fen|\]$|"')


class Diagram(NamedTuple):
    """What a FEN says."""

    first: Bits
    second: Bits
    kings: Bits
    turn: Side


def read_fen(rules: Rules, fen: str) -> Diagram:
    """Raises `InvalidPositionError` unless it is a position that these rules allow."""
    plain = WRAPPING.sub("", "".join(unicodedata.normalize("NFKC", fen).lower().split()))
    shape = SHAPE.fullmatch(plain)
    if not shape or shape[2] == shape[4]:
        example = write_fen(rules, _example(rules))
        raise InvalidPositionError(Text("a position must look like {example}", example=example))
    pieces = [0, 0]
    kings = 0
    for colour, entries in (shape.group(2, 3), shape.group(4, 5)):
        for entry in filter(None, entries.split(",")):
            points, crowned = _read_entry(rules, entry)
            for point in points:
                square = bit(rules.square_of[point])
                if square & (pieces[0] | pieces[1]):
                    twice = Text("square {square} is listed twice", square=point)
                    raise InvalidPositionError(twice, (point,))
                pieces[_side(rules, colour)] |= square
                kings |= square if crowned else 0
    diagram = Diagram(pieces[0], pieces[1], kings, _side(rules, shape[1]))
    _check(rules, diagram)
    return diagram


def write_fen(rules: Rules, diagram: Diagram) -> str:
    kings = rules.points(diagram.kings)
    fields = ["W" if diagram.turn == _side(rules, "w") else "B"]
    for colour in "wb":
        points = rules.points(diagram[_side(rules, colour)])
        entries = (f"K{point}" if point in kings else point for point in points)
        fields.append(colour.upper() + ",".join(entries))
    return ":".join(fields)


def compose_fen(rules: Rules, pieces: Mapping[Point, Piece], turn: Side) -> str:
    """The FEN of any arrangement, possible or not."""
    sides = [0, 0]
    kings = 0
    for point, piece in pieces.items():
        square = bit(rules.square_of[point])
        sides[piece.side] |= square
        kings |= square if piece.kind == KING else 0
    return write_fen(rules, Diagram(sides[0], sides[1], kings, turn))


def _side(rules: Rules, colour: str) -> Side:
    return Side.FIRST if (colour == "b") == rules.first_is_dark else Side.SECOND


def _example(rules: Rules) -> Diagram:
    one, two, *_, king, last = (bit(square) for square in rules.square_of.values())
    low, high = one | two, king | last
    first, second = (low, high) if low & rules.start[0] else (high, low)
    return Diagram(first, second, king, Side.FIRST)


def _read_entry(rules: Rules, entry: str) -> tuple[list[Point], bool]:
    """The squares of `21`, `K30` or `31-50`, and whether kings stand on them."""
    parts = ENTRY.fullmatch(entry)
    if not parts:
        raise InvalidPositionError(Text("'{entry}' names no square", entry=entry[:20]))
    ends = []
    for name in filter(None, parts.group(2, 3)):
        if name not in rules.spellings:
            unknown = Text("this board has no dark square {square}", square=name[:20])
            raise InvalidPositionError(unknown)
        ends.append(rules.spellings[name])
    if len(ends) == 1:
        return ends, bool(parts[1])
    in_order = list(rules.squares)
    low, high = map(in_order.index, ends)
    if low > high:
        raise InvalidPositionError(Text("the range {entry} runs backward", entry=entry))
    return in_order[low : high + 1], bool(parts[1])


def _check(rules: Rules, diagram: Diagram) -> None:
    if not diagram.first | diagram.second:
        raise InvalidPositionError(Text("the board is empty"))
    for side in Side:
        pieces = diagram[side]
        if count(pieces) > rules.army:
            too_many = Text(
                "too many pieces: {side} has {count}, and starts with {most}",
                side=rules.sides[side],
                count=count(pieces),
                most=rules.army,
            )
            raise InvalidPositionError(too_many, rules.points(pieces))
        if uncrowned := pieces & rules.far_rows[side] & ~diagram.kings:
            points = rules.points(uncrowned)
            crown = Text("the man on {square} would have been crowned", square=points[0])
            raise InvalidPositionError(crown, points)
    if not diagram[diagram.turn.other]:
        gone = Text(
            "{side} has no pieces, and so cannot have just moved",
            side=rules.sides[diagram.turn.other],
        )
        raise InvalidPositionError(gone)
