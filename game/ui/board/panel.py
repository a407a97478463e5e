"""Shares a page between a board and the panel beside it."""

from game.api.view import View
from game.ui.board import art
from game.ui.box import Box
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.page import margin
from game.ui.toolkit.theme import TOUCH, M, S


def board_width(canvas: Canvas, view: View, room: Box, beside: float) -> float:
    """Leaves `beside` free, unless that would make a point too small for a finger."""
    for_fingers = TOUCH * view.size[0] / canvas.scale + 0.1
    wanted = max(room.width - beside, min(for_fingers, room.width - 150))
    return min(room.height * art.aspect(view), wanted)


def board_and_panel(canvas: Canvas, view: View, panel: float = 380) -> tuple[Box, Box]:
    """The panel lies beside the board, or below it on an upright screen."""
    gap = margin(canvas)
    room = canvas.box.inset(gap)
    if canvas.upright:
        return room.cut_top(min(room.width / art.aspect(view), room.height - 330), M)
    width = board_width(canvas, view, room, 220)
    return room.centred(width + gap + S + panel).cut_left(width, gap + min(S, gap / 3))
