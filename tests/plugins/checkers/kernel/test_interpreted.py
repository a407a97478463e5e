"""The kernels give the same results without a compiler."""

import subprocess
import sys

from tests.conftest import ROOT, WITHOUT_EXTENSIONS

GAMES = """
import random
from ai.position import COMPILED
from plugins.checkers import GAME
print(COMPILED)
for variant in GAME.variants:
    chance, board = random.Random(7), GAME.board(variant.name)
    while not board.outcome():
        position = board.position()
        print(board.legal_moves(), position.key, position.static_score(), position.perft(2))
        board.play(chance.choice(board.legal_moves()))
    print(board.outcome())
"""


def run(script):
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, cwd=ROOT, text=True).splitlines()


def test_random_games_go_the_same_way():
    compiled, interpreted = run(GAMES), run(WITHOUT_EXTENSIONS + GAMES)
    assert (compiled[0], interpreted[0]) == ("True", "False")
    assert compiled[1:] == interpreted[1:]
