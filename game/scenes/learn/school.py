"""The coach's own screen for one game: its lessons, its puzzles and the person's progress."""

from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar

from game.api import Game, Text
from game.api.coach import Coach
from game.coach.tracker import ProgressTracker
from game.play.tree import MoveTree
from game.scenes.commands import guide_command
from game.scenes.context import SceneContext
from game.scenes.learn.tabs import LessonsTab, ProgressTab, PuzzlesTab
from game.scenes.scene import Scene
from game.storage.progress import ProgressFile
from game.ui.box import Box
from game.ui.input.actions import Action
from game.ui.toolkit import page
from game.ui.toolkit.theme import TOUCH, M
from game.ui.toolkit.widgets import Command, Ui

T = TypeVar("T")


class Tab(Protocol):
    @property
    def title(self) -> Text: ...

    def draw(self, ui: Ui, room: Box) -> None: ...


class SchoolScene(Scene):
    def __init__(self, context: SceneContext, progress: ProgressFile, game: Game) -> None:
        """Raises `InputError` if the game's lessons or puzzles are damaged."""
        super().__init__(context)
        self._progress, self._game = progress, game
        tracker, lessons = self._taught(lambda coach: coach.lessons())
        self.tabs: list[Tab] = [LessonsTab(self.context, tracker, lessons)] if lessons else []
        has_lessons_left = tracker.next_lesson(lessons) is not None
        self.index = 0 if has_lessons_left else len(self.tabs)
        self._puzzles = PuzzlesTab(
            self.context, progress, *self._taught(lambda coach: coach.puzzles())
        )
        self.tabs += [self._puzzles, ProgressTab(self.context, progress, game)]
        self.controls.focus = "start"

    def enter(self) -> None:
        self._puzzles.refresh()

    def act(self, action: Action) -> bool:
        step = {Action.PREVIOUS: -1, Action.NEXT: 1}.get(action)
        if step:
            self._turn_to((self.index + step) % len(self.tabs))
            self.controls.focus = "start"
        return step is not None

    def draw(self, ui: Ui) -> None:
        canvas, game = ui.canvas, self._game
        commands = {
            "guide": guide_command(self.navigator, game, self.preferences.variant(game).name),
            "analyse": Command(Text("Analyse"), "gauge", self._analyse, Action.EXTRA),
        }
        room = page.page(canvas, 860).centred(height=None if canvas.upright else 620)
        room = page.header(ui, room, game.title, self.close, commands)
        bar, room = room.cut_top(TOUCH, M)
        ui.segments("tab", bar, [tab.title for tab in self.tabs], self.index, self._turn_to)
        ui.hint(Action.PREVIOUS, (bar.x + M, bar.y + 1))
        ui.hint(Action.NEXT, (bar.right - M, bar.y + 1))
        self.tabs[self.index].draw(ui, room)

    def _turn_to(self, index: int) -> None:
        self.index = index
        self._puzzles.refresh()

    def _taught(self, read: Callable[[Coach], Sequence[T]]) -> tuple[ProgressTracker, Sequence[T]]:
        """For the rules that were chosen last, or else for the first that have any."""
        chosen = self.preferences.variant(self._game)
        for variant in (chosen, *self._game.variants):
            if found := read(self._game.coach(variant.name)):
                return ProgressTracker(self._progress, self._game, variant.name), found
        return ProgressTracker(self._progress, self._game, chosen.name), ()

    def _analyse(self) -> None:
        start = MoveTree.starting(self._game, self.preferences.variant(self._game).name)
        self.navigator.analyse(self._game, start.record)
