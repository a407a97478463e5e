"""A game's status line, such as its score."""

from game.api import Text
from game.ui.box import Box
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import XS, S

LINE, MOST_LINES = 18, 3
LOWEST_REST = 30


def cut_status(canvas: Canvas, room: Box, status: Text | None) -> Box | None:
    """Draws it at the top of a room, and returns the rest if that is still of any use."""
    if status is None:
        return room
    lines = canvas.lines(status, room.width - 2 * S, theme.LABEL)
    most = max(1, min(MOST_LINES, int((room.height - S) // LINE)))
    shown = [*lines[: most - 1], " ".join(lines[most - 1 :])][: max(1, len(lines))]
    box, rest = room.cut_top(len(shown) * LINE + S + XS, S - 2)
    canvas.plate(box, theme.WELL, theme.EDGE)
    for line, row in zip(shown, box.inset(S, S - 2).rows(len(shown)), strict=True):
        canvas.text(line, row, theme.LABEL, align="centre", anyones=True)
    return rest if rest.height >= LOWEST_REST else None
