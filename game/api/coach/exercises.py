"""Lessons and puzzles, and the data files that hold them. docs/coach.md describes both formats."""

import tomllib
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from ai.levels import LEVELS
from game.api.errors import InputError
from game.api.text import Text
from game.api.values import Move, Point

VERSION = 1
PUZZLE_HEADER = f"# Riverjump puzzles {VERSION}: level, goal, position, moves"
GOALS = {"end": True, "lead": False}

T = TypeVar("T")


@dataclass(frozen=True)
class Step:
    """One move for the learner to find."""

    say: Text
    accept: tuple[Move, ...]  # the first is the one to show; a move that wins at once counts too
    fen: str | None = None  # None goes on from the step before, or begins at the usual start
    reply: tuple[Move, ...] = ()  # played after an accepted move
    wrong: Text | None = None  # said after any other
    done: Text | None = None  # said after the reply
    marked: tuple[Point, ...] = ()


@dataclass(frozen=True)
class Lesson:
    name: str  # under which it is stored as done, so it never changes
    title: Text
    steps: tuple[Step, ...]

    def texts(self) -> list[Text]:
        """All that there is to translate."""
        said = (text for step in self.steps for text in (step.say, step.wrong, step.done))
        return [self.title, *filter(None, said)]


@dataclass(frozen=True)
class Puzzle:
    level: str  # the lowest that solves it
    to_the_end: bool  # whether its last move ends the game, or only leaves it won
    fen: str
    moves: tuple[Move, ...]  # the solver's and the replies

    @property
    def length(self) -> int:
        """The solver's moves, where the sides take turns."""
        return (len(self.moves) + 1) // 2


def read_lessons(path: Path) -> list[Lesson]:
    """Raises `InputError` if the file is damaged."""
    return _read(path, _parse_lessons)


def read_puzzles(path: Path) -> list[Puzzle]:
    """Raises `InputError` if the file is damaged."""
    return _read(path, _parse_puzzles)


def write_puzzles(puzzles: Iterable[Puzzle]) -> str:
    rows = (
        (each.level, "end" if each.to_the_end else "lead", each.fen, " ".join(each.moves))
        for each in puzzles
    )
    return "".join(f"{line}\n" for line in (PUZZLE_HEADER, *map("\t".join, rows)))


def _read(path: Path, parse: Callable[[str], list[T]]) -> list[T]:
    try:
        return parse(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        cause = f"{type(error).__name__}: {error}"
        raise InputError(Text("{file}: {cause}", file=str(path), cause=cause)) from error


def _parse_lessons(text: str) -> list[Lesson]:
    data = tomllib.loads(text)
    if data["version"] != VERSION:
        raise ValueError(f"the version must be {VERSION}")
    return [_lesson(each) for each in data["lesson"]]


def _lesson(fields: dict[str, Any]) -> Lesson:
    steps = tuple(map(_step, fields.pop("step")))
    _require_text(fields)
    if not steps:
        raise ValueError("a lesson needs a step")
    return Lesson(fields["name"], _words(fields["title"]), steps)


def _step(fields: dict[str, Any]) -> Step:
    _require_text(fields)
    for key in fields.keys() & {"say", "wrong", "done"}:
        fields[key] = _words(fields[key])
    for key in fields.keys() & {"accept", "reply", "marked"}:
        fields[key] = tuple(fields[key].split())
    return Step(**fields)


def _words(message: str) -> Text:
    """The one message that is no literal: the translation tool finds these by `Lesson.texts`."""
    return Text(message)


def _require_text(fields: dict[str, Any]) -> None:
    for key, value in fields.items():
        if not (isinstance(value, str) and value.strip()):
            raise ValueError(f"'{key}' must be some text in quotes")


def _parse_puzzles(text: str) -> list[Puzzle]:
    header, *lines = text.strip().splitlines()
    if header.strip() != PUZZLE_HEADER:
        raise ValueError(f"the first line must be '{PUZZLE_HEADER}'")
    rows = (map(str.strip, line.strip().split("\t")) for line in lines if line.strip())
    return [
        Puzzle(LEVELS[level].name, GOALS[goal], fen, tuple(moves.split()))
        for level, goal, fen, moves in rows
    ]
