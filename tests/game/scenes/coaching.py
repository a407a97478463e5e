"""What the tests of the coach's screens share."""

from game.api import Side
from game.coach.tracker import ProgressTracker
from game.play.players import seat
from game.scenes.table.result import ResultScene

BLUNDER = ["h2e2", "h9g7", "h0g2", "i9h9", "i0h0", "b9c7", "h0h7", "h9h7"]
SWING = [0.5] * 7 + [0.1] * 2


def xiangqi(sitting):
    return sitting.game("xiangqi")


def tracker(sitting):
    return ProgressTracker(sitting.arcade.progress, xiangqi(sitting), "standard")


def sit_down(sitting, fen=None, moves=()):
    sitting.start("xiangqi", moves, fen, players=seat("beginner", Side.FIRST))
    return sitting.scene


def resign(sitting):
    sitting.scene.table.resign(Side.FIRST)
    sitting.until(lambda: isinstance(sitting.scene, ResultScene))


def solve(sitting, hand):
    exercise = sitting.scene.exercise
    while not exercise.is_solved:
        for point in exercise.tree.board.routes(exercise.solution)[0]:
            hand.point(point)
        sitting.until(lambda: exercise.awaits_move or exercise.is_solved)
