"""The small tiles at home: one for each further game, and for each plugin that is broken."""

import math
from collections.abc import Sequence
from functools import partial

from game.api import Game
from game.catalog import BrokenPlugin
from game.play.terms import usual_terms
from game.scenes.context import SceneContext
from game.scenes.dialogs.menu import notice
from game.ui.board.preview import draw_position, showcase
from game.ui.box import Box
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Target
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import XS, M, S
from game.ui.toolkit.widgets import Ui

NARROWEST, WIDEST = 92, 200
TALLEST, LOWEST = 136, 64
NAME = 2 * 16  # two lines


def tiles_height(room: Box, count: int, gap: float) -> float:
    """What so many tiles would like of a room."""
    rows = math.ceil(count / _columns(room, count, gap))
    return min(rows * (TALLEST + gap) - gap, room.height * 0.42)


def draw_tiles(
    context: SceneContext,
    ui: Ui,
    scroll: Scroll,
    room: Box,
    entries: Sequence[Game | BrokenPlugin],
    gap: float,
) -> None:
    """They scroll only if they would otherwise be too low."""
    columns = _columns(room, len(entries), gap)
    count = math.ceil(len(entries) / columns)
    height = max(LOWEST, (room.height - gap * (count - 1)) / count - 0.01)
    for index, row in ui.rows(scroll, room.inset(0, -min(gap, 3)), count, height, gap):
        cells = row.centred(columns * (WIDEST + gap) - gap).columns(columns, gap)
        for entry, box in zip(entries[index * columns :], cells, strict=False):
            _draw_tile(context, ui, box, entry)


def _columns(room: Box, count: int, gap: float) -> int:
    """As few rows as will do, filled evenly."""
    rows = math.ceil(count / max(1, (room.width + gap) // (NARROWEST + gap)))
    return math.ceil(count / rows)


def _draw_tile(context: SceneContext, ui: Ui, box: Box, entry: Game | BrokenPlugin) -> None:
    canvas, key = ui.canvas, ("new" if isinstance(entry, Game) else "broken", entry.name)
    canvas.plate(box, theme.RAISED if ui.is_hot(key) else theme.PANEL, theme.EDGE, radius=M)
    inside = box.inset(S)
    is_low = box.width > 1.6 * box.height
    if is_low:
        picture, name = inside.cut_left(min(inside.height, inside.width * 0.4), S)
    else:
        name, picture = inside.cut_bottom(NAME - XS, XS)
        name = name.inset(-XS, -2)
    if isinstance(entry, Game):
        terms = usual_terms(context.preferences.settings, entry)
        view = context.preferences.view(entry, terms.variant)
        draw_position(canvas, view, showcase(entry, terms.variant, terms.fen), picture)
        _draw_name(canvas, name, canvas.translate(entry.title), is_low)
        ui.target(Target(key, box, partial(context.navigator.new_game, entry)), radius=M)
    else:
        canvas.icon("alert", picture.centre, theme.ALARM, 28)
        _draw_name(canvas, name, entry.name, is_low)
        ui.target(Target(key, box, partial(notice, context, entry.error)), radius=M)


def _draw_name(canvas: Canvas, box: Box, name: str, is_beside: bool) -> None:
    """On two lines, if it has several words and no room for them."""
    is_long = canvas.width(name, theme.LABEL) > box.width
    lines = name.split(" ", 1) if is_long else [name]
    for line, row in zip(lines, box.centred(height=NAME).rows(len(lines)), strict=True):
        canvas.text(line, row, theme.LABEL, align="left" if is_beside else "centre", anyones=True)
