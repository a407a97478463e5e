"""CCBridge's XML (.cbf): one game, as a head of fields and a tree of moves in preorder."""

import contextlib
import re
from collections.abc import Iterator
from typing import BinaryIO
from xml.etree.ElementTree import Element, ParseError, XMLPullParser

from game.api import BadRecord, Game, InputError, Node, Record, RecordFormat, Text
from game.api.records import MAX_GAME_SIZE, decode_head, game_too_large
from plugins.xiangqi.records.checking import (
    OFF_BOARD,
    ListedMove,
    entry_of,
    joined,
    link,
    playable_record,
    titled,
)
from plugins.xiangqi.records.lineup import CHINESE_ENCODINGS, point_from_top
from plugins.xiangqi.records.verdicts import RESULT_CODES

_ROOT = "<ChineseChessRecord"
_MOVE = re.compile(r"([0-9])([0-9])-([0-9])([0-9])")
_TAGS = {
    "Name": "Title",
    "Contest": "Event",
    "TimeRule": "TimeControl",
    "RedRating": "RedElo",
    "BlackRating": "BlackElo",
    "Commentator": "Annotator",
    "Creator": "Author",
} | {
    name: name for name in ("Round", "Date", "Site", "Red", "RedTeam", "Black", "BlackTeam", "ECCO")
}


class CcBridgeXml(RecordFormat):
    name = "CCBridge"
    extensions = (".cbf",)

    def __init__(self, game: Game) -> None:
        self._game = game

    def recognises(self, head: bytes) -> bool:
        return _ROOT in decode_head(head[:1000])

    def read(self, file: BinaryIO, variant: str | None = None) -> Iterator[Record | BadRecord]:
        chosen = self._game.variant(variant).name
        content = file.read(MAX_GAME_SIZE + 1)
        if len(content) > MAX_GAME_SIZE:
            raise game_too_large()
        text = decode_head(content, usual=CHINESE_ENCODINGS)
        if _ROOT not in text:
            raise InputError(Text("this is not a CCBridge file"))
        # From the root on, so that no declared entity or encoding comes into it.
        elements = _elements(text[text.index(_ROOT) :])
        head = {element.tag: _text(element) for element in elements}
        faults: list[Text] = []
        try:
            root = link((_move(each) for each in elements if each.tag == "Move"), faults)
            start = self._game.board(chosen, head.get("FEN") or None)
            record = playable_record(self._game, start.pieces(), root, start.turn, faults)
        except InputError as error:
            yield BadRecord(1, None, error.text)
            return
        results = {str(code): result for code, result in RESULT_CODES.items()}
        record.result = results.get(head.get("RecordResult", ""))
        record.tags = titled({tag: head.get(name, "") for name, tag in _TAGS.items()})
        yield entry_of(self._game, 1, record, faults)


def _elements(text: str) -> list[Element]:
    """Those that close before any damage. The tree of moves shows if some are missing."""
    parser: XMLPullParser[Element] = XMLPullParser()
    elements = []
    with contextlib.suppress(ParseError):
        parser.feed(text)
        for *_, element in parser.read_events():
            if isinstance(element, Element):
                elements.append(element)
    return elements


def _move(element: Element) -> ListedMove:
    node = Node(OFF_BOARD, comment=_text(element))
    if digits := _MOVE.fullmatch(element.get("value", "")):
        file, row, to_file, to_row = map(int, digits.groups())
        node.move = joined(point_from_top(file, row), point_from_top(to_file, to_row))
    return ListedMove(node, element.get("end") != "1", element.get("branch") == "1")


def _text(element: Element) -> str:
    return (element.text or "").strip()
