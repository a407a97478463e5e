"""The coach on the screen, worked by each device."""

import sys
from dataclasses import asdict

import pygame
import pytest

from game.api import Side
from game.coach import review as reviewing
from game.coach.tracker import ProgressTracker
from game.play.players import seat
from game.scenes.study import study
from game.scenes.study.review import ReviewScene
from game.scenes.table.result import ResultScene
from game.storage.engines import SavedEngine
from game.storage.progress import Played, ProgressFile
from tests.conftest import ROOT
from tests.game.scenes.coach_tour import played, store_review
from tests.game.scenes.driver import DEVICES, Mouse, Touch

each_device = pytest.mark.parametrize("device", DEVICES)
FORK = "3aka3/9/r8/3N5/9/9/9/9/9/3K5 w"
BLUNDER = ["h2e2", "h9g7", "h0g2", "i9h9", "i0h0", "b9c7", "h0h7", "h9h7"]
SWING = [0.5] * 7 + [0.1] * 2


def xiangqi(sitting):
    return sitting.game("xiangqi")


def tracker(sitting):
    return ProgressTracker(sitting.arcade.progress, xiangqi(sitting), "standard")


def sit_down(sitting, fen=None, moves=()):
    sitting.start("xiangqi", moves, fen, players=seat("beginner", Side.FIRST))
    return sitting.scene


def play_a_move_each(sitting):
    table = sitting.scene.table
    plies = len(table.tree.steps)
    sitting.enter(table.tree.board.legal_moves()[0])
    sitting.until(lambda: len(table.tree.steps) == plies + 2)


def resign(sitting):
    sitting.scene.table.resign(Side.FIRST)
    sitting.until(lambda: isinstance(sitting.scene, ResultScene))


def solve(sitting, hand):
    exercise = sitting.scene.exercise
    while not exercise.is_solved:
        for point in exercise.tree.board.routes(exercise.solution)[0]:
            hand.point(point)
        sitting.until(lambda: exercise.awaits_move or exercise.is_solved)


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


@each_device
def test_a_hint_marks_the_piece_and_then_gives_the_move_and_its_reason(sit, device):
    sitting = sit()
    scene, hand = sit_down(sitting, FORK), device(sitting)
    hand.press("hint")
    sitting.until(lambda: scene.adviser.hint.points)
    assert tuple(scene.area.board.marks.noted) == ("d6",)
    assert "Wins" not in sitting.words()
    hand.press("hint")
    assert "H6+7 · Wins a chariot" in sitting.words()


def test_threats_are_marked_only_if_the_settings_ask(sit):
    sitting = sit()
    scene = sit_down(sitting, "3aka3/9/3r5/9/3N5/9/9/9/4A4/4K4 w")
    assert scene.adviser.threats == ()
    plain = sitting.picture()
    sitting.arcade.change(threats=True)
    sitting.wait(0.3)
    sitting.redraw()
    assert scene.adviser.threats == ("d5",)
    assert sitting.picture() != plain


def test_a_game_is_rated_once_even_if_its_end_is_taken_back(sit):
    sitting = sit()
    scene = sit_down(sitting)
    play_a_move_each(sitting)
    resign(sitting)
    assert "Rating" in sitting.words()
    sitting.key(pygame.K_PAGEUP)
    assert scene.table.outcome is None

    sitting = sit()
    Mouse(sitting).press("continue")
    resign(sitting)
    assert "With help: not rated" in sitting.words()
    assert tracker(sitting).progress.games == [Played("beginner", 0, rated=True)]


@pytest.mark.parametrize(("key", "mark"), [("hint", "hints"), ("undo", "take-backs")])
def test_help_marks_a_game_for_good_and_leaves_it_unrated(sit, key, mark):
    sitting = sit()
    scene = sit_down(sitting)
    play_a_move_each(sitting)
    play_a_move_each(sitting)
    Mouse(sitting).press(key)
    sitting.until(lambda: scene.table.aids)

    sitting = sit()
    Mouse(sitting).press("continue")
    table = sitting.scene.table
    resign(sitting)
    assert tracker(sitting).progress.games == [Played("beginner", 0, rated=False)]
    assert sitting.arcade.library.load(table.slot.id).record.tags["Help"] == mark
    Mouse(sitting).press("home")
    Mouse(sitting).press("library")
    assert "With help" in sitting.words()


def test_the_blunders_of_a_reviewed_game_come_back_as_puzzles(sit, monkeypatch):
    monkeypatch.setattr(reviewing.Review.__init__, "__defaults__", (0.03,))
    sitting = sit()
    sit_down(sitting, moves=BLUNDER)
    resign(sitting)
    assert tracker(sitting).progress.games == [Played("beginner", 0, rated=False)]  # it was set up
    Mouse(sitting).press("review")
    assert "Reviewing" in sitting.words()
    sitting.until(lambda: sitting.scene.review.is_done)

    sitting = sit()
    again = ReviewScene(sitting.arcade, xiangqi(sitting), played(xiangqi(sitting), BLUNDER), None)
    assert again.review.is_done
    mouse = Mouse(sitting)
    for key in (("learn", "xiangqi"), ("tab", 1), "blunders"):
        mouse.press(key)
    assert "R2+7" in sitting.words()
    solve(sitting, mouse)
    mouse.press("next")
    assert "To put right: 0" in sitting.words()


@each_device
def test_a_turning_point_can_be_tried_again_before_its_answer_shows(sit, device):
    sitting = sit()
    game, hand = xiangqi(sitting), device(sitting)
    store_review(sitting.arcade, game, played(game, BLUNDER), SWING)
    study.study_record(sitting.arcade, played(game, BLUNDER))
    sitting.redraw()
    hand.press("review")
    hand.press("turn")
    assert "Blunder R2+7 · 50% → 10%" in sitting.words()
    assert "Best was" not in sitting.words()
    hand.press("retry")
    solve(sitting, hand)
    hand.press("next")
    assert "Best was" in sitting.words()


@pytest.mark.parametrize("device", [Mouse, Touch])
def test_a_tap_on_the_graph_goes_to_that_move(sit, device):
    sitting = sit()
    game = xiangqi(sitting)
    store_review(sitting.arcade, game, played(game, BLUNDER), SWING)
    sitting.arcade.stack.push(ReviewScene(sitting.arcade, game, played(game, BLUNDER), None))
    sitting.redraw()
    device(sitting).press("graph")
    assert sitting.scene.tree.moves() == tuple(BLUNDER[:4])
    sitting.key(pygame.K_RIGHT)
    assert len(sitting.scene.tree.steps) == 5


def test_a_finished_review_is_shown_in_one_frame_and_stored_in_the_next(sit, monkeypatch):
    monkeypatch.setattr(reviewing.Review.__init__, "__defaults__", (0.03,))
    sitting = sit()
    record = played(xiangqi(sitting), BLUNDER[:2])
    sitting.arcade.stack.push(ReviewScene(sitting.arcade, xiangqi(sitting), record, None))
    sitting.until(lambda: sitting.scene.review.is_done)
    assert not sitting.arcade.reviews.load(record)[1]
    sitting.send()
    assert sitting.arcade.reviews.load(record)[1]


def test_cancelling_a_review_frees_the_ai(sit):
    sitting = sit()
    game = xiangqi(sitting)
    sitting.arcade.stack.push(ReviewScene(sitting.arcade, game, played(game, BLUNDER), None))
    sitting.send()
    assert sitting.arcade.worker.request
    Mouse(sitting).press("cancel")
    assert (sitting.arcade.worker.request, len(sitting.arcade.stack.scenes)) == (None, 1)


@each_device
def test_a_line_of_the_analysis_can_be_followed(sit, device):
    sitting = sit()
    game, hand = xiangqi(sitting), device(sitting)
    study.study_record(sitting.arcade, played(game, BLUNDER[:7]))
    scene = sitting.scene
    scene.tree.to_end()
    sitting.redraw()
    hand.press("analyse")
    analysis = scene.analyser.analysis
    sitting.until(lambda: len(analysis.lines) == 3 and analysis.lines[0].depth > 3)
    assert analysis.chances < 0.3
    hand.press(("line", 0))
    assert scene.tree.moves() == tuple(BLUNDER)
    hand.press("analyse")
    assert sitting.arcade.worker.request is None


def test_the_analysis_can_be_given_to_an_added_engine(sit):
    sitting = sit()
    fake = ROOT / "tests" / "ai" / "fake_engine.py"
    engine = SavedEngine("Fake", "xiangqi", "standard", sys.executable, f'"{fake}" a3a4')
    sitting.arcade.change(engines=[asdict(engine)])
    study.study_record(sitting.arcade, played(xiangqi(sitting), BLUNDER))
    sitting.redraw()
    for key in ("menu", "engine", "engine", "ok"):
        Mouse(sitting).press(key)
    sitting.until(lambda: sitting.scene.analyser.analysis.lines)
    assert "+0.2 P9+1" in sitting.words()
    assert sitting.arcade.settings.analyst == "Fake"
