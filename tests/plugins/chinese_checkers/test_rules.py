import math

import pytest

from game.api import InvalidPositionError, Result
from plugins.chinese_checkers import GAME
from plugins.chinese_checkers.board import CORNERS, TIPS


def start(players):
    return GAME.board("standard", GAME.fen_for_players("standard", players))


def test_the_star_has_121_holes_and_six_corners_of_ten():
    assert (len(GAME.layout.points), len(frozenset.union(*CORNERS))) == (121, 60)


@pytest.mark.parametrize(
    ("players", "angles"),
    [(2, [0, 180]), (3, [0, 120, 240]), (4, [0, 60, 180, 240]), (6, [0, 60, 120, 180, 240, 300])],
)
def test_the_turn_goes_clockwise_and_each_has_fourteen_first_moves(players, angles):
    board, (left, top) = start(players), GAME.layout.places["i5"]
    tips = [GAME.layout.places[TIPS[board.colour_played(seat)]] for seat in board.seats]
    assert [round(math.degrees(math.atan2(left - x, y - top))) % 360 for x, y in tips] == angles
    assert len(board.legal_moves()) == 14


def test_a_marble_may_stop_after_any_hop_but_a_step_leads_to_none():
    board = GAME.board(
        "standard",
        "first marble:a1,b1,b2,c1,c2,c3,d3,d4,f6,h5 marble:q1,p1,p2,o1,o2,o3,n1,n2,n4,j5",
    )
    targets = {move[3:] for move in board.legal_moves() if move.startswith("c3")}
    assert targets == {"e7", "e9", "g5", "i5", "k5"}
    assert board.routes("c3-k5") == (("c3", "e7", "g5", "i5", "k5"),)


def test_the_others_are_ranked_by_how_far_they_have_to_go():
    board = start(3)
    state = board.state
    for origin, target in zip(sorted(CORNERS[0]), sorted(CORNERS[1]), strict=True):
        state.move(origin, target)
    state.move("m13", "i5")
    outcome = GAME.board("standard", state.fen()).outcome()
    assert (outcome.result, outcome.places(3)) == (Result.FIRST, (1, 3, 2))


def test_a_corner_that_is_full_of_others_is_no_win():
    assert start(6).outcome() is None


def test_a_position_needs_ten_marbles_for_each():
    with pytest.raises(InvalidPositionError, match="ten marbles"):
        GAME.board("standard", "first marble:a1 marble:q1")
