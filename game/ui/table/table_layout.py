"""Where everything lies around the board of a game in progress."""

import math
from typing import NamedTuple

from game.api.view import View
from game.ui.board import art
from game.ui.board.panel import board_width
from game.ui.box import Box
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.page import margin
from game.ui.toolkit.theme import TOUCH, XS, M, S

NAMEPLATE, CLOCK = 50, 52
SLIM = 32  # a card of one line
NARROWEST_WING, WIDEST_WING = 200, 264


class Card(NamedTuple):
    """A player's card, and its parts."""

    box: Box
    nameplate: Box
    tray: Box | None
    clock: Box | None = None  # where there is room for a large one, outside the card


class TableLayout(NamedTuple):
    board: Box
    cards: tuple[Card, ...]  # of two players, the far one first; otherwise in the order of play
    rules: Box
    moves: Box
    tools: Box
    result: Box  # what the result of the game may cover


def lay_out(
    canvas: Canvas, view: View, trays: bool, seats: int = 2, hands: float = 0
) -> TableLayout:
    """`hands` is the height that the board needs beyond its own."""
    gap = margin(canvas)
    room = canvas.box.inset(gap)
    if canvas.upright:
        return (
            _upright(room, view, trays, hands)
            if seats == 2
            else _upright_list(room, view, seats, hands)
        )
    between_wings = room.width - 2 * (NARROWEST_WING + gap)
    if seats == 2 and between_wings >= 0.9 * room.height * art.aspect(view):
        return _winged(room, min(between_wings, room.height * art.aspect(view)), view, gap, trays)
    width = board_width(canvas, view, room, NARROWEST_WING + gap)
    board, side = room.centred(width + gap + 300).cut_left(width, gap)
    column = side.centred(height=max(468, width / art.aspect(view)))
    return _beside(board, column, trays) if seats == 2 else _beside_list(board, column, seats)


def _stacked(card: Box, trays: bool, tray_first: bool) -> Card:
    if not trays:
        return Card(card, card, None)
    nameplate, tray = card.cut_bottom(NAMEPLATE) if tray_first else card.cut_top(NAMEPLATE)
    return Card(card, nameplate, tray.inset(S - 2, 3).moved(0, 3 if tray_first else -3))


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
    return TableLayout(board, (far, near), rules, moves, tools, right)


def _beside(board: Box, column: Box, trays: bool) -> TableLayout:
    height = max(NAMEPLATE + 54, column.height / 4.6) if trays else NAMEPLATE
    gap = S - 2
    far, side = column.cut_top(height, gap)
    tools, side = side.cut_bottom(TOUCH, gap)
    near, side = side.cut_bottom(height, gap)
    rules, moves = side.cut_top(TOUCH, gap)
    seats = _stacked(far, trays, False), _stacked(near, trays, True)
    return TableLayout(board, seats, rules, moves, tools, column)


def _beside_list(board: Box, column: Box, seats: int) -> TableLayout:
    gap = S - 2
    rules, side = column.cut_top(TOUCH, gap)
    tools, side = side.cut_bottom(TOUCH, gap)
    height = NAMEPLATE if seats * (NAMEPLATE + XS) < side.height * 0.66 else SLIM
    cards, moves = side.cut_top(seats * (height + XS) - XS, gap)
    return TableLayout(board, _plain(cards.rows(seats, XS)), rules, moves, tools, column)


def _upright_list(room: Box, view: View, seats: int, hands: float) -> TableLayout:
    tools, rules, room = _cut_bar(room)
    across = min(seats, 2 if seats == 4 else 3)
    down = math.ceil(seats / across)
    height = down * (NAMEPLATE + XS) - XS
    board_height = min(room.width / art.aspect(view) + hands, room.height - height - 80)
    room = room.cut_bottom(min(room.height, board_height + height + 240))[0]
    board, below = room.cut_top(board_height, M)
    cards, moves = below.cut_top(height, S)
    boxes = [box for row in cards.rows(down, XS) for box in row.columns(across, XS)]
    result = below._replace(height=tools.bottom - below.y)
    return TableLayout(board, _plain(boxes[:seats]), rules, moves, tools, result)


def _plain(boxes: list[Box]) -> tuple[Card, ...]:
    return tuple(Card(box, box, None) for box in boxes)


def _cut_bar(room: Box) -> tuple[Box, Box, Box]:
    """The tools and the rules at the foot of an upright screen, and the room above them."""
    bar, room = room.cut_bottom(TOUCH, S)
    return *bar.cut_right(4 * TOUCH + 3 * XS + 2 * M, S), room


def _upright(room: Box, view: View, trays: bool, hands: float) -> TableLayout:
    height = NAMEPLATE + M
    tools, rules, room = _cut_bar(room)
    board_height = min(room.width / art.aspect(view) + hands, room.height - 2 * (height + M) - 40)
    room = room.cut_bottom(min(room.height, board_height + 2 * (height + M) + 200))[0]
    far, room = room.cut_top(height, M)
    board, room = room.cut_top(board_height, M)
    near, moves = room.cut_top(height, S)

    def seat(card: Box) -> Card:
        if not trays:
            return Card(card, card, None)
        nameplate, tray = card.cut_left(card.width * 0.52)
        return Card(card, nameplate, tray.inset(S - 2))

    result = near._replace(height=tools.bottom - near.y)
    return TableLayout(board, (seat(far), seat(near)), rules, moves, tools, result)
