"""Stores games move by move, without ever making the screen wait."""

import sqlite3
import threading
from collections.abc import Callable
from pathlib import Path
from typing import Any

from game.api import Record, Text
from game.storage import rows
from game.storage.database import Database, UnavailableError

FRAME_PATIENCE = 0.003  # seconds that a save may wait for another writer
RETRY_DELAY = 2.0  # seconds between tries on a disk that takes no writes
LONGEST_QUIET_WAIT = 3.0  # seconds that a move may stay unsaved before the person is told
SAVES_PER_CHECKPOINT = 100


class Slot:
    """One game's place in the library. `id` is None until it is first written."""

    def __init__(self, autosave: "Autosave", stored: rows.StoredGame | None = None) -> None:
        self._autosave = autosave
        self.id = stored.id if stored else None
        self._digest = stored.digest if stored else b""

    def save(self, record: Record, table: dict[str, Any], finished: bool) -> bool:
        """Whether the game is on disk now. If not, `Library.flush` goes on trying."""
        return self._autosave.submit(self, self._autosave.maker.row(record, table, finished))

    def discard(self) -> None:
        """Removes the game, unless it was imported or another copy has played on in it."""
        self._autosave.submit(self, None)

    def write(self, database: Database, row: rows.GameRow | None, patience: float) -> None:
        """Stores the row, or with None removes the game. Raises `UnavailableError`."""

        def work(connection: sqlite3.Connection) -> int | None:
            if row is None:
                statement = "DELETE FROM games WHERE id = ? AND digest = ? AND played"
                connection.execute(statement, (self.id, self._digest))
                return None
            if self.id is not None and rows.update(connection, self.id, self._digest, row):
                return self.id
            # An imported game stays as it came, and so does one that another copy has changed.
            is_copy = self.id is not None and rows.exists(connection, self.id)
            return rows.insert(connection, row, self.id if is_copy else None)

        if row is not None or self.id is not None:
            self.id = database.write(work, patience)
            self._digest = row.digest if row else b""


class Autosave:
    """The writes that are still owed, of which only each slot's latest matters."""

    def __init__(
        self,
        folder: Path,
        database: Database,
        maker: rows.RowMaker,
        notify: Callable[[Text], None],
        clock: Callable[[], float],
    ) -> None:
        self.maker = maker
        self._folder = folder
        self._database = database
        self._notify = notify
        self._clock = clock
        self._owed: dict[Slot, rows.GameRow | None] = {}
        self._latest: tuple[Slot, rows.GameRow | None] | None = None
        self._replacements = 0
        self._failing_since: float | None = None
        self._told = False
        self._next_try = 0.0
        self._saves = 0
        self._checkpoint: threading.Thread | None = None

    def start(self) -> bool:
        """Finds out whether saving works, before there is anything to lose. False if not."""
        try:
            self._database.start_log(patience=0.1)
        except UnavailableError as error:
            if not error.busy:
                self._fail(error)
                return False
        return True

    def submit(self, slot: Slot, row: rows.GameRow | None) -> bool:
        self._owed[slot] = row
        self._latest = slot, row
        return self.settle(FRAME_PATIENCE)

    def flush(self) -> bool:
        if self._latest and self._replacements != self._database.replacements:
            self._owed.setdefault(*self._latest)  # the game at the table was in the old file
        if self._owed and self._clock() >= self._next_try:
            self.settle(patience=0)
        return not self._owed

    def forget(self, ids: set[int]) -> None:
        """Drops what is owed to deleted games, since writing it would bring them back."""
        self._owed = {slot: row for slot, row in self._owed.items() if slot.id not in ids}
        if self._latest and self._latest[0].id in ids:
            self._latest = None

    def settle(self, patience: float) -> bool:
        """Tries to write all that is owed, and says whether it did."""
        for slot, row in list(self._owed.items()):
            try:
                slot.write(self._database, row, patience)
            except UnavailableError as error:
                self._fail(error)
                return False
            del self._owed[slot]
            if row is not None:
                self._succeed()
        self._replacements = self._database.replacements
        return True

    def wait_for_checkpoint(self) -> None:
        if self._checkpoint is not None:
            self._checkpoint.join()

    def _succeed(self) -> None:
        if self._told:
            self._notify(Text("Games are being saved again."))
        self._failing_since, self._told, self._next_try = None, False, 0.0
        self._saves += 1
        if self._saves % SAVES_PER_CHECKPOINT == 0:
            self._checkpoint = threading.Thread(target=self._run_checkpoint, name="checkpoint")
            self._checkpoint.start()

    def _fail(self, error: UnavailableError) -> None:
        now = self._clock()
        if self._failing_since is None:
            self._failing_since = now
        if error.busy and now - self._failing_since < LONGEST_QUIET_WAIT:
            return
        self._next_try = now + RETRY_DELAY
        if not self._told:
            self._told = True
            self._notify(Text("Games cannot be saved: {cause}.", cause=error.text))

    def _run_checkpoint(self) -> None:
        database = Database(self._folder, self._notify)  # a connection serves one thread
        database.checkpoint()
        database.close()
