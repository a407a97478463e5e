"""Measures the real arcade in a process of its own, with a data folder that is thrown away.

It opens a window where there is a display. Elsewhere it draws everything and shows nothing, which
leaves out what the desktop takes to show a frame; the figure `in_a_window` says which it was.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path

from game.api import InputError, Text


def perform(script: str, *arguments: object, home: Path | None = None) -> dict[str, float]:
    """The figures that a function of `_scripts` returns."""
    with tempfile.TemporaryDirectory() as scratch:
        environment = {**os.environ, "RIVERJUMP_HOME": str(home or scratch)}
        if sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & environment.keys():
            environment.setdefault("SDL_VIDEODRIVER", "dummy")
        command = [sys.executable, "-m", __name__, json.dumps([script, *arguments])]
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2]
        raise InputError(Text("the screen cannot be measured: {cause}", cause=cause))
    figures: dict[str, float] = json.loads(done.stdout.splitlines()[-1])
    return figures


def _first_frame(launched: float) -> dict[str, float]:
    """Apart from the other scripts, which import screens that a launch does not wait for."""
    from game.app.launch import launch

    with ExitStack() as cleanup:
        next(launch(cleanup, (1280, 800), "en").frames())
        return {"seconds": time.time() - launched}


def _main() -> None:
    from game.app.environment import prepare_imports

    prepare_imports()
    script, *arguments = json.loads(sys.argv[1])
    if script == "first_frame":
        act = _first_frame
    else:
        act = getattr(import_module("game.bench._scripts"), script)
    print(json.dumps(act(*arguments)))


if __name__ == "__main__":
    _main()
