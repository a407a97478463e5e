import pytest

from game.api import Result
from tests.game.trees import read_all

MOVES = "1. 炮二平五 马８进７\n2. 马二进三 车９平８\n"


@pytest.mark.parametrize(
    "text",
    [
        "1. 炮二平五* 马８进７\n2. 马二进三 车９平８",
        "1. 炮二平五 马８进７ *\n2. 马二进三 * 车９平８ *",
    ],
)
def test_a_star_among_the_moves_does_not_end_the_game(text):
    (game,) = read_all(text, ".pgn", game="xiangqi")
    assert len(game.moves()) == 4


def test_a_star_still_parts_two_games():
    games = read_all("h2e2 h9g7 * b2e2 *\n1. c3c4 *", ".pgn", game="xiangqi")
    assert [game.moves() for game in games] == [["h2e2", "h9g7"], ["b2e2"], ["c3c4"]]


@pytest.mark.parametrize(
    ("header", "result"),
    [
        ("【红方】甲\n【黑方】乙\n【结果】红胜", Result.FIRST),
        ("甲 (先胜) 乙", Result.FIRST),
        ("甲 负 乙", Result.SECOND),
        ("Đỏ: 甲\nĐen: 乙\nKết quả: Đỏ thắng", Result.FIRST),
        ("Đỏ: 甲\nĐen: 乙\nKết quả: Hòa", Result.DRAW),
    ],
)
def test_names_and_the_result_are_read_from_above_the_moves(header, result):
    (game,) = read_all(f"{header}\n{MOVES}", ".pgn", game="xiangqi")
    assert (game.tags["Red"], game.tags["Black"], game.result) == ("甲", "乙", result)


def test_a_saved_page_may_be_one_line():
    page = (
        "<div>[DhtmlXQ][DhtmlXQ_binit][/DhtmlXQ_binit][DhtmlXQ_red]甲[/DhtmlXQ_red][/DhtmlXQ]</div>"
        "<script>var DhtmlXQ_movelist = '[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist]';</script>"
    )
    (game,) = read_all(page.encode("gbk"), ".ubb", game="xiangqi")
    assert (game.tags["Red"], game.moves()) == ("甲", ["h2e2", "h9g7"])
