import copy
import pickle
from collections import Counter
from random import Random

import pytest

from game.api import (
    HIDDEN,
    NOBODY,
    SEATS,
    Die,
    InputError,
    InvalidPositionError,
    Outcome,
    Piece,
    PluginError,
    Result,
    Side,
    Text,
    load_game,
)
from tests.game.plugins import SAMPLES, drop_in, noughts

RACE, CARDS, FLIP, FOUR = (
    load_game(SAMPLES / f"{name}.py")
    for name in ("dice_race", "high_card", "blind_flip", "drop_four")
)


def after(game, moves, fen=None):
    board = game.board("standard", fen)
    for move in moves.split():
        board.play(move)
    return board


def test_the_two_sides_are_the_first_two_of_six_seats():
    assert list(Side) == [Side.FIRST, Side.SECOND]
    assert all(seat is side for seat, side in zip(SEATS, Side, strict=False))
    assert " ".join(seat.word for seat in SEATS) == "first second third fourth fifth sixth"
    with pytest.raises(ValueError, match="2"):
        Side(2)


@pytest.mark.parametrize("seat", [*SEATS, NOBODY])
def test_a_copy_of_a_seat_is_the_seat(seat):
    assert copy.deepcopy(seat) is seat
    assert pickle.loads(pickle.dumps(seat)) is seat


def test_a_loop_over_the_results_gives_those_of_a_game_for_two():
    assert (list(Result), len(Result)) == (["first", "second", "draw"], 3)
    assert Result("sixth").winner is SEATS[5]


def test_the_end_ranks_the_seats():
    outcome = Outcome.ranked([3, 9, 3, 1], "Points")
    assert (outcome.result, outcome.result.winner) == (Result.SECOND, Side.SECOND)
    assert outcome.places(4) == (2, 1, 2, 4)
    assert outcome.shares(4) == (0.5, 1, 0.5, 0)
    assert Outcome.ranked([2, 2, 0], "Points").result is Result.DRAW
    assert Outcome.win(SEATS[2], "Home").places(3) == (2, 2, 1)
    assert Outcome.loss("Stuck", 0.25).shares(1) == (0.25,)


@pytest.mark.parametrize("why", ["30 to 18", "30-18", Text("{a} to {b}", a=30, b=18)])
def test_the_reason_for_a_bare_score_is_score(why):
    assert Outcome.win(Side.FIRST, why).reason == "score"


def test_chance_acts_within_a_seats_turn():
    board = after(RACE, "")
    assert (board.turn, board.legal_moves(), board.dice()) == (Side.FIRST, ("1", "2", "3"), [])
    random = Random(1)
    rolls = Counter(board.roll(random) for _ in range(2000))
    assert 900 < rolls["2"] < 1100
    board.play("3")
    assert (board.odds(), board.legal_moves(), board.dice()) == ({}, ("a1-d1",), [Die(3)])


def test_a_position_says_how_many_seats_it_has():
    board = after(RACE, "1 a1-b1 1 a1-b1", RACE.fen_for_players("standard", 3))
    assert (board.turn, board.seats) == (SEATS[2], SEATS[:3])
    assert board.fen() == (
        "third/3 - man:b1 man:a1*2 under:a1:first.man,second.man under:b1:first.man die=0"
    )
    with pytest.raises(InputError, match="cannot be 5"):
        RACE.fen_for_players("standard", 5)


@pytest.mark.parametrize(
    "fen",
    [
        "third - -",
        "first/5 - - - - -",
        "first/3 - -",
        "first man:a1*0 -",
        "first - - hand:third:man",
        "first - - under:a1:first.man",
        "first ?:a1 -",
        "first - - sixth:man:a1",
    ],
)
def test_a_position_that_the_game_cannot_have_is_refused(fen):
    with pytest.raises(InvalidPositionError):
        RACE.board("standard", fen)


def test_notes_that_are_left_out_are_the_starts():
    notes = FLIP.board("standard", "first man:a1 man:b1 red=0").state.notes
    assert notes == {"turning": "", "red": 0, "first": 4, "second": 4}


@pytest.mark.parametrize("game", [RACE, CARDS, FLIP], ids=lambda game: game.name)
def test_every_position_of_a_game_reads_back(game):
    random = Random(0)
    board = game.board("standard", game.fen_for_players("standard", max(game.player_counts)))
    while not board.outcome():
        board.push(random.choice(board.legal_moves()))
        again = game.board("standard", board.fen())
        assert (again.state, again.key) == (board.state, board.key)


def test_the_first_flip_decides_the_colours():
    assert after(FLIP, "a1").colour_played(Side.FIRST) is NOBODY
    board = after(FLIP, "a1 a1=second")
    assert [board.colour_played(seat) for seat in Side] == [Side.SECOND, Side.FIRST]
    assert board.pieces()["b1"] == Piece(NOBODY, "back")


def test_a_piece_in_hand_is_tapped_and_then_its_place():
    board = after(CARDS, "1 2 3 4 5 6")
    assert board.routes("3@a1") == (("@3", "a1"),)
    board.play("3@a1")
    assert [piece.kind for piece in board.hand_pieces()[Side.FIRST]] == ["1", "5"]


def test_the_ai_is_told_the_same_whatever_the_others_hold():
    told = {CARDS.briefing("standard", None, deal) for deal in ("123456", "183752")}
    assert told == {("first - - hand:first:1,3,5 hand:second:?*3 hand:nobody:?*2", ())}


def test_a_view_is_filled_in_with_what_it_has_not_seen():
    view = CARDS.board("standard", CARDS.briefing("standard", None, "123456")[0])
    hands = {view.fill_in(Random(seed)).state.hand(Side.SECOND) for seed in range(100)}
    assert len(hands) == 10
    assert set().union(*hands) == set("24678")


def test_a_dealt_card_is_known_only_to_its_holder_and_a_played_one_to_all():
    board = after(CARDS, "")
    assert [board.move_seen_by("4", seat) for seat in (*Side, NOBODY)] == ["4", HIDDEN, HIDDEN]
    assert after(CARDS, "1 2 3 4 5 6").move_seen_by("3@a1", Side.SECOND) == "3@a1"


def test_a_game_shapes_its_taps_and_refusals():
    board = after(FOUR, "a1")
    assert board.routes("a2") == (("a2",), ("a1",), ("a3",), ("a4",))
    assert str(board.refusal(("a1",)).text) == "That column is full"


def test_only_a_game_for_two_with_no_luck_is_a_duel():
    assert [after(game, "").is_duel() for game in (RACE, CARDS, FOUR)] == [False, False, True]


@pytest.mark.parametrize("counts", ["(2, 7)", "(0,)"])
def test_a_game_has_from_one_to_six_seats(home, counts):
    with pytest.raises(PluginError, match="numbers from 1 to 6"):
        load_game(drop_in(home, "changed.py", noughts(f"player_counts = {counts}")))


def test_a_button_may_have_words_of_its_own(home):
    game = load_game(drop_in(home, "changed.py", noughts("buttons = {'swap': Text('Trade')}")))
    board = game.board("standard")
    assert (board.choice("swap").text, str(board.choice("stay").text)) == (Text("Trade"), "Stay")
