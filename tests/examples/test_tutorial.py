"""Runs the code of docs/plugins.md. Each block begins with the name of its file."""

import json
import os
import re
import runpy
import subprocess
import sys

import pytest

from game.api import load_game
from game.api.testing import check_plugin
from tests.conftest import ROOT

PAGE = (ROOT / "docs" / "plugins.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```[pc]ython\n(.*?)```", PAGE, re.DOTALL)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tutorial")
    for block in BLOCKS:
        path = folder / re.match(r"# ([\w/.]+)", block)[1]
        path.parent.mkdir(exist_ok=True)
        with path.open("a", encoding="utf-8") as file:
            file.write(block)
    return folder


def test_every_game_on_the_page_keeps_the_contract(folder):
    paths = [path for path in folder.glob("*.py") if not path.name.startswith("test_")]
    assert len(paths) == 3
    for path in paths:
        assert check_plugin(path, games=2)[0].plies
    assert load_game(folder / "pawn_race.py").board("standard").evaluate() == 0


def test_the_tests_on_the_page_pass(folder):
    found = runpy.run_path(str(folder / "test_triangles.py"))
    tests = [each for name, each in found.items() if name.startswith("test_")]
    assert len(tests) == 2
    for test in tests:
        test()


def test_the_kernel_on_the_page_compiles_and_plays(folder, riverjump):
    command = [sys.executable, "-m", "Cython.Build.Cythonize", "-3", "-i", "track/kernel.py"]
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "CFLAGS": "-O0"}
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
    check_plugin(folder / "track", games=2)
    best = json.loads(riverjump("best", folder / "track", "--json").out)
    assert (best["move"], best["win_in"]) == ("c1", 5)


def test_the_game_file_on_the_page_is_read(home, riverjump):
    (home / "game.rjg").write_text(re.search(r"    \[Riverjump.*?\*\n", PAGE, re.DOTALL)[0])
    (game,) = json.loads(riverjump("show", home / "game.rjg", "--json").out)["games"]
    assert (game["game"], game["moves"]) == ("reversi", ["f5", "d6", "c3"])
