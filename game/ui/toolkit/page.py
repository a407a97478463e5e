"""The frames that screens share: a page with a header, a dialog and a form."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from game.api import Text
from game.ui.box import Box
from game.ui.input.actions import Action
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.controls import Target
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import TOUCH, XS, L, M, S
from game.ui.toolkit.widgets import Command, Ui

FormRow: TypeAlias = tuple[Text | str, Callable[[Box], object]]
ROOMY = 520  # points of height, above which a screen can afford wide margins


def margin(canvas: Canvas) -> float:
    if canvas.upright:
        return M
    return L if canvas.box.height > ROOMY else S - 2


def header(
    ui: Ui,
    box: Box,
    title: Text | str,
    back: Callable[[], object],
    commands: dict[str, Command] | None = None,
) -> Box:
    """A way back, a title and some commands. Returns the room below them."""
    bar, rest = box.cut_top(TOUCH, S)
    button, bar = bar.cut_left(TOUCH, S)
    ui.button("back", button, Command(Text("Back"), "back", back, Action.BACK))
    commands = commands or {}
    widths = {k: TOUCH + ui.canvas.width(c.label, theme.LABEL) + M for k, c in commands.items()}
    spare = bar.width - ui.canvas.width(title, theme.TITLE) - M
    labelled = bar.width > 380 and sum(widths.values()) + S * len(widths) <= spare
    for key, command in reversed(commands.items()):
        button, bar = bar.cut_right(widths[key] if labelled else TOUCH, S)
        ui.button(key, button, command)
    style = theme.TITLE if ui.canvas.width(title, theme.TITLE) < bar.width - XS else theme.LABEL
    if ui.canvas.width(title, style) < bar.width or isinstance(title, str):
        ui.canvas.text(title, bar.cut_left(XS)[1], style, anyones=isinstance(title, str))
    return rest


def page(canvas: Canvas, width: float) -> Box:
    return canvas.box.inset(max(M, margin(canvas))).centred(width)


def card(ui: Ui, box: Box, dismiss: Callable[[], object] | None) -> Box:
    """A plate above the scene below. A tap beside it dismisses it. Returns the room inside."""
    ui.canvas.shadow(box, 20, 0.6)
    ui.canvas.plate(box, theme.PANEL, theme.EDGE, radius=14)
    ui.add(Target("outside", ui.canvas.box, dismiss, focusable=False))
    ui.add(Target("card", box, focusable=False))
    return box.inset(L)


def dialog(ui: Ui, width: float, height: float, dismiss: Callable[[], object] | None) -> Box:
    """A card with this much room inside, in the middle of a dimmed screen."""
    ui.canvas.dim()
    return card(ui, ui.canvas.box.inset(S).centred(width + 2 * L, height + 2 * L), dismiss)


def dialog_width(canvas: Canvas, wanted: float) -> float:
    return min(wanted, canvas.box.width - 2 * (S + L))


def form(ui: Ui, scroll: Scroll, box: Box, rows: Sequence[FormRow]) -> None:
    """Labels, each beside its control. It scrolls if it has to."""
    widest = max(ui.canvas.width(label, theme.BODY) for label, _ in rows)
    for index, row in ui.rows(scroll, box, len(rows), TOUCH, S - 2):
        label, control = row.cut_left(min(box.width * 0.42, widest + M), XS)
        ui.canvas.text(rows[index][0], label, colour=theme.MUTED)
        rows[index][1](control)


def form_height(rows: Sequence[FormRow]) -> float:
    return len(rows) * (TOUCH + S - 2)
