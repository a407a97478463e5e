"""The move counts and rulings of the reference tables."""

import pytest

from plugins.xiangqi import GAME
from tests.conftest import fact_rows


@pytest.mark.parametrize("row", fact_rows("xiangqi/perft.tsv"))
def test_move_paths_match_the_reference(row):
    position = GAME.board(row["variant"], row["fen"]).position()
    assert position.perft(int(row["depth"])) == int(row["paths"])


@pytest.mark.parametrize("row", fact_rows("xiangqi/repetition.tsv"))
def test_repetition_is_ruled_on_the_last_move_as_in_the_reference(row):
    board = GAME.board("standard", row["fen"])
    for move in row["moves"].split():
        assert board.outcome() is None
        board.play(move)
    assert board.outcome().result == row["result"]
