import pytest

from game.api import SEATS, Result, Side, load_game
from game.api.testing import check_plugin
from tests.game.plugins import EXAMPLES

PEGS, KALAH, LUDO = (
    load_game(EXAMPLES / f"{name}.py") for name in ("peg_solitaire", "kalah", "ludo")
)


def after(game, fen, moves=""):
    board = game.board("standard", fen)
    for move in moves.split():
        board.play(move)
    return board


@pytest.mark.parametrize("game", [PEGS, KALAH, LUDO], ids=lambda game: game.name)
def test_it_keeps_the_contract(game, monkeypatch):
    monkeypatch.setattr("game.api.testing.LONGEST_GAME", 60)
    assert check_plugin(game, games=1)[0].plies > 10


@pytest.mark.parametrize(
    ("name", "counts"), [("peg_solitaire", [4, 12, 60, 400]), ("kalah", [6, 35, 185, 942])]
)
def test_it_has_the_known_move_counts(riverjump, name, counts):
    found = [int(riverjump("perft", EXAMPLES / f"{name}.py", depth).out) for depth in (1, 2, 3, 4)]
    assert found == counts


def test_one_peg_wins_and_two_that_cannot_jump_lose():
    assert after(PEGS, "first/1 peg:d2,d3", "d2xd4").outcome().result is Result.FIRST
    lost = after(PEGS, "first/1 peg:d2,d3,a4", "d2xd4").outcome()
    assert (lost.result, lost.shares(1)) == (Result.LOSS, (0.5,))


def test_a_game_for_one_has_no_match(riverjump):
    done = riverjump("match", EXAMPLES / "peg_solitaire.py", "club", "random")
    assert (done.code, done.err) == (2, "riverjump: a match needs two players or more\n")


def test_the_last_seed_in_the_store_gives_another_turn():
    board = after(KALAH, None, "s3")
    assert (board.turn, str(board.status_line())) == (Side.FIRST, "1 to 0")


def test_the_last_seed_in_an_empty_pit_captures_and_an_empty_side_ends_kalah():
    outcome = after(KALAH, "first - - nobody:seed:s1,n5*3,n1*2", "s1").outcome()
    assert (outcome.result, str(outcome.text), outcome.reason) == (Result.FIRST, "4 to 2", "score")


def test_a_man_leaves_the_yard_only_on_a_six_which_rolls_again():
    assert after(LUDO, None, "5").legal_moves() == ("pass",)
    assert after(LUDO, None, "5 pass").turn is Side.SECOND
    assert after(LUDO, None, "6 ryard-r0").turn is Side.FIRST


def test_two_players_of_ludo_sit_in_opposite_corners():
    board = after(LUDO, LUDO.fen_for_players("standard", 2), "1 pass 6")
    assert (board.colour_played(Side.SECOND), board.legal_moves()) == (SEATS[2], ("yyard-y0",))


@pytest.mark.parametrize(("roll", "move", "sent_back"), [(1, "r11-r12", 1), (2, "r11-g0", 0)])
def test_a_man_is_sent_back_unless_its_square_is_coloured(roll, move, sent_back):
    board = after(LUDO, "first/3 man:r11 man:r12,g0 man:y5", f"{roll} {move}")
    assert board.state.count("gyard") == sent_back


def test_the_exact_roll_ends_ludo_and_the_others_are_placed_by_how_far_they_came():
    fen = "first/3 man:rh3,rh5*3 man:g1 man:y5"
    assert after(LUDO, fen, "3").legal_moves() == ("pass",)
    assert after(LUDO, fen, "2 rh3-rh5").outcome().places(3) == (1, 3, 2)
