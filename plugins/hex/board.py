"""A rhombus of hexagons between four painted shores."""

from typing import TYPE_CHECKING

from game.api import Hexagons

if TYPE_CHECKING:
    from pygame import Surface

    from game.api.simple.view import LayoutView


class Rhombus(Hexagons):
    margin = (1.75, 1.3)

    def __init__(self, side: int) -> None:
        super().__init__(side, side, goals=True, from_top=True)

    def paint(self, view: "LayoutView", cell: float, flipped: bool) -> "Surface":
        from plugins.hex.art import paint_board

        return paint_board(self, view, cell, flipped)
