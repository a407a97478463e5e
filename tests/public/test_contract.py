"""Pins the API on which other people's plugins depend."""

import subprocess
import sys
from pathlib import Path

from game.api import API_VERSION
from tests.public.surface import surface

PIN = Path(__file__).with_name(f"api-{API_VERSION}.txt")


def test_nothing_is_gone_or_changed():
    lost = sorted(set(PIN.read_text(encoding="utf-8").splitlines()) - set(surface()))
    assert lost == [], "this breaks plugins, unless it only adds an optional parameter"


def test_every_addition_is_pinned():
    new = sorted(set(surface()) - set(PIN.read_text(encoding="utf-8").splitlines()))
    assert new == [], f"if these are meant to be public for good, add them to {PIN.name}"


def test_a_simple_game_is_searched_without_pygame():
    code = (
        "import sys; from game.cli import main;"
        "sys.exit(main(['best', sys.argv[1], '--time', '0.01']) or 'pygame' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code, "hex"], check=True)
