"""Tests an installed or packaged `riverjump` from outside: in another folder, with an empty PATH.

python -m tools.packaging.smoke PROGRAM
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import Any

import psutil

from tools.packaging.contents import ROOT

GROUPS = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["entry-points"]
BUNDLED = [*GROUPS["riverjump.plugins"], *GROUPS["riverjump.shelf"]]
EXAMPLES = sorted(ROOT.glob("examples/*.py"))
FIRST_FRAME = 1.5  # seconds
PATIENCE = 60.0


class Installation:
    def __init__(self, program: Path, folder: Path) -> None:
        self._program, self._folder = program, folder
        self._environment = {
            **{name: os.environ[name] for name in ("SYSTEMROOT", "TEMP") if name in os.environ},
            "PATH": "",
            "RIVERJUMP_HOME": str(folder / "home"),
            "SDL_VIDEODRIVER": "dummy",
            "SDL_AUDIODRIVER": "dummy",
        }
        (folder / "home" / "plugins").mkdir(parents=True)
        for example in EXAMPLES:
            shutil.copy(example, folder / "home" / "plugins")

    def run(self, *words: str) -> str:
        done = subprocess.run(
            [self._program, *words],
            cwd=self._folder,
            env=self._environment,
            capture_output=True,
            text=True,
        )
        require(done.returncode == 0, f"`{' '.join(words)}` failed: {done.stdout}{done.stderr}")
        require("not compiled" not in done.stderr, "the kernels are not compiled")
        return done.stdout

    def ask(self, *words: str) -> Any:
        return json.loads(self.run(*words, "--json"))

    def first_choice(self, game: str, variant: str) -> list[str]:
        """The words for a game's first position in which a player, and not chance, is to act."""
        moves: list[str] = []
        while True:
            words = [game, "--variant", variant, "--moves", " ".join(moves)]
            status = self.ask("status", *words)
            if status["turn"] != "chance":
                return words
            moves.append(status["legal"][0])

    @contextmanager
    def window(self, *words: str, **variables: str) -> Iterator["subprocess.Popen[bytes]"]:
        environment = self._environment | variables
        command, pipe = [str(self._program), *words], subprocess.PIPE
        with subprocess.Popen(command, cwd=self._folder, env=environment, stdout=pipe) as arcade:
            try:
                yield arcade
            finally:
                arcade.terminate()
                arcade.communicate(
                    timeout=PATIENCE
                )  # the pipe closes once its helpers are gone too

    def first_frame(self) -> tuple[float, float]:
        """Seconds of the clock and of the CPU until SDL gets a picture, which its dummy saves."""
        for frame in self._folder.glob("SDL_window*"):
            frame.unlink()
        began = time.monotonic()
        with self.window("--size", "1280x800", SDL_VIDEO_DUMMY_SAVE_FRAMES="1") as arcade:
            wait_for(arcade, lambda: any(self._folder.glob("SDL_window*")), "no frame was shown")
            return time.monotonic() - began, sum(psutil.Process(arcade.pid).cpu_times()[:2])

    def play_against_the_ai(self, game: str, language: str) -> None:
        def has_moved() -> bool:
            return any(
                each["game"] == game and each["moves"] for each in self.ask("library")["games"]
            )

        words = ("play", game, "--level", "club", "--side", "second", "--lang", language)
        with self.window(*words) as arcade:
            wait_for(arcade, has_moved, f"the AI did not move in {game}")
            helpers = psutil.Process(arcade.pid).children(recursive=True)
            require(bool(helpers), "the AI has no process of its own")
            if sys.platform == "linux":
                libraries = [each.path for helper in helpers for each in helper.memory_maps()]
                require(not any("SDL" in path for path in libraries), "the AI process loaded SDL")

    def log(self) -> str:
        return (self._folder / "home" / "riverjump.log").read_text(encoding="utf-8")


def require(condition: bool, complaint: str) -> None:
    if not condition:
        sys.exit(f"the smoke test failed: {complaint}")


def wait_for(
    arcade: "subprocess.Popen[bytes]", condition: Callable[[], bool], complaint: str
) -> None:
    deadline = time.monotonic() + PATIENCE
    while not condition():
        require(arcade.poll() is None and time.monotonic() < deadline, complaint)
        time.sleep(0.01)


def test(program: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        trial = Installation(program.absolute(), Path(folder))
        games = {game["name"]: game["variants"] for game in trial.ask("games")}
        expected = [*BUNDLED, *(example.stem.replace("_", "-") for example in EXAMPLES)]
        require(list(games) == expected, f"it has the games {list(games)}, not {expected}")
        for game, language in zip(games, cycle(("en", "zh_Hant", "zh_Hans"))):
            for variant in games[game]:  # Grandmaster reads every data file that a variant has
                trial.ask("best", *trial.first_choice(game, variant), "--time", "0.1")
            if trial.ask("status", game).get("players", 2) > 1:  # a solitaire has no opponent
                trial.play_against_the_ai(game, language)
            print(f"the AI has moved in {game}", flush=True)
        trial.run("new-plugin", "fresh")
        trial.run("check-plugin", "fresh", "--games", "1")
        require(" ERROR " not in trial.log(), f"its log has errors:\n{trial.log()}")
        seconds, busy = min(trial.first_frame() for _ in range(3))
        print(f"first frame after {seconds:.2f} s ({busy:.2f} s of CPU), at best of 3")
        require(seconds <= FIRST_FRAME, f"the first frame took more than {FIRST_FRAME} s")
    print("the smoke test has passed")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", metavar="PROGRAM", type=Path)
    test(parser.parse_args().program)
