"""Opens games that come from outside: a file, dropped or picked, or pasted text."""

import tempfile
from functools import partial
from itertools import islice
from pathlib import Path

from game.api import BadRecord, InputError, Record, Text
from game.scenes.arcade import Arcade
from game.scenes.dialogs.file_picker import PickerScene, Wanted
from game.scenes.dialogs.menu import notice
from game.scenes.library import library
from game.scenes.library.job import JobScene, describe_problems
from game.scenes.study import study
from game.storage import files
from game.storage.jobs import ImportJob, JobProgress


def choose_file(arcade: Arcade) -> None:
    if not isinstance(arcade.stack.top, PickerScene):
        arcade.stack.push(
            PickerScene(
                arcade, partial(open_file, arcade), Wanted.GAMES, partial(open_text, arcade)
            )
        )


def open_file(arcade: Arcade, path: Path) -> JobScene:
    start = partial(ImportJob, path, arcade.library.folder)
    scene = JobScene(arcade, Text("Importing"), path.name, start, partial(_show, arcade, path))
    arcade.stack.push(scene)
    return scene


def open_text(arcade: Arcade, text: str) -> None:
    try:
        first, *more = islice(files.read_text(text, arcade.catalog), 2)
        if more:
            _import_text(arcade, text)
        elif isinstance(first, BadRecord):
            raise InputError(first.text)
        else:
            slot = arcade.library.new_slot()
            if first.root.children:
                slot.save(first, {}, finished=True)
            study.study_record(arcade, first, slot)
    except InputError as error:
        notice(arcade, error.text, Text("Nothing to paste"))


def _import_text(arcade: Arcade, text: str) -> None:
    """A whole collection goes the way of a file, off the screen's process."""
    try:
        folder = tempfile.TemporaryDirectory()
        path = Path(folder.name) / "clipboard.txt"
        path.write_bytes(text.encode(errors="replace"))
    except OSError as error:
        raise files.file_error(Path(tempfile.gettempdir()), error) from error
    open_file(arcade, path).cleanup.enter_context(folder)


def _show(arcade: Arcade, path: Path, progress: JobProgress) -> None:
    total = progress.count + progress.already
    imports = [scene for scene in arcade.stack.scenes if isinstance(scene, JobScene)]
    if imports:  # files that were dropped together all end in the library, which lies below them
        library.show(arcade, below=imports[0])
    elif (
        total == 1 and progress.first_id and not isinstance(arcade.stack.top, library.LibraryScene)
    ):
        library.open_game(arcade, progress.first_id)
    elif total:
        library.show(arcade)
    elif progress.error and (record := _first_game(arcade, path)):
        study.study_record(arcade, record)  # the library takes no writes, but the file is sound
    counts = Text(
        "New games: {new}. Already here: {old}.", new=progress.count, old=progress.already
    )
    if progress.error or progress.problems:
        lines = [counts] * bool(total) + describe_problems(progress)
        title = Text("Some games were not read") if total else Text("Nothing was imported")
        notice(arcade, "\n".join(map(arcade.translate.sentence, lines)), title)
    elif total > 1:
        arcade.tell(counts)


def _first_game(arcade: Arcade, path: Path) -> Record | None:
    try:
        first = next(files.read_file(path, arcade.catalog))
    except InputError:
        return None
    return first if isinstance(first, Record) else None
