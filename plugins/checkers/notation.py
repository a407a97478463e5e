"""Moves as people write them: `11-15`, `22x15x8`, `22x8`, `c3:e5`, `C3×G7`, `c3d4`, `cd4`."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.api import InvalidMoveError, Notation, Route, Text
from plugins.checkers.variants import Rules

STANDARD, SHORT = "standard", "short"
NOTATIONS = (Notation(STANDARD, Text("Every square")), Notation(SHORT, Text("Short captures")))

CAPTURE_SIGNS = "x:×х"  # the last is Cyrillic, as Russian keyboards type it
SIGN = f"[-–—−{CAPTURE_SIGNS}]"
LETTERED = r"[a-j]\d\d?"
MOVE = re.compile(
    rf"(\d+(?:(?:\s*{SIGN}\s*|\s+)\d+)+|{LETTERED}(?:\s*(?:{SIGN}\s*)?{LETTERED})+)[!?*+#]*"
)
# Russian books give only the file that a piece comes from.
FROM_A_FILE = re.compile(rf"([a-h])({SIGN}?[a-h][1-8](?:{SIGN}[a-h][1-8])*)[!?*+#]*")
SQUARE = re.compile(r"[a-j]?\d+")
LONGEST_TEXT = 200  # far more than a capture of every piece needs


class Written(NamedTuple):
    """What a text says, before any position is asked."""

    origin: int
    target: int
    captures: bool  # a capture may also be written with dashes
    route: Route
    spelling: str


@lru_cache(maxsize=8192)  # a collection of games repeats a few hundred texts
def read_move(rules: Rules, text: str) -> Written:
    plain = unicodedata.normalize("NFKC", text).strip().lower()
    shape = MOVE.fullmatch(plain) if len(plain) <= LONGEST_TEXT else None
    if not shape:
        example = _example(rules)
        raise InvalidMoveError(
            Text("'{text}' is not a move such as {example}", text=plain[:20], example=example)
        )
    names = SQUARE.findall(shape[1])
    for name in names:
        if name not in rules.spellings:
            raise InvalidMoveError(Text("this board has no dark square {square}", square=name))
    route = tuple(rules.spellings[name] for name in names)
    captures = len(route) > 2 or any(sign in plain for sign in CAPTURE_SIGNS)
    origin, target = rules.square_of[route[0]], rules.square_of[route[-1]]
    return Written(origin, target, captures, route, ("x" if captures else "-").join(route))


def _example(rules: Rules) -> str:
    """A first move, toward the centre."""
    point_at = {place: point for point, place in rules.unmirrored.items()}
    row = rules.size // 2 + 1
    return f"{point_at[rules.size - 1 - row, row]}-{point_at[rules.size - row, row - 1]}"


def abbreviates(written: Route, routes: Sequence[Route]) -> bool:
    """Whether a route passes the written squares in order, given that the ends agree."""
    for route in routes:
        landings = iter(route[1:-1])
        if all(point in landings for point in written[1:-1]):
            return True
    return False
