"""Moves as people write them: WXF, Chinese and ICCS.

WXF and Chinese say the same four things (piece, file or place, direction, figure), so Chinese is
first respelled as WXF. What a text means apart from any position is worked out once and kept.
"""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.api import InvalidMoveError, Move, Notation, Text
from plugins.xiangqi.kernel.geometry import (
    ADVISER,
    ANY_KIND,
    ELEPHANT,
    FILES,
    HORSE,
    NOWHERE,
    RANKS,
    RED,
    SOLDIER,
    SQUARES,
    own_rank,
    steps,
)
from plugins.xiangqi.names import SQUARE, Men

NOTATIONS = (
    Notation("wxf", Text("WXF")),
    Notation("chinese-traditional", Text("Traditional Chinese")),
    Notation("chinese-simplified", Text("Simplified Chinese")),
    Notation("iccs", Text("Coordinates (ICCS)")),
)

FRONT, MIDDLE, REAR = "+", "=", "-"
FORWARD, SIDEWAYS, BACKWARD = "+", "=", "-"
_LETTERS = "PAEHCRK"  # by kind
_SLANTING = (ADVISER, ELEPHANT, HORSE)  # their last figure is always a file
_NUMERALS = ("一二三四五六七八九", "１２３４５６７８９")  # by side
_SPELLINGS = {
    "P": "兵卒S",
    "A": "仕士",
    "E": "相象B",
    "H": "马馬傌㐷N",
    "C": "炮砲包",
    "R": "车車俥伡",
    "K": "帅帥将將G",
    "+": "前进進",
    "=": "中平.。",
    "-": "后後退−–—",
} | {str(number): numeral for number, numeral in enumerate(_NUMERALS[RED], start=1)}
_AS_WXF = str.maketrans({old: new for new, spellings in _SPELLINGS.items() for old in spellings})

_ICCS = re.compile(r"([a-i][0-9])[-–—x:]?([a-i][0-9])")
_ORDINAL_LETTER = re.compile(r"^P([A-E])")  # "Pb+1" is the second soldier
_WXF = tuple(
    re.compile(subject + r"(?P<direction>[-+=])(?P<figure>[1-9])")
    for subject in (
        r"(?P<letter>[PAEHCRK])(?P<file>[1-9])",
        r"(?P<letter>[PAEHCRK])(?P<place>[-+=])",
        r"(?P<place>[-+=])(?P<letter>[PAEHCRK])(?P<file>[1-9])?",
        r"(?P<place>[1-5])(?P<letter>P)(?P<file>[1-9])?",
        r"(?P<place>[-+=1-5])(?P<file>[1-9])",  # only soldiers go unnamed
    )
)


class Reading(NamedTuple):
    """What a text says about a move of one side."""

    kind: int
    targets: bytes  # for each square, where the text would send a piece from there, or NOWHERE
    place: str | None = None  # FRONT, MIDDLE, REAR or a digit: which of the like pieces on a file
    names_file: bool = False


class _Script(NamedTuple):
    pieces: tuple[str, str]  # by side and kind
    places: Mapping[str, str]
    directions: Mapping[str, str]


_ORDINALS = dict(zip("12345", _NUMERALS[RED], strict=False))
_SCRIPTS = {
    "chinese-traditional": _Script(
        ("兵仕相傌炮俥帥", "卒士象馬砲車將"),
        {FRONT: "前", MIDDLE: "中", REAR: "後"} | _ORDINALS,
        {FORWARD: "進", SIDEWAYS: "平", BACKWARD: "退"},
    ),
    "chinese-simplified": _Script(
        ("兵仕相马炮车帅", "卒士象马炮车将"),
        {FRONT: "前", MIDDLE: "中", REAR: "后"} | _ORDINALS,
        {FORWARD: "进", SIDEWAYS: "平", BACKWARD: "退"},
    ),
}


@lru_cache(maxsize=16384)  # a large collection holds a few thousand different texts
def read(text: str, side: int) -> Reading:
    """Raises `InvalidMoveError` if the text is in no notation."""
    bare = "".join(unicodedata.normalize("NFKC", text).split()).rstrip("!?+#")
    if coordinates := _ICCS.fullmatch(bare.lower()):
        targets = bytearray([NOWHERE]) * SQUARES
        targets[SQUARE[coordinates[1]]] = SQUARE[coordinates[2]]
        return Reading(ANY_KIND, bytes(targets))
    wxf = _ORDINAL_LETTER.sub(lambda match: f"{'ABCDE'.index(match[1]) + 1}P", bare.upper())
    wxf = wxf.translate(_AS_WXF)
    for form in _WXF:
        if match := form.fullmatch(wxf):
            return _reading(side, **match.groupdict())
    raise no_move(text)


def no_move(text: str) -> InvalidMoveError:
    return InvalidMoveError(
        Text("'{move}' is no move: write it like h2e2, C2=5 or 炮二平五", move=quoted(text))
    )


def quoted(text: str) -> str:
    """What a person wrote, short and on one line, for a message."""
    return " ".join(text.split())[:20]


def holds_place(men: Men, reading: Reading, origin: int) -> bool:
    """Whether the piece on `origin` is the front, middle, rear or numbered one that is meant."""
    column = _column(men, origin)
    if len(column) < 2:
        return False
    if reading.place == FRONT:
        return origin == column[0]
    if reading.place == REAR:
        return origin == column[-1]
    if reading.place == MIDDLE:
        return len(column) % 2 == 1 and origin == column[len(column) // 2]
    # Without a file, the numbers run on through each doubled file from the player's right.
    numbered = column if reading.names_file else _doubled(men, origin)
    return str(numbered.index(origin) + 1) == reading.place


def write(men: Men, move: Move, notation: str) -> str:
    """A legal move among these men, in one of `NOTATIONS`."""
    if notation == "iccs":
        return move
    origin, target = SQUARE[move[:2]], SQUARE[move[2:]]
    side, kind = men[origin]
    advance = own_rank(side, target) - own_rank(side, origin)
    direction = FORWARD if advance > 0 else BACKWARD if advance < 0 else SIDEWAYS
    figure = _file_number(side, target) if kind in _SLANTING or not advance else abs(advance)
    file = _file_number(side, origin)
    # Of two advisers or elephants on a file, only one can go forward and only the other back.
    column = [origin] if kind in (ADVISER, ELEPHANT) else _column(men, origin)
    count, index = len(column), column.index(origin)
    needs_file = count > 1 and len(_doubled(men, origin)) > count

    if notation == "wxf":
        subject = f"{_LETTERS[kind]}{file}"
        if count > 2 or needs_file:
            subject = f"{index + 1}{file}"
        elif count == 2:
            subject = (FRONT, REAR)[index] + _LETTERS[kind]
        return f"{subject}{direction}{figure}"

    script, numerals = _SCRIPTS[notation], _NUMERALS[side]
    subject = script.pieces[side][kind] + numerals[file - 1]
    if count > 1:
        places = {2: FRONT + REAR, 3: FRONT + MIDDLE + REAR}.get(count, "12345")
        subject = script.places[places[index]] + subject[1 if needs_file else 0]
    return subject + script.directions[direction] + numerals[figure - 1]


def _file_number(side: int, square: int) -> int:
    """Each side counts the files from its own right."""
    return FILES - square % FILES if side == RED else square % FILES + 1


def _column(men: Men, origin: int) -> list[int]:
    """The like pieces on a piece's file, itself among them, from the front to the rear."""
    man = men[origin]
    column = [square for square in range(origin % FILES, SQUARES, FILES) if men.get(square) == man]
    return column[::-1] if man[0] == RED else column


def _doubled(men: Men, origin: int) -> list[int]:
    """The like pieces that share any file with another, from right to left and front to rear."""
    side = men[origin][0]
    alike = (square for square, man in men.items() if man == men[origin])
    return sorted(
        (square for square in alike if len(_column(men, square)) > 1),
        key=lambda square: (_file_number(side, square), -own_rank(side, square)),
    )


def _reading(
    side: int,
    direction: str,
    figure: str,
    letter: str = _LETTERS[SOLDIER],
    file: str | None = None,
    place: str | None = None,
) -> Reading:
    kind = _LETTERS.index(letter)
    targets = bytearray([NOWHERE]) * SQUARES
    for column in range(FILES):
        if file is None or int(file) == _file_number(side, column):
            for origin in range(column, SQUARES, FILES):
                targets[origin] = _target(side, kind, origin, direction, int(figure))
    return Reading(kind, bytes(targets), place, file is not None)


def _target(side: int, kind: int, origin: int, direction: str, figure: int) -> int:
    up = 0 if direction == SIDEWAYS else 1 if (direction == FORWARD) == (side == RED) else -1
    rank, file = divmod(origin, FILES)
    named_file = FILES - figure if side == RED else figure - 1
    if kind in _SLANTING:
        fitting = (
            target
            for target in steps(kind, origin)
            if target % FILES == named_file and (target // FILES - rank) * up > 0
        )
        return next(fitting, NOWHERE)
    if direction == SIDEWAYS:
        return NOWHERE if named_file == file else rank * FILES + named_file
    return origin + up * figure * FILES if 0 <= rank + up * figure < RANKS else NOWHERE
