"""The move counts and rulings of the reference tables."""

import pytest

from plugins.xiangqi import GAME
from tests.conftest import fact_rows


@pytest.mark.parametrize("row", fact_rows("xiangqi/perft.tsv"))
def test_move_paths_match_the_reference(row):
    position = GAME.board(row["variant"], row["fen"]).position()
    assert position.perft(int(row["depth"])) == int(row["paths"])


def mirrored(fen, moves, result):
    ranks, _, rest = fen.partition(" ")
    files = str.maketrans("abcdefghi", "ihgfedcba")
    return (
        f"{'/'.join(rank[::-1] for rank in ranks.split('/'))} {rest}",
        moves.translate(files),
        result,
    )


def with_colours_reversed(fen, moves, result):
    ranks, turn, *rest = fen.split()
    ranks, turn = "/".join(ranks.swapcase().split("/")[::-1]), "w" if turn == "b" else "b"
    moves = moves.translate(str.maketrans("0123456789", "9876543210"))
    result = {"first": "second", "second": "first"}.get(result, result)
    return " ".join([ranks, turn, *rest]), moves, result


@pytest.mark.parametrize(
    "row", fact_rows("xiangqi/repetition.tsv") + fact_rows("xiangqi/wxf-diagrams.tsv")
)
def test_repetition_is_ruled_on_the_last_move_as_in_the_book(row):
    case = row["fen"], row["moves"], row["result"]
    other = with_colours_reversed(*case)
    for fen, moves, result in (case, mirrored(*case), other, mirrored(*other)):
        board = GAME.board("standard", fen)
        for move in moves.split():
            assert board.outcome() is None, fen
            board.play(move)
        assert board.outcome().result == result, fen
