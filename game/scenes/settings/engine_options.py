"""The page on which a person sets the options that their engine announces."""

from collections.abc import Callable
from functools import partial

from ai.process.client import Worker
from ai.process.engine_options import EngineOption, OptionKind
from game.api import Text
from game.api.text import as_text
from game.scenes.context import SceneContext
from game.scenes.dialogs.text_entry import TextEntryScene
from game.scenes.scene import Scene
from game.scenes.settings.engine_trial import EngineTrial
from game.storage.engines import SavedEngine
from game.ui.box import Box
from game.ui.toolkit import page, theme
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import TOUCH, XS, S
from game.ui.toolkit.widgets import Command, Ui

LONGEST_VALUE = 400
LABEL_SHARE = 0.4  # of a row's width


class EngineOptionsScene(Scene):
    """Only what differs from the engine's defaults is kept, and each change is stored at once."""

    def __init__(
        self,
        context: SceneContext,
        worker: Worker,
        engine: SavedEngine,
        keep: Callable[[dict[str, str]], object],
    ) -> None:
        super().__init__(context)
        self._trial = EngineTrial(worker, context.catalog)
        self._engine, self._keep = engine, keep
        self._chosen = dict(engine.chosen)
        self._scroll = Scroll()
        self.options: list[EngineOption] | None = None

    def enter(self) -> None:
        if self.options is None:
            self._trial.begin(self._engine)

    def leave(self) -> None:
        self._trial.stop()

    def update(self, elapsed: float) -> bool:
        changed = self._trial.update()
        if self.options is None and self._trial.options is not None:
            self._list(self._trial.options)
            self._trial.stop()  # it need not load, and may be unable to until an option is set
        return changed

    def draw(self, ui: Ui) -> None:
        room = page.header(ui, page.page(ui.canvas, 640), Text("Options"), self.close)
        if self.options:
            for index, row in ui.rows(self._scroll, room, len(self.options), TOUCH, S - 2):
                self._draw_row(ui, self.options[index], row)
        elif self.options is not None:
            ui.placeholder(room, "settings", Text("This engine has no options."))
        elif self._trial.verdict:
            ui.verdict("verdict", self._scroll, room, self._trial.verdict, False)
        else:
            ui.placeholder(room, "engine", Text("Waiting for the engine to start."))

    def _list(self, announced: tuple[EngineOption, ...]) -> None:
        """A chosen option that the engine no longer has comes first, so that it can be reset."""
        names = {option.name.lower(): option.name for option in announced}
        self._chosen = {names.get(name.lower(), name): v for name, v in self._chosen.items()}
        gone = [name for name in self._chosen if name.lower() not in names]
        self.options = [*(EngineOption(name, OptionKind.TEXT) for name in gone), *announced]
        if self.options:
            self.controls.focus = ("option", self.options[0].name)

    def _draw_row(self, ui: Ui, option: EngineOption, row: Box) -> None:
        label, control = row.cut_left(row.width * LABEL_SHARE, S)
        if option.span:
            label, span = label.inset(0, XS).rows(2)
            ui.canvas.text(option.span, span, theme.SMALL, theme.MUTED, anyones=True)
        is_chosen = option.name in self._chosen
        colour = theme.ACCENT if is_chosen else theme.INK
        ui.canvas.text(option.name, label, colour=colour, anyones=True)
        button, control = control.cut_right(TOUCH, XS) if self._chosen else (control, control)
        self._draw_control(ui, option, control)
        if is_chosen:
            reset = Command(Text("Reset"), "undo", partial(self._reset, option))
            ui.button(("reset", option.name), button, reset, quiet=True)

    def _draw_control(self, ui: Ui, option: EngineOption, box: Box) -> None:
        key, choose = ("option", option.name), partial(self._choose, option)
        value, choices = self._chosen.get(option.name, option.default), option.choices
        if option.kind is OptionKind.SWITCH:
            ui.switch(key, box, option.spell(value) == "true", lambda on: choose(str(on)))
        elif option.kind is OptionKind.CHOICE:
            chosen = choices.index(option.spell(value) or choices[0])
            ui.stepper(key, box, choices, chosen, lambda index: choose(choices[index]))
        else:
            ui.field(
                key, box, value, Command(Text("None"), "edit", partial(self._ask, option, value))
            )

    def _ask(self, option: EngineOption, value: str) -> None:
        title, keep = as_text(option.name), partial(self._choose, option)
        self.navigator.push(
            TextEntryScene(self.context, title, value, keep, LONGEST_VALUE, capital=False)
        )

    def _choose(self, option: EngineOption, typed: str) -> None:
        value = option.spell(typed)
        if value is None and typed:
            self.feedback.tell(_wanted(option))
        elif value is None or value == option.spell(option.default):
            self._reset(option)
        else:
            self._chosen[option.name] = value
            self._keep(dict(self._chosen))

    def _reset(self, option: EngineOption) -> None:
        self._chosen.pop(option.name, None)
        self._keep(dict(self._chosen))
        self.controls.focus = ("option", option.name)


def _wanted(option: EngineOption) -> Text:
    if option.kind is OptionKind.TEXT:
        return Text("The value cannot have quotation marks in it.")
    if option.span:
        return Text("Type a number in the range {span}.", span=option.span)
    return Text("Type a number.")
