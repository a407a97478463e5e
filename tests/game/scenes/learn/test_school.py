"""Lessons and puzzles, worked by each device."""

import pytest

from game.storage.progress import ProgressFile
from tests.game.scenes.coaching import solve, tracker
from tests.game.scenes.driver import DEVICES, Mouse

each_device = pytest.mark.parametrize("device", DEVICES)


@each_device
def test_a_lesson_and_a_puzzle_are_played_and_stored(sit, home, device):
    sitting = sit()
    hand = device(sitting)
    hand.press(("learn", "xiangqi"))
    hand.press("start")
    assert "cannot jump" in sitting.words()
    solve(sitting, hand)
    hand.press("next")
    assert "The horse" in sitting.words()
    hand.press("back")
    hand.press(("tab", 1))
    hand.press("start")
    solve(sitting, hand)
    assert "Solved!" in sitting.words()
    stored = ProgressFile(home).of("xiangqi", "standard")
    assert (stored.lessons, [each.solved for each in stored.puzzles]) == (["chariot"], [True])


def test_a_hint_fails_a_puzzle_at_once_and_only_once(sit):
    sitting = sit()
    mouse = Mouse(sitting)
    for key in (("learn", "xiangqi"), ("tab", 1), "start", "hint"):
        mouse.press(key)
    first = sitting.scene.task
    assert [each.solved for each in tracker(sitting).progress.puzzles] == [False]
    mouse.press("again")
    solve(sitting, mouse)
    mouse.press("next")
    assert [each.solved for each in tracker(sitting).progress.puzzles] == [False]
    assert sitting.scene.task != first


@pytest.mark.parametrize("variant", ["english", "international"])
def test_puzzles_say_so_when_they_are_for_other_rules(sit, variant):
    sitting = sit()
    sitting.arcade.preferences.change(variants={"checkers": variant})
    for key in (("learn", "checkers"), ("tab", 1)):
        Mouse(sitting).press(key)
    assert ("These puzzles use the English rules." in sitting.words()) == (variant != "english")
    Mouse(sitting).press("start")
    assert "English · " in sitting.words()
