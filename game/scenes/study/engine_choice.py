"""Asks which engine is to analyse: ours, or one of the person's own."""

from collections.abc import Callable
from functools import partial

from game.api import Text
from game.play.tree import MoveTree
from game.scenes.context import SceneContext
from game.scenes.scene import Scene
from game.storage.engines import SavedEngine
from game.ui.coach.analyser import OUR_NAME
from game.ui.input.actions import Action
from game.ui.toolkit import page, theme
from game.ui.toolkit.theme import TOUCH, M
from game.ui.toolkit.widgets import Command, Ui


def chosen_engine(context: SceneContext, tree: MoveTree) -> SavedEngine | None:
    """The person's own, if they chose one that plays by these rules."""
    engines = context.preferences.engines(tree.game, tree.record.variant)
    return next(
        (each for each in engines if each.name == context.preferences.settings.analyst), None
    )


def offer_engines(context: SceneContext, tree: MoveTree, then: Callable[[], object]) -> None:
    def choose(name: str) -> None:
        context.preferences.change(analyst=name)
        then()

    context.navigator.push(_EngineChoice(context, tree, choose))


class _EngineChoice(Scene):
    is_overlay = True

    def __init__(
        self, context: SceneContext, tree: MoveTree, choose: Callable[[str], object]
    ) -> None:
        super().__init__(context)
        self._names = [
            "",
            *(each.name for each in self.preferences.engines(tree.game, tree.record.variant)),
        ]
        chosen = chosen_engine(self.context, tree)
        self._index, self._choose = self._names.index(chosen.name if chosen else ""), choose
        self.controls.focus = "engine"

    def draw(self, ui: Ui) -> None:
        room = page.dialog(ui, page.dialog_width(ui.canvas, 340), 30 + 2 * (TOUCH + M), self.close)
        title, room = room.cut_top(30, M)
        choice, buttons = room.rows(2, M)
        ui.canvas.text(Text("Analyse with…"), title, theme.TITLE)
        names = [name or OUR_NAME for name in self._names]
        ui.stepper("engine", choice, names, self._index, partial(setattr, self, "_index"))
        commands = {
            "cancel": Command(Text("Cancel"), None, self.close, Action.BACK),
            "ok": Command(Text("Analyse"), "gauge", self._accept, primary=True),
        }
        ui.buttons(buttons, commands)

    def _accept(self) -> None:
        self.close()
        self._choose(self._names[self._index])
