import pytest

from game.api import Piece
from plugins.xiangqi import GAME
from tests.plugins.xiangqi.boards import board_of, random_game

GUARD = "ad9 af9 ec9 eg9"


def score(men):
    return board_of(men).position().static_score()


def score_of(pieces, turn):
    fen = GAME.compose("standard", pieces, turn)
    return GAME.board("standard", fen).position().static_score()


@pytest.mark.parametrize("seed", range(3))
def test_neither_colour_nor_wing_matters(seed):
    for board in random_game(seed, plies=400):
        pieces = board.pieces().items()
        mirrored = {"ihgfedcba"["abcdefghi".index(at[0])] + at[1]: man for at, man in pieces}
        swapped = {
            f"{at[0]}{9 - int(at[1])}": Piece(man.side.other, man.kind) for at, man in pieces
        }
        expected = score_of(dict(pieces), board.turn)
        assert score_of(mirrored, board.turn) == expected
        assert score_of(swapped, board.turn.other) == expected


def test_the_start_is_near_level_and_bigger_odds_cost_more():
    odds = {setup.name: setup.fen for setup in GAME.variant().handicaps}
    level, horse, chariot = (
        GAME.board("standard", fen).position().static_score()
        for fen in (None, odds["horse"], odds["chariot"])
    )
    assert chariot < -800 < horse < -300 < 0 < level < 30


def test_a_hollow_cannon_is_worth_far_more_than_one_on_the_next_file():
    armies = f"Kd0 Ra0 Ri0 Hb0 Hh0 Ae1 ke9 ra9 ri9 hb9 hh9 cb7 {GUARD}"
    assert score(f"{armies} Ce4") > score(f"{armies} Cg4") + 150


@pytest.mark.parametrize(
    ("wins", "draws"),
    [
        pytest.param("Ra4 ad9 af9 ec9", f"Ra4 {GUARD}", id="a chariot and the full guard"),
        pytest.param("Ha4 af9", "Ha4 ec9", id="a horse beats an adviser, not an elephant"),
        pytest.param("Ca4 Af2", "Ca4 Ec0", id="a cannon needs an adviser"),
        pytest.param("Pa6", "Pa9", id="a soldier on the last rank"),
    ],
)
def test_a_lead_that_cannot_win_counts_for_little(wins, draws):
    assert score(f"Kf0 ke9 {wins}") > 3 * score(f"Kf0 ke9 {draws}")


def test_a_won_ending_rewards_closing_in():
    assert score("Ke0 kd9 Hc5") > score("Kf0 kd9 Hc5") > score("Kf0 kd9 Hi1")
