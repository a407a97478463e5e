import pytest

from game.api import Result
from tests.game.trees import lines, outline, read_all
from tests.plugins.xiangqi.records.xqf_files import xqf


def read(content):
    return read_all(content, ".xqf", game="xiangqi")


@pytest.mark.parametrize("version", [10, 11, 12, 18])
def test_every_version_reads_as_the_same_game(version):
    (game,) = read(xqf(version))
    assert game.fen == "3k5/9/9/9/9/9/9/9/9/R3K4 b - - 0 1"
    assert lines(game) == ["d9d8 a0a8", "d9d8 a0d0"]
    assert [node.comment for node in game.root.children[0].children] == ["", "将军\n好棋"]
    assert (game.root.comment, game.tags, game.result) == ("残局", {"Red": "北方"}, Result.FIRST)


@pytest.mark.parametrize("size", [100, 1024, 1030, -1])
def test_a_file_cut_short_is_reported(size):
    assert outline(read(xqf(18)[:size])) == [(1, None, "the file is cut short or damaged")]


def test_an_unknown_version_is_not_guessed_at():
    assert outline(read(xqf(19))) == [(1, None, "XQF version 19 is not known")]


def test_an_illegal_move_costs_only_its_own_line():
    (bad,) = read(xqf(10).replace(bytes([24, 40, 0x0F]), bytes([24, 43, 0x0F])))
    assert (lines(bad.partial), str(bad.text)[:12]) == (["d9d8 a0d0"], "ply 2: a0b1 ")
    assert bad.partial.root.children[0].comment == "[?] a0b1"


def test_a_field_that_ends_in_half_a_character_loses_only_that():
    content = bytearray(xqf(10))
    content[0x130] = 3
    assert read(bytes(content))[0].tags == {"Red": "北"}


def test_a_diagram_may_promise_a_move_and_have_none():
    (game,) = read(xqf(10)[: 1024 + 12])
    assert (game.moves(), game.root.comment) == ([], "残局")


def test_a_page_of_text_needs_no_pieces():
    content = bytearray(xqf(10)[: 1024 + 12])
    content[16:48] = b"\xff" * 32
    assert read(bytes(content))[0].root.comment == "残局"
