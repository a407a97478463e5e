"""A small part of a board, as a picture for a list."""

import math

from game.api import Route
from game.api.view import View
from game.ui.board import art
from game.ui.board.motion import Pieces, Pose
from game.ui.box import Box
from game.ui.toolkit.canvas import Canvas

ONE_PIECE, A_FEW = 1.5, 3  # cells across the picture
ROUNDING = 7


def draw_close_up(
    canvas: Canvas, view: View, pieces: Pieces, route: Route, box: Box, ground: str, cells: float
) -> None:
    """Around the start of a route. `ground` is the colour that the picture lies on."""
    cell, (width, height) = box.width / cells, view.size
    middle = view.points[route[0]] if route else (width / 2, height / 2)
    seen = Box.around(middle, cells, cells).kept_inside(Box(0, 0, width, height))
    whole = Box(box.x - seen.x * cell, box.y - seen.y * cell, width * cell, height * cell)
    placement = art.Placement(view, whole, flipped=False)
    near = [at for at in pieces if math.dist(view.points[at], seen.centre) < cells * 0.8]
    with canvas.clipped(box):
        art.draw_board(canvas, placement)
        poses = [Pose(pieces[at], placement.centre(at)) for at in near]
        art.draw_pieces(canvas, view, poses, placement.piece_size)
    canvas.plate(box.inset(-3), None, ground, radius=ROUNDING + 4, line=4)
