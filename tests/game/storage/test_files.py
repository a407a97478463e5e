import pytest

from game.api import InputError, Record
from game.api.records.limits import MAX_FILE_SIZE
from game.catalog import Catalog
from game.storage.files import read_file, readable
from tests.conftest import SHARED, shared_rows
from tests.game.trees import contents, read_all, written
from tests.plugins.xiangqi.records.xqf_files import xqf

CATALOG = Catalog.installed()
SAMPLES = {
    "pdn": ("russian", b'[Event "a"]\n1. c3-d4 {x} (1. a3-b4 $1) f6-e5 2. d4:f6 1-0\n'),
    "pgn": ("standard", '[Red "北方"]\n1. 炮二平五 {好} (1. h0g2) H8+7 *\n'.encode("gbk")),
    "xqf": ("standard", xqf(18)),
    "ubb": (
        "standard",
        b"[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist][DhtmlXQ_move_0_2_1]7242"
        b"[/DhtmlXQ_move_0_2_1][DhtmlXQ_comment1_2]x[/DhtmlXQ_comment1_2]",
    ),
    "fen": ("standard", b"3k5/9/9/9/9/9/9/9/9/R3K4 w - - 0 1\n"),
    "FEN": ("english", b"B:W21,22,K30:B1,2\n"),
    "PDN": ("english", b'[FEN "B:W6,7,14,15,32:B2,12."]\n1. 2x18 7-3 *'),
}


def read(folder, name, content):
    (folder / name).write_bytes(content)
    return list(read_file(folder / name, CATALOG))


@pytest.mark.parametrize("kind", SAMPLES)
@pytest.mark.parametrize("name", ["a", "a.txt", "a.PGN", "a.pdn", "a.fen", "a.xqf"])
def test_content_counts_for_more_than_the_name(tmp_path, kind, name):
    variant, content = SAMPLES[kind]
    (game,) = read(tmp_path, name, content)
    assert game.variant == variant
    assert contents(game) == contents(read(tmp_path, f"a.{kind}", content)[0])


@pytest.mark.parametrize("content", [b"", b"Dear all,\nno games today.", bytes(range(256)) * 9])
@pytest.mark.parametrize("name", ["a.pdn", "a.pgn", "a.fen", "a.txt", "a.png"])
def test_a_file_without_games_is_refused(tmp_path, name, content):
    with pytest.raises(InputError, match=f"{name}: no game was found"):
        read(tmp_path, name, content)


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.pdn").open("wb") as file:
        file.truncate(MAX_FILE_SIZE + 1)
    with pytest.raises(InputError, match="at most 1 GB"):
        next(read_file(tmp_path / "huge.pdn", CATALOG))


def test_a_file_of_one_game_is_its_title_if_it_has_none(tmp_path):
    (game,) = read(tmp_path, "第一局.xqf", xqf(18))
    assert game.tags["Title"] == game.tags["Event"] == "第一局"


def test_a_known_format_that_we_lack_is_named(tmp_path):
    with pytest.raises(InputError, match=r"\(MXQ\) files are not supported"):
        read(tmp_path, "a.MXQ", bytes(range(256)))


def test_progress_follows_the_games_and_not_the_reading_ahead(tmp_path):
    (tmp_path / "a.pdn").write_bytes(SAMPLES["pdn"][1] * 100)
    shares = []
    list(read_file(tmp_path / "a.pdn", CATALOG, on_progress=shares.append))
    assert shares == pytest.approx([count / 100 for count in range(1, 101)], abs=0.001)


@pytest.mark.parametrize("row", shared_rows("inputs/expected.tsv"))
def test_files_of_other_programs_read_as_expected(row):
    (entry,) = read_file(SHARED / "inputs" / row["file"], CATALOG)
    game, errors = readable(entry), 0 if isinstance(entry, Record) else len(entry.faults())
    moves = game.moves()
    assert (game.variant, game.result or "") == (row["variant"], row["result"])
    assert (len(moves), "".join(moves[-1:])) == (int(row["plies"]), row["last"])
    assert row["tag"] in ("", *game.tags.values())
    assert row["errors"] in ("any", str(errors))


def check_against_manifest(game, row):
    games = list(read_file(SHARED / game / "files" / row["file"], CATALOG))
    moves = [move for record in games for move in record.moves()]
    assert {(record.game, record.variant) for record in games} == {(game, row["variant"])}
    assert (len(games), len(moves)) == (int(row["games"]), int(row["plies"]))
    assert ["-", *moves][-1] == row["last"]
    again = read_all("".join(map(written, games)))
    assert list(map(contents, again)) == list(map(contents, games))


@pytest.mark.parametrize("row", shared_rows("checkers/manifest.tsv"))
def test_real_checkers_files_read_as_their_manifest_says(row):
    check_against_manifest("checkers", row)


@pytest.mark.parametrize("row", shared_rows("xiangqi/manifest.tsv"))
def test_real_xiangqi_files_read_as_their_manifest_says(row):
    check_against_manifest("xiangqi", row)
