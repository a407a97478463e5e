"""A person's own engines: the list of them, and the form in which one is set up and tried."""

from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

from ai.process.client import Worker
from game.api import Text
from game.play.terms import rules_title
from game.scenes.context import SceneContext
from game.scenes.dialogs.file_picker import PickerScene, Wanted
from game.scenes.dialogs.menu import confirm
from game.scenes.dialogs.text_entry import TextEntryScene
from game.scenes.scene import Scene
from game.scenes.settings.engine_trial import EngineTrial
from game.storage.engines import SavedEngine
from game.ui.input.actions import Action
from game.ui.toolkit import page, theme
from game.ui.toolkit.controls import Target
from game.ui.toolkit.page import FormRow
from game.ui.toolkit.scroll import Scroll
from game.ui.toolkit.theme import TOUCH, XS, M, S
from game.ui.toolkit.widgets import Command, Ui

ROW = 54
LONGEST_NAME, LONGEST_ARGUMENTS = 24, 400


def playable(context: SceneContext) -> dict[tuple[str, str], Text]:
    """The title of each game and variant for which there can be engines."""
    return {
        (game.name, variant.name): rules_title(game, variant.name)
        for game in context.shelf.games
        if game.protocols()
        for variant in game.variants
    }


def _store(context: SceneContext, old: SavedEngine | None, new: SavedEngine | None) -> None:
    """Adds, replaces or removes one."""
    engines = context.preferences.engines()
    changed = [new if each == old else each for each in engines] if old else [*engines, new]
    context.preferences.change(engines=[each.stored() for each in changed if each])


def _free_name(context: SceneContext, wish: str, but: SavedEngine | None = None) -> str:
    taken = {each.name for each in context.preferences.engines() if each != but}
    names = (wish if number == 1 else f"{wish} {number}" for number in count(1))
    return next(name for name in names if name not in taken)


class EnginesScene(Scene):
    def __init__(self, context: SceneContext, worker: Worker) -> None:
        super().__init__(context)
        self._worker = worker
        self._playable = playable(self.context)
        self._scroll = Scroll()
        self.controls.focus = "add"

    def draw(self, ui: Ui) -> None:
        canvas, engines = ui.canvas, self.preferences.engines()
        add = self._choose_program if self._playable else None
        commands = {"add": Command(Text("Add"), "plus", add, Action.EXTRA, primary=True)}
        room = page.header(ui, page.page(canvas, 640), Text("Your engines"), self.close, commands)
        if not engines:
            how = Text("Add an engine program that you have installed, and play against it here.")
            ui.placeholder(room, "engine", how)
        for index, row in ui.rows(self._scroll, room, len(engines), ROW, XS):
            engine, key = engines[index], ("engine", index)
            button, box = row.cut_right(TOUCH, XS)
            canvas.plate(box, theme.RAISED if ui.is_hot(key) else theme.PANEL, theme.EDGE)
            icon, words = box.inset(M, S - 1).cut_left(24, M)
            name, rules = words.rows(2)
            canvas.icon("engine", icon.centre, theme.ACCENT)
            canvas.text(engine.name, name, theme.LABEL, anyones=True)
            title = self._playable.get((engine.game, engine.variant), engine.game)
            canvas.text(title, rules, theme.SMALL, theme.MUTED, anyones=True)
            ui.target(Target(key, box, partial(self._edit, engine) if self._playable else None))
            remove = Command(Text("Remove"), "trash", partial(self._ask_to_remove, engine))
            ui.button(("remove", index), button, remove, quiet=True)

    def _choose_program(self) -> None:
        self.navigator.push(PickerScene(self.context, self._add, Wanted.PROGRAM))

    def _add(self, program: Path) -> None:
        name = _free_name(self.context, program.stem[:LONGEST_NAME])
        engine = SavedEngine(name, *next(iter(self._playable)), str(program))
        _store(self.context, None, engine)
        self._edit(engine)

    def _edit(self, engine: SavedEngine) -> None:
        self.navigator.push(EngineScene(self.context, self._worker, engine))

    def _ask_to_remove(self, engine: SavedEngine) -> None:
        message = Text("{name} will leave this list. Its program is not deleted.", name=engine.name)
        remove = partial(_store, self.context, engine, None)
        confirm(self.context, Text("Remove this engine?"), message, Text("Remove"), remove)


class EngineScene(Scene):
    """Each change is stored at once. Nothing is run until the person asks."""

    def __init__(self, context: SceneContext, worker: Worker, engine: SavedEngine) -> None:
        super().__init__(context)
        self.engine, self.trial = engine, EngineTrial(worker, context.catalog)
        self._playable = playable(self.context)
        self._scroll, self._verdict_scroll = Scroll(), Scroll()
        self.controls.focus = "plays"

    def leave(self) -> None:
        self.trial.stop()

    def update(self, elapsed: float) -> bool:
        return self.trial.update()

    def draw(self, ui: Ui) -> None:
        room = page.header(ui, page.page(ui.canvas, 640), self.engine.name, self.close)
        rows = self._rows(ui)
        form, room = room.cut_top(page.form_height(rows), S)
        page.form(ui, self._scroll, form, rows)
        button, room = room.cut_top(TOUCH, M)
        trial = self.trial
        command = Command(Text("Try it"), "play", self._try, Action.MENU, primary=True)
        if trial.is_open:
            command = Command(Text("Cancel"), "close", trial.stop, Action.MENU)
            doing = Text("Starting…") if trial.is_starting else Text("Thinking…")
            ui.canvas.text(doing, room.cut_top(24)[0], colour=theme.MUTED, align="centre")
        ui.button("try", button, command)
        if trial.verdict:
            ui.verdict("verdict", self._verdict_scroll, room, trial.verdict, trial.works)

    def _rows(self, ui: Ui) -> list[FormRow]:
        engine, choices = self.engine, list(self._playable)
        now = (engine.game, engine.variant)
        plays = partial(
            ui.stepper,
            "plays",
            labels=list(self._playable.values()),
            chosen=choices.index(now) if now in choices else 0,
            choose=lambda index: self._change(game=choices[index][0], variant=choices[index][1]),
        )
        name = self._typing(Text("Name"), "name", LONGEST_NAME)
        program = Command(Text("Program"), "folder", self._choose_program)
        arguments = self._typing(Text("Arguments"), "arguments", LONGEST_ARGUMENTS)
        words = replace(arguments, label=Text("None"))
        options = Command(Text("The engine's own"), "settings", self._choose_options)
        chosen = ", ".join(f"{name} {value}" for name, value in engine.chosen)
        return [
            (name.label, partial(ui.field, "name", value=engine.name, edit=name)),
            (Text("Plays"), plays),
            (program.label, partial(ui.field, "program", value=engine.program, edit=program)),
            (arguments.label, partial(ui.field, "words", value=engine.arguments, edit=words)),
            (Text("Options"), partial(ui.field, "options", value=chosen, edit=options)),
        ]

    def _typing(self, title: Text, field: str, longest: int) -> Command:
        def keep(text: str) -> None:
            self._change(**{field: text})

        def ask() -> None:
            now = getattr(self.engine, field)
            self.navigator.push(
                TextEntryScene(self.context, title, now, keep, longest, capital=False)
            )

        return Command(title, "edit", ask)

    def _choose_program(self) -> None:
        def keep(path: Path) -> None:
            self._change(program=str(path))

        self.navigator.push(PickerScene(self.context, keep, Wanted.PROGRAM))

    def _change(self, **changes: Any) -> None:
        old, new = self.engine, replace(self.engine, **changes)
        self.engine = replace(new, name=_free_name(self.context, new.name or old.name, but=old))
        _store(self.context, old, self.engine)
        self.trial.stop()
        self.trial.verdict = None

    def _choose_options(self) -> None:
        self._settle_game()
        self.navigator.engine_options(self.engine, lambda options: self._change(options=options))

    def _try(self) -> None:
        self._settle_game()
        self.trial.begin(self.engine)

    def _settle_game(self) -> None:
        """An engine for a game that is gone takes the one that the form shows."""
        if (self.engine.game, self.engine.variant) not in self._playable:
            game, variant = next(iter(self._playable))
            self._change(game=game, variant=variant)
