"""Imports a file into the library, and exports games from it."""

import contextlib
import functools
import itertools
import os
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from game.api import BadRecord, InputError, Text, WritableFormat
from game.catalog import Catalog
from game.storage import rows
from game.storage.background import Job, JobProgress
from game.storage.database import Database, UnavailableError
from game.storage.disk import draft_in, move_to_free_name
from game.storage.files import file_error, read_file, writer_for

__all__ = ["ExportJob", "ImportJob", "JobProgress", "export_games", "import_games"]

MOST_PROBLEMS = 100  # that are kept; all are counted
_BATCH = 100  # games in a transaction: few enough that a save never waits long behind one
_BATCHES_PER_CHECKPOINT = 20
_PATIENCE = 30.0  # seconds to wait for another writer


class ImportJob(Job):
    """Games that were stored before a `cancel` or an error stay in the library."""

    def __init__(self, path: Path, folder: Path) -> None:
        super().__init__(functools.partial(import_games, path, folder))


class ExportJob(Job):
    """Writes one new file for each kind of game, or none if it fails or is cancelled."""

    def __init__(
        self,
        ids: Sequence[int],
        path_without_suffix: Path,
        folder: Path,
        notations: Mapping[str, str],
    ) -> None:
        arguments = (list(ids), path_without_suffix, folder, dict(notations))
        super().__init__(functools.partial(export_games, *arguments))


def import_games(path: Path, folder: Path) -> Iterator[JobProgress]:
    """The work of an `ImportJob`. Raises `InputError` if it cannot go on."""
    with _library(folder) as database:
        importer = _Importer(database)
        refusal = None
        try:
            yield from importer.read(path)
        except InputError as error:  # the games before it are still good
            refusal = error
        yield importer.store()
        if refusal:
            raise refusal
        yield replace(importer.progress, fraction=1.0)


class _Importer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._batch: list[rows.GameRow] = []
        self._batches = 0
        self._fraction = 0.0
        self.progress = JobProgress()

    def read(self, path: Path) -> Iterator[JobProgress]:
        catalog = Catalog.installed()
        maker = rows.RowMaker(catalog)
        for entry in read_file(path, catalog, on_progress=self._advance):
            if isinstance(entry, BadRecord):
                self.progress = replace(
                    _with_problem(self.progress, entry), fraction=self._fraction
                )
            else:
                self._batch.append(maker.row(entry, None, finished=True))
            yield self.store() if len(self._batch) == _BATCH else self.progress

    def store(self) -> JobProgress:
        if not self._batch:
            return self.progress
        stored = self._database.write(self._insert, _PATIENCE)
        self._batch.clear()
        self._batches += 1
        if self._batches % _BATCHES_PER_CHECKPOINT == 0:
            self._database.checkpoint()
        before, added = self.progress, sum(new for _, new in stored)
        self.progress = replace(
            before,
            fraction=self._fraction,
            count=before.count + added,
            already=before.already + len(stored) - added,
            first_id=before.first_id or stored[0][0],
        )
        return self.progress

    def _insert(self, connection: sqlite3.Connection) -> list[tuple[int, bool]]:
        return [rows.insert_once(connection, row) for row in self._batch]

    def _advance(self, fraction: float) -> None:
        self._fraction = fraction


def export_games(
    ids: Sequence[int], stem: Path, folder: Path, notations: Mapping[str, str]
) -> Iterator[JobProgress]:
    """The work of an `ExportJob`. Raises `InputError` if it cannot go on."""
    catalog, progress = Catalog.installed(), JobProgress()
    try:
        with _library(folder) as database, contextlib.ExitStack() as cleanup:
            outputs: dict[str, _Output] = {}
            for number, game_id in enumerate(ids, start=1):
                try:
                    record = database.read(functools.partial(rows.fetch, game_id=game_id)).record
                    if record.game not in outputs:
                        writer = writer_for(catalog.game(record.game))
                        outputs[record.game] = _Output(stem, writer, cleanup)
                    output = outputs[record.game]
                    text = output.writer.write(record, notations.get(record.game))
                    output.file.write(text.encode())
                    progress = replace(progress, count=progress.count + 1)
                except InputError as error:
                    progress = _with_problem(progress, BadRecord(number, None, error.text))
                yield replace(progress, fraction=number / len(ids))
            paths = _publish(outputs.values())
    except OSError as error:
        raise file_error(stem, error) from error
    yield replace(progress, fraction=1.0, paths=paths)


class _Output:
    """The games of one kind, in a draft until all are written."""

    def __init__(self, stem: Path, writer: WritableFormat, cleanup: contextlib.ExitStack) -> None:
        stem.parent.mkdir(parents=True, exist_ok=True)
        self.writer = writer
        self.draft = cleanup.enter_context(draft_in(stem.parent))
        self.file: BinaryIO = cleanup.enter_context(self.draft.open("wb"))
        endings = itertools.chain([""], (f"-{number}" for number in itertools.count(2)))
        self.names = (Path(f"{stem}{ending}{writer.extensions[0]}") for ending in endings)


def _publish(outputs: Iterable[_Output]) -> tuple[Path, ...]:
    finished = list(outputs)
    for output in finished:
        output.file.flush()
        os.fsync(output.file.fileno())
        output.file.close()
    return tuple(move_to_free_name(output.draft, output.names) for output in finished)


@contextlib.contextmanager
def _library(folder: Path) -> Iterator[Database]:
    """The library for a job, which stops if it is damaged: games stored so far have gone aside."""

    def stop(notice: Text) -> None:
        raise UnavailableError(notice)

    with contextlib.closing(Database(folder, stop)) as database:
        try:
            yield database
        except UnavailableError as error:
            raise InputError(error.text) from error


def _with_problem(progress: JobProgress, problem: BadRecord) -> JobProgress:
    problems = (*progress.problems, problem)[:MOST_PROBLEMS]
    return replace(progress, problems=problems, problem_count=progress.problem_count + 1)
