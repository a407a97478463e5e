"""The buttons that a board shows for moves that taps do not settle: a pass, or a promotion."""

import math
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

from game.api import Choice
from game.api.view import View
from game.ui.board import art
from game.ui.board.motion import Pose
from game.ui.box import XY, Box
from game.ui.input.actions import DIRECTIONS, Action
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Target
from game.ui.toolkit.theme import TOUCH, XS, L, S
from game.ui.toolkit.widgets import Ui

NARROWEST = 2 * TOUCH
EMBLEM = 30
STRIDE = TOUCH / 3  # between the places that are tried


class Offer(NamedTuple):
    choice: Choice
    take: Callable[[], object]


class Offers:
    """The board keeps the focus, and lends its cursor to these."""

    def __init__(self) -> None:
        self.shown: Sequence[Offer] = ()
        self.cursor: int | None = None

    def show(self, offers: Sequence[Offer], *, take_cursor: bool) -> None:
        self.shown, self.cursor = offers, 0 if offers and take_cursor else None

    def steer(self, direction: Action, *, may_leave: bool) -> None:
        across, down = DIRECTIONS[direction]
        if self.cursor is not None:
            onward = (self.cursor + int(across + down)) % len(self.shown)
            self.cursor = None if down and may_leave else onward

    def size(self, canvas: Canvas, room: Box) -> XY:
        width, columns = self._columns(canvas, room)
        rows = math.ceil(len(self.shown) / columns)
        return columns * (width + XS) + XS, rows * (TOUCH + XS) + XS

    def draw(self, ui: Ui, view: View, box: Box, room: Box, has_focus: bool) -> None:
        canvas, columns = ui.canvas, self._columns(ui.canvas, room)[1]
        rows = box.inset(XS).rows(math.ceil(len(self.shown) / columns), XS)
        cells = [cell for row in rows for cell in row.columns(columns, XS)]
        canvas.begin_layer()
        canvas.shadow(box, S)
        canvas.plate(box, theme.WELL, theme.ACCENT, radius=theme.RADIUS + XS)
        for index, (offer, cell) in enumerate(zip(self.shown, cells, strict=False)):
            key, label = ("offer", index), cell.inset(S, 0)
            canvas.plate(cell, theme.HOVER if ui.is_hot(key) else theme.RAISED, theme.EDGE)
            if piece := offer.choice.piece:
                emblem, label = label.cut_left(EMBLEM)
                art.draw_pieces(canvas, view, [Pose(piece, emblem.centre)], EMBLEM)
            canvas.text(offer.choice.text, label, theme.LABEL, align="centre", anyones=True)
            ui.add(Target(key, cell, offer.take, focusable=False))
            if has_focus and index == self.cursor:
                canvas.plate(cell.inset(-1), None, theme.INK, theme.RADIUS + 1, line=2)
                ui.hint(Action.CONFIRM, (cell.right - 12, cell.y + 1))

    def _columns(self, canvas: Canvas, room: Box) -> tuple[float, int]:
        """Their width, and how many."""
        widest = max(
            canvas.width(choice.text, theme.LABEL) + 2 * L + EMBLEM * bool(choice.piece)
            for choice, _ in self.shown
        )
        width = min(max(NARROWEST, widest), room.width - 2 * XS)
        return width, max(1, min(len(self.shown), int((room.width - XS) // (width + XS))))


@lru_cache(maxsize=4)
def clear_place(
    size: XY, room: Box, near: XY, taboo: Collection[Box], busy: Collection[Box]
) -> Box | None:
    """The place close to `near` that hides none of the `taboo` spots, and least of the `busy`."""
    across, down = (range(-round(n / STRIDE), round(n / STRIDE) + 1) for n in room[2:])
    wish = Box.around(near, *size)
    places = {wish.moved(x * STRIDE, y * STRIDE).kept_inside(room) for x in across for y in down}
    best, least = None, math.inf
    for place in sorted(places, key=lambda place: (math.dist(place.centre, near), place)):
        cost = math.dist(place.centre, near)
        if cost >= least:
            break
        if not any(_touch(place, spot) for spot in taboo):
            cost += TOUCH * sum(_touch(place, spot) for spot in busy)
            best, least = (place, cost) if cost < least else (best, least)
    return best


def _touch(one: Box, other: Box) -> bool:
    return (
        one.x < other.right
        and other.x < one.right
        and one.y < other.bottom
        and other.y < one.bottom
    )
