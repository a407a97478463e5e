"""Says in a person's words why the library cannot be used."""

import errno
import sqlite3
from pathlib import Path

from game.api import Text
from game.storage.disk import draft_in

# A damaged schema can put any bytes into SQLite's own message, which Python then fails to decode.
FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)
BUSY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL}
_UNSHAREABLE = {
    sqlite3.SQLITE_IOERR_LOCK,
    sqlite3.SQLITE_IOERR_RDLOCK,
    sqlite3.SQLITE_IOERR_SHMOPEN,
    sqlite3.SQLITE_IOERR_SHMLOCK,
    sqlite3.SQLITE_IOERR_SHMMAP,
}
_TRIAL_SIZE = 1 << 16  # bytes: more than SQLite needs to start its log


class UnavailableError(Exception):
    """The work was not done. `busy` means that only another writer was in the way."""

    def __init__(self, text: Text, busy: bool = False) -> None:
        super().__init__(text)
        self.text = text
        self.busy = busy


def result_code(error: Exception) -> int | None:
    """SQLite's primary result code, which is the low byte of the extended one."""
    if isinstance(error, UnicodeDecodeError):
        return sqlite3.SQLITE_CORRUPT
    extended: int | None = getattr(error, "sqlite_errorcode", None)
    return None if extended is None else extended % 256


def explain(error: Exception, folder: Path) -> UnavailableError:
    code = result_code(error)
    if code in BUSY:
        return UnavailableError(Text("another program is using the library"), busy=True)
    if code in (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN):  # SQLite keeps the cause to itself
        error = _try_writing(folder) or error
    number = error.errno if isinstance(error, OSError) else None
    if code == sqlite3.SQLITE_FULL or number in (errno.ENOSPC, errno.EDQUOT):
        return UnavailableError(Text("the disk is full"))
    if code == sqlite3.SQLITE_READONLY or number == errno.EROFS:
        return UnavailableError(Text("the disk is read-only"))
    if getattr(error, "sqlite_errorcode", None) in _UNSHAREABLE:
        return UnavailableError(
            Text("files in the data folder cannot be locked, as happens on some network shares")
        )
    cause = error.strerror if isinstance(error, OSError) else str(error)
    return UnavailableError(Text("the library's file cannot be used ({cause})", cause=cause))


def _try_writing(folder: Path) -> OSError | None:
    try:
        with draft_in(folder) as draft:
            draft.write_bytes(bytes(_TRIAL_SIZE))
    except OSError as error:
        return error
    return None
