"""DhtmlXQ, the bracketed text in which Chinese forums embed a game.

A point is two digits: the file from the left, and the rank from the top. Line 0 is `movelist`.
`move_P_N_L` is line L, which replaces ply N of line P; `commentL_N` follows ply N of line L. Plies
always count from the start of the game.
"""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import BinaryIO

from game.api import BadRecord, Game, InputError, Node, Point, Record, RecordFormat, Text
from game.api.records import MAX_GAME_SIZE, decode, decode_head, game_too_large
from plugins.xiangqi.kernel.geometry import RANKS
from plugins.xiangqi.records.lineup import LINEUP, checked_record, point_at
from plugins.xiangqi.records.verdicts import VERDICTS

_START = "8979695949392919097717866646260600102030405060708012720323436383"
_MARK = re.compile(r"\[(/?)DhtmlXQ(?:_(\w{1,40})|\w{0,10})\]", re.IGNORECASE)
_LONGEST_MARK = 60
_LINE = re.compile(r"move_(\d{1,6})_(\d{1,6})_(\d{1,6})")
_COMMENT = re.compile(r"comment(?:(\d{1,6})_)?(\d{1,6})")
_BREAK = re.compile(r"\|\||<br ?/?>", re.IGNORECASE)
_ENTITY = re.compile(r"&(?:[a-z]{2,8}|#[0-9]{1,7});")
_TAGS = {
    "title": "Title",
    "event": "Event",
    "round": "Round",
    "date": "Date",
    "place": "Site",
    "red": "Red",
    "redname": "Red",
    "redteam": "RedTeam",
    "black": "Black",
    "blackname": "Black",
    "blackteam": "BlackTeam",
    "open": "Opening",
    "timerule": "TimeControl",
    "remark": "Annotator",
    "author": "Author",
}


@dataclass
class _Block:
    """The fields of one game, and the line on which each starts."""

    values: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    size: int = 0


class DhtmlXq(RecordFormat):
    name = "DhtmlXQ"
    extensions = (".ubb", ".dhtmlxq", ".txt", ".htm", ".html")

    def __init__(self, game: Game) -> None:
        self._game = game

    def recognises(self, head: bytes) -> bool:
        return "[dhtmlxq_" in decode_head(head).lower()

    def read(self, file: BinaryIO, variant: str | None = None) -> Iterator[Record | BadRecord]:
        self._game.variant(variant)
        for number, block in enumerate(_blocks(decode(file)), start=1):
            reader = _BlockReader(block)
            try:
                yield reader.read(self._game)
            except InputError as error:
                line = block.lines.get(reader.field, min(block.lines.values()))
                yield BadRecord(number, line, error.text)


class _BlockReader:
    def __init__(self, block: _Block) -> None:
        self._values = block.values
        self.field = ""  # the one being read, for an error's line

    def read(self, game: Game) -> Record:
        for name in self._values:
            if name.endswith("!"):
                self.field = name
                raise InputError(Text("the field {name} is never closed", name=name[:-1]))
        points = self._points("binit") or _as_points(_START)
        if len(points) != len(LINEUP):
            raise InputError(Text("binit must have 64 digits"))
        root = Node()
        paths = self._grow(root)
        self._comment(paths)
        self.field = "movelist"
        record = checked_record(game, points, root)
        record.result = VERDICTS.get(self._values.get("result", "").strip())
        for name, tag in _TAGS.items():
            if value := _text(self._values.get(name, "")):
                record.tags.setdefault(tag, value)
        if "Title" in record.tags:  # what the library shows and searches
            record.tags.setdefault("Event", record.tags["Title"])
        return record

    def _grow(self, root: Node) -> dict[int, list[Node]]:
        """Adds every line, and returns the nodes of each by ply."""
        main = "movelist" if "movelist" in self._values else "move_0_1_0"
        paths = {0: self._extend([root], main)}
        found = (match for name in self._values if (match := _LINE.fullmatch(name)))
        for match in sorted(found, key=lambda match: int(match[3])):
            parent, ply, line = map(int, match.groups())
            if line == 0:
                continue
            self.field = match[0]
            if not 1 <= ply <= len(paths.get(parent, ())):
                raise InputError(Text("{name} branches from no move", name=match[0]))
            paths[line] = self._extend(paths[parent][:ply], match[0])
        return paths

    def _extend(self, path: list[Node], name: str) -> list[Node]:
        points = self._points(name)
        if len(points) % 2 or None in points:
            raise InputError(Text("{name} is not a list of moves", name=name))
        for origin, target in zip(points[::2], points[1::2], strict=True):
            path[-1].children.append(Node(f"{origin}{target}"))
            path.append(path[-1].children[-1])
        return path

    def _comment(self, paths: dict[int, list[Node]]) -> None:
        for name, value in self._values.items():
            if (match := _COMMENT.fullmatch(name)) and (text := _text(value)):
                path = paths.get(int(match[1] or 0), paths[0])
                node = path[min(int(match[2]), len(path) - 1)]  # one past its line is still kept
                node.comment = f"{node.comment}\n{text}" if node.comment else text

    def _points(self, name: str) -> list[Point | None]:
        self.field = name
        digits = "".join(_text(self._values.get(name, "")).split())
        if not re.fullmatch(r"(?:\d\d)*+", digits):
            raise InputError(Text("{name} must be pairs of digits", name=name))
        return _as_points(digits)


def _as_points(digits: str) -> list[Point | None]:
    pairs = zip(digits[::2], digits[1::2], strict=True)
    return [point_at(int(file), RANKS - 1 - int(row)) for file, row in pairs]


def _text(value: str) -> str:
    return _ENTITY.sub(lambda match: html.unescape(match[0]), _BREAK.sub("\n", value)).strip()


def _blocks(pieces: Iterator[str]) -> Iterator[_Block]:
    """A game ends at its wrapper, or where a field comes again. "!" marks one left open."""
    block = _Block()
    for name, value, line in _fields(pieces):
        if not name or (name in block.values and not _COMMENT.fullmatch(name)):
            yield from _if_a_game(block)
            block = _Block()
        if name:
            block.values[name], block.lines[name] = value, line
            block.size += len(name) + len(value)
            if block.size > MAX_GAME_SIZE:
                raise game_too_large()
    yield from _if_a_game(block)


def _if_a_game(block: _Block) -> Iterator[_Block]:
    if any(name.startswith(("binit", "move")) for name in block.values):
        yield block


def _fields(pieces: Iterator[str]) -> Iterator[tuple[str, str, int]]:
    """Each field's name, value and line. The wrapper's marks have no name."""
    text, line, opened, opened_on = "", 1, "", 0
    for piece in pieces:
        text, at = text + piece, 0
        for mark in _MARK.finditer(text):
            line += text.count("\n", at, mark.start())
            closes, name = mark[1], (mark[2] or "").lower()
            if opened:
                yield (
                    opened if closes and name else f"{opened}!",
                    text[at : mark.start()],
                    opened_on,
                )
            if not name:
                yield "", "", line
            opened, opened_on, at = "" if closes else name, line, mark.end()
        if not opened:  # the page around the games need not be kept
            keep = max(at, len(text) - _LONGEST_MARK)
            line, at = line + text.count("\n", at, keep), keep
        text = text[at:]
        if len(text) > MAX_GAME_SIZE:
            raise game_too_large()
    if opened:
        yield f"{opened}!", text, opened_on
