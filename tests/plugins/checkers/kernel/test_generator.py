"""Which moves each variant allows."""

import random

import draughts
import pytest

from plugins.checkers import GAME
from plugins.checkers.variants import RULES
from tests.conftest import fact_rows

FLYING = ("international", "brazilian", "russian")


def moves(variant, fen):
    return sorted(GAME.board(variant, fen).legal_moves())


def after(variant, fen, move):
    board = GAME.board(variant, fen)
    board.play(move)
    return board.fen()


@pytest.mark.parametrize("row", fact_rows("checkers/perft.tsv"))
def test_move_paths_match_the_reference(row):
    position = GAME.board(row["variant"], row["fen"]).position()
    assert position.perft(int(row["depth"])) == int(row["paths"])


@pytest.mark.parametrize(
    ("variant", "paths"),
    [
        ("english", 7361),
        ("casual", 23582),
        ("international", 27117),
        ("brazilian", 7473),
        ("russian", 7482),
    ],
)
def test_five_plies_from_the_start(variant, paths):
    assert GAME.board(variant).position().perft(5) == paths


def test_capture_is_compulsory_but_any_may_be_chosen():
    assert moves("english", "B:W14,16,23:B1,9,12") == ["12x19x26", "9x18x27"]
    assert moves("english", "B:W14,16,24:B1,9,12") == ["12x19x28", "9x18"]


def test_casual_capture_is_optional_but_must_be_finished():
    assert moves("casual", "B:W14,23:B9") == ["9-13", "9x18x27"]


def test_only_flying_variants_let_men_capture_backward():
    assert moves("english", "W:W18:B23") == ["18-14", "18-15"]
    assert moves("russian", "W:Wd4:Be3") == ["d4xf2"]


def test_crowning_ends_the_move():
    assert after("english", "W:W11:B6,7", "11x2") == "B:WK2:B6"


def test_a_russian_man_crowns_in_passing_and_flies_on():
    assert moves("russian", "W:Wf6:Be7,b6") == ["f6xd8xa5"]
    assert after("russian", "W:Wf6:Be7,b6,h8", "f6xa5") == "B:WKa5:Bh8"


def test_a_brazilian_man_crowns_only_where_it_stops():
    assert after("brazilian", "W:Wf6:Be7,c7,h8", "f6xd8xb6") == "B:Wb6:Bh8"
    assert after("brazilian", "W:Wf6:Be7,b6", "f6xd8") == "B:WKd8:Bb6"


def test_the_most_pieces_must_be_taken_except_in_russian():
    fen = "W:Wa3,h2:Bb4,d6,Kg3"
    assert moves("brazilian", fen) == ["a3xc5xe7"]
    assert moves("russian", fen) == ["a3xc5xe7", "h2xf4"]


@pytest.mark.parametrize(
    ("variant", "fen", "legal"),
    [
        pytest.param("italian", "W:W22:BK18", "22-19", id="a man spares a king"),
        pytest.param("italian", "W:W30:B27,K19", "30x23", id="even in mid-capture"),
        pytest.param("italian", "W:WK17,32:BK13,20,28", "32x23x16", id="most pieces"),
        pytest.param("italian", "W:WK17,32:B13,28", "17x10", id="then with a king"),
        pytest.param("italian", "W:WK22:B18,K19", "22x15", id="then most kings"),
        pytest.param("italian", "W:WK22:BK18,10,19,K12", "22x13x6", id="then the first king"),
        pytest.param("italian", "W:WK22:BK18,K19", "22x13 22x15", id="then any"),
        pytest.param("spanish", "W:W11:BK15", "11x20", id="a man takes a king"),
        pytest.param("spanish", "W:W9,12:BK13,15,23", "12x19x28", id="pieces before kings"),
        pytest.param("spanish", "W:W11:BK14,15", "11x18", id="then kings"),
        pytest.param("spanish", "W:WK9,12,22:B13,15", "12x19 9x18", id="by any piece"),
        pytest.param("spanish", "W:W19:B14", "19-22 19-23", id="never backward"),
    ],
)
def test_the_captures_of_the_mirrored_boards(variant, fen, legal):
    assert moves(variant, fen) == legal.split()


def test_an_italian_king_goes_round_a_ring_the_way_that_meets_a_king_first():
    board = GAME.board("italian", "W:WK22:BK18,10,11,19")
    assert board.routes(board.parse("22x22")) == [("22", "13", "6", "15", "22")]
    board = GAME.board("italian", "W:WK22:B18,10,11,K19")
    assert board.routes(board.parse("22x22")) == [("22", "15", "6", "13", "22")]


def test_a_flying_king_lands_where_it_can_go_on():
    assert moves("russian", "W:WKa1:Bc3,f4") == ["a1xe5xg3", "a1xe5xh2"]


def test_taken_pieces_block_until_the_move_ends():
    # Were d4 lifted as soon as it is jumped, the king would go on to take e3 and b6.
    assert moves("brazilian", "W:WKa1:Bd4,g5,g3,e3,b6") == ["a1xf6xh4xe1", "a1xf6xh4xf2"]


def test_a_capture_may_end_where_it_began_and_both_ways_round_are_one_move():
    board = GAME.board("english", "B:W6,7,14,15:BK2")
    (move,) = board.legal_moves()
    assert sorted(board.routes(move)) == [("2", "11", "18", "9", "2"), ("2", "9", "18", "11", "2")]
    assert "x".join(board.routes(move)[0]) == move
    board.push(move)
    assert board.fen() == "W:W:BK2"


def test_landing_squares_along_one_line_are_routes_of_one_move():
    board = GAME.board("russian", "W:WKa1:Bb2,g7")
    assert board.legal_moves() == ["a1xc3xh8"]
    assert [route[1] for route in board.routes("a1xc3xh8")] == ["c3", "d4", "e5", "f6"]


def test_a_position_with_more_captures_than_a_search_holds_lists_them_all():
    fen = "W:WK2,K3,K4,K5,K46,K50:BK1,K8,K9,K10,K15,K17,K20,K24,K27,K29,K32,K33,K42,K43,K49"
    board = GAME.board("international", fen)
    legal = board.legal_moves()
    assert len(set(legal)) == board.position().perft(1) > 256
    assert board.play(legal[-1]) == legal[-1]


@pytest.mark.parametrize("variant", ["english", "italian", *FLYING])
def test_random_games_agree_with_pydraughts(variant):
    chance = random.Random(variant)
    spellings = RULES[variant].spellings
    for _ in range(2):
        ours = GAME.board(variant)
        theirs = draughts.Board("standard" if variant == "international" else variant)
        for _ in range(110):
            expected = {
                tuple(spellings[str(number(variant, square))] for square in move.steps_move): move
                for move in theirs.legal_moves()
            }
            routes = [route for move in ours.legal_moves() for route in ours.routes(move)]
            assert sorted(routes) == sorted(expected), ours.fen()
            if not routes:
                break
            route = chance.choice(routes)
            ours.play("-".join(route))
            theirs.push(expected[route])


def number(variant, square):
    """pydraughts numbers Russian and Brazilian squares from a1."""
    if not RULES[variant].lettered:
        return square
    row, place = divmod(square - 1, 4)
    return 4 * (7 - row) + place + 1
