"""Opens copies of a data folder, and kills each opening one step later than the one before.

A step is a call to SQLite or to the file system. Each opening is a fork, which is quick.
"""

import itertools
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from game.catalog import Catalog
from game.storage.library import Library

STEPS = {"connect", "execute", "backup", "__exit__", "close", "open", "replace", "unlink", "fsync"}


def folders_left_by_kills(original):
    """The last of them was not killed."""
    if not hasattr(os, "fork"):
        pytest.skip("needs fork")
    copies = original.with_name("killed")
    command = [sys.executable, "-m", __name__, original, copies]
    subprocess.run(command, cwd=Path(__file__).parents[3], check=True)
    return sorted(copies.iterdir(), key=lambda folder: int(folder.name))


def open_until(folder, catalog, last_step):
    steps = itertools.count()

    def watch(frame, event, called):
        if event == "c_call" and called.__name__ in STEPS and next(steps) == last_step:
            os.kill(os.getpid(), signal.SIGKILL)

    sys.setprofile(watch)
    library = Library(folder, catalog)
    library.search()
    library.close()
    os._exit(0)


def main(original, copies):
    catalog = Catalog.installed()
    for step in itertools.count():
        folder = shutil.copytree(original, copies / str(step))
        if os.fork() == 0:
            open_until(folder, catalog, step)
        status = os.waitstatus_to_exitcode(os.wait()[1])
        if status != -signal.SIGKILL:
            sys.exit(status)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
