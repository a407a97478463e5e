"""Shows the word that an input method is composing, where the typed text will go."""

from game.ui.box import Box
from game.ui.toolkit import theme
from game.ui.toolkit.canvas import Canvas
from game.ui.toolkit.theme import XS, S

HEIGHT = 32


def caret_of(canvas: Canvas) -> Box:
    """A screen that has named no place for typing takes it in its middle."""
    return canvas.caret or canvas.box.centred(2, HEIGHT)


def draw_composition(canvas: Canvas, text: str) -> None:
    if not text:
        return
    caret = caret_of(canvas)
    width = min(canvas.width(text, theme.HEADING) + 2 * S + 1, canvas.box.width - 2 * S)
    box = Box(caret.x, caret.centre[1] - HEIGHT / 2, width, HEIGHT).kept_inside(canvas.box.inset(S))
    canvas.begin_layer()
    canvas.plate(box, theme.RAISED, theme.EDGE, radius=XS)
    canvas.text(text, box.inset(S, 0), theme.HEADING, anyones=True)
    canvas.plate(box.inset(S, XS).cut_bottom(1.5)[0], theme.ACCENT, radius=0)
