import pytest

from game.api import Result
from plugins.hex import GAME


def test_a_swap_mirrors_the_stone_and_cannot_be_swapped_back():
    board = GAME.board("7x7")
    for move in ("c2", "swap"):
        board.play(move)
    assert board.fen() == "first - stone:b3"
    assert "swap" not in board.legal_moves()


@pytest.mark.parametrize(("last", "result"), [("a7", Result.FIRST), ("c7", None)])
def test_hexagons_touch_along_one_diagonal_only(last, result):
    board = GAME.board("7x7", "first stone:g1,f2,e3,d4,c5,b6 stone:a1")
    board.play(last)
    assert (board.outcome() and board.outcome().result) == result


def test_the_names_under_which_games_were_saved_stay():
    assert (GAME.name, [each.name for each in GAME.variants]) == ("hex", ["9x9", "11x11", "7x7"])
