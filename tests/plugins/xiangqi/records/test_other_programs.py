"""Text as sites and other programs write it."""

import pytest

from game.api import Result
from tests.game.trees import outline, read_all

LINE = "h2e2 h9g7 c3c4 b9c7 e2e6 c7e6"
CHINESE = "  1.炮二平五  马８进７\n  2.兵七进一  马２进３\n  3.炮五进四  马３进５\n"
FOOTER = "棋谱由 http://example.org/ 生成\n"
WXF = "1. C2.5 h8+7  2. P7+1 h2+3  3. C5+4 h3+5"


@pytest.mark.parametrize(
    "moves",
    [
        "1. Che2 {+0,10/7} Hg7 2. c4 Hc7 3. Cxe6+ Hcxe6",
        "1. Che3 Hg8 2. Pc5 Hc8 3. Cxe7+ Hcxe7",
        "1. Che3 Nhg8 2. Pc5 Nbc8 3. C3xe7 Nc8e7",
        "1. h3e3 h10g8 2. c4c5 b10c8 3. e3e7 c8e7",
        "1. H3-E3 H10-G8 2. C4-C5 B10-C8 3. E3-E7 C8-E7",
        "1. P2-5 M8.7 2. B7.1 M2.3 3. P5.4 M3.5",
        "1. Ｃ２＝５ Ｈ８＋７ 2. Ｐ７＋１ Ｈ２＋３ 3. Ｃ５＋４ Ｈ３＋５",
        "1.炮二平五马8进72.兵七进一马2进33.炮五进四马3进5",
    ],
)
def test_a_game_reads_the_same_in_every_notation(moves):
    assert outline(read_all(moves)) == [LINE]


@pytest.mark.parametrize(
    ("text", "move"), [("Xt/1", "a5a4"), ("Xs-8", "a2b2"), ("Tg5.1", "e0e1"), ("tg5-6", None)]
)
def test_vietnamese_tells_the_front_piece_from_the_rear(text, move):
    (game,) = outline(read_all(f'[FEN "3k5/9/9/9/R8/9/9/R8/9/4K4 w"] 1. {text}'))
    assert game == move if move else "face each other" in game[2]


@pytest.mark.parametrize(("site", "move"), [("", "h2h4"), ("https://www.pychess.org/x", "h2h3")])
def test_the_site_says_how_ranks_count_where_the_moves_do_not(site, move):
    assert outline(read_all(f'[Site "{site}"] [Variant "xiangqi"] 1. Chh4')) == [move]


@pytest.mark.parametrize("names", [("White", "Black"), ("P1", "P2")])
def test_the_players_get_the_tags_that_the_library_shows(names):
    red, black = names
    (game,) = read_all(f'[{red} "a"] [{black} "b"] [{red}Elo "1"] 1. c4 Hg7')
    assert game.tags == {"Red": "a", "Black": "b", "RedElo": "1"}


@pytest.mark.parametrize(
    "text",
    [
        f"赛事: 杯\n红方: 队 甲\n黑方: 乙\n结果: 黑方胜\n红方姓名: 甲\n \n{CHINESE} \n{FOOTER}",
        f"赛事：杯\n紅方：甲  黑方：乙\n結果：紅先負\n类型：全\n{CHINESE}{FOOTER}",
        f"赛事：杯\n红    方：甲  耗时： 2分\n黑    方：乙\n-----\n{CHINESE}结果：黑胜\n",
        f"FORMAT  WXF\nGAME\nRED\t甲;;;\nBLACK   乙 ; ;;\nRESULT  0-1\n"
        f"EVENT 杯\nSTART{{\n{WXF} }}END\n",
        f"FORMAT WXF\nRED 甲\nBLACK 乙\nRESULT 0-1\nEVENT 杯\n/*5 min*/\nSTART{{ {WXF} !\n}}END\n",
    ],
)
def test_labelled_lines_are_a_header_for_each_game(text):
    games = read_all(text * 2)
    assert outline(games) == [LINE] * 2
    expected = {"Event": "杯", "Red": "甲", "Black": "乙"}, Result.SECOND
    assert [(game.tags, game.result) for game in games] == [expected] * 2


def test_a_labelled_header_may_follow_the_last_move_at_once():
    games = read_all(f"红方: 甲\n{CHINESE}红方: 丙\n结果: 和棋\n{CHINESE}")
    assert [(game.tags["Red"], game.result) for game in games] == [
        ("甲", None),
        ("丙", Result.DRAW),
    ]


def test_a_label_among_the_moves_does_not_hide_the_rest():
    (bad,) = read_all("1. C2.5\n红方: 好棋\nH8+7 2. H2+3")
    assert bad.partial.moves() == ["h2e2"]


@pytest.mark.parametrize("label", ["FEN     ", "FEN ："])
def test_a_labelled_header_may_give_the_start(label):
    (game,) = read_all(
        f"RED a ; 1500 ;;\n{label}3k5/9/9/9/9/9/9/9/9/R3K4 w\nSTART{{\n1. R9+8 }}END"
    )
    assert (game.moves(), game.tags) == (["a0a8"], {"Red": "a", "RedElo": "1500"})


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('[Variant "Manchu"] 1. h2e2', "Manchu is not a variant"),
        (f"红方: 甲\n初始局面:\n┌┬┐\n{CHINESE}", "only as a drawing"),
    ],
)
def test_what_would_be_misread_is_refused(text, cause):
    (bad,) = read_all(text)
    assert (cause in str(bad.text), bad.partial) == (True, None)


@pytest.mark.parametrize("encoding", ["gbk", "big5", "utf-8"])
@pytest.mark.parametrize("name", ["曹霖", "李明", "王", "江中豪", "林文", "周平"])
def test_a_lone_short_name_is_not_garbled(encoding, name):
    (game,) = read_all(f'[Red "{name}"] h2e2'.encode(encoding), ".pgn", game="xiangqi")
    assert game.tags == {"Red": name}


@pytest.mark.parametrize(("name", "encoding"), [("图7", "gbk"), ("é", "utf-8"), ("Lê", "utf-8")])
def test_valid_utf_8_gives_way_only_where_it_is_no_word(name, encoding):
    (game,) = read_all(f'[Red "{name}"] h2e2'.encode(encoding), ".pgn", game="xiangqi")
    assert game.tags == {"Red": name}


@pytest.mark.parametrize(
    "text",
    [
        "结果: 红胜(超时)\n1. 炮二平五",
        "[DhtmlXQ_result]红胜（超时）[/DhtmlXQ_result][DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]",
    ],
)
def test_a_result_may_give_its_reason(text):
    (game,) = read_all(text)
    assert (game.result, game.tags) == (Result.FIRST, {"Termination": "超时"})
