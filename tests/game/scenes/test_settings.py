"""The settings, the guide, and what the person is told at launch."""

import json

import pygame
import pytest

from game.app import loop
from game.storage.settings import FILE_NAME
from game.ui.toolkit.theme import THEMES
from tests.game.scenes.driver import DEVICES, Mouse


@pytest.mark.parametrize("device", DEVICES)
def test_the_language_changes_at_once_and_is_remembered(sit, device):
    sitting = sit()
    for key in ("settings", "language", "language"):
        device(sitting).press(key)
    assert "設定" in sitting.words()
    assert "棋譜庫" in sit(language=None).words()


@pytest.mark.parametrize(
    ("language", "chosen", "label"),
    [("en", {}, "H2+3"), ("zh_Hans", {}, "马二进三"), ("zh_Hant", {"xiangqi": "wxf"}, "H2+3")],
)
def test_the_move_list_follows_the_language_until_a_notation_is_chosen(
    sit, language, chosen, label
):
    sitting = sit(language=language)
    sitting.arcade.change(notations=chosen)
    sitting.start("xiangqi", ["h0g2"])
    assert label in sitting.words()


def test_every_theme_and_piece_set_has_a_look_of_its_own(sit):
    sitting, pictures = sit(), set()
    for theme in THEMES:
        for game, pieces in (("checkers", ""), ("xiangqi", "characters"), ("xiangqi", "pictures")):
            sitting.arcade.change(theme=theme, piece_sets={game: pieces})
            sitting.start(game)
            pictures.add(sitting.picture())
    assert len(pictures) == 9


def test_a_muted_game_is_silent(sit):
    sitting = sit()
    sitting.start("checkers")
    sitting.enter("11-15")
    sitting.key(pygame.K_m, pygame.KMOD_CTRL)
    sitting.enter("22-18", "15x22")
    assert len(sitting.sounds) == 1


def test_the_size_of_the_window_is_remembered(sit):
    sit(size=None).arcade.window.resize((700, 500))
    assert sit(size=None).canvas.size == (700, 500)


def test_a_damaged_settings_file_is_set_aside_and_the_person_is_told(sit, home):
    home.mkdir()
    (home / FILE_NAME).write_text("{ not json")
    assert "The settings file was damaged" in sit().words()
    assert [path.read_text() for path in home.glob("*damaged*")] == ["{ not json"]


def test_one_bad_engine_in_the_settings_costs_no_other_setting(sit, home):
    home.mkdir()
    (home / FILE_NAME).write_text(json.dumps({"theme": "stone", "engines": [{"name": 3}]}))
    arcade = sit().arcade
    assert (arcade.settings.theme, arcade.engines()) == ("stone", [])


def test_a_game_goes_on_where_nothing_can_be_saved_and_says_so(sit, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("RIVERJUMP_HOME", str(tmp_path / "file" / "home"))
    sitting = sit()
    told = ""
    while "ok" in sitting.scene.controls.targets:
        told += sitting.words()
        Mouse(sitting).press("ok")
    assert "Games cannot be saved" in told
    table = sitting.start("checkers")
    sitting.enter("11-15", "22-18")
    assert len(table.tree.moves()) == 2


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


def test_the_loop_dozes_when_all_is_still_and_wakes_for_a_key(sit, monkeypatch):
    sitting, now, updates = sit(), [0.0], []
    naps = []
    monkeypatch.setattr(loop.time, "time", lambda: now[0])
    monkeypatch.setattr(loop.time, "perf_counter", lambda: now[0])
    monkeypatch.setattr(
        loop.time, "sleep", lambda s: (naps.append(s), now.append(now.pop() + loop.FRAME))
    )
    monkeypatch.setattr(sitting.loop, "warm_up", lambda: None)
    frames = sitting.loop.frames()
    for _ in range(120):
        next(frames)
    monkeypatch.setattr(sitting.scene, "update", lambda elapsed: bool(updates.append(elapsed)))
    assert not any(next(frames).shown for _ in range(60))
    assert len(updates) <= 4
    assert (naps[0], naps[-1]) == pytest.approx((loop.FRAME, loop.GLANCE), abs=1e-4)
    assert sum(updates) == pytest.approx(1, abs=0.3)
    pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_DOWN, mod=0))
    assert next(frames).shown
