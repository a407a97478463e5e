import pytest

from game.api import NOBODY, InvalidPositionError, Result, Side
from plugins.banqi import GAME

RANKS = ["general", "adviser", "elephant", "chariot", "horse", "cannon", "soldier"]


def position(pieces, down="", notes=""):
    return GAME.board("standard", f"first {pieces} down='{down}' red=0 {notes}")


def captures(board):
    return {move for move in board.legal_moves() if "x" in move}


def test_who_takes_a_neighbour():
    table = [
        "".join(".x"[bool(captures(position(f"{own}:a1 {foe}:b1")))] for foe in RANKS)
        for own in RANKS
    ]
    assert table == ["xxxxxx.", ".xxxxxx", "..xxxxx", "...xxxx", "....xxx", ".......", "x.....x"]


def test_a_cannon_jumps_exactly_one_piece_and_takes_only_a_face_up_enemy():
    board = position("cannon:a1/horse:a2 general:f1/soldier:h1,b2,c3 nobody:back:c1,a4", "ss")
    assert captures(board) == {"a1xf1", "a2xb2"}
    assert {move for move in board.legal_moves() if move.startswith("a1-")} == {"a1-b1"}


@pytest.mark.parametrize(("found", "red"), [("傌", Side.FIRST), ("馬", Side.SECOND)])
def test_the_first_piece_turned_is_the_turners(found, red):
    board = GAME.board("standard")
    board.push("c2")
    assert board.colour_played(Side.FIRST) is NOBODY
    assert (sum(board.odds().values()), board.odds()["兵"]) == (32, 5)
    board.push(found)
    assert (board.colour_played(red), board.turn) == (Side.FIRST, Side.SECOND)
    board.push("d2")
    assert (sum(board.odds().values()), board.odds()[found]) == (31, 1)


@pytest.mark.parametrize(
    ("pieces", "down", "result"),
    [
        ("- horse:a1 nobody:back:h4", "s", Result.SECOND),
        ("- horse:a1 nobody:back:h4", "S", None),
        ("soldier:a1 horse:a2,b1", "", Result.SECOND),
    ],
)
def test_a_side_with_no_piece_or_no_move_loses(pieces, down, result):
    outcome = position(pieces, down).outcome()
    assert (outcome and outcome.result) == result


@pytest.mark.parametrize(("move", "result"), [("a1-a2", Result.DRAW), ("a1xb1", None)])
def test_the_fiftieth_quiet_move_draws(move, result):
    board = position("horse:a1 soldier:b1,h4", notes="quiet=49")
    board.push(move)
    assert (board.outcome() and board.outcome().result) == result


@pytest.mark.parametrize(
    ("taps", "words"),
    [
        ("b2 c2", "A general cannot take a soldier"),
        ("b2 b3", "A face-down piece cannot be taken"),
        ("b2 c3", "A piece moves one square, across or down"),
        ("d2 c2", "A cannon takes by jumping over exactly one piece"),
        ("g1 h1", "That piece outranks yours"),
    ],
)
def test_a_refused_move_says_why(taps, words):
    board = position("general:b2/cannon:d2/horse:g1 soldier:c2/chariot:h1 nobody:back:b3", "s")
    assert str(board.refusal(tuple(taps.split())).text) == words


@pytest.mark.parametrize(
    "fen",
    [
        "first general:a1,a2 soldier:h4 down='' red=0",
        "first general:a1 soldier:h4 nobody:back:c1 down='' red=0",
        "first general:a1 soldier:h4 nobody:back:c1 down='x' red=0",
        "first general:a1 soldier:h4 down=''",
        "first general:a1 soldier:h4 down='' red=0 turning='a1'",
    ],
)
def test_a_position_that_cannot_arise_is_refused(fen):
    with pytest.raises(InvalidPositionError):
        GAME.board("standard", fen)
