"""How Hub spells things. Squares always go by number, and a capture lists what it takes."""

import math
import re
from collections.abc import Mapping, Sequence

from game.api import IllegalMoveError, InputError, InvalidPositionError, Move, Piece, Side, Text
from game.api.protocols import EngineOption, OptionKind, read_number
from plugins.checkers.fen import compose_fen, read_fen
from plugins.checkers.rules import CheckersBoard
from plugins.checkers.variants import KING, MAN, Rules

FIELD = re.compile(r'([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|(\S*)))?')
SQUARES = re.compile(r"[-x]")
HUB_WIN = 10000  # hundredths, less the plies that it takes
KINDS = {
    "bool": OptionKind.SWITCH,
    "int": OptionKind.INTEGER,
    "real": OptionKind.DECIMAL,
    "enum": OptionKind.CHOICE,
}


def read_fields(text: str) -> dict[str, str]:
    """The values of `name=value`, `name="two words"` and a bare `name`."""
    return {name: quoted or plain for name, quoted, plain in FIELD.findall(text)}


def read_decimal(text: str) -> float:
    """A program may write its numbers as its user's language does, with a decimal comma."""
    return read_number(text.replace(",", ".") if text.count(",") == 1 else text)


def read_option(fields: Mapping[str, str]) -> EngineOption:
    """The option of a `param` line."""

    def bound(name: str, otherwise: float) -> float:
        try:
            return read_decimal(fields.get(name, ""))
        except InputError:
            return otherwise

    kind = KINDS.get(fields.get("type", ""), OptionKind.TEXT)
    choices = tuple(fields.get("values", "").split())
    if kind is OptionKind.CHOICE and not choices:
        kind = OptionKind.TEXT
    least, most = bound("min", -math.inf), bound("max", math.inf)
    return EngineOption(fields["name"], kind, fields.get("value", ""), least, most, choices)


def write_position(board: CheckersBoard) -> str:
    letters = _letters(board.rules)
    pieces = board.pieces()
    squares = [letters[pieces[point]] if point in pieces else "e" for point in board.rules.squares]
    return letters[Piece(board.turn, KING)] + "".join(squares)


def read_position(rules: Rules, text: str) -> CheckersBoard:
    if not re.fullmatch(f"[WB][wbWBe]{{{len(rules.squares)}}}", text):
        shape = Text(
            "a position is W or B, then {count} of w, b, W, B and e", count=len(rules.squares)
        )
        raise InvalidPositionError(shape)
    named = {letter: piece for piece, letter in _letters(rules).items()}
    squares = zip(rules.squares, text[1:], strict=True)
    pieces = {point: named[letter] for point, letter in squares if letter != "e"}
    return CheckersBoard(rules, read_fen(rules, compose_fen(rules, pieces, named[text[0]].side)))


def write_move(board: CheckersBoard, move: Move) -> str:
    points = list(board.rules.squares)
    route, taken = SQUARES.split(move), board.captured(move)
    numbers = [str(points.index(point) + 1) for point in (route[0], route[-1], *taken)]
    return ("x" if taken else "-").join(numbers)


def write_line(board: CheckersBoard, moves: Sequence[Move]) -> list[str]:
    written = []
    for move in moves:
        written.append(write_move(board, move))
        board.push(move)
    for _ in moves:
        board.pop()
    return written


def read_move(board: CheckersBoard, text: str) -> Move:
    """What a capture takes may come in any order, or be left out where only one capture fits."""
    squares = [square.lstrip("0") for square in SQUARES.split(text)]
    if len(squares) <= 2:
        return board.parse(text)
    for move in board.legal_moves():
        own = SQUARES.split(write_move(board, move))
        if own[:2] == squares[:2] and set(own[2:]) == set(squares[2:]):
            return move
    raise IllegalMoveError(Text("{move} is not a legal move here", move=text))


def _letters(rules: Rules) -> dict[Piece, str]:
    colours = "bw" if rules.first_is_dark else "wb"
    men = {Piece(side, MAN): colours[side] for side in Side}
    return men | {Piece(side, KING): colours[side].upper() for side in Side}
