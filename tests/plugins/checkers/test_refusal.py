"""What the board says about duties and refused moves."""

import random

import pytest

from game.api import IllegalMoveError
from plugins.checkers import GAME
from plugins.checkers.variants import RULES


@pytest.mark.parametrize(
    ("variant", "fen", "taps", "reason", "points"),
    [
        ("english", "B:W14:B9,12", "12", "You must capture", "9"),
        ("english", "B:W14:B9,12", "9 13", "You must capture", "9"),
        ("english", None, "1", "blocked", "1"),
        ("english", None, "9 6", "square is taken", "6"),
        ("english", None, "9 17", "diagonals", "9 17"),
        ("english", None, "9 18", "steps one square", "9 18"),
        ("english", None, "6 15", "your own piece", "10"),
        ("english", "B:W32:B14", "14 10", "do not move backward", "14 10"),
        ("english", "B:W10:B14", "14 7", "do not capture backward", "14 7"),
        ("english", "B:W32:BK4", "4 15", "do not fly", "4 15"),
        ("english", "B:W14,23:B9", "9 18 22", "must go on", "27"),
        ("english", "W:W11:B6,7", "11 2 9", "Crowning ends the move", "2"),
        ("brazilian", "W:Wa3,h2:Bb4,d6,g3", "h2", "the most pieces: 2", "a3"),
        ("brazilian", "W:Wa3,h2:Bb4,d6,g3", "h2 f4", "the most pieces: 2", "a3"),
        ("russian", "W:WKa1:Bc3,f4", "a1 d4", "land where it can capture again", "e5"),
        ("russian", "W:WKa1:Bc3,d4", "a1 e5", "one piece at a time", "d4 c3"),
        ("russian", "W:WKa1:Bc3,f4", "a1 e5 b2", "jumped twice", "c3"),
        ("italian", "W:W22:BK18", "22 13", "Men do not capture kings", "18"),
        ("italian", "W:W30:B27,K19", "30 23 14", "Men do not capture kings", "19"),
        ("italian", "W:WK17,32:BK13,20,28", "17", "the most pieces: 2", "32"),
        ("italian", "W:WK17,32:B13,28", "32", "with a king", "17"),
        ("italian", "W:WK22:B18,K19", "22 13", "the most kings: 1", "22"),
        ("italian", "W:WK22:BK18,10,11,19", "22 15", "as early as you can", "22"),
        ("spanish", "W:W11:BK14,15", "11 20", "the most kings: 1", "11"),
        ("spanish", "W:W19:B14", "19 10", "do not capture backward", "19 10"),
    ],
)
def test_a_refusal_says_why_and_where(variant, fen, taps, reason, points):
    remark = GAME.board(variant, fen).refusal(tuple(taps.split()))
    assert reason in str(remark.text)
    assert remark.points == tuple(points.split())


@pytest.mark.parametrize(
    ("variant", "fen", "move", "reason"),
    [
        ("english", "B:W14,23:B9", "9x18", "must go on"),
        ("english", "B:W14:B9,12", "12-16", "must capture"),
        ("english", None, "22-18", "other side's piece"),
        ("english", None, "15-19", "no piece on 15"),
        ("english", None, "11x15", "captures nothing"),
        ("brazilian", "W:Wa1,h2:Bb2,d4,f6,g3,g5", "h2xh6", "the most pieces: 3"),
        ("italian", "W:WK22:BK18,10,11,19", "22x15x6x13x22", "as early as you can"),
        ("italian", "W:WK22:BK18,10,19,K12", "22x8", "as early as you can"),
        ("italian", "W:WK22,32:BK18,10,11,19,28", "32x23x14x7", "the most pieces: 4"),
    ],
)
def test_a_typed_move_is_refused_with_the_reason(variant, fen, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        GAME.board(variant, fen).play(move)


def test_the_duty_marks_the_pieces_that_must_capture():
    assert GAME.board("english", "B:W14,16:B1,9,12").duty().points == ("9", "12")
    assert GAME.board("casual", "B:W14,16:B1,9,12").duty() is None
    assert GAME.board("english").duty() is None


@pytest.mark.parametrize("variant", RULES)
def test_exactly_the_taps_that_begin_no_move_are_refused(variant):
    chance = random.Random(5)
    board = GAME.board(variant)
    while not board.outcome():
        routes = [route for move in board.legal_moves() for route in board.routes(move)]
        route = chance.choice(routes)
        for target in chance.sample(list(RULES[variant].squares), 8):
            taps = (*route[: chance.randrange(1, len(route))], target)
            begins_one = any(legal[: len(taps)] == taps for legal in routes)
            assert (board.refusal(taps) is None) == begins_one
        board.play("-".join(route))
