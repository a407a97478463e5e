"""The libraries of CCBridge's first versions: one zlib stream of games.

No description of it is known to us, so the layout was worked out from files. A string is its
length and then GBK text. A game is its size, the points of the 32 pieces, its fields, its moves,
and a line of comment for each move. A move has its ply, which drops where a variation starts.
"""

import io
import struct
import zlib
from collections.abc import Iterator
from typing import BinaryIO

from game.api import Game, Node, Record, Side, Text
from game.api.records import MAX_GAME_SIZE, best_encoding, game_too_large
from plugins.xiangqi.records.checking import cut_short, joined, titled
from plugins.xiangqi.records.lineup import LINEUP, checked_record, point_from_digits, point_from_top
from plugins.xiangqi.records.verdicts import RESULT_CODES

MAGIC = b"CCBridge\x15\0\0\0"
_STREAM = 20  # where it starts
_MOST_UNPACKED = 16 * MAX_GAME_SIZE
_MOVE = struct.Struct("<HBB2x")  # the ply, and two points
_TWO_DATES = 38
_BEFORE_THE_RESULT = ("Title", "Event", "Round", "Date", "Site", "Red", "Black")
_AFTER_THE_RESULT = ("Annotator", "AnnotatorEmail", "Author", "AuthorEmail")


class _Fields(io.BytesIO):
    def take(self, size: int) -> bytes:
        content = self.read(max(size, 0))
        if len(content) != size:
            raise cut_short()
        return content

    def number(self) -> int:
        return int.from_bytes(self.take(4), "little")

    def string(self) -> bytes:
        return self.take(self.number())


def games(file: BinaryIO) -> Iterator[bytes]:
    file.seek(_STREAM)
    unpacker = zlib.decompressobj()
    try:
        fields = _Fields(unpacker.decompress(file.read(_MOST_UNPACKED), _MOST_UNPACKED))
    except zlib.error:
        raise cut_short() from None
    if unpacker.unconsumed_tail:
        raise game_too_large()
    for _ in range(5):  # the library's name, source and maker
        fields.string()
    fields.take(_TWO_DATES)
    count = fields.number()
    fields.string()
    for _ in range(count):
        yield fields.take(fields.number() - 4)


def read_game(game: Game, content: bytes, faults: list[Text]) -> Record:
    fields = _Fields(content)
    points = [point_from_top(byte // 16 - 1, byte % 16 - 1) for byte in fields.take(len(LINEUP))]
    _, _, turn = (fields.number() for _ in range(3))
    tags = {name: fields.string() for name in _BEFORE_THE_RESULT}
    result = fields.number()
    tags |= {name: fields.string() for name in _AFTER_THE_RESULT}
    preface = fields.string()
    fields.take(1 + _TWO_DATES)
    moves = [_MOVE.unpack(fields.take(_MOVE.size)) for _ in range(fields.number())]
    comments = [preface, *fields.read().split(b"\r\n")]
    encoding = best_encoding(b"\n".join([*tags.values(), *comments]), ("gb18030", "cp950"))

    def text(raw: bytes) -> str:
        return raw.decode(encoding, errors="replace").replace("||", "\n").strip()

    nodes = [Node()]
    path = nodes[:]
    for ply, origin, target in moves:
        if not 1 <= ply <= len(path):
            faults.append(cut_short().text)
            break
        nodes.append(Node(joined(point_from_digits(origin), point_from_digits(target))))
        path[ply - 1].children.append(nodes[-1])
        path[ply:] = nodes[-1:]
    for node, comment in zip(nodes, comments, strict=False):
        node.comment = text(comment)
    record = checked_record(
        game, points, nodes[0], Side.SECOND if turn == 2 else Side.FIRST, faults
    )
    record.result = RESULT_CODES.get(result)
    record.tags = titled({name: text(raw) for name, raw in tags.items()})
    return record
