"""Adding a person's own engine."""

import sys

import pytest

from game.storage.engines import SavedEngine
from tests.conftest import ROOT
from tests.game.scenes.driver import Gamepad

FAKE = ROOT / "tests" / "ai" / "fake_engine.py"
posix = pytest.mark.skipif(sys.platform == "win32", reason="signals and scripts are POSIX's")


@posix
def test_an_engine_is_added_tried_and_played_with_a_gamepad(sit, tmp_path):
    program = tmp_path / "my engine"
    program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{FAKE}" "$1"\n')
    program.chmod(0o755)
    (tmp_path / "notes.txt").touch()
    sitting = sit()
    pad = Gamepad(sitting)
    sitting.arcade.preferences.change(folder=str(tmp_path), side="second")
    for key in ("settings", "engines", "add"):
        pad.press(key)
    assert [entry.path.name for entry in sitting.scene.entries] == ["home", "my engine"]
    pad.press(("entry", 1))
    form = sitting.scene
    while form.engine.game != "xiangqi":
        pad.press("plays")
    for key in ("words", *(("key", char) for char in "h2e2"), "done", "try"):
        pad.press(key)
    sitting.until(lambda: form.verdict)
    assert "It works." in sitting.words()

    sitting = sit()
    for key in (("new", "xiangqi"), ("opponent", 2), "start"):
        Gamepad(sitting).press(key)
    table = sitting.scene.table
    sitting.until(table.tree.moves)
    assert table.tree.moves() == ("h2e2",)
    assert table.record().tags["Red"] == "my engine"


def test_arguments_are_words_and_never_shell_syntax():
    engine = SavedEngine("E", "g", "v", "/a b/e", r'hub "C:\my nets\a.nn" $HOME; "open')
    assert engine.command == ("/a b/e", "hub", r"C:\my nets\a.nn", "$HOME;", "open")
