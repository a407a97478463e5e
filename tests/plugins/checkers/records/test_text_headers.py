import pytest

from game.api import Result
from tests.game.trees import read_all


@pytest.mark.parametrize(
    "header", ["Север - Юг 2-0", "Север – Юг (1-0)", "Белые: Север\nЧёрные: Юг\nРезультат: 1-0"]
)
def test_names_and_the_result_are_read_from_above_the_moves(header):
    (game,) = read_all(f"{header}\n1. c3-d4 f6-g5 2. b2-c3 g5-h4", ".pdn")
    assert (game.tags["White"], game.tags["Black"], game.result) == ("Север", "Юг", Result.FIRST)
