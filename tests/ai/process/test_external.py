import sys
from contextlib import closing
from pathlib import Path

import pytest

from ai.process.external import EngineProcess


@pytest.mark.parametrize(("argument", "stays"), [("hub", False), ("book.bin", True)])
def test_an_engine_runs_beside_itself_unless_it_is_given_a_file_here(
    tmp_path, monkeypatch, argument, stays
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "book.bin").touch()
    command = [sys.executable, "-Sc", "import os; print(os.getcwd())", argument]
    with closing(EngineProcess(command)) as engine:
        folder = Path(next(engine.lines(60)))
    assert folder.samefile(tmp_path if stays else Path(sys.executable).parent)
