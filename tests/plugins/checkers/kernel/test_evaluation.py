"""What the evaluation prefers."""

import random

import pytest

from game.api import Piece
from plugins.checkers import GAME
from plugins.checkers.variants import RULES


def score(variant, fen):
    return GAME.board(variant, fen).position().static_score()


@pytest.mark.parametrize("variant", RULES)
def test_swapping_the_colours_changes_nothing(variant):
    chance = random.Random(6)
    points = list(RULES[variant].squares)
    opposite = dict(zip(points, reversed(points), strict=True))
    for _ in range(5):
        board = GAME.board(variant)
        while not board.outcome():
            turned = {
                opposite[point]: Piece(piece.side.other, piece.kind)
                for point, piece in board.pieces().items()
            }
            mirror = GAME.compose(variant, turned, board.turn.other)
            assert score(variant, mirror) == score(variant, board.fen())
            board.push(chance.choice(board.legal_moves()))


@pytest.mark.parametrize(
    ("variant", "better", "worse"),
    [
        pytest.param("english", "B:W21-32:B1-12", "B:W21-32:B1-11", id="material"),
        pytest.param("english", "B:W21-32:B1-3,8-12", "B:W21-32:B5-12", id="back row"),
        pytest.param("english", "B:W25-32:B1-7,14", "B:W25-32:B1-7,13", id="centre"),
        pytest.param("english", "B:W21,29:B1,24", "B:W21,32:B1,24", id="runaway"),
        pytest.param("english", "B:WK4:BK12,K1", "B:WK5:BK13,K4", id="trapped king"),
        pytest.param("english", "B:W31,32:B1-3", "B:W25-32:B1-9", id="trading down"),
        pytest.param("english", "B:WK32:BK18,K19", "B:WK32:BK10,K11", id="closing in"),
        pytest.param("spanish", "W:WK1,2,3:B25,29", "W:WK9,2,3:B25,29", id="mirrored diagonal"),
        pytest.param("italian", "W:WK4:BK5", "W:WK1:BK5", id="mirrored corner"),
        pytest.param("russian", "W:WKa1,c1,e1:Ba7,b8", "W:WKa3,c1,e1:Ba7,b8", id="long diagonal"),
        pytest.param("international", "W:W31-33:B1,2", "W:WK47-49:BK1", id="known draw"),
    ],
)
def test_it_prefers(variant, better, worse):
    assert score(variant, better) > score(variant, worse)
