from random import Random

import numpy as np
import pytest

from game.catalog import Catalog
from plugins.backgammon import GAME
from plugins.backgammon.board import count_men
from plugins.backgammon.steps import steps
from tools.greedy import greedy_move
from tools.training.backgammon import step


def test_the_trainer_moves_the_men_as_the_rules_do():
    board, random = GAME.board("standard"), Random(1)
    while not board.outcome():
        own, foes = count_men(board.state)
        die = random.randint(1, 6)
        after, _, used = step(np.array([(own, foes)], np.int8), np.array([die]))
        changes = after[used > 0, 0] - own
        assert {(row.argmin(), row.argmax()) for row in changes} == set(steps(own, foes, die))
        assert (after.sum(2) == 15).all()
        board.push(random.choice(board.legal_moves()))


@pytest.mark.parametrize(
    ("name", "fen", "best"),
    [
        ("backgammon", "first man:8*3,6*12 man:1*2,19*13 roll='31' left='31'", {"8-5", "6-5"}),
        ("banqi", "first adviser:b2 horse:a2/elephant:c2 down='' red=0", {"b2xc2"}),
        ("gomoku", "second stone:e8,f8,g8,h8 stone:d8,e7,f7", {"i8"}),
        ("hex", "first stone:e1,e2,e3,e4,e6,e7,e8,e9 stone:a1", {"e5"}),
        ("reversi", "first disc:c3,h5 disc:b2,f5,g5", {"a1"}),
    ],
)
def test_the_greedy_player_sees_the_obvious(name, fen, best):
    game = Catalog.installed().game(name)
    assert greedy_move(game.board(game.variant().name, fen), Random(0)) in best
