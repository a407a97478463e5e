"""Where everything lies around the board of a game in progress."""

from typing import NamedTuple

from game.api.view import View
from game.ui.board import art
from game.ui.board.panel import board_width
from game.ui.box import Box
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.page import margin
from game.ui.toolkit.theme import TOUCH, XS, M, S

NAMEPLATE, CLOCK = 50, 52
NARROWEST_WING, WIDEST_WING = 200, 264


class Seat(NamedTuple):
    """A player's card, and its parts."""

    card: Box
    nameplate: Box
    tray: Box | None
    clock: Box | None = None  # where there is room for a large one, outside the card


class TableLayout(NamedTuple):
    board: Box
    far: Seat
    near: Seat
    rules: Box
    moves: Box
    tools: Box
    result: Box  # what the result of the game may cover


def lay_out(canvas: Canvas, view: View, trays: bool) -> TableLayout:
    gap = margin(canvas)
    room = canvas.box.inset(gap)
    if canvas.upright:
        return _upright(room, view, trays)
    between_wings = room.width - 2 * (NARROWEST_WING + gap)
    if between_wings >= 0.9 * room.height * art.aspect(view):
        return _winged(room, min(between_wings, room.height * art.aspect(view)), view, gap, trays)
    width = board_width(canvas, view, room, NARROWEST_WING + gap)
    board, side = room.centred(width + gap + 300).cut_left(width, gap)
    return _beside(board, side.centred(height=max(468, width / art.aspect(view))), trays)


def _stacked(card: Box, trays: bool, tray_first: bool) -> Seat:
    if not trays:
        return Seat(card, card, None)
    nameplate, tray = card.cut_bottom(NAMEPLATE) if tray_first else card.cut_top(NAMEPLATE)
    return Seat(card, nameplate, tray.inset(S - 2, 3).moved(0, 3 if tray_first else -3))


def _winged(room: Box, width: float, view: View, gap: float, trays: bool) -> TableLayout:
    """Players to the left of the board, and moves to the right."""
    room = room.centred(width + 2 * (WIDEST_WING + gap), width / art.aspect(view))
    wing = (room.width - width) / 2 - gap
    left, rest = room.cut_left(wing, gap)
    right, board = rest.cut_right(wing, gap)
    height = min(208, left.height / 2 - CLOCK - S - XS) if trays else NAMEPLATE
    rules, moves = right.cut_top(TOUCH, S)
    tools, moves = moves.cut_bottom(TOUCH, S)
    far_card, left = left.cut_top(height, S)
    near_card, left = left.cut_bottom(height, S)
    far = _stacked(far_card, trays, False)._replace(clock=left.cut_top(CLOCK)[0])
    near = _stacked(near_card, trays, True)._replace(clock=left.cut_bottom(CLOCK)[0])
    return TableLayout(board, far, near, rules, moves, tools, right)


def _beside(board: Box, column: Box, trays: bool) -> TableLayout:
    height = max(NAMEPLATE + 54, column.height / 4.6) if trays else NAMEPLATE
    gap = S - 2
    far, side = column.cut_top(height, gap)
    tools, side = side.cut_bottom(TOUCH, gap)
    near, side = side.cut_bottom(height, gap)
    rules, moves = side.cut_top(TOUCH, gap)
    seats = _stacked(far, trays, False), _stacked(near, trays, True)
    return TableLayout(board, *seats, rules, moves, tools, column)


def _upright(room: Box, view: View, trays: bool) -> TableLayout:
    height = NAMEPLATE + M
    bar, room = room.cut_bottom(TOUCH, S)
    tools, rules = bar.cut_right(4 * TOUCH + 3 * XS + 2 * M, S)
    board_height = min(room.width / art.aspect(view), room.height - 2 * (height + M) - 40)
    room = room.cut_bottom(min(room.height, board_height + 2 * (height + M) + 200))[0]
    far, room = room.cut_top(height, M)
    board, room = room.cut_top(board_height, M)
    near, moves = room.cut_top(height, S)

    def seat(card: Box) -> Seat:
        if not trays:
            return Seat(card, card, None)
        nameplate, tray = card.cut_left(card.width * 0.52)
        return Seat(card, nameplate, tray.inset(S - 2))

    result = near._replace(height=bar.bottom - near.y)
    return TableLayout(board, seat(far), seat(near), rules, moves, tools, result)
