"""How to play, and how the variants differ."""

import pytest

from tests.game.scenes.driver import DEVICES, Mouse


@pytest.mark.parametrize("device", DEVICES)
def test_the_guide_acts_out_its_pages(sit, device):
    sitting = sit()
    hand = device(sitting)
    hand.press(("new", "checkers"))
    hand.press("guide")
    guide = sitting.scene
    hand.press("next")
    while not guide.pages[guide.index].moves:
        hand.press("next")
    sitting.wait(1.8)
    assert len(guide.tree.moves()) == 1
    hand.press("again")
    assert not guide.tree.moves()


def test_one_tap_shows_how_the_variant_differs(sit):
    sitting = sit()
    sitting.start("checkers", variant="russian")
    Mouse(sitting).press("rules")
    assert "Also backward" in sitting.words()
