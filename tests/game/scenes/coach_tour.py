"""The coach's part of the tour. Its reviews come ready-made, and need no search."""

import math

from game.api import Side
from game.api.coach import Line
from game.coach.tracker import ProgressTracker
from game.play.players import seat
from game.play.tree import MoveTree
from game.storage.progress import Blunder
from tests.game.scenes.driver import Mouse


def played(game, moves, variant=None):
    tree = MoveTree.starting(game, variant or game.variant().name)
    for move in moves:
        tree.play(move)
    return tree.record


def store_review(arcade, game, record, chances):
    """As if a search had found these chances for the first side, and another move each time."""
    board, lines = game.board(record.variant, record.fen), []
    lead = game.coach(record.variant).lead
    for move, share in zip([*record.moves(), None], chances, strict=True):
        best = next((each for each in board.legal_moves() if each != move), move)
        score = round(lead * math.log(share / (1 - share), 4)) * (
            1 if board.turn is Side.FIRST else -1
        )
        lines.append(Line((best,), score, None, share, 9))
        if move:
            board.push(move)
    arcade.reviews.store(record, lines, done=True)


def learning(sitting, name):
    arcade, mouse, game = sitting.arcade, Mouse(sitting), sitting.game(name)
    tracker = ProgressTracker(arcade.progress, game, game.variant().name)
    coach, start = game.coach(tracker.variant), game.board(tracker.variant)
    for index, level in enumerate(["beginner", "casual", "casual", "club", "grandmaster"]):
        tracker.count_game(level, 2 - index % 3, rated=index < 4)
    tracker.count_lesson(coach.lessons()[0])
    tracker.count_puzzle(coach.puzzles()[0], solved=True)
    tracker.count_blunder(Blunder(start.fen(), *start.legal_moves()[:2], 0), mended=False)
    sitting.navigator.home()
    sitting.navigator.school(game)
    sitting.redraw()
    for index, tab in enumerate(["lessons", "puzzles", "progress"]):
        mouse.press(("tab", index))
        yield f"{tab}-{name}"
    for key in (("tab", 0), ("lesson", 2), "hint", "hint"):
        mouse.press(key)
    yield f"lesson-{name}"
    for key in ("back", ("tab", 1), "start"):
        mouse.press(key)
    exercise = sitting.scene.exercise
    while not exercise.is_solved:
        sitting.enter(exercise.solution)
        sitting.until(lambda: not exercise.has_script)
    yield f"puzzle-{name}"


def reviewing(sitting, name, moves, variant=None):
    arcade, mouse, game = sitting.arcade, Mouse(sitting), sitting.game(name)
    record = played(game, moves, variant)
    sitting.navigator.home()
    sitting.navigator.review(game, record, None)
    yield f"reviewing-{name}"
    sitting.navigator.home()
    swings = [0.5, 0.52, 0.5, 0.43, 0.45, 0.2, 0.35, 0.33, 0.6]
    store_review(arcade, game, record, (swings + [0.62] * len(moves))[: len(moves) + 1])
    sitting.navigator.review(game, record, None)
    yield f"review-{name}"
    mouse.press("turn")
    yield f"turning-point-{name}"
    mouse.press("retry")
    yield f"retry-{name}"
    sitting.navigator.home()
    sitting.navigator.analyse(game, record)
    analysis = sitting.scene.analyser.analysis
    sitting.until(lambda: len(analysis.lines) == 3 and analysis.lines[0].depth > 3)
    yield f"analysis-{name}"
    sitting.navigator.home()


def helped(sitting, name, moves):
    sitting.arcade.preferences.change(threats=True)
    table = sitting.start(name, moves, players=seat("club", Side.FIRST))
    Mouse(sitting).press("hint")
    Mouse(sitting).press("hint")
    sitting.until(lambda: sitting.scene.adviser.hint.move)
    yield "hint"
    table.resign(Side.FIRST)
    sitting.wait(0.8)
    yield "result-with-help"
