"""Other ways to name the squares and the colours, as a GameType tag describes them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from plugins.checkers.variants import Rules

_FIELDS = re.compile(r"\w+,([WB]),\d+,\d+,([ANS])([0-3])(?:,([01]))?")
_NAME = re.compile(r"[a-j]?\d+")
_RANGE = re.compile(r"(k?)(\d\d?)-k?(\d\d?)")
_COUNTERS = re.compile(r"(?::[hf]\d+)+$")
_COLOUR = re.compile(r"(?<![^:])[wb]")


@dataclass(frozen=True)
class Orientation:
    white_starts: bool
    lettered: bool
    corner: int  # of the first square, for the first player: bottom left and right, then top
    is_mirrored: bool = False  # the first player's left corner is a light square

    def swaps_colours(self, rules: Rules) -> bool:
        return self.white_starts == rules.first_is_dark

    def move(self, rules: Rules, text: str) -> str:
        """In our names. A square that this layout lacks becomes one that every board lacks."""
        names = _names(self, rules)
        return _NAME.sub(lambda name: names.get(name[0].lstrip("0"), "0"), text.lower())

    def fen(self, rules: Rules, fen: str) -> str:
        plain = _RANGE.sub(_spelled_out, _COUNTERS.sub("", "".join(fen.lower().split())))
        turn, *fields = plain.split(":")
        entries = (field[:1] + self.move(rules, field[1:]) for field in fields)
        renamed = ":".join([turn, *entries])
        if self.swaps_colours(rules):
            return _COLOUR.sub(lambda colour: "w" if colour[0] == "b" else "b", renamed)
        return renamed


FIRST_PLAYER_AT_A1 = Orientation(white_starts=True, lettered=True, corner=0)


def declared(game_type: str, rules: Rules) -> Orientation | None:
    """The layout that a GameType tag spells out, unless it is the variant's usual one."""
    fields = _FIELDS.fullmatch("".join(game_type.upper().split()))
    if not fields:
        return None
    is_mirrored = fields[4] == "1" if fields[4] else rules.mirrored
    layout = Orientation(fields[1] == "W", fields[2] != "N", int(fields[3]), is_mirrored)
    names = _names(layout, rules)
    is_usual = all(rules.spellings.get(name) == point for name, point in names.items())
    return None if is_usual and not layout.swaps_colours(rules) else layout


@cache
def _names(layout: Orientation, rules: Rules) -> Mapping[str, str]:
    last = rules.size - 1
    is_reflected = layout.is_mirrored != rules.mirrored
    from_right, from_top = (layout.corner % 2 == 1) != is_reflected, layout.corner >= 2
    places = sorted(
        (row if from_top else last - row, last - column if from_right else column, point)
        for point, (column, row) in rules.squares.items()
    )
    if layout.lettered:
        return {f"{'abcdefghij'[column]}{row + 1}": point for row, column, point in places}
    return {str(number): point for number, (_, _, point) in enumerate(places, start=1)}


def _spelled_out(span: re.Match[str]) -> str:
    return ",".join(f"{span[1]}{number}" for number in range(int(span[2]), int(span[3]) + 1))
