"""Adds the games of files, and of other libraries, to the library."""

import contextlib
import functools
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from game.api import BadRecord, InputError, Text
from game.catalog import Catalog
from game.storage import files, rows
from game.storage.background import JobProgress
from game.storage.database import FILE_NAME, NEWER, Database, UnavailableError
from game.storage.maintenance import schema
from game.storage.maintenance.salvage import Merger, Salvage, is_library, salvaging

_BATCH = 100  # games in a transaction: few enough that a save never waits long behind one
_BATCHES_PER_CHECKPOINT = 20
_PATIENCE = 30.0  # seconds to wait for another writer


@dataclass(frozen=True)
class FileFault(BadRecord):
    """A fault that an import met, and the name of the file that has it."""

    file: str = ""


def import_games(paths: Path | Sequence[Path], folder: Path) -> Iterator[JobProgress]:
    """The work of an `ImportJob`. Raises `InputError` if it cannot go on.

    A file that is refused is such an error if it is the only one, and else a notice.
    """
    queue = [paths] if isinstance(paths, Path) else list(paths)
    try:
        with contextlib.closing(_Importer(folder, queue)) as importer:
            for path in queue:
                try:
                    yield from importer.read(path)
                except InputError as refusal:  # the games before it are still good
                    if len(queue) == 1:
                        yield importer.store()
                        raise
                    importer.tell(refusal.text)
                yield importer.store()
            yield replace(importer.progress, fraction=1.0)
    except UnavailableError as error:
        raise InputError(error.text) from error


class _Importer:
    def __init__(self, folder: Path, queue: Sequence[Path]) -> None:
        self.progress = JobProgress()
        self._folder = folder
        self._database = Database(folder, self.tell)
        self._catalog = Catalog.installed()
        self._maker = rows.RowMaker(self._catalog)
        self._batch: list[Callable[[sqlite3.Connection], tuple[int, bool]]] = []
        self._batches = 0
        self._sizes = {path: _size(path) for path in queue}
        self._total = sum(self._sizes[path] for path in queue)
        self._begun = self._size = 0  # bytes of the files before this one, and of this one

    def close(self) -> None:
        self._database.close()

    def tell(self, notice: Text) -> None:
        self.progress = replace(self.progress, notices=(*self.progress.notices, notice))

    def read(self, path: Path) -> Iterator[JobProgress]:
        self._begun, self._size = self._begun + self._size, self._sizes[path]
        with contextlib.suppress(OSError):  # to open it a second time would undo SQLite's locks
            if path.samefile(self._folder / FILE_NAME):
                raise _refusal(path, Text("this is the library itself"))
        for _ in self._read_library(path) if is_library(path) else self._read_games(path):
            yield self.store() if len(self._batch) >= _BATCH else self.progress

    def store(self) -> JobProgress:
        if not self._batch:
            return self.progress
        stored = self._database.write(lambda db: [add(db) for add in self._batch], _PATIENCE)
        self._batch.clear()
        self._batches += 1
        if self._batches % _BATCHES_PER_CHECKPOINT == 0:
            self._database.checkpoint()
        before, added = self.progress, sum(new for _, new in stored)
        self.progress = replace(
            before,
            count=before.count + added,
            already=before.already + len(stored) - added,
            first_id=before.first_id or stored[0][0],
        )
        return self.progress

    def _read_games(self, path: Path) -> Iterator[None]:
        for entry in files.read_file(path, self._catalog, on_progress=self._advance):
            for fault in entry.faults() if isinstance(entry, BadRecord) else ():
                named = FileFault(fault.number, fault.line, fault.text, file=path.name)
                self.progress = self.progress.with_problem(named)
            if record := files.readable(entry):
                row = self._maker.row(record, None, finished=True)
                self._batch.append(functools.partial(rows.insert_once, row=row))
            yield

    def _read_library(self, path: Path) -> Iterator[None]:
        try:
            with salvaging(path) as salvage:
                if salvage.version > schema.latest_version():
                    raise _refusal(path, NEWER)
                yield from self._take_games(salvage)
        except OSError as error:
            raise files.file_error(path, error) from error
        if salvage.lost() or not salvage.recovered():
            self.tell(Text("{file}: {cause}", file=path.name, cause=salvage.verdict()))

    def _take_games(self, salvage: Salvage) -> Iterator[None]:
        merger = self._database.read(Merger)
        for number, game in enumerate(salvage.games(), start=1):
            if not game.deleted:
                self._batch.append(functools.partial(merger.add, game=game))
            self._advance(number / len(salvage))
            yield

    def _advance(self, share_of_file: float) -> None:
        fraction = (self._begun + share_of_file * self._size) / self._total
        self.progress = replace(self.progress, fraction=fraction)


def _size(path: Path) -> int:
    with contextlib.suppress(OSError):  # reading it will say what is wrong
        return max(1, path.stat().st_size)
    return 1


def _refusal(path: Path, cause: Text) -> InputError:
    return InputError(Text("{file}: {cause}", file=str(path), cause=cause))
