"""The star. Its rows are a to q from the bottom, and their holes are numbered from the left."""

import math
from functools import cache
from string import ascii_lowercase
from typing import TYPE_CHECKING

from game.api import HEXAGONAL, Layout, Point

if TYPE_CHECKING:
    from pygame import Surface

    from game.api.simple.view import LayoutView


def _name_holes() -> dict[tuple[int, int], Point]:
    """By (column, row) from the centre. The star is two large triangles, one upside down."""
    names: dict[tuple[int, int], Point] = {}
    for row, letter in zip(range(-8, 9), ascii_lowercase, strict=False):
        axes = ((column, row, -column - row) for column in range(-8, 9))
        columns = [each[0] for each in axes if max(each) <= 4 or min(each) >= -4]
        names |= {(column, row): f"{letter}{n}" for n, column in enumerate(columns, 1)}
    return names


HOLES = _name_holes()
_PLACES = {point: place for place, point in HOLES.items()}


@cache
def steps_from(point: Point) -> dict[Point, int]:
    """How far each hole is."""
    x, y = _PLACES[point]
    return {p: max(abs(x - u), abs(y - v), abs(x + y - u - v)) for (u, v), p in HOLES.items()}


# Each hole's neighbours, with the hole beyond each, if there is one.
LINES = {
    point: [
        (HOLES[x + dx, y + dy], HOLES.get((x + 2 * dx, y + 2 * dy)))
        for dx, dy in HEXAGONAL
        if (x + dx, y + dy) in HOLES
    ]
    for (x, y), point in HOLES.items()
}
# By colour. Each pair of colours lies opposite, so two players have the first two.
TIPS = ("a1", "q1", "e1", "m13", "m1", "e13")
CORNERS = [frozenset(point for point, far in steps_from(tip).items() if far < 4) for tip in TIPS]


class Star(Layout):
    margin = (0.95, 1.0)
    piece_size = 0.8

    def __init__(self) -> None:
        super().__init__({p: (x + y / 2, -y * math.sqrt(3) / 2) for (x, y), p in HOLES.items()})

    def paint(self, view: "LayoutView", cell: float, flipped: bool) -> "Surface":
        from plugins.chinese_checkers.art import paint_board

        return paint_board(view, cell, flipped)
