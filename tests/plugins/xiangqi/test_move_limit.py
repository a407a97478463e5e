import io

import pytest

from game.api import InvalidPositionError, Record, WritableFormat
from plugins.xiangqi import GAME

(OPTION,) = GAME.variant().options
LATE = "3k5/9/9/9/9/9/9/r8/9/4K2R1 w - - {} 80"


@pytest.mark.parametrize(("choice", "moves"), [(0, 50), (1, 60)])
def test_the_game_is_drawn_at_the_chosen_limit(choice, moves):
    board = GAME.board("standard", OPTION.apply(LATE.format(2 * moves - 2), choice))
    board.play("h0h1")
    assert GAME.board("standard", board.fen()).outcome() is None
    board.play("a2a3")
    assert str(board.outcome().text) == f"No capture in {moves} moves each"


def test_the_usual_limit_leaves_the_fen_as_it_was():
    assert OPTION.apply(OPTION.apply(LATE.format(0), 1), 0) == LATE.format(0)


def test_the_ai_is_told_the_limit():
    assert GAME.position("standard", OPTION.apply(LATE.format(0), 1), ["h0h1"]).move_limit == 60


def test_a_saved_game_keeps_the_limit():
    fen = OPTION.apply(GAME.board("standard").fen(), 1)
    pgn = next(each for each in GAME.formats() if isinstance(each, WritableFormat))
    text = pgn.write(Record("xiangqi", "standard", fen))
    assert '[MoveLimit "60"]' in text
    assert "FEN" not in text
    (record,) = pgn.read(io.BytesIO(text.encode()))
    assert (record.fen, record.tags) == (fen, {})


@pytest.mark.parametrize("field", ["limit=0", "limit=x", "limit=1000", "limit=60 limit=70"])
def test_a_bad_limit_is_named(field):
    with pytest.raises(InvalidPositionError, match="limit="):
        GAME.board("standard", f"{LATE.format(0)} {field}")
