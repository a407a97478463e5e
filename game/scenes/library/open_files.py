"""Opens games that come from outside: a file, dropped or picked, or pasted text."""

import tempfile
from functools import partial
from itertools import islice
from pathlib import Path

from game.api import BadRecord, InputError, Record, Text
from game.scenes.context import SceneContext
from game.scenes.dialogs.file_picker import PickerScene, Wanted
from game.scenes.dialogs.menu import notice
from game.scenes.library.job import JobScene, describe_problems
from game.storage import files
from game.storage.jobs import ImportJob, JobProgress
from game.storage.library import Library


def choose_file(context: SceneContext) -> None:
    navigator = context.navigator
    if not isinstance(navigator.scenes[-1], PickerScene):
        navigator.push(PickerScene(context, navigator.open_file, Wanted.GAMES, navigator.open_text))


def open_file(context: SceneContext, library: Library, path: Path) -> JobScene:
    start = partial(ImportJob, path, library.folder)
    scene = JobScene(context, Text("Importing"), path.name, start, partial(_show, context, path))
    context.navigator.push(scene)
    return scene


def open_text(context: SceneContext, library: Library, text: str) -> None:
    try:
        first, *more = islice(files.read_text(text, context.catalog), 2)
        if more:
            _import_text(context, library, text)
        elif isinstance(first, BadRecord):
            raise InputError(first.text)
        else:
            slot = library.new_slot()
            if first.root.children:
                slot.save(first, {}, finished=True)
            context.navigator.study(first, slot)
    except InputError as error:
        notice(context, error.text, Text("Nothing to paste"))


def _import_text(context: SceneContext, library: Library, text: str) -> None:
    """A whole collection goes the way of a file, off the screen's process."""
    try:
        folder = tempfile.TemporaryDirectory()
        path = Path(folder.name) / "clipboard.txt"
        path.write_bytes(text.encode(errors="replace"))
    except OSError as error:
        raise files.file_error(Path(tempfile.gettempdir()), error) from error
    open_file(context, library, path).cleanup.enter_context(folder)


def _show(context: SceneContext, path: Path, progress: JobProgress) -> None:
    total = progress.count + progress.already
    imports = [scene for scene in context.navigator.scenes if isinstance(scene, JobScene)]
    if imports:  # files that were dropped together all end in the library, which lies below them
        context.navigator.library(below=imports[0])
    elif total == 1 and progress.first_id and not context.navigator.is_in_library():
        context.navigator.stored_game(progress.first_id)
    elif total:
        context.navigator.library()
    elif progress.error and (record := _first_game(context, path)):
        context.navigator.study(record)  # the library takes no writes, but the file is sound
    counts = Text(
        "New games: {new}. Already here: {old}.", new=progress.count, old=progress.already
    )
    if progress.error or progress.problems:
        lines = [counts] * bool(total) + describe_problems(progress)
        title = Text("Some games were not read") if total else Text("Nothing was imported")
        notice(context, "\n".join(map(context.preferences.translate.sentence, lines)), title)
    elif total > 1:
        context.feedback.tell(counts)


def _first_game(context: SceneContext, path: Path) -> Record | None:
    try:
        first = next(files.read_file(path, context.catalog))
    except InputError:
        return None
    return first if isinstance(first, Record) else None
