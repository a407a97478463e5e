"""Joins a ready-made board and kinds of piece into a `View`."""

from collections.abc import Sequence

import pygame

from game.api.simple.kinds import BLACK, WHITE, Colour, Kind
from game.api.simple.layouts import Layout
from game.api.values import Piece, Side
from game.api.view import Look, PieceArt, Theme, View


class LayoutView(View):
    """A ready-made board and pieces. Their painters are given it, to read these from."""

    theme: Theme
    piece_set: str
    layout: Layout
    colours: tuple[Colour, Colour]

    def __init__(
        self,
        look: Look,
        layout: Layout,
        kinds: Sequence[Kind],
        colours: tuple[Colour, Colour] = (BLACK, WHITE),
    ) -> None:
        self.theme, self.piece_set = look.theme, look.piece_set
        self.layout, self.colours = layout, colours
        self.size, self.points, self.piece_size = layout.size, layout.places, layout.piece_size
        self._kinds = {kind.name: kind for kind in kinds}

    def paint_board(self, cell: float, flipped: bool) -> pygame.Surface:
        return self.layout.paint(self, cell, flipped)

    def paint_piece(self, piece: Piece, diameter: int) -> PieceArt:
        return self._kinds[piece.kind].paint(self, piece.side, diameter)

    def emblem(self, side: Side) -> Piece:
        return Piece(side, next(iter(self._kinds)))
