"""XQF, the binary format of XQStudio: a header, then a tree of moves with comments.

Version 10 is plain, and its author published it as XQF.TXT. Later versions add offsets to points
and lengths, and a key stream to the whole tree, all derived from bytes of the header.
"""

import codecs
import contextlib
import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from typing import BinaryIO

from game.api import (
    BadRecord,
    Game,
    InputError,
    Node,
    Point,
    Record,
    RecordFormat,
    Side,
    Text,
)
from game.api.records import MAX_GAME_SIZE, best_encoding, game_too_large
from plugins.xiangqi.records.checking import ListedMove, cut_short, entry_of, joined, link, titled
from plugins.xiangqi.records.lineup import CHINESE_ENCODINGS, LINEUP, checked_record, point_at
from plugins.xiangqi.records.verdicts import RESULT_CODES

_MAGIC = b"XQ"
_HEADER_SIZE = 1024
_LAST_PLAIN, _FIRST_ROTATED, _NEWEST = 10, 12, 18  # versions

# Places in the header.
_VERSION, _KEY_MASK, _TURN, _RESULT = 0x02, 0x03, 0x32, 0x33
_KEY_BITS, _KEYS, _POINTS = slice(0x08, 0x0C), slice(0x0C, 0x10), slice(0x10, 0x30)
_TAGS = {  # where each string starts, with its length, and its room
    "Title": (0x050, 64),
    "Event": (0x0D0, 64),
    "Date": (0x110, 16),
    "Site": (0x120, 16),
    "Red": (0x130, 16),
    "Black": (0x140, 16),
    "TimeControl": (0x150, 64),
    "RedTime": (0x190, 16),
    "BlackTime": (0x1A0, 16),
    "Annotator": (0x1D0, 16),
    "Author": (0x1E0, 16),
}

_STREAM_SEED = b"[(C) Copyright Mr. Dong Shiwei.]"
_ORIGIN_BIAS, _TARGET_BIAS = 24, 32
_PLAIN_HAS_REPLY, _PLAIN_HAS_SIBLING = 0xF0, 0x0F
_HAS_REPLY, _HAS_SIBLING, _HAS_COMMENT = 0x80, 0x40, 0x20


@dataclass(frozen=True)
class _Keys:
    """What was added to each kind of value."""

    piece: int = 0
    origin: int = 0
    target: int = 0
    length: int = 0
    stream: bytes = b"\0"


class Xqf(RecordFormat):
    name = "XQF"
    extensions = (".xqf",)
    titled_by_file = True

    def __init__(self, game: Game) -> None:
        self._game = game

    def recognises(self, head: bytes) -> bool:
        return head.startswith(_MAGIC) and b"\0" in head[:_HEADER_SIZE]

    def read(self, file: BinaryIO, variant: str | None = None) -> Iterator[Record | BadRecord]:
        self._game.variant(variant)
        content = file.read(MAX_GAME_SIZE + 1)
        if not self.recognises(content):
            raise InputError(Text("this is not an XQF file"))
        if len(content) > MAX_GAME_SIZE:
            raise game_too_large()
        faults: list[Text] = []
        try:
            record = self._read_game(content[:_HEADER_SIZE], content[_HEADER_SIZE:], faults)
            yield entry_of(self._game, 1, record, faults)
        except InputError as error:
            yield BadRecord(1, None, error.text)

    def _read_game(self, header: bytes, body: bytes, faults: list[Text]) -> Record:
        if len(header) < _HEADER_SIZE:
            raise cut_short()
        version = header[_VERSION]
        if version > _NEWEST:
            raise InputError(Text("XQF version {version} is not known", version=version))
        keys = _Keys() if version <= _LAST_PLAIN else _keys(header)
        tree = _TreeReader(body, keys, version)
        root = link(tree.moves(), faults)

        fields = {name: _string(header[at : at + room]) for name, (at, room) in _TAGS.items()}
        encoding = best_encoding(
            b"\n".join([*fields.values(), *tree.comments.values()]), CHINESE_ENCODINGS
        )
        for node, raw in tree.comments.items():
            node.comment = _text(raw, encoding)
        turn = Side.SECOND if header[_TURN] == 1 else Side.FIRST
        record = checked_record(self._game, _start(header, keys), root, turn, faults)
        record.result = RESULT_CODES.get(header[_RESULT])
        record.tags = titled({name: _text(raw, encoding) for name, raw in fields.items()})
        return record


class _TreeReader:
    """The nodes come in preorder, and each says whether a reply and a sibling follow."""

    def __init__(self, body: bytes, keys: _Keys, version: int) -> None:
        stream = itertools.cycle(keys.stream)
        self._body = bytes((byte - key) % 256 for byte, key in zip(body, stream, strict=False))
        self._at = 0
        self._keys = keys
        self._plain = version <= _LAST_PLAIN
        self.comments: dict[Node, bytes] = {}  # whose encoding is not known yet

    def moves(self) -> Iterator[ListedMove]:
        """As far as the file goes."""
        with contextlib.suppress(InputError):
            while True:
                points, has_reply, has_sibling, comment = self._entry()
                node = Node(self._move(points))
                if comment:
                    self.comments[node] = comment
                yield ListedMove(node, has_reply, has_sibling)

    def _entry(self) -> tuple[bytes, bool, bool, bytes]:
        entry = self._take(4)
        flags = entry[2]
        reply, sibling = _HAS_REPLY, _HAS_SIBLING
        if self._plain:
            reply, sibling = _PLAIN_HAS_REPLY, _PLAIN_HAS_SIBLING
        length = 0
        if self._plain or flags & _HAS_COMMENT:
            length = int.from_bytes(self._take(4), "little") - self._keys.length
        return entry[:2], bool(flags & reply), bool(flags & sibling), self._take(length)

    def _move(self, points: bytes) -> str:
        origin = _point(points[0] - _ORIGIN_BIAS - self._keys.origin)
        target = _point(points[1] - _TARGET_BIAS - self._keys.target)
        return joined(origin, target)

    def _take(self, size: int) -> bytes:
        if not 0 <= size <= len(self._body) - self._at:
            raise cut_short()
        self._at += size
        return self._body[self._at - size : self._at]


def _keys(header: bytes) -> _Keys:
    def spread(key: int, factor: int) -> int:
        return (key * key * 54 + 221) * factor % 256

    checksum, piece_key, origin_key, target_key = header[_KEYS]
    piece = spread(piece_key, piece_key)
    origin = spread(origin_key, piece)
    target = spread(target_key, origin)
    length = (checksum * 256 + piece_key) % 32000 + 767
    pairs = zip(header[_KEY_BITS], header[_KEYS], strict=True)
    masks = itertools.cycle([bits | key & header[_KEY_MASK] for bits, key in pairs])
    stream = bytes(seed & mask for seed, mask in zip(_STREAM_SEED, masks, strict=False))
    return _Keys(piece, origin, target, length, stream)


def _start(header: bytes, keys: _Keys) -> list[Point | None]:
    points = [_point(byte - keys.piece) for byte in header[_POINTS]]
    shift = (keys.piece + 1) % len(LINEUP) if header[_VERSION] >= _FIRST_ROTATED else 0
    return points[-shift:] + points[:-shift]


def _point(byte: int) -> Point | None:
    return point_at(*divmod(byte % 256, 10))


def _string(field: bytes) -> bytes:
    return field[1 : 1 + field[0]].partition(b"\0")[0].strip()


def _text(raw: bytes, encoding: str) -> str:
    """A field that was cut to its room may end in half a character, which is left out."""
    text = codecs.getincrementaldecoder(encoding)(errors="replace").decode(raw.strip(b"\0 \t\r\n"))
    return "\n".join(text.splitlines())
