"""Vietnamese notation, which is WXF in other letters and signs: `P2-5 M8.7 Xt/1`."""

import re
from functools import lru_cache

from plugins.xiangqi import notation

_PIECES = {
    "tg": "K",
    "s": "A",
    "t": "E",
    "v": "E",
    "m": "H",
    "x": "R",
    "p": "C",
    "b": "P",
    "c": "P",
}
_PLACES = {"t": notation.FRONT, "g": notation.MIDDLE, "s": notation.REAR}  # trước, giữa, sau
_DIRECTIONS = {".": notation.FORWARD, "/": notation.BACKWARD} | dict.fromkeys(
    "-–=", notation.SIDEWAYS
)

MOVE = r"(?i:(?:tg|[stvmxpbc])(?:[1-9][tgs]?|[tgs][1-9]?))[-–=./][1-9]"
_PARTS = re.compile(r"(tg(?=[1-9])|[stvmxpbc])([1-9]?)([tgs]?)([1-9]?)([-–=./])([1-9])")


@lru_cache(maxsize=16384)
def read(text: str, side: int) -> notation.Reading:
    """Raises `InvalidMoveError` if the text is no such move."""
    parts = _PARTS.fullmatch(text.lower())
    if not parts:
        raise notation.no_move(text)
    piece, file, place, later_file, direction, figure = parts.groups()
    subject = f"{_PLACES.get(place, '')}{_PIECES[piece]}{file or later_file}"
    return notation.read(f"{subject}{_DIRECTIONS[direction]}{figure}", side)
