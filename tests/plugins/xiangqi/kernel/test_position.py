import pytest

from game.api import IllegalMoveError, Result
from plugins.xiangqi import GAME
from plugins.xiangqi.kernel.geometry import BLACK, CHARIOT, GENERAL, RED
from plugins.xiangqi.kernel.position import XiangqiPosition
from tests.plugins.xiangqi.boards import board_of, fen_of, random_game


@pytest.mark.parametrize(("depth", "paths"), [(0, 1), (1, 44), (2, 1920), (3, 79666)])
def test_move_paths_from_the_start(depth, paths):
    assert GAME.board("standard").position().perft(depth) == paths


@pytest.mark.parametrize(
    ("men", "origin", "targets"),
    [
        pytest.param("Kd2 kf9", "d2", "d1 e2", id="the general keeps to the palace"),
        pytest.param("Ke0 kd9", "e0", "e1 f0", id="the generals never face each other"),
        pytest.param("Ke0 kd9 Af2", "f2", "e1", id="an adviser keeps to the palace"),
        pytest.param("Ke0 kd9 Ec4", "c4", "a2 e2", id="an elephant stays at home"),
        pytest.param("Ke0 kd9 Ec4 pb3", "c4", "e2", id="a piece in the eye blocks an elephant"),
        pytest.param("Ke0 kd9 Ha0 Ca1", "a0", "c1", id="a piece at the leg blocks a horse"),
        pytest.param("Ke0 kd9 Pc4", "c4", "c5", id="a soldier at home goes forward"),
        pytest.param("Ke0 kd9 Pc5", "c5", "b5 c6 d5", id="a soldier abroad goes sideways too"),
        pytest.param("Ke0 kd9 Pa9", "a9", "b9", id="a soldier is never promoted"),
        pytest.param("Ke0 kd9 Ca0 Hb0 Pa3 pa5 ra9", "a0", "a1 a2 a5", id="a cannon takes over one"),
        pytest.param("Ke0 kd9 Ra0 Hb0 pa2 ra9", "a0", "a1 a2", id="a chariot takes the first"),
        pytest.param("Ke0 ke9 He4", "e4", "", id="the last piece between the generals stays"),
        pytest.param("Ke0 kd9 Ad0 ce7", "d0", "", id="no piece becomes an enemy's screen"),
        pytest.param("Ke0 kd9 He1 Pe3 ce7", "e1", "", id="both pieces before a cannon are pinned"),
        pytest.param("Ke0 kf9 Rd1 hd2", "d1", "d2", id="a piece on a horse's leg is pinned"),
    ],
)
def test_how_a_piece_moves(men, origin, targets):
    moves = board_of(men).legal_moves()
    assert sorted(move[2:] for move in moves if move.startswith(origin)) == targets.split()


@pytest.mark.parametrize(
    ("men", "moves", "result", "reason"),
    [
        ("Kd0 ke9 Ra8 Rb7", "b7b9", Result.FIRST, "checkmate"),
        ("Ke0 kd9 Pc7", "c7c8", Result.FIRST, "stalemate"),
        ("Ke0 Ad0 Ec0 kd9 ad7 pe1", "d0e1", Result.DRAW, "insufficient_material"),
    ],
)
def test_how_a_game_ends(men, moves, result, reason):
    outcome = board_of(men, moves).outcome()
    assert (outcome.result, outcome.reason) == (result, reason)


def late_board(men, quiet_plies):
    return GAME.board("standard", fen_of(men).replace(" 0 1", f" {quiet_plies} 80"))


@pytest.mark.parametrize(
    ("move", "reason"),
    [("a8a7", "move_limit"), ("i3i4", "move_limit"), ("b7g7", None), ("b7b9", "checkmate")],
)
def test_only_a_capture_or_a_mate_escapes_the_move_limit(move, reason):
    board = late_board("Kd0 ke9 Ra8 Rb7 Pi3 cg7 pg6", 99)
    assert board.outcome() is None
    board.play(move)
    assert (board.outcome() and board.outcome().reason) == reason


def test_checks_beyond_the_tenth_do_not_count_toward_the_move_limit():
    board = late_board("Kd0 ke9 Ra7", 50)
    checks = "a7a9 e9e8 a9a8 e8e7 a8a7 e7e8 a7e7 e8f8 e7f7 f8e8 f7f8 e8e9 f8f9 e9e8 f9e9 e8f8"
    more = "e9e8 f8f7 e8e7 f7f8 e7f7 f8e8 f7f8 e8e7"
    for move in f"{checks} {more}".split():
        board.play(move)
        assert board.check() or board.turn == RED
    assert board.fen().split()[4] == str(50 + 24 - 2 * 2)


def test_taking_moves_back_restores_everything():
    seen = []
    for board in random_game(3):
        seen.append((board.fen(), board.position().key, board.legal_moves(), board.check()))
    if not board.outcome():  # the game was cut off after a move that was not looked at
        board.pop()
    for before in reversed(seen[:-1]):
        board.pop()
        assert (board.fen(), board.position().key, board.legal_moves(), board.check()) == before


def test_the_key_depends_on_the_position_alone():
    for board in random_game(4):
        assert board.position().key == GAME.board("standard", board.fen()).position().key


@pytest.mark.parametrize("move", ["", "a0", "a0a0", "a0a10", "j0a1", "a9a8", "a4a5", "a0b1", "炮"])
def test_the_kernel_takes_nothing_but_a_legal_move(move):
    with pytest.raises(IllegalMoveError):
        GAME.board("standard").push(move)


GENERALS = ((RED, GENERAL, 4), (BLACK, GENERAL, 84))


@pytest.mark.parametrize(
    ("men", "side", "quiet"),
    [
        (GENERALS[:1], RED, 0),
        (GENERALS, 2, 0),
        (GENERALS, RED, -1),
        ((*GENERALS, (RED, CHARIOT, 90)), RED, 0),
        ((*GENERALS, (RED, 7, 0)), RED, 0),
        ((*GENERALS, (RED, CHARIOT, 4)), RED, 0),
        ((*GENERALS, (RED, CHARIOT, 0), (RED, CHARIOT, 1), (RED, CHARIOT, 2)), RED, 0),
        ((*GENERALS, (RED, CHARIOT, 81)), RED, 0),
    ],
)
def test_the_kernel_refuses_a_start_that_it_cannot_hold(men, side, quiet):
    with pytest.raises(ValueError):
        XiangqiPosition(men, side, quiet)


def test_a_game_stops_at_the_length_that_the_kernel_has_room_for():
    board = GAME.board("standard")
    cycle = ["a0a1", "a9a8", "a1a0", "a8a9"]
    for move in cycle * 1024:
        board.push(move)
    with pytest.raises(IllegalMoveError, match="at most 4096"):
        board.push("a0a1")
    assert board.warning("a0a1") is None
    assert board.position().perft(2) == 1920
