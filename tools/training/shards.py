"""A shard: a file of self-play games, each move with the score that our search gave its position.

It holds moves and not features, so it stays good when a game's features change.
"""

import gzip
import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

VERSION = 1
SUFFIX = ".json.gz"


@dataclass
class PlayedGame:
    moves: list[str] = field(default_factory=list)
    scores: list[int | None] = field(default_factory=list)  # None for a move made to explore
    result: float | None = None  # for the side to move at the end; None if it was broken off
    fen: str | None = None  # None for the usual start


def write_shard(path: Path, games: list[PlayedGame], settings: dict[str, object]) -> None:
    content = {"version": VERSION, **settings, "games": [asdict(game) for game in games]}
    partial = path.with_suffix(".partial")
    partial.write_bytes(gzip.compress(json.dumps(content).encode(), 4, mtime=0))
    partial.replace(path)


def read_shard(path: Path) -> list[PlayedGame]:
    content = json.loads(gzip.decompress(path.read_bytes()))
    if content["version"] != VERSION:
        raise ValueError(f"{path} is a shard of another version")
    return [PlayedGame(**game) for game in content["games"]]
