"""An opening book: for each known position, the moves that our own analysis found about as good."""

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from random import Random

from ai.answer import Answer
from ai.data.checked_file import DamagedFileError, read_checked, with_header
from ai.position import Position

KIND = b"book"
VERSION = 1


@dataclass(frozen=True)
class BookMove:
    move: str
    score: int
    weight: int  # how often it is chosen, against the position's other moves


@dataclass(frozen=True)
class Book:
    entries: Mapping[int, Sequence[BookMove]]  # by the position's key

    def answer(self, position: Position, seed: int) -> Answer | None:
        known = [
            each for each in self.entries.get(position.key, ()) if position.move_code(each.move)
        ]
        if not known:
            return None
        random = Random(f"{seed} {position.key}")
        (chosen,) = random.choices(known, [each.weight for each in known])
        return Answer(chosen.move, chosen.score, None, 0, 0, 0.0, (chosen.move,))

    def to_bytes(self) -> bytes:
        rows = [
            [key, [[each.move, each.score, each.weight] for each in moves]]
            for key, moves in sorted(self.entries.items())
        ]
        return with_header(KIND, VERSION, zlib.compress(json.dumps(rows).encode(), 9))


@cache
def load_book(path: Path) -> Book:
    """Raises `DamagedFileError`."""
    packed = read_checked(path, KIND, VERSION)
    try:
        rows = json.loads(zlib.decompress(packed))
        return Book({key: [BookMove(*each) for each in moves] for key, moves in rows})
    except (zlib.error, TypeError, ValueError) as error:
        raise DamagedFileError(path, "damaged") from error
