from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import median

import pytest

from ai.difficulty import Difficulty, HopelessAnswer
from ai.levels import EVERY_LEVEL, OPPONENTS, Level, Style
from ai.limits import Limits
from ai.player import Player
from tests.ai.games import CHECKERS, checkers, xiangqi

PLAYER = Player(threads=1, megabytes=1)
MIDDLE_GAME = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h4 c6c5"
FREE_CHARIOT = "3k5/9/9/4r4/9/4R4/9/9/9/5K3 w"
THREATENED_CHARIOT = "2bak3r/4a4/4b4/1n7/9/R8/8P/4B4/4A4/2BAK4 w"
DIFFICULTIES = [Difficulty(), xiangqi().difficulty, checkers().difficulty]


def moves_of(level, position, seeds=40):
    answers = (PLAYER.analyse(position, level, Limits(nodes=1500), seed=s) for s in range(seeds))
    return Counter(each[0].move for each in answers)


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_each_opponent_thinks_more_and_errs_less_than_the_one_below(difficulty):
    *counted, dragon = map(difficulty.adjust, OPPONENTS.values())
    assert dragon.is_full_strength
    for lower, upper in pairwise(counted):
        assert lower.nodes < upper.nodes
        assert lower.overlooks >= upper.overlooks
        assert lower.lapses >= upper.lapses


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_nobody_plays_in_haste(difficulty):
    assert not any(difficulty.adjust(each).haste for each in EVERY_LEVEL.values())


def test_a_lapse_costs_no_more_than_the_slack():
    dreamer = Level("dreamer", 1, nodes=1500, lapses=1, slack=250)
    threatened = xiangqi(THREATENED_CHARIOT)
    assert {move[:2] for move in moves_of(dreamer, threatened)} == {"a4"}
    assert len({move[:2] for move in moves_of(replace(dreamer, slack=9000), threatened)}) > 1
    positions = [xiangqi(moves=" ".join(MIDDLE_GAME.split()[:plies])) for plies in range(9)]
    assert median(len(moves_of(dreamer, each)) for each in positions) > 10
    assert len(moves_of(replace(dreamer, lapses=0), xiangqi(moves=MIDDLE_GAME))) == 1


def test_no_lapse_misses_a_piece_that_is_there_for_the_taking():
    dreamer = Level("dreamer", 1, nodes=1500, lapses=1, slack=90_000)
    assert set(moves_of(dreamer, xiangqi(FREE_CHARIOT), 10)) == {"e4e6"}


@pytest.mark.parametrize(
    ("position", "is_hopeless"),
    [
        (xiangqi("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/2BAKAB2 w"), True),
        (xiangqi("rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/R1BAKABNR w"), False),
        (checkers("B:W21,22,23,24,25,26,27,28:B1,2,3,4,5"), True),
        (checkers("B:W21,22,23,24,25,26,27,28:B1,2,3,4,5,6,7"), False),
    ],
    ids=["chariots and horses down", "a horse down", "three men down", "a man down"],
)
def test_each_game_knows_when_an_opponent_has_no_hope(position, is_hopeless):
    (answer,) = PLAYER.analyse(position, OPPONENTS["crane"], Limits(nodes=3000))
    assert isinstance(answer, HopelessAnswer) is is_hopeless


def test_a_lapse_keeps_to_the_nodes():
    dreamer = Level("dreamer", 1, nodes=3000, lapses=1, slack=250)
    assert PLAYER.analyse(xiangqi(moves=MIDDLE_GAME), dreamer, Limits())[0].nodes < 3050


@pytest.mark.parametrize("style", [Style.ATTACKING, Style.CAUTIOUS])
def test_a_style_shows_in_the_moves(style):
    positions = [xiangqi(moves=" ".join(MIDDLE_GAME.split()[:plies])) for plies in range(4, 9)]
    plain = Level("plain", 1, nodes=1500, blur=60)

    def in_style(level):
        return sum(
            position.difficulty.suits(style, position, move)
            for position in positions
            for move in moves_of(level, position, 12).elements()
        )

    assert in_style(replace(plain, style=style)) > in_style(plain) + 5


@pytest.mark.parametrize(
    ("position", "style", "moves"),
    [
        (xiangqi(), Style.TRADING, {"b2b9", "h2h9"}),
        (xiangqi(moves="a0a1"), Style.ATTACKING, {"b7b4", "b7b3", "b7b0", "h7h4", "h7h3", "h7h0"}),
        (checkers(moves="11-15"), Style.TRADING, {"22-18", "24-19"}),
        (checkers("B:W32:B1,14"), Style.ATTACKING, {"14-17", "14-18"}),
        (checkers("W:W32,19:B1"), Style.CAUTIOUS, {"32-27", "32-28"}),
    ],
)
def test_a_game_says_which_moves_are_of_a_style(position, style, moves):
    suits = position.difficulty.suits
    assert {move for move in position.legal_moves() if suits(style, position, move)} == moves


@pytest.mark.parametrize("variant", [each.name for each in CHECKERS.variants])
def test_every_style_can_play_every_variant_of_checkers(variant):
    position = checkers(variant=variant)
    for ply, name in enumerate(["frog", "crab", "turtle"] * 8):
        level = OPPONENTS[name]
        assert position.push(PLAYER.analyse(position, level, Limits(nodes=99), seed=ply)[0].move)


@pytest.mark.parametrize(("name", "move"), [("otter", "h2e2"), ("turtle", "g0e2")])
def test_an_opponent_mostly_opens_with_its_favourite(name, move):
    assert 20 < moves_of(OPPONENTS[name], xiangqi())[move] < 40
