import pytest

from game.api import Result, Side
from plugins.xiangqi import GAME
from tests.plugins.xiangqi.boards import board_of

HUNT = "h5h6 a6a5 h6h5 a5a6"  # Red's chariot follows a piece up and down the a-file
CHECKS = "a8a9 f9f8 a9a8 f8f9"


def after_three_times(men, cycle):
    return board_of(men, f"{cycle} {cycle}").outcome()


def test_perpetual_check_loses():
    outcome = after_three_times("Kd0 kf9 Ra8", CHECKS)
    assert (outcome.result, outcome.reason) == (Result.SECOND, "perpetual_check")
    assert str(outcome.text) == "Perpetual check by Red"


@pytest.mark.parametrize(
    ("men", "cycle", "words"),
    [
        pytest.param("Kd0 kf9 Rh5 ca6", HUNT, "chariot kept chasing the cannon", id="unprotected"),
        pytest.param(
            "Kd0 kf9 Cc0 Pa3 Pc3 ra7 hb9",
            "c0a0 a7c7 a0c0 c7a7",
            "cannon kept chasing the chariot",
            id="a chariot, however protected",
        ),
        pytest.param(
            "Kd0 kf9 Rf1 Rb4 cc6 rf6",
            "b4c4 c6b6 c4b4 b6c6",
            "chariot kept chasing the cannon",
            id="the protector is pinned",
        ),
        pytest.param(
            "Kd0 kf9 Ra0 pb3",
            "a0b0 b3a3 b0a0 a3b3",
            "chariot kept chasing the soldier",
            id="a soldier across the river",
        ),
        pytest.param(
            "Kd0 kf9 Ca0 Cb0 Pb5 ra8",
            "b5a5 a8b8 a5b5 b8a8",
            "cannon kept chasing the chariot",
            id="by giving a cannon its screen",
        ),
    ],
)
def test_perpetual_chase_loses(men, cycle, words):
    outcome = after_three_times(men, cycle)
    assert (outcome.result, outcome.reason) == (Result.SECOND, "perpetual_chase")
    assert str(outcome.text) == f"Perpetual chase: Red's {words}"


@pytest.mark.parametrize(
    ("men", "cycle"),
    [
        pytest.param("Kd0 kf9 Ra0 ri9", "a0a1 i9i8 a1a0 i8i9", id="idle moves"),
        pytest.param("Kd0 kf9 Rh5 ca6 ra9", HUNT, id="the victim is protected"),
        pytest.param("Kd0 kf9 Rh5 ra6", HUNT, id="an offer to trade"),
        pytest.param("Kd0 kf9 Pb6 ca7", "b6a6 a7b7 a6b6 b7a7", id="a soldier chases"),
        pytest.param("Ke0 kd9 cf1 ae8", "e0f0 f1e1 f0e0 e1f1", id="the general chases"),
        pytest.param("Kd0 kf9 Rc4 cc7", "c4c5 f9f8 c5c4 f8f9", id="the threat is not new"),
        pytest.param("Kd0 kf9 Rc4 ca6 cc7", "c4a4 f9f8 a4c4 f8f9", id="two victims in turn"),
        pytest.param("Kd0 kf9 Rg2 cg7", "g2f2 f9e9 f2g2 e9f9", id="check and chase in turn"),
    ],
)
def test_any_other_repetition_is_a_draw(men, cycle):
    outcome = after_three_times(men, cycle)
    assert (outcome.result, outcome.reason) == (Result.DRAW, "repetition")


@pytest.mark.parametrize(("victim", "reason"), [("r", "perpetual_chase"), ("p", "repetition")])
def test_a_soldier_short_of_the_river_may_be_chased(victim, reason):
    # One horse attacks c6 from b4 and, by leaving for c2, gives the cannon its screen.
    men = f"Kd0 kf9 Cc0 Hc2 {victim}c6"
    assert after_three_times(men, "c2b4 f9f8 b4c2 f8f9").reason == reason


@pytest.mark.parametrize("victim", "rc")
def test_an_elephant_may_not_chase_a_stronger_piece_however_protected(victim):
    # The cannon steps off the elephant's eye, now on one side and now on the other.
    board = GAME.board("standard", f"5k3/9/9/9/9/r5{victim}2/5C3/4B4/9/3K5 w")
    for move in ["f3d3", "g4c4", "d3f3", "c4g4"] * 2:
        board.play(move)
    assert board.outcome().result == Result.SECOND


def test_the_warning_comes_before_the_move_that_loses():
    board = board_of("Kd0 kf8 Ra8", "f8f9 a8a9 f9f8 a9a8 f8f9 a8a9 f9f8", Side.SECOND)
    assert str(board.warning("a9a8").text) == "This move loses by perpetual check"
    assert board.warning("a9a7") is None
    board.play("a9a8")
    assert board.outcome().reason == "perpetual_check"


def test_the_warning_comes_too_where_the_reply_would_complete_the_repetition():
    board = board_of("Kd0 kf9 Rh5 ca6", HUNT)
    assert board.warning("h5h6") is None
    board = board_of("Kd0 kf9 Rh5 ca6", f"{HUNT} h5h6 a6a5")
    before = board.fen()
    assert str(board.warning("h6h5").text) == "This move loses by perpetual chase of the cannon"
    assert board.fen() == before


def test_the_victim_is_not_warned():
    assert board_of("Kd0 kf9 Rh5 ca6", f"{HUNT} h5h6 a6a5 h6h5").warning("a5a6") is None


def test_a_record_may_play_on_past_the_ruling():
    board = board_of("Kd0 kf9 Ra8", f"{CHECKS} {CHECKS}")
    board.play("a8a7")
    assert board.outcome() is None
