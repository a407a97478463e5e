"""Every way from one screen to another. `game.app.navigator` carries them out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from game.api import Game, Move, Record, Side, Text
from game.play.table import Table, Terms
from game.storage.engines import SavedEngine
from game.storage.library import Slot, StoredGame

if TYPE_CHECKING:  # the first frame does not wait for these
    from game.api.coach.exercises import Lesson, Puzzle
    from game.coach.tracker import ProgressTracker
    from game.scenes.scene import Scene
    from game.storage.progress import Blunder
    from game.ui.board.widget import BoardWidget


class Routes(Protocol):
    @property
    def scenes(self) -> Sequence[Scene]:
        """Those that are open, from home upward."""

    def push(self, dialog: Scene) -> None:
        """Lays a dialog over the screen."""

    def remove(self, scene: Scene) -> None: ...

    def home(self) -> None:
        """Closes all that lies above the home screen."""

    def quit(self) -> None: ...

    def new_game(
        self,
        game: Game,
        variant: str | None = None,
        fen: str | None = None,
        moves: Sequence[Move] = (),
    ) -> None:
        """Given a position and moves from it, it first offers the side to move, against the AI."""

    def start_game(self, game: Game, terms: Terms, moves: Sequence[Move] = ()) -> None: ...

    def continue_game(self, stored: StoredGame) -> None: ...

    def result(self, table: Table, board: BoardWidget, standing: Text | None) -> None:
        """`standing` is what the result did to the person's rating."""

    def replay(self, table: Table) -> None:
        """Leaves a finished game's table, to go through its moves."""

    def study(
        self, record: Record, slot: Slot | None = None, state: dict[str, Any] | None = None
    ) -> None:
        """Changes are stored in `slot`, beside the `state` of the table at which it was played."""

    def analyse(
        self,
        game: Game,
        record: Record,
        flipped: bool = False,
        plies: int = 0,
        copy_of: int | None = None,
    ) -> None:
        """A study with the analysis running, after so many plies of the main line.

        If it is changed, the library marks it as a copy of the game with the id `copy_of`.
        """

    def review(
        self,
        game: Game,
        record: Record,
        person: Side | None = None,
        flipped: bool = False,
        game_id: int | None = None,
    ) -> None:
        """`person` is the side whose blunders are to come back as puzzles."""

    def editor(self, game: Game, variant: str, fen: str | None) -> None: ...

    def library(self) -> None:
        """Opens it, unless it is there already."""

    def is_in_library(self) -> bool: ...

    def stored_game(self, game_id: int) -> None:
        """A finished game is replayed, and an unfinished one goes on."""

    def choose_file(self) -> None: ...

    def open_file(self, path: Path) -> None: ...

    def open_text(self, text: str) -> None:
        """Opens the games or the position in a text that was pasted or dropped."""

    def export(self, record: Record) -> None: ...

    def school(self, game: Game) -> None:
        """A game's lessons, its puzzles and the person's progress."""

    def lesson(self, tracker: ProgressTracker, lessons: Sequence[Lesson], index: int) -> None: ...

    def puzzles(self, tracker: ProgressTracker, puzzles: Sequence[Puzzle]) -> None: ...

    def retry(self, game: Game, variant: str, blunder: Blunder) -> None: ...

    def guide(self, game: Game, variant: str) -> None: ...

    def variants(self, game: Game, variant: str) -> None:
        """Compares it with the others. Variants that list no traits can only be explained."""

    def settings(self) -> None: ...

    def engines(self) -> None: ...

    def engine_options(self, engine: SavedEngine, keep: Callable[[dict[str, str]], object]) -> None:
        """Starts the engine to learn its options. `keep` hears the chosen ones at each change."""
