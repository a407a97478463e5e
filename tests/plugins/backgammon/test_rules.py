import pytest

from game.api import Die, InvalidPositionError, Result, Side
from plugins.backgammon import GAME


def position(men, roll=""):
    board = GAME.board("standard", f"first {men}")
    if roll:
        board.push(roll)
    return board


def play(board, moves):
    for move in moves.split():
        board.push(move)
    return board


@pytest.mark.parametrize(("roll", "side"), [("5:2", Side.FIRST), ("2:5", Side.SECOND)])
def test_the_higher_die_begins_and_never_with_a_double(roll, side):
    board = GAME.board("standard")
    assert (len(board.odds()), "3:3" in board.odds()) == (30, False)
    assert play(board, roll).turn is side


def test_later_rolls_have_the_odds_of_two_dice():
    odds = play(GAME.board("standard"), "3:1 8-5 6-5").odds()
    assert (len(odds), sum(odds.values()), odds["6:6"], odds["6:5"]) == (21, 36, 1, 2)


def test_both_dice_are_played_if_they_can_be():
    board = position("man:24,7,off1*13 man:23*2,1*2,off2*11", "6:1")
    assert set(board.legal_moves()) == {"24-18", "7-6"}
    board = position("man:13,8,off1*13 man:7*2,1*2,12*2,off2*9", "6:1")
    assert set(board.legal_moves()) == {"8-2"}


def test_where_only_one_die_can_be_played_it_is_the_higher():
    board = position("man:24,off1*14 man:13*2,off2*13", "6:5")
    assert board.legal_moves() == ("24-18",)
    assert str(board.refusal(("24", "19")).text).startswith("Play both dice")
    assert play(board, "24-18").turn is Side.SECOND


def test_a_man_that_is_hit_must_come_in_first():
    board = play(position("man:6*3,5*2,8,off1*9 man:4,19*14", "4:1"), "8-4 5-4 6:5")
    assert board.legal_moves() == ("bar2-5",)


def test_a_side_that_is_shut_out_passes():
    board = position("man:bar1,6*14 man:19*7,20*8", "6:5")
    assert board.legal_moves() == ("pass",)
    assert str(board.refusal(("6",)).text) == "Your man on the bar must come in first"


def test_a_high_die_bears_off_only_the_farthest_man():
    assert position("man:4,2,1,off1*12 man:19*15", "6:5").legal_moves() == ("4-off1",)


def test_dice_are_spent_one_by_one():
    board = play(position("man:13*15 man:19*15", "2:2"), "13-11")
    assert board.dice() == [Die(2, spent=True), Die(2), Die(2), Die(2)]


@pytest.mark.parametrize(("black", "stake"), [("19*14,off2", 1), ("19*15", 2), ("bar2,19*14", 2)])
def test_a_gammon_counts_double_and_nothing_counts_more(black, stake):
    outcome = play(position(f"man:1,off1*14 man:{black}", "2:1"), "1-off1").outcome()
    assert (outcome.result, outcome.stake) == (Result.FIRST, stake)


@pytest.mark.parametrize(
    "men",
    [
        "man:6*14 man:19*15",
        "man:6*14,off2 man:19*15",
        "man:6*15 man:19*14 under:6:second.man",
        "man:6*15 man:19*15 roll='71' left='7'",
        "man:6*15 man:19*15 roll='31' left='33'",
    ],
)
def test_a_position_that_cannot_arise_is_refused(men):
    with pytest.raises(InvalidPositionError):
        position(men)


@pytest.mark.parametrize(
    ("best", "other"), [("3:1 8-5 6-5", "3:1 13-10 24-23"), ("6:1 13-7 8-7", "6:1 24-18 6-5")]
)
def test_the_network_likes_to_make_a_point(best, other):
    assert (
        play(GAME.board("standard"), best).evaluate()
        < play(GAME.board("standard"), other).evaluate()
    )
