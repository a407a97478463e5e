"""What a person has done under each set of rules. Ratings are not stored: they follow from it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, get_type_hints

from game.api import Move
from game.storage.document import Document, checked

FILE_NAME = "progress.json"
VERSION = 1


class Played(NamedTuple):
    """A finished game against the AI."""

    level: str
    half_points: int  # 2 for a win, 1 for a draw
    rated: bool


class Tried(NamedTuple):
    """The first try at a puzzle."""

    fen: str
    level: str
    moves: int  # that the solver had to find
    solved: bool  # without a hint or a wrong move


class Blunder(NamedTuple):
    fen: str
    played: Move
    best: Move
    score: int  # after the best move
    mended: bool = False


@dataclass
class Progress:
    """Each list is oldest first."""

    games: list[Played] = field(default_factory=list)
    lessons: list[str] = field(default_factory=list)
    puzzles: list[Tried] = field(default_factory=list)
    blunders: list[Blunder] = field(default_factory=list)


Row = TypeVar("Row", Played, Tried, Blunder)


class ProgressFile(Document):
    def __init__(self, folder: Path) -> None:
        super().__init__(folder / FILE_NAME, VERSION)
        self._content: dict[str, Progress] = {}
        self._is_ahead = False  # of the file, which then has nothing to teach us
        self._catch_up()

    def of(self, game: str, variant: str) -> Progress:
        """To read. Changes go through `change`."""
        return self._content.get(f"{game}/{variant}", Progress())

    def change(self, game: str, variant: str, edit: Callable[[Progress], object]) -> None:
        stored = self._catch_up()
        edit(self._content.setdefault(f"{game}/{variant}", Progress()))
        self._is_ahead = stored is None or not self._write(_dump(self._content, stored))

    def _catch_up(self) -> dict[str, Any] | None:
        stored = self._read()
        if stored and not self._is_ahead:
            self._content = _parse(stored)
        return stored

    def _sound_part(self, stored: dict[str, Any]) -> dict[str, Any]:
        _parse(stored)
        return stored


def _dump(content: dict[str, Progress], stored: dict[str, Any]) -> dict[str, Any]:
    """Laid over what is stored, so that keys which this version does not know stay."""
    before = stored.get("rules", {})
    now = {rules: before.get(rules, {}) | vars(progress) for rules, progress in content.items()}
    return stored | {"rules": before | now}


def _parse(stored: dict[str, Any]) -> dict[str, Progress]:
    return {
        rules: Progress(
            _rows(Played, each["games"]),
            [checked(str, name) for name in checked(list, each["lessons"])],
            _rows(Tried, each["puzzles"]),
            _rows(Blunder, each["blunders"]),
        )
        for rules, each in stored["rules"].items()
    }


def _rows(kind: type[Row], rows: list[list[Any]]) -> list[Row]:
    types = get_type_hints(kind).values()
    found = [kind(*(checked(*pair) for pair in zip(types, row, strict=True))) for row in rows]
    if any(not _is_possible(row) for row in found):
        raise ValueError("a number is out of range")
    return found


def _is_possible(row: Played | Tried | Blunder) -> bool:
    match row:
        case Played():
            return 0 <= row.half_points <= 2
        case Tried():
            return 0 < row.moves < 1000
        case Blunder():
            return abs(row.score) < 10**6
