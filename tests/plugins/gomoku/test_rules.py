import pytest

from game.api import Result
from plugins.gomoku import GAME
from plugins.gomoku.rules import BITS, BOARD, has_five


def test_each_row_of_five_wins_and_no_row_of_four_does():
    assert len(BOARD.runs(5)) == 572
    assert all(has_five(sum(map(BITS.get, run))) for run in BOARD.runs(5))
    assert not any(has_five(sum(map(BITS.get, run))) for run in BOARD.runs(4))


@pytest.mark.parametrize(
    ("stones", "result"),
    [("a1,b1,c1,d1,e1,f1", Result.FIRST), ("m1,n1,o1,a2,b2", None), ("a1,b1,c1,d1,f1", None)],
)
def test_six_win_but_a_row_has_no_gap_and_ends_at_the_edge(stones, result):
    outcome = GAME.board("standard", f"second stone:{stones} -").outcome()
    assert (outcome and outcome.result) == result


def test_a_full_board_is_a_draw():
    sides = [[], []]
    for point, (x, y) in BOARD.coordinates.items():
        sides[(x // 2 + y) % 2].append(point)
    fen = "first " + " ".join(f"stone:{','.join(points)}" for points in sides)
    assert GAME.board("standard", fen).outcome().result is Result.DRAW
