"""Seats, dice, hands and secrets on the screen."""

import json
import wave

import pygame
import pytest

from game.api import HAND, NOBODY, Side, Text
from game.api.watchdog import watching_plugins
from game.catalog import Catalog
from game.play.clock import TimeControl
from game.play.players import seat, seat_all
from game.scenes.table.result import ResultScene
from game.scenes.table.table import TableScene
from game.ui.input.actions import Action
from game.ui.sound import Sound, Speaker
from tests.game.play.test_seats import GAMES, play_on
from tests.game.plugins import drop_in, noughts
from tests.game.scenes.driver import DEVICES, Gamepad, Mouse
from tests.game.scenes.test_layout import SIZES, proofread  # noqa: F401

ALL_SIZES = [*SIZES, (720, 720)]
CROWD = (GAMES / "dice_race.py").read_text().replace("(2, 3, 4)", "(2, 1, 3, 4, 6)")
CROWD = CROWD.replace(
    "        return Outcome.ranked",
    "        if home == [2]:\n"
    "            return Outcome.win(state.turn, 'Both men are home')\n"
    "        return Outcome.ranked",
)


@pytest.fixture
def arcade(sit, home):
    """With the four small games, of which the race takes from one to six."""
    for path in GAMES.glob("*.py"):
        drop_in(home, path.name, CROWD if path.stem == "dice_race" else path.read_text("utf-8"))
    return sit


def race(sitting, count, **terms):
    fen = sitting.game("dice-race").starting_fen("standard", count)
    return sitting.start("dice-race", fen=fen, players=seat_all([None] * count), **terms)


def dealt(sitting, *cards, players=None):
    return sitting.start("high-card", cards, players=players or seat("beginner", Side.FIRST))


@pytest.mark.parametrize("device", DEVICES)
def test_three_seats_are_chosen_and_a_roll_is_played_by_every_device(arcade, device):
    sitting = arcade()
    hand = device(sitting)
    for key in (("new", "dice-race"), ("players", 2), ("second", 0), ("third", 0), "start"):
        hand.press(key)
    table = sitting.scene.table
    assert (len(table.people), table.is_set_up) == (3, False)
    sitting.until(lambda: table.awaits_person)
    (move,) = table.tree.board.legal_moves()
    for point in move.split("-"):
        hand.point(point)
    assert table.tree.moves()[1] == move
    assert Sound.DICE in sitting.sounds


def test_the_ai_plays_the_other_seats_and_the_game_is_continued(arcade):
    sitting = arcade()
    for key in (("new", "dice-race"), ("players", 3), "start"):
        Mouse(sitting).press(key)
    table = play_on(sitting.scene.table, 1)
    sitting.until(lambda: table.awaits_person)
    moves = table.tree.moves()
    assert len(moves) == 9
    sitting = arcade()
    assert "Move 2" in sitting.words()
    Mouse(sitting).press("continue")
    assert sitting.scene.table.tree.moves() == moves


def test_a_move_is_taken_while_the_dice_still_tumble(arcade):
    sitting = arcade(motion=True)
    table = race(sitting, 2)
    assert sitting.board().dice.is_tumbling
    sitting.enter(table.tree.board.legal_moves()[0])
    assert table.turn is Side.SECOND


@pytest.mark.parametrize("device", DEVICES)
def test_a_card_is_played_from_the_hand_by_every_device(arcade, device):
    sitting = arcade()
    table, hand = dealt(sitting, *"123456", players=seat(None, Side.FIRST)), device(sitting)
    sitting.wait(0.5)
    hand.press("ready")
    hand.point(HAND + "3")
    hand.point("a1")
    assert table.tree.moves()[-1] == "3@a1"
    assert HAND + "3" not in sitting.board().placement.held


def test_a_card_is_dragged_from_the_hand(arcade):
    sitting = arcade()
    table, placement = dealt(sitting, *"123456"), sitting.board().placement
    Mouse(sitting).drag(placement.centre(HAND + "5"), placement.centre("a1"))
    assert table.tree.moves()[6] == "5@a1"


def test_no_pixel_depends_on_what_the_viewer_may_not_know(arcade):
    sitting = arcade()

    def picture(cards, players=None):
        dealt(sitting, *cards, players=players)
        sitting.wait(0.5)
        return sitting.picture()

    assert picture("123456") == picture("173852") != picture("723456")
    assert picture("123456", seat(None, Side.FIRST)) == picture("876543", seat(None, Side.FIRST))


def test_only_ready_shows_the_next_hand_and_nothing_can_be_copied(arcade):
    sitting = arcade()
    table, pad = dealt(sitting, *"123456", players=seat(None, Side.FIRST)), Gamepad(sitting)
    sitting.wait(0.5)
    pad.do(Action.BACK)
    assert "resign" in sitting.scene.controls.targets
    assert "copy" not in sitting.scene.controls.targets
    pad.do(Action.BACK)
    sitting.wait(0.5)
    assert (sitting.scene.title, table.tree.viewer) == (Text("Pass the device"), NOBODY)


def test_a_tap_anywhere_in_a_column_drops_a_stone_and_the_board_never_flips(arcade):
    sitting = arcade()
    table = sitting.start("drop-four", players=seat(None, Side.SECOND))
    for _ in range(5):
        Mouse(sitting).point("b4")
    Gamepad(sitting).do(Action.EXTRA)
    assert table.tree.moves() == ("b1", "b2", "b3", "b4")
    assert "That column is full" in sitting.words()
    assert sorted(sitting.board().stops) == ["a1", "c1", "d1", "e1"]
    assert not sitting.board().flipped
    assert "flip" not in sitting.scene.controls.targets


def test_a_game_with_luck_ends_in_a_ranking_and_a_replay_without_a_coach(arcade, riverjump):
    sitting = arcade()
    table = race(sitting, 4)
    assert "hint" not in sitting.scene.controls.targets
    play_on(table, 999)
    sitting.wait(1)
    assert isinstance(sitting.scene, ResultScene)
    assert f"1 {table.terms.players[table.outcome.result.winner].title}" in sitting.words()
    assert "review" not in sitting.scene.controls.targets
    Mouse(sitting).press("study")
    assert not {"review", "analyse"} & sitting.scene.controls.targets.keys()
    for _ in table.tree.steps:
        Gamepad(sitting).do(Action.NEXT)
    assert sitting.board().sight.stacks == table.tree.board.stacked_pieces()
    sitting.navigator.library()
    assert "Player 1 – Player 2 – Player 3 – Player 4" in sitting.words()
    assert f"{table.sides[table.outcome.result.winner]} won" in sitting.words()
    (stored,) = json.loads(riverjump("library", "--json").out)["games"]
    assert stored["result"] == table.outcome.result


@pytest.mark.parametrize("count", [1, 3, 6])
def test_any_number_of_seats_fits_every_size_and_language(arcade, proofread, count):  # noqa: F811
    sitting = arcade()
    sitting.arcade.preferences.change(seats={"dice-race": "person " + "ai " * (count - 1)})
    sitting.navigator.new_game(sitting.game("dice-race"))
    found = list(proofread(sitting, ALL_SIZES))
    table = play_on(race(sitting, count, time=TimeControl(600)), 2)
    found += proofread(sitting, ALL_SIZES)
    play_on(table, 999)
    sitting.wait(1)
    found += proofread(sitting, ALL_SIZES)
    sitting.navigator.replay(table)
    found += proofread(sitting, ALL_SIZES)
    assert not found, "\n".join(found)


def test_hands_and_a_full_home_fit_every_size_and_language(arcade, proofread):  # noqa: F811
    sitting = arcade()
    found = list(proofread(sitting, ALL_SIZES))
    assert not any(scroll.reach for scroll in sitting.scene.controls.scrolls)
    dealt(sitting, *"123456")
    found += proofread(sitting, ALL_SIZES)
    assert "0 : 0" in sitting.words()
    assert not found, "\n".join(found)


def test_a_games_own_sound_takes_the_place_of_ours(sit, home, tmp_path):
    with wave.open(str(path := tmp_path / "click.wav"), "wb") as file:
        file.setparams((1, 2, 44100, 0, "NONE", ""))
        file.writeframes(bytes(44100))
    body = f"def sound_of(self, state, move): return __import__('pathlib').Path({str(path)!r})"
    drop_in(home, "changed.py", noughts(body))
    sitting = sit()
    sitting.start("changed")
    sitting.enter("a1")
    assert sitting.sounds == [path]
    speaker = Speaker()
    speaker.open()
    speaker.play(tmp_path / "absent.wav", 1)
    speaker.play(path, 1)
    assert pygame.mixer.Channel(1).get_sound().get_length() == 0.5


def test_a_game_that_was_started_by_path_is_continued(sit, monkeypatch):
    with monkeypatch.context() as patch:
        catalog, _ = Catalog.given(str(GAMES / "drop_four.py"))
        patch.setattr(Catalog, "installed", lambda: catalog)
        sit().start("drop-four", ["c1"])
    sitting = sit()
    Mouse(sitting).press("continue")
    assert sitting.scene.table.tree.moves() == ("c1",)


def test_rules_that_hang_give_the_window_back(sit, home):
    body = """
    def play(self, state, move):
        while move == "c3": pass
        super().play(state, move)
    """
    drop_in(home, "changed.py", noughts(body))
    sitting = sit()
    sitting.start("changed", ["a1"])
    sitting.send = lambda *events: sitting.loop.step_safely(events, 0)  # as the real loop does
    with watching_plugins(patience=0.3):
        sitting.enter("c3")
    assert "play has not returned" in sitting.words()
    Mouse(sitting).press("ok")
    Mouse(sitting).press("continue")
    assert isinstance(sitting.scene, TableScene)
