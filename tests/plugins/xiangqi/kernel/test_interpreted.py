"""The kernels give the same results without a compiler."""

import subprocess
import sys

from tests.conftest import ROOT, WITHOUT_EXTENSIONS

GAMES = """
from plugins.xiangqi.kernel import position
from tests.plugins.xiangqi.boards import board_of, random_game
print(position.__file__.endswith(".py"))
for board in random_game(7, plies=400):
    kernel = board.position()
    print(board.legal_moves(), kernel.key, kernel.static_score(), kernel.perft(1), board.outcome())
print(board_of("Kd0 kf9 Rh5 ca6", "h5h6 a6a5 h6h5 a5a6 " * 2).outcome())
"""


# Compiled, only the search can call these methods.
HOOKS = """
from ai.position import LIKELY_LOST, ONGOING
from tests.plugins.xiangqi.boards import board_of, random_game

def exchange(men, move):
    kernel = board_of("Kd0 kf9 " + men).position()
    return kernel.exchange(kernel.move_code(move))

assert exchange("Ra0 ha5", "a0a5") == 450
assert exchange("Ra0 ha5 ra9", "a0a5") == 450 - 1000
assert exchange("Ra1 Ra0 ha5 ra9", "a1a5") == 450, "the second chariot backs up the first"
assert exchange("Ra1 Ca0 ha5 ra9", "a1a5") == 450 - 1000, "the cannon has lost its screen"
assert exchange("Ra0 pa6", "a0a5") == -1000

for board in random_game(8, plies=60):
    kernel = board.position()
    moves = kernel.moves[: kernel.generate(0)]
    captures = [move for move in moves if kernel.move_text(move)[2:] in board.pieces()]
    assert captures == [move for move in moves if kernel.gain(move) > 0]
    assert captures == kernel.moves[: kernel.generate_tactical(0)]
    for move in moves:
        may_check = kernel.may_check(move)
        if kernel.make(move):
            assert may_check or not kernel.in_check()
            kernel.unmake()
    if kernel.may_pass():
        before = (kernel.key, kernel.side, kernel.legal_moves())
        kernel.make_pass()
        assert kernel.key != before[0] and kernel.side != before[1]
        kernel.unmake_pass()
        assert (kernel.key, kernel.side, kernel.legal_moves()) == before

once = board_of("Kd0 kf9 Rh5 ca6", "h5h6 a6a5 h6h5 a5a6").position()
assert [once.verdict(searched) for searched in (0, 3, 4)] == [ONGOING, ONGOING, LIKELY_LOST]
print("done")
"""


def run(script):
    command = [sys.executable, "-c", script]
    return subprocess.check_output(command, cwd=ROOT, text=True).splitlines()


def test_what_the_search_asks_is_answered_rightly():
    assert run(WITHOUT_EXTENSIONS + HOOKS) == ["done"]


def test_a_game_goes_the_same_way():
    compiled, interpreted = run(GAMES), run(WITHOUT_EXTENSIONS + GAMES)
    assert (compiled[0], interpreted[0]) == ("False", "True")
    assert compiled[1:] == interpreted[1:]
