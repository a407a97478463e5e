"""Takes a piece of text, from a real keyboard or from one on the screen."""

from collections.abc import Callable
from functools import partial

from game.api import Text
from game.scenes.context import SceneContext
from game.scenes.scene import Scene
from game.ui.box import Box
from game.ui.input.actions import Action
from game.ui.toolkit import page, theme
from game.ui.toolkit.theme import TOUCH, XS, M, S
from game.ui.toolkit.widgets import Command, Ui

KEY_ROWS = ("1234567890", "qwertyuiop", "asdfghjkl'", "zxcvbnm,.-")
SHIFTED = dict(zip("1234567890',.-", '!@#/=+&:()"?;_', strict=True))


class TextEntryScene(Scene):
    is_overlay = True

    def __init__(
        self,
        context: SceneContext,
        title: Text,
        text: str,
        keep: Callable[[str], object],
        longest: int,
        *,
        capital: bool = True,
    ) -> None:
        super().__init__(context)
        self.text = text
        self._title = title
        self._keep = keep
        self._longest = max(longest, len(text))
        self._shifted = capital and not text
        self.controls.focus = "done"

    def type(self, text: str) -> bool:
        self._add(text)
        self.controls.focus = "done"  # so that Enter finishes
        return True

    def act(self, action: Action) -> bool:
        if action is Action.PASTE:
            return self.type(" ".join(self.context.clipboard.paste().split()))
        if action is Action.ERASE:
            self._erase()
        return action is Action.ERASE

    def draw(self, ui: Ui) -> None:
        canvas = ui.canvas
        height = 2 * (TOUCH + S) + (len(KEY_ROWS) + 1) * (TOUCH + XS) - XS
        room = page.dialog(ui, page.dialog_width(canvas, 540), height, self.close)
        field, keys = page.header(ui, room, self._title, self.close).cut_top(TOUCH, S)
        self._draw_field(ui, field)
        *letters, last = keys.rows(len(KEY_ROWS) + 1, XS)
        for row, box in zip(KEY_ROWS, letters, strict=True):
            for char, cell in zip(row, box.columns(len(row), XS), strict=True):
                shown = SHIFTED.get(char, char.upper()) if self._shifted else char
                ui.button(("key", char), cell, Command(shown, None, partial(self._add, shown)))
        commands = {
            "shift": Command(Text("Capitals"), "shift", self._shift, Action.PREVIOUS),
            "space": Command(Text("Space"), "space", partial(self._add, " "), Action.EXTRA),
            "erase": Command(Text("Erase"), "erase", self._erase, Action.HELP),
            "done": Command(Text("Done"), "tick", self._finish, Action.MENU, primary=True),
        }
        ui.buttons(last, commands, XS)

    def _draw_field(self, ui: Ui, box: Box) -> None:
        """A long text shows its end, where the typing goes on."""
        canvas, room = ui.canvas, box.inset(M, 0)
        canvas.plate(box, theme.WELL, theme.ACCENT)
        shown = self.text[-80:]
        while canvas.width(shown, theme.HEADING) > room.width - XS:
            shown = shown[1:]
        canvas.text(shown, room, theme.HEADING, anyones=True)
        caret = Box(
            room.x + canvas.width(shown, theme.HEADING) + 1, box.y + M, 2, box.height - 2 * M
        )
        canvas.caret = caret
        canvas.plate(caret, theme.ACCENT, radius=0)

    def _add(self, text: str) -> None:
        self.text = (self.text + text)[: self._longest]
        self._shifted = False

    def _erase(self) -> None:
        self.text = self.text[:-1]

    def _shift(self) -> None:
        self._shifted = not self._shifted

    def _finish(self) -> None:
        self.close()
        self._keep(self.text.strip())
