"""Opens every screen, and gives it the services that it uses.

Each route imports its screen as it is taken, so that the first frame waits for home alone.
`game.scenes.routes` says what each route means.
"""

from __future__ import annotations

import pkgutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game import scenes as screens
from game.api import Game, InputError, Move, Record, Side, Text
from game.app.arcade import Arcade
from game.folders import plugins_folder
from game.play.table import Table, Terms
from game.scenes.context import SceneContext
from game.scenes.dialogs.menu import notice
from game.scenes.home.home import HomeScene
from game.storage.engines import SavedEngine
from game.storage.library import Slot, StoredGame

if TYPE_CHECKING:  # the first frame does not wait for these
    from game.api.coach.exercises import Lesson, Puzzle
    from game.coach.tracker import ProgressTracker
    from game.scenes.scene import Scene
    from game.scenes.study.study import StudyScene
    from game.storage.progress import Blunder
    from game.ui.board.widget import BoardWidget


def import_all_screens() -> None:
    """Once home is shown, so that no later tap has to wait for an import."""
    for module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
        import_module(module.name)


class Navigator:
    def __init__(self, arcade: Arcade) -> None:
        """Starts at the home screen."""
        self._arcade, self._stack = arcade, arcade.stack
        self.context = SceneContext(
            self, arcade.preferences, arcade.feedback, arcade.window, arcade.catalog, arcade.shelf
        )
        self._stack.push(HomeScene(self.context, arcade.library))

    @property
    def scenes(self) -> Sequence[Scene]:
        return self._stack.scenes

    def push(self, dialog: Scene) -> None:
        self._stack.push(dialog)

    def remove(self, scene: Scene) -> None:
        self._stack.remove(scene)

    def home(self) -> None:
        self._stack.go_home()

    def quit(self) -> None:
        self._arcade.quit()

    def new_game(
        self,
        game: Game,
        variant: str | None = None,
        fen: str | None = None,
        moves: Sequence[Move] = (),
    ) -> None:
        from game.scenes.home.new_game import GivenStart, NewGameScene

        start = GivenStart(variant, fen, tuple(moves)) if variant and fen else None
        self._stack.push(NewGameScene(self.context, game, start))

    def start_game(self, game: Game, terms: Terms, moves: Sequence[Move] = ()) -> None:
        arcade = self._arcade
        seed = arcade.random.getrandbits(48)
        table = Table(game, terms, arcade.library.new_slot(), arcade.today(), seed)
        table.set_up(moves)
        self._sit_down(table)

    def continue_game(self, stored: StoredGame) -> None:
        arcade = self._arcade
        with self._opening_a_game():
            game = self._game_of(stored.record)
            self._sit_down(
                Table.resume(game, stored, arcade.library.resume(stored), arcade.today())
            )

    def result(self, table: Table, board: BoardWidget, standing: Text | None) -> None:
        from game.scenes.table.result import ResultScene

        self._stack.push(ResultScene(self.context, self._arcade.random, table, board, standing))

    def replay(self, table: Table) -> None:
        scene = self._study(table.game, table.record(), table.slot, table.state())
        scene.area.board.flipped = table.flipped
        self._stack.go_home(scene)

    def study(
        self, record: Record, slot: Slot | None = None, state: dict[str, Any] | None = None
    ) -> None:
        with self._opening_a_game():
            game = self._game_of(record)
            if state:  # a file's moves were checked as it was read
                game.check_rules_version(record.tags)
            self._stack.push(self._study(game, record, slot, state))

    def analyse(
        self,
        game: Game,
        record: Record,
        flipped: bool = False,
        plies: int = 0,
        copy_of: int | None = None,
    ) -> None:
        slot = None
        if copy_of is not None:  # under a digest that fits no game, the original is never written
            slot = self._arcade.library.resume(StoredGame(copy_of, record, None, True, b""))
        scene = self._study(game, record, slot, None)
        scene.area.board.flipped = flipped
        scene.toggle_analysis()
        self._stack.push(scene)
        if plies:
            scene.tree.go(list(record.root.line())[:plies])

    def review(
        self,
        game: Game,
        record: Record,
        person: Side | None = None,
        flipped: bool = False,
        game_id: int | None = None,
    ) -> None:
        from game.scenes.study.review import ReviewScene

        arcade = self._arcade
        scene = ReviewScene(
            self.context,
            arcade.worker,
            arcade.reviews,
            arcade.progress,
            game,
            record,
            person,
            game_id,
        )
        scene.area.board.flipped = flipped
        self._stack.push(scene)

    def editor(self, game: Game, variant: str, fen: str | None) -> None:
        from game.scenes.study.editor import EditorScene

        self._stack.push(EditorScene(self.context, game, variant, fen))

    def library(self) -> None:
        from game.scenes.library.library import LibraryScene

        if not self.is_in_library():
            self._stack.push(LibraryScene(self.context, self._arcade.library, self._arcade.today))

    def is_in_library(self) -> bool:
        from game.scenes.library.library import LibraryScene

        return isinstance(self._stack.top, LibraryScene)

    def stored_game(self, game_id: int) -> None:
        library = self._arcade.library
        with self._opening_a_game():
            stored = library.load(game_id)
            if stored.finished:
                self.study(stored.record, library.resume(stored), stored.table)
            else:
                self.continue_game(stored)

    def choose_file(self) -> None:
        from game.scenes.library import open_files

        open_files.choose_file(self.context)

    def open_file(self, path: Path) -> None:
        from game.scenes.library import open_files

        open_files.open_file(self.context, self._arcade.library, path)

    def open_text(self, text: str) -> None:
        from game.scenes.library import open_files

        open_files.open_text(self.context, self._arcade.library, text)

    def export(self, record: Record) -> None:
        from game.scenes.dialogs import sharing

        sharing.export_record(self.context, record, self._arcade.today())

    def school(self, game: Game) -> None:
        from game.scenes.learn.school import SchoolScene

        try:
            self._stack.push(SchoolScene(self.context, self._arcade.progress, game))
        except InputError as error:
            notice(self.context, error.text)

    def lesson(self, tracker: ProgressTracker, lessons: Sequence[Lesson], index: int) -> None:
        from game.scenes.learn.lesson import LessonScene

        self._stack.push(LessonScene(self.context, tracker, lessons, index))

    def puzzles(self, tracker: ProgressTracker, puzzles: Sequence[Puzzle]) -> None:
        from game.scenes.learn.puzzle import PuzzleScene

        self._stack.push(PuzzleScene(self.context, self._arcade.worker, tracker, puzzles))

    def retry(self, game: Game, variant: str, blunder: Blunder) -> None:
        from game.scenes.learn.puzzle import RetryScene

        self._stack.push(RetryScene(self.context, self._arcade.worker, game, variant, blunder))

    def guide(self, game: Game, variant: str) -> None:
        from game.scenes.learn.guide import GuideScene

        self._stack.push(GuideScene(self.context, self._arcade.random, game, variant))

    def variants(self, game: Game, variant: str) -> None:
        from game.scenes.learn.variants import VariantsScene

        if game.variant(variant).traits:
            self._stack.push(VariantsScene(self.context, game, variant))
        elif game.guide(variant):
            self.guide(game, variant)

    def settings(self) -> None:
        from game.scenes.settings.settings import SettingsScene

        self._stack.push(SettingsScene(self.context))

    def engines(self) -> None:
        from game.scenes.settings.engines import EnginesScene

        self._stack.push(EnginesScene(self.context, self._arcade.worker))

    def engine_options(self, engine: SavedEngine, keep: Callable[[dict[str, str]], object]) -> None:
        from game.scenes.settings.engine_options import EngineOptionsScene

        self._stack.push(EngineOptionsScene(self.context, self._arcade.worker, engine, keep))

    def _sit_down(self, table: Table) -> None:
        from game.scenes.table.table import TableScene

        arcade = self._arcade
        self._remember_path(table.game)
        self._stack.go_home(
            TableScene(self.context, arcade.worker, arcade.progress, arcade.random, table)
        )

    def _remember_path(self, game: Game) -> None:
        """In the settings, since a library may be anyone's and must not choose what code runs."""
        preferences, source = self._arcade.preferences, Path(self._arcade.catalog.source(game.name))
        if source.is_absolute() and source.parent != plugins_folder().resolve():
            paths = preferences.settings.plugin_paths | {game.name: str(source)}
            preferences.change(plugin_paths=paths)

    def _game_of(self, record: Record) -> Game:
        """One that is not installed is looked for where it was last started from."""
        catalog, preferences = self._arcade.catalog, self._arcade.preferences
        path = preferences.settings.plugin_paths.get(record.game)
        if path and not catalog.has(record.game) and Path(path).exists():
            catalog.add(record.game, path)
            if folder := catalog.game(record.game).locale_folder:
                preferences.locale_folders = [*preferences.locale_folders, folder]
                preferences.speak(preferences.translate.language)
        return catalog.game(record.game)

    def _study(
        self, game: Game, record: Record, slot: Slot | None, state: dict[str, Any] | None
    ) -> StudyScene:
        from game.scenes.study.study import StudyScene

        slot = slot or self._arcade.library.new_slot()
        return StudyScene(
            self.context, self._arcade.worker, self._arcade.random, game, record, slot, state
        )

    @contextmanager
    def _opening_a_game(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            notice(self.context, error.text, Text("This game cannot be opened"))
