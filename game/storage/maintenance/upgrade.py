"""Brings a library up to the latest schema, so that a kill at any point loses nothing."""

import contextlib
import errno
import os
import shutil
import sqlite3
from collections.abc import Callable
from pathlib import Path

from game.storage.maintenance import schema


def upgrade(connection: sqlite3.Connection, before_step: Callable[[int], object]) -> None:
    """Runs each missing step as one transaction, which also stamps the new version.

    `before_step` is given the version that is about to be left, while no other copy can write.
    """
    while schema.version_of(connection) < schema.latest_version():
        with connection:
            connection.execute("BEGIN IMMEDIATE")
            version = schema.version_of(connection)  # another copy may have been quicker
            if version < schema.latest_version():
                before_step(version)
                schema.MIGRATIONS[version](connection)
                connection.execute(f"PRAGMA user_version = {version + 1}")


def back_up(source: sqlite3.Connection, path: Path, version: int) -> None:
    """Copies the library at `path` to a file beside it, which appears whole or not at all."""
    if shutil.disk_usage(path.parent).free < path.stat().st_size:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    backup = Path(f"{path}.version-{version}")
    draft = Path(f"{backup}.part")  # always the same name, so that kills leave no pile of them
    draft.unlink(missing_ok=True)
    try:
        with contextlib.closing(sqlite3.connect(draft)) as copy:
            copy.execute("PRAGMA journal_mode = OFF")
            source.backup(copy)
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(backup)
    finally:
        draft.unlink(missing_ok=True)


def upgraded_in_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    """A copy to read from, where the file itself cannot be upgraded."""
    copy = sqlite3.connect(":memory:", isolation_level=None)
    copy.text_factory = source.text_factory
    source.backup(copy)
    upgrade(copy, lambda version: None)
    return copy
