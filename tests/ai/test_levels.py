from dataclasses import replace

import pytest

from ai.data.book import Book, BookMove
from ai.levels import LEVELS
from ai.limits import Limits
from ai.player import Player
from tests.ai.games import CHECKERS, XIANGQI, checkers, xiangqi

PLAYER = Player(threads=1, megabytes=1)
MIDDLE_GAME = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 h0h6 c6c5"


def choose(position, level, seed=0):
    return PLAYER.analyse(position, LEVELS[level], Limits(seconds=600), seed=seed)[0]


def test_the_ladder_has_the_promised_ceilings():
    assert [(level.name, level.ceiling) for level in LEVELS.values()] == [
        ("beginner", 0.2),
        ("casual", 0.3),
        ("club", 0.5),
        ("expert", 1),
        ("master", 2),
        ("grandmaster", 5),
    ]


def test_a_seed_repeats_its_move_whatever_was_searched_before():
    first = choose(xiangqi(moves=MIDDLE_GAME), "club", 5)
    choose(xiangqi(), "expert")
    again = choose(xiangqi(moves=MIDDLE_GAME), "club", 5)
    assert (again.pv, again.score, again.nodes) == (first.pv, first.score, first.nodes)


@pytest.mark.parametrize("level", ["beginner", "casual", "club", "expert"])
def test_seeds_vary_the_play(level):
    assert len({choose(checkers(), level, seed).pv[:4] for seed in range(8)}) > 1


def test_a_beginner_sometimes_overlooks_a_recapture_and_a_club_player_seldom():
    guarded_horse = xiangqi(moves="g3g4 c6c5")  # a cannon can take either, and a chariot takes back
    grabs = ("b2b9", "h2h9")

    def greedy(level):
        return sum(choose(guarded_horse, level, seed).move in grabs for seed in range(40))

    assert greedy("club") < greedy("beginner") // 2 < 18


def test_a_hasty_move_is_a_beginners_and_comes_as_often_as_the_level_says():
    position, level = xiangqi(moves=MIDDLE_GAME), replace(LEVELS["casual"], haste=0.25)
    hasty = 0
    for seed in range(200):
        answer = PLAYER.analyse(position, level, Limits(), seed=seed)[0]
        if answer.nodes < level.nodes:
            hasty += 1
            assert answer.pv == choose(position, "beginner", seed).pv
    assert 35 < hasty < 65


def test_a_won_game_is_never_played_in_haste():
    position, level = checkers("B:W21,29:B1,2,3,4,5,6"), replace(LEVELS["casual"], haste=1)
    assert PLAYER.analyse(position, level, Limits())[0].nodes > level.nodes


def test_a_beginner_does_not_move_at_random():
    free_chariot = "3k5/9/9/4r4/9/4R4/9/9/9/5K3 w"
    assert sum(choose(xiangqi(free_chariot), "beginner", s).move == "e4e6" for s in range(20)) >= 18


def test_a_forced_move_is_not_thought_about():
    answer = choose(checkers(moves="11-15 22-18"), "grandmaster")
    assert answer.move == "15x22"
    assert answer.nodes < 2000


@pytest.mark.parametrize(
    ("game", "fen"),
    [
        (XIANGQI, "4k4/4a4/3a5/9/9/9/9/9/9/R2K5 w"),
        (XIANGQI, "2bakab2/9/9/9/9/9/9/9/9/R2K4R w"),
        (CHECKERS, "B:WK28:BK1,K2,K3"),
    ],
)
def test_a_beginner_finishes_a_won_game_against_a_better_player(game, fen):
    variant, moves = game.variant().name, []
    board = game.board(variant, fen)
    while not board.outcome():
        level = "club" if len(moves) % 2 else "beginner"
        moves.append(board.play(choose(game.position(variant, fen, moves), level).move))
    assert board.outcome().result == "first"
    assert len(moves) < 60


@pytest.mark.parametrize(
    ("game", "variant"),
    [(game, each.name) for game in (CHECKERS, XIANGQI) for each in game.variants],
)
def test_twenty_games_in_a_row_leave_the_book_by_different_lines(game, variant):
    lines = set()
    for seed in range(20):
        position, moves = game.position(variant, None, ()), ()
        while known := position.book.answer(position, seed):
            position.push(known.move)
            moves += (known.move,)
        lines.add(moves)
    assert len(lines) == 20


def test_a_beginner_that_is_far_ahead_finishes_by_the_tables():
    answer = choose(checkers("B:WK28:BK1,K2,K3,K4"), "beginner")
    assert answer.win_in > 0
    assert answer.nodes < 5000


def test_only_grandmaster_uses_the_book_and_only_its_legal_moves():
    position = xiangqi()
    moves = [BookMove("a0a1", 0, 1), BookMove("i0i1", 0, 1), BookMove("a0a9", 0, 50)]
    position.book = Book({position.key: moves})
    assert {choose(position, "grandmaster", seed).move for seed in range(20)} == {"a0a1", "i0i1"}
    assert choose(position, "club").nodes > 0
