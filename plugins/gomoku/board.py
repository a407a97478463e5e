"""The ready-made grid of lines, with a painting of its own."""

from typing import TYPE_CHECKING

from game.api import Intersections

if TYPE_CHECKING:
    from pygame import Surface

    from game.api.simple.view import LayoutView


class Goban(Intersections):
    margin = (1.0, 1.0)
    piece_size = 0.95

    def paint(self, view: "LayoutView", cell: float, flipped: bool) -> "Surface":
        from plugins.gomoku.art import paint_board

        return paint_board(self, view, cell, flipped)
