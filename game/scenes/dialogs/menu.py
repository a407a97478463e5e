"""A dialog with a few commands: the shape of every menu, question and notice."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.api import Text
from game.scenes.context import SceneContext
from game.scenes.scene import Scene
from game.ui.input.actions import Action
from game.ui.toolkit import page, theme
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import TOUCH, M, S
from game.ui.toolkit.widgets import Command, Ui

TITLE_HEIGHT = 30


class MenuScene(Scene):
    """It closes itself before it runs a command. The first command is the one that Back gives."""

    is_overlay = True

    def __init__(
        self,
        context: SceneContext,
        title: Text,
        commands: dict[str, Command],
        message: Text | str = "",
    ) -> None:
        super().__init__(context)
        self.title = title
        self.message = message
        self._commands = commands
        self._scroll = Scroll()
        self.controls.focus = next(iter(commands))

    def act(self, action: Action) -> bool:
        if action is Action.MENU:
            self.close()
        return action is Action.MENU

    def draw(self, ui: Ui) -> None:
        canvas, count = ui.canvas, len(self._commands)
        columns = min(2, count)
        rows = math.ceil(count / columns)
        width = page.dialog_width(canvas, 420 if count > 2 or self.message else 320)
        message = canvas.translate.sentence(self.message)
        buttons_height = rows * (TOUCH + S) - S
        message_height = canvas.height(message, width - S) + M if message else 0
        room = page.dialog(
            ui, width, TITLE_HEIGHT + M + message_height + buttons_height, self.close
        )
        title, room = room.cut_top(TITLE_HEIGHT, M - 2)
        canvas.text(self.title, title, theme.TITLE)
        buttons, room = room.cut_bottom(buttons_height, M)
        if message:
            ui.prose("message", self._scroll, room, message, theme.MUTED)
        places = buttons.rows(rows, S)
        # With an odd number, the first command has a row to itself: the last, if it is a mere exit.
        is_primary = next(iter(self._commands.values())).primary
        cells = [places.pop(0 if is_primary else -1)] if count % columns else []
        cells += [cell for row in places for cell in row.columns(columns, S)]
        for cell, (key, command) in zip(cells, self._commands.items(), strict=True):
            run = command.run and partial(self._choose, command.run)
            shortcut = Action.BACK if cell is cells[0] else None
            ui.button(key, cell, replace(command, run=run, shortcut=shortcut), left=count > 2)

    def _choose(self, run: Callable[[], object]) -> None:
        self.close()
        run()


def dismiss(label: Text, icon: str | None = None, *, primary: bool = False) -> Command:
    """A command that only closes the menu."""
    return Command(label, icon, lambda: None, primary=primary)


def notice(context: SceneContext, message: Text | str, title: Text | None = None) -> None:
    commands = {"ok": dismiss(Text("OK"), primary=True)}
    context.navigator.push(MenuScene(context, title or Text("Please note"), commands, message))


def confirm(
    context: SceneContext,
    title: Text,
    message: Text,
    yes: Text,
    run: Callable[[], object],
    no: Text | None = None,
) -> None:
    commands = {"no": dismiss(no or Text("Cancel")), "yes": Command(yes, None, run, primary=True)}
    context.navigator.push(MenuScene(context, title, commands, message))
