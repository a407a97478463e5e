"""Setting up a position."""

import pytest

from game.api import Piece, Side
from tests.game.scenes.driver import DEVICES


@pytest.mark.parametrize("device", DEVICES)
def test_the_editor_names_what_is_wrong_and_plays_what_is_right(sit, device):
    sitting = sit()
    hand = device(sitting)
    hand.press(("new", "xiangqi"))
    hand.press("edit")
    editor = sitting.scene
    hand.press(("tool", "erase"))
    hand.point("e9")
    assert "general" in str(editor.problem)
    assert sitting.scene.controls.targets["play"].press is None
    hand.press(("tool", Piece(Side.SECOND, "general")))
    hand.point("e8")
    hand.press("play")
    hand.press("start")
    assert sitting.scene.table.tree.board.fen().startswith("rnba1abnr/4k4/")
