"""A position as a still picture."""

from game.api.view import View
from game.ui.board import art
from game.ui.board.motion import Pieces, Pose
from game.ui.box import Box
from game.ui.toolkit.canvas import Canvas


def draw_position(
    canvas: Canvas, view: View, pieces: Pieces, room: Box, flipped: bool = False
) -> None:
    placement = art.place(view, room, flipped)
    art.draw_board(canvas, placement)
    poses = [Pose(piece, placement.centre(point)) for point, piece in pieces.items()]
    art.draw_pieces(canvas, view, poses, placement.piece_size)
