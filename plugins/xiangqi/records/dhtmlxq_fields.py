"""Finds the bracketed fields of DhtmlXQ in a post or a saved page, and groups them by game.

A page of dpxq.com leaves `movelist` empty, and sets a script variable to the moves instead: as
that field again, as one `[P_N_L]` segment for each line, or as bare digits.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.api.records import MAX_GAME_SIZE, game_too_large

COMMENT = re.compile(r"comment(?:(\d{1,6})_)?(\d{1,6})")
UNCLOSED = "!"  # ends the name of a field that was left open

_MARK = re.compile(r"\[(/?)DhtmlXQ(?:_(\w{1,40})|\w{0,10})\]", re.IGNORECASE)
_LONGEST_MARK = 60
_SCRIPT = re.compile(
    r"""\bDhtmlXQ_movelist\s{0,9}=\s{0,9}((?:(?:'[\w\[\]/]*+'|"[\w\[\]/]*+")(?:\s*+\+\s*+)?)++)"""
)
_FROM_SCRIPT = "fromscript"  # a field of our own
_SPLIT = re.compile(r"""['"+\s]""")
_SEGMENT = re.compile(r"\[(/?)(\d{1,6}_\d{1,6}_\d{1,6})\]")


@dataclass
class Fields:
    """Those of one game, and the line on which each starts."""

    values: dict[str, str] = field(default_factory=dict)
    lines: dict[str, int] = field(default_factory=dict)
    size: int = 0

    def has_moves(self) -> bool:
        return any(name.startswith("move") and value.strip() for name, value in self.values.items())

    def add(self, name: str, value: str, line: int) -> None:
        self.values[name], self.lines[name] = value, line
        self.size += len(name) + len(value)
        if self.size > MAX_GAME_SIZE:
            raise game_too_large()

    def take_moves(self, other: "Fields") -> bool:
        """Takes over a script's moves, unless this game has others."""
        if _FROM_SCRIPT in self.values or _FROM_SCRIPT not in other.values:
            return False
        if self.has_moves() and self._main_line() != other._main_line():
            return False
        for name, value in other.values.items():
            if name != _FROM_SCRIPT:
                self.add(name, value, other.lines[name])
        return True

    def _main_line(self) -> str:
        return (self.values.get("movelist") or self.values.get("move_0_1_0", "")).strip()


def games(pieces: Iterator[str]) -> Iterator[Fields]:
    held = None
    for block in _blocks(_SCRIPT.sub(_as_fields, piece) for piece in _whole_lines(pieces)):
        if held and held.take_moves(block):
            continue
        if held and not block.take_moves(held) and _is_a_game(held):
            yield held
        held = block
    if held and _is_a_game(held):
        yield held


def _whole_lines(pieces: Iterator[str]) -> Iterator[str]:
    """So that no piece ends inside a script, even where a whole page is one line."""
    rest = ""
    for piece in pieces:
        lines, newline, rest = (rest + piece).rpartition("\n")
        yield lines + newline
        if len(rest) > MAX_GAME_SIZE:
            yield rest
            rest = ""
    yield rest


def _is_a_game(block: Fields) -> bool:
    if _FROM_SCRIPT in block.values:
        return block.has_moves()
    return any(name.startswith(("binit", "move", "fen")) for name in block.values)


def _as_fields(script: re.Match[str]) -> str:
    moves = _SEGMENT.sub(r"[\1DhtmlXQ_move_\2]", _SPLIT.sub("", script[1]))
    if moves.isdigit():
        moves = f"[DhtmlXQ_movelist]{moves}[/DhtmlXQ_movelist]"
    mark = f"[DhtmlXQ_{_FROM_SCRIPT}][/DhtmlXQ_{_FROM_SCRIPT}]"
    return f"[DhtmlXQ]{mark}{moves}[/DhtmlXQ]" + "\n" * script[0].count("\n")


def _blocks(pieces: Iterator[str]) -> Iterator[Fields]:
    """A block ends at its wrapper. Without one, it ends where a field comes again."""
    block, is_wrapped = Fields(), False
    for name, value, line in _fields(pieces):
        earlier = block.values.get(name)
        starts_anew = earlier is not None and not COMMENT.fullmatch(name)
        if is_wrapped and name not in ("binit", "movelist"):  # CCBridge writes `blacktime` twice
            starts_anew = False
        if name in ("", "/") or starts_anew:
            if block.values:
                yield block
            block, earlier = Fields(), None
        if name in ("", "/"):
            is_wrapped = not name
        elif earlier and value != earlier and COMMENT.fullmatch(name):
            block.add(f"{name} {len(block.values)}", value, line)  # a further one on that move
        elif value or not earlier:
            block.add(name, value, line)
    if block.values:
        yield block


def _fields(pieces: Iterator[str]) -> Iterator[tuple[str, str, int]]:
    """Each field's name, value and line. The wrapper's marks are named "" and "/"."""
    text, line, opened, opened_on = "", 1, "", 0
    for piece in pieces:
        text, at = text + piece, 0
        for mark in _MARK.finditer(text):
            line += text.count("\n", at, mark.start())
            closes, name = mark[1], (mark[2] or "").lower()
            if opened:
                yield (
                    opened if closes and name else opened + UNCLOSED,
                    text[at : mark.start()],
                    opened_on,
                )
            if not name:
                yield closes, "", line
            opened, opened_on, at = "" if closes else name, line, mark.end()
        if not opened:  # the page around the games need not be kept
            keep = max(at, len(text) - _LONGEST_MARK)
            line, at = line + text.count("\n", at, keep), keep
        text = text[at:]
        if len(text) > MAX_GAME_SIZE:
            raise game_too_large()
    if opened:
        yield opened + UNCLOSED, text, opened_on
