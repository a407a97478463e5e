"""Results, wins and names, as each language sets them."""

import pytest

from game.api import InputError, Result, Side
from game.api.coach import Line
from game.play.wording import ends_in_mate, forced_win, result_words, shown_name, task_to_win
from game.ui.language import Translator
from tests.game.coach.sitting import XIANGQI

CHINESE = Translator("zh_Hant", [XIANGQI.locale_folder])
RED, BLACK = SIDES = XIANGQI.variant().sides


@pytest.mark.parametrize(
    ("text", "english", "chinese"),
    [
        (result_words(Result.FIRST, SIDES), "Red won", "紅勝"),
        (result_words(Result.DRAW, SIDES), "Drawn game", "和"),
        (forced_win(RED, 9, is_mate=True), "Red mates in 9", "紅 9 步殺"),
        (task_to_win(RED, 2, is_mate=True), "Red to play and mate in two.", "紅先，兩步殺。"),
        (task_to_win(BLACK, 7, is_mate=False), "Black to play and win in 7.", "黑先，7步勝。"),
        (shown_name("Player"), "Player", "你"),
        (shown_name("Player 2"), "Player 2", "玩家 2"),
        (shown_name("Riverjump Expert"), "Riverjump Expert", "電腦（高手）"),
        (shown_name("Expert"), "Expert", "Expert"),
    ],
)
def test_each_language_has_its_own_phrase(text, english, chinese):
    assert (str(text), CHINESE(text)) == (english, chinese)


def test_a_stalemate_is_not_called_a_mate():
    assert not ends_in_mate(XIANGQI.board("standard", "3k5/9/2P6/9/9/9/9/9/9/4K4 w"), ["c7c8"])
    assert ends_in_mate(XIANGQI.board("standard", "3k5/9/9/9/9/9/9/9/R8/4K4 w"), ["a1d1"])


@pytest.mark.parametrize(
    ("side", "moves", "words"),
    [(Side.FIRST, "a4a5 d9d8 e0e1 d8d9", "得卒"), (Side.SECOND, "a5a4 e0e1 d9d8 e1e0", "得兵")],
)
def test_a_won_piece_goes_by_its_own_character(side, moves, words):
    board = XIANGQI.board("standard", f"3k5/9/9/9/p8/P8/9/9/9/4K4 {'wb'[side]}")
    line = Line(tuple(moves.split()), 100, None, 0.5)
    assert CHINESE(XIANGQI.coach("standard").reason(board, line, None)) == words


def test_a_misplaced_piece_is_named_without_the_letters_that_the_board_lacks():
    with pytest.raises(InputError) as refused:
        XIANGQI.board("standard", "3k5/9/9/9/A8/9/9/9/9/4K4 w")
    assert CHINESE(refused.value.text) == "紅仕不能擺在這裡"
    assert str(refused.value.text) == "Red's adviser can never stand on a5"
