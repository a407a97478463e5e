"""Every reader, on seeded damage to a sound file of each kind."""

import contextlib
import io
import random

import pytest

from game.api import InputError, Record
from game.catalog import Catalog
from game.storage.files import read_stream, readable
from tests.game.storage.test_files import SAMPLES
from tests.game.trees import contents, read_all, written
from tests.plugins.xiangqi.records.ccbridge_files import cbf, cbl, cbr, packed_cbl
from tests.plugins.xiangqi.records.xqf_files import xqf

CATALOG = Catalog.installed()
TEXTS = {
    "san.pgn": '[White "a"]\n[Variant "xiangqi"]\n1. Che3 Hg8 (1... h10i8) 2. Pc5 {x} *',
    "vietnamese.pgn": '[Red "a"]\n1. P2-5 M8.7 2. M2.3 X9-8 3. M3/2 *',
    "labels.txt": "红方: 甲\n结果: 黑方胜\n\n1.炮二平五 马８进７\n棋谱由 某站 生成",
    "a.wxf": "FORMAT WXF\nRED a ; 1 ;;\nRESULT 0-1\nSTART{\n 1. C2.5 h8+7 }END",
    "page.html": "[DhtmlXQ][DhtmlXQ_binit][/DhtmlXQ_binit][/DhtmlXQ]\n"
    "var DhtmlXQ_movelist = '[0_1_0]77477062[/0_1_0][0_2_1]7242[/0_2_1]';",
    "layout.pdn": '[GameType "21,W,8,8,A0,0"] [FEN "W:Wa1:Bb2,d4,h8"] a1xc3 c3xe5 h8-g7',
    "setup.pdn": '[FEN "?:Wc3:Bf6"] cd4 /FEN "W::"/ dc5 /FEN "B:Wa1:Bh8"/ hg7 *',
}
FILES = {f"a.{kind}": content for kind, (_, content) in SAMPLES.items()}
FILES |= {name: text.encode() for name, text in TEXTS.items()}
FILES |= {"plain.xqf": xqf(10), "a.cbr": cbr(), "old.cbr": cbr(1), "a.cbf": cbf()}
FILES |= {"a.cbl": cbl((7, cbr())).rstrip(b"\0"), "packed.cbl": packed_cbl()}


def entries(name, content):
    return read_stream(io.BytesIO(content), name, CATALOG)


def mutated(sound, chance):
    """Binary headers are mostly padding, so the damage goes where there is something."""
    content, places = bytearray(sound), [at for at, byte in enumerate(sound) if byte]
    for _ in range(chance.randint(1, 3)):
        at, source = chance.choice(places), chance.choice(places)
        patch = chance.choice([b"", chance.randbytes(1), sound[source : source + 6]])
        content[at : at + chance.choice([0, 2, len(patch), len(patch)])] = patch
    return bytes(content)


def test_every_reader_has_a_file_here():
    for game in ("checkers", "xiangqi"):
        for reader in CATALOG.game(game).formats():
            assert any(map(reader.recognises, FILES.values())), reader


@pytest.mark.parametrize("name", FILES)
def test_a_mutated_file_is_refused_or_gives_games_that_read_back(name, caplog):
    assert all(isinstance(entry, Record) for entry in entries(name, FILES[name]))
    chance, games = random.Random(name), []
    for _ in range(60 if len(FILES[name]) < 10_000 else 10):
        with contextlib.suppress(InputError):
            games += filter(None, map(readable, entries(name, mutated(FILES[name], chance))))
    for record in games:
        extension = {"checkers": ".pdn", "xiangqi": ".pgn"}[record.game]
        again = read_all(written(record), extension, game=record.game)
        assert list(map(contents, again)) == [contents(record)]
    assert not caplog.records  # a reader that fails while it looks at a file is only logged
