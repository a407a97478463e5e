"""The binary files of CCBridge: one game (.cbr), or a library of them (.cbl).

A game is a header of UTF-16 fields, the 90 points of its start, and a tree of moves in preorder.
A library is a header, an index, and the games in blocks. The layout is as the notes in
zfdang/chinese-chess-fish-android describe it; that of version 1 was worked out from a file.
"""

import io
import struct
from collections.abc import Callable, Iterator
from typing import BinaryIO, NamedTuple

from game.api import (
    BadRecord,
    Game,
    InputError,
    Node,
    Piece,
    Point,
    Record,
    RecordFormat,
    Side,
    Text,
)
from game.api.records import MAX_GAME_SIZE, game_too_large
from plugins.xiangqi.kernel.geometry import FILES, SQUARES
from plugins.xiangqi.records.ccbridge import packed
from plugins.xiangqi.records.checking import (
    ListedMove,
    cut_short,
    entry_of,
    joined,
    link,
    playable_record,
    titled,
)
from plugins.xiangqi.records.lineup import point_from_digits, point_from_top
from plugins.xiangqi.records.verdicts import RESULT_CODES

_GAME, _LIBRARY = b"CCBridge Record\0", b"CCBridgeLibrary\0"
_VERSION = 19  # its place in a game
_KINDS = dict(
    enumerate(("chariot", "horse", "elephant", "adviser", "general", "cannon", "soldier"), 1)
)
_PIECES = {
    (side + 1) << 4 | code: Piece(side, kind) for side in Side for code, kind in _KINDS.items()
}
_TAGS = {  # where each field starts, counted from the title, and its room
    "Title": (0, 128),
    "Event": (512, 64),
    "Round": (576, 64),
    "Date": (704, 64),
    "Site": (768, 64),
    "TimeControl": (832, 64),
    "Red": (896, 64),
    "RedTeam": (960, 64),
    "RedElo": (1088, 32),
    "Black": (1120, 64),
    "BlackTeam": (1184, 64),
    "BlackElo": (1312, 32),
}
_RESULT, _TURN, _MOVES = -44, -8, 94  # counted from the board
_IS_LAST, _HAS_SIBLING, _HAS_COMMENT = 1, 2, 4

_CAPACITY, _INDEX, _BLOCK = 60, 66624, 4096  # of a library
_INDEX_ENTRY = struct.Struct("<IIII260x")  # flags, the first block, the blocks, the size
_LIVE = 2  # a deleted game stays in the file without this flag


def _point_in_rows(byte: int) -> Point | None:
    return point_from_top(byte % FILES, byte // FILES)


class _Layout(NamedTuple):
    title: int
    annotator: int
    board: int
    point: Callable[[int], Point | None]


_LAYOUTS = {
    1: _Layout(52, 1396, 1864, point_from_digits),
    2: _Layout(180, 1652, 2120, _point_in_rows),
}


class CcBridge(RecordFormat):
    name = "CCBridge"
    extensions = (".cbr", ".cbl")

    def __init__(self, game: Game) -> None:
        self._game = game

    def recognises(self, head: bytes) -> bool:
        return head.startswith((_GAME, _LIBRARY, packed.MAGIC))

    def read(self, file: BinaryIO, variant: str | None = None) -> Iterator[Record | BadRecord]:
        self._game.variant(variant)
        head = file.read(len(_GAME))
        if not self.recognises(head):
            raise InputError(Text("this is not a CCBridge file"))
        if head.startswith(packed.MAGIC):
            games, read = packed.games(file), packed.read_game
        else:
            games, read = _library(file) if head == _LIBRARY else _single(file), _read_game
        for number, content in enumerate(games, start=1):
            faults: list[Text] = []
            try:
                yield entry_of(self._game, number, read(self._game, content, faults), faults)
            except InputError as error:
                yield BadRecord(number, None, error.text)


def _single(file: BinaryIO) -> Iterator[bytes]:
    content = _GAME + file.read(MAX_GAME_SIZE)
    if len(content) > MAX_GAME_SIZE:
        raise game_too_large()
    yield content


def _library(file: BinaryIO) -> Iterator[bytes]:
    file.seek(_CAPACITY)
    capacity = int.from_bytes(file.read(4), "little")
    first_block, end = _INDEX + capacity * _INDEX_ENTRY.size, file.seek(0, io.SEEK_END)
    if first_block > end:
        raise cut_short()
    seen = set()
    for place in range(_INDEX, first_block, _INDEX_ENTRY.size):
        file.seek(place)
        flags, block, _, size = _INDEX_ENTRY.unpack(file.read(_INDEX_ENTRY.size))
        if flags & _LIVE and block not in seen:
            seen.add(block)
            file.seek(min(end, first_block + block * _BLOCK))
            yield file.read(min(size, MAX_GAME_SIZE))


def _read_game(game: Game, content: bytes, faults: list[Text]) -> Record:
    if not content.startswith(_GAME) or len(content) <= _VERSION:
        raise cut_short()
    layout = _LAYOUTS.get(content[_VERSION])
    if layout is None:
        raise InputError(Text("CCBridge version {version} is not known", version=content[_VERSION]))
    root = link(_moves(io.BytesIO(content[layout.board + _MOVES :]), layout), faults)
    points = enumerate(content[layout.board : layout.board + SQUARES])
    pieces = {
        point: _PIECES[code]
        for place, code in points
        if code in _PIECES and (point := _point_in_rows(place))
    }
    turn = Side.SECOND if content[layout.board + _TURN] == 2 else Side.FIRST
    record = playable_record(game, pieces, root, turn, faults)
    record.result = RESULT_CODES.get(content[layout.board + _RESULT])
    tags = {name: _text(content[layout.title + at :][:room]) for name, (at, room) in _TAGS.items()}
    record.tags = titled(tags | {"Annotator": _text(content[layout.annotator :][:64])})
    return record


def _moves(body: io.BytesIO, layout: _Layout) -> Iterator[ListedMove]:
    is_start = True
    while len(entry := body.read(4)) == 4:
        flags, _, origin, target = entry
        if not is_start and not any(entry):  # padding
            return
        node = Node(joined(layout.point(origin), layout.point(target)))
        if flags & _HAS_COMMENT:
            size = int.from_bytes(body.read(4), "little")
            comment = body.read(size)
            if len(comment) < size:
                return
            node.comment = _text(comment)
        yield ListedMove(node, not flags & _IS_LAST, bool(flags & _HAS_SIBLING))
        is_start = False


def _text(raw: bytes) -> str:
    """What follows a field's end is whatever was in the program's memory."""
    text = raw.decode("utf-16-le", errors="replace").partition("\0")[0]
    return "\n".join(text.strip().splitlines())
