"""A match on disk: a line of JSON for its terms, then one for each game as soon as it ends."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path

from game.api import InputError, Node, Record, Result, Text, WritableFormat
from game.match.entrants import Conditions
from game.match.referee import MatchGame, seating
from game.storage.disk import write_atomically

VERSION = 1
NAME = "match.jsonl"


class Journal:
    """Its methods raise `OSError` where the disk fails."""

    def __init__(self, folder: Path, terms: Mapping[str, object]) -> None:
        self._path = folder / NAME
        self._header = json.dumps({"version": VERSION, **terms})

    def resume(self) -> list[MatchGame]:
        """The games played so far. A last line that was cut short is played again."""
        if not self._path.exists():
            write_atomically(self._path, f"{self._header}\n".encode())
        *lines, rest = self._path.read_bytes().split(b"\n")
        if not lines or lines[0].strip() != self._header.encode():
            raise InputError(Text("{file} holds a match under other terms", file=self._path))
        try:
            games = [_read_game(number, line) for number, line in enumerate(lines[1:])]
        except (KeyError, TypeError, ValueError):
            raise InputError(Text("{file} is damaged", file=self._path)) from None
        if rest:
            write_atomically(self._path, b"\n".join([*lines, b""]))
        return games

    def add(self, game: MatchGame) -> None:
        with self._path.open("ab") as file:
            file.write(json.dumps(asdict(game)).encode() + b"\n")

    def export(self, conditions: Conditions, names: Sequence[str], games: list[MatchGame]) -> None:
        """Writes the games beside the journal, in the game's own file format."""
        formats = [each for each in conditions.game.formats() if isinstance(each, WritableFormat)]
        if formats:
            texts = (formats[0].write(_record(conditions, names, game)) for game in games)
            path = self._path.with_name("games" + formats[0].extensions[0])
            write_atomically(path, "".join(texts).encode())


def _read_game(number: int, line: bytes) -> MatchGame:
    fields = json.loads(line)
    moves, places = tuple(fields["moves"]), tuple(map(int, fields.get("places", ())))
    return MatchGame(number, moves, Result(fields["result"]), fields["reason"], places)


def _record(conditions: Conditions, names: Sequence[str], played: MatchGame) -> Record:
    game, variant = conditions.game, conditions.variant
    start = conditions.board()
    seated = [names[index] for index in seating(played.number, len(start.seats))]
    tags = {"Event": "Riverjump match", "Round": str(played.number + 1), **game.rules_tags()}
    tags |= zip(game.seat_tags(variant, len(seated)), seated, strict=True)
    tags["Termination"] = played.reason
    record = Record(game.name, variant, start.fen(), tags=tags, result=played.result)
    node = record.root
    for move in played.moves:
        node.children.append(Node(move))
        node = node.children[0]
    return record
