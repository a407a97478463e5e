import pytest

from game.api import Result
from tests.game.trees import lines, read_all
from tests.plugins.xiangqi.records.ccbridge_files import cbf, cbl, cbr, packed_cbl

FILES = {
    "cbr 1": (".cbr", cbr(1)),
    "cbr 2": (".cbr", cbr(2)),
    "cbl": (".cbl", cbl((7, cbr()))),
    "packed cbl": (".cbl", packed_cbl()),
    "cbf": (".cbf", cbf()),
}


def read(extension, content):
    return read_all(content, extension, game="xiangqi")


@pytest.mark.parametrize("kind", FILES)
def test_every_kind_of_file_reads_as_the_same_game(kind):
    (game,) = read(*FILES[kind])
    assert game.fen == "3k5/9/9/9/9/9/9/9/9/R3K4 b - - 0 1"
    assert lines(game) == ["d9d8 a0a8", "d9d8 a0d0"]
    assert [node.comment for node in game.root.children[0].children] == ["", "将军"]
    assert (game.root.comment, game.tags, game.result) == ("残局", {"Red": "北方"}, Result.FIRST)


def test_a_library_leaves_out_deleted_games_and_reads_past_damaged_ones():
    content = cbl((7, cbr(red="a")), (5, cbr(red="deleted")), (7, b"damage"), (7, cbr(red="b")))
    first, bad, last = read(".cbl", content)
    assert (first.tags, bad.number, last.tags) == ({"Red": "a"}, 2, {"Red": "b"})


@pytest.mark.parametrize(("kind", "lost"), [("cbr 2", 2), ("cbf", 50)])
def test_a_file_cut_short_keeps_the_moves_before_the_cut(kind, lost):
    extension, content = FILES[kind]
    (bad,) = read(extension, content[:-lost])
    assert ("cut short" in str(bad.text), lines(bad.partial)) == (True, ["d9d8 a0a8"])
