import pytest

from ai.limits import Limits
from ai.search.engine import Engine
from plugins.xiangqi import GAME
from tests.ai.games import xiangqi
from tests.conftest import ROOT, read_rows
from tests.plugins.xiangqi.kernel.test_reference import with_colours_reversed

ENDINGS = read_rows(ROOT / "tests/facts/xiangqi/endings.tsv")


def score(fen):
    return Engine(1).think(xiangqi(fen), Limits(nodes=60_000))[0].score


def glance(fen):
    return Engine(1).think(xiangqi(fen), Limits(depth=1))[0].score


@pytest.mark.parametrize("row", ENDINGS, ids=lambda row: row["ending"])
def test_a_standard_ending_is_judged_as_the_primers_do(row):
    for fen in (row["fen"], with_colours_reversed(row["fen"], "", "")[0]):
        if row["value"] == "draw":
            assert abs(score(fen)) <= 50
        else:
            assert score(fen) > GAME.coach("standard").lead


def test_a_soldier_that_must_fall_is_not_counted_on():
    assert abs(score("2bak4/4a4/4b4/9/2P1P1P2/9/9/9/9/3K5 w")) <= 50


def test_a_guard_out_of_place_still_loses():
    assert score("3aka3/9/b7b/9/9/9/9/9/R8/3K5 w") > GAME.coach("standard").lead


def test_three_soldiers_still_win_once_two_have_gone_low_beside_the_palace():
    high, low = (
        "2bak4/4a4/4b4/1P2P2P1/9/9/9/9/9/3K5 w",
        "2bak4/2P1a1P2/4b4/4P4/9/9/9/9/9/3K5 w",
    )
    assert glance(low) > glance(high) > GAME.coach("standard").lead


def test_soldiers_gain_nothing_by_going_down_the_edge():
    central, edge = (
        "2bak4/4a4/4b4/3PPP3/9/9/9/9/9/3K5 w",
        "2bak4/P3a3P/4b4/4P4/9/9/9/9/9/3K5 w",
    )
    assert glance(central) > glance(edge)
