import contextlib
import random

import pytest

from game.api import InputError, Record
from game.api.records.limits import MAX_FILE_SIZE
from game.catalog import Catalog
from game.storage.files import read_file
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


@pytest.mark.parametrize("kind", SAMPLES)
def test_a_mutated_file_is_refused_or_gives_games_that_read_back(tmp_path, kind):
    chance, sound = random.Random(kind), SAMPLES[kind][1]
    for _ in range(150):
        content = bytearray(sound)
        for _ in range(chance.randint(1, 3)):
            at, source = chance.randrange(-40, 40) % len(content), chance.randrange(len(sound))
            patch = chance.choice([b"", chance.randbytes(1), sound[source : source + 6]])
            content[at : at + chance.randint(0, 2)] = patch
        entries = []
        with contextlib.suppress(InputError):
            entries = read(tmp_path, f"a.{kind}", content)
        for record in (entry for entry in entries if isinstance(entry, Record)):
            assert list(map(contents, read_all(written(record)))) == [contents(record)]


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
