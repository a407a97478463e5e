"""Making and unmaking moves, and how games end."""

import random

import pytest

from game.api import IllegalMoveError, Result
from plugins.checkers import GAME
from plugins.checkers.variants import RULES


def wander(variant, fen, allowed=lambda board, move: True, man_every=1000, opening=()):
    """Plays to new positions, by kings and without a capture, until a rule draws the game."""
    board = GAME.board(variant, fen)
    for move in opening:
        board.play(move)
    seen = {board.fen()}
    chance = random.Random(1)

    def go_on(plies):
        if outcome := board.outcome():
            return (plies, outcome.reason) if outcome.result is Result.DRAW else None
        kind = "king" if (plies + 1) % man_every else "man"
        legal = sorted(board.legal_moves())
        chance.shuffle(legal)
        for move in legal:
            mover = board.pieces()[board.routes(move)[0][0]]
            if "x" in move or mover.kind != kind or not allowed(board, move):
                continue
            board.push(move)
            if board.fen() not in seen:
                seen.add(board.fen())
                if ending := go_on(plies + 1):
                    return ending
            board.pop()
        return None

    return go_on(0)


def play(variant, fen, moves):
    """The reason that the game ends with the last move and not before; None if it goes on."""
    board = GAME.board(variant, fen)
    for move in moves.split():
        assert board.outcome() is None, move
        board.play(move)
    return (outcome := board.outcome()) and outcome.reason


def off_the_long_diagonal(board, move):
    return move.split("-")[1] not in board.rules.points(board.rules.long_diagonal)


@pytest.mark.parametrize("variant", RULES)
def test_undo_restores_and_keys_depend_on_the_position_alone(variant):
    chance = random.Random(2)
    board = GAME.board(variant)
    trail = []
    while len(trail) < 150 and (legal := board.legal_moves()):
        trail.append((board.fen(), board.position().key))
        assert GAME.board(variant, board.fen()).position().key == board.position().key
        board.push(chance.choice(legal))
    assert len({key for _, key in trail}) == len({fen for fen, _ in trail})
    for before in reversed(trail):
        board.pop()
        assert (board.fen(), board.position().key) == before


def test_variants_do_not_share_keys():
    assert len({GAME.board(variant).position().key for variant in RULES}) == len(RULES)


def test_a_side_without_pieces_or_moves_loses():
    assert play("english", "B:W14:B9", "9x18") == "no_pieces"
    blocked = GAME.board("english", "B:W32:B28").outcome()
    assert (blocked.result, blocked.reason) == (Result.SECOND, "no_moves")


def test_an_italian_man_that_could_only_jump_a_king_is_blocked():
    assert play("italian", "B:W25:BK17", "17-21") == "no_moves"


def test_the_third_occurrence_draws():
    assert play("english", "B:WK32:BK1", "1-5 32-28 5-1 28-32 " * 2) == "repetition"


def test_italian_waits_for_the_fourth_occurrence():
    assert play("italian", "W:WK29:BK4", "29-25 4-8 25-29 8-4 " * 3) == "repetition"


def test_three_spanish_kings_have_twelve_moves_once_they_take_the_long_diagonal():
    def takes_it_at_once(board, move):
        return board.fen() != fen or not off_the_long_diagonal(board, move)

    fen = "W:WK2,K3,K4:BK30"
    assert wander("spanish", fen, takes_it_at_once) == (1 + 24, "lone_king")
    assert wander("spanish", "W:WK1,K3,K4:BK30") == (24, "lone_king")
    assert wander("spanish", fen, off_the_long_diagonal) == (40, "move_limit")


def test_giving_up_a_king_gains_the_three_no_time():
    board = GAME.board("spanish", "W:WK1,K3,K4:BK30")
    for move in ("1-23", "30x20"):
        board.play(move)
    assert wander("spanish", board.fen()) == (40, "move_limit")
    assert wander("spanish", "W:WK1,K3,K4:BK30", opening=("1-23", "30x20")) == (22, "lone_king")


def test_a_copy_keeps_the_history():
    board = GAME.board("english", "B:WK32:BK1")
    for move in ["1-5", "32-28", "5-1", "28-32"] * 2:
        board.play(move)
    assert board.position().draw_reason() == "repetition"


@pytest.mark.parametrize(
    ("variant", "fen", "plies", "reason"),
    [
        ("english", "B:WK32:BK1", 80, "move_limit"),
        ("casual", "B:WK32,K31:BK1", 80, "move_limit"),
        ("international", "W:WK47,K48:BK1,K2", 50, "move_limit"),
        ("international", "W:WK47,K48,K49:BK1", 32, "lone_king"),
        ("international", "W:WK47,36,45:BK1", 32, "lone_king"),
        ("international", "W:WK47,K48:BK1", 10, "lone_king"),
        ("international", "B:WK47:BK1", 10, "lone_king"),
        ("russian", "W:WKc1,Ke1:BKb8,Kd8", 30, "move_limit"),
        ("russian", "W:WKc1,Ke1,Kg1:BKb8", 30, "lone_king"),
        ("brazilian", "W:WKc1,a3:BKb8", 10, "lone_king"),
        ("italian", "W:WK29,K30:BK3,K4", 80, "move_limit"),
    ],
)
def test_each_limit_strikes_on_its_ply(variant, fen, plies, reason):
    assert wander(variant, fen, off_the_long_diagonal) == (plies, reason)


@pytest.mark.parametrize(
    ("variant", "fen"),
    [("russian", "W:WKc1,Ke1,a3:BKh8"), ("international", "W:WK47,K48,K49:BK5")],
)
def test_a_lone_king_that_keeps_the_long_diagonal_draws_in_five(variant, fen):
    def keeping_it(board, move):
        return off_the_long_diagonal(board, move) == (board.turn == 0)

    assert wander(variant, fen, keeping_it) == (10, "long_diagonal")


def test_neither_a_mans_move_nor_a_crowning_gives_time_against_a_lone_king():
    moves = "11-7 26-21 7-2 21-26 47-41 26-21 41-46 21-26 46-5 26-21"
    assert play("international", "W:WK47,11:BK26", moves) == "lone_king"


def test_a_win_with_the_last_move_allowed_stands():
    moves = "46-41 1-6 41-46 6-11 46-41 11-2 41-46 2-8 46-19 8x30"
    assert play("international", "W:WK46:BK1", moves) == "no_pieces"


@pytest.mark.parametrize(
    ("fen", "plies"),
    [("W:WKc1,h2:BKb8,a7", 60), ("W:WKc1,g1,h2:BKb8,a7,d8", 120)],
)
def test_russian_endings_draw_when_the_balance_does_not_change(fen, plies):
    assert wander("russian", fen, man_every=25) == (plies, "no_progress")


def test_an_endless_record_is_refused_before_it_fills_the_history():
    board = GAME.board("english", "B:WK32:BK1")
    with pytest.raises(IllegalMoveError, match="at most 4096 plies"):
        for move in ["1-5", "32-28", "5-1", "28-32"] * 1100:
            board.play(move)
    assert board.position().perft(3) > 0
