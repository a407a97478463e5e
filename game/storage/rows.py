"""The library's tables, and how a game goes into them and comes out."""

import hashlib
import json
import sqlite3
import unicodedata
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.api import InputError, Record, Result, Text
from game.catalog import Catalog
from game.storage.packing import pack, unpack

SCHEMA_VERSION = 1

# Moves have a table of their own, so that a search reads only short rows.
SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        recency INTEGER NOT NULL,
        deleted INTEGER NOT NULL DEFAULT 0,
        game TEXT NOT NULL,
        variant TEXT NOT NULL,
        first TEXT NOT NULL,
        second TEXT NOT NULL,
        event TEXT NOT NULL,
        date TEXT NOT NULL,
        result TEXT,
        plies INTEGER NOT NULL,
        played INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        words TEXT NOT NULL,
        digest BLOB NOT NULL
    )""",
    """CREATE TABLE contents (
        id INTEGER PRIMARY KEY REFERENCES games ON DELETE CASCADE,
        record TEXT NOT NULL,
        seating TEXT NOT NULL
    )""",
    "CREATE INDEX newest ON games (recency, deleted, game, result, words)",
    "CREATE INDEX unfinished ON games (recency) WHERE played AND NOT finished AND NOT deleted",
    "CREATE UNIQUE INDEX imported ON games (digest) WHERE NOT played",
    f"PRAGMA user_version = {SCHEMA_VERSION}",
)

SUMMARY_COLUMNS = "game, variant, first, second, event, date, result, plies, played"
_COLUMNS = f"recency, {SUMMARY_COLUMNS}, finished, words, digest"
_NEWEST = "(SELECT coalesce(max(recency), 0) + 1 FROM games)"
_VALUES = _NEWEST + ", ?" * _COLUMNS.count(",")
SCHEMA_PROBE = f"SELECT {_COLUMNS}, deleted, record, seating FROM games JOIN contents USING (id)"

_LONGEST_LABEL = 200  # of a name or an event in a list; the record keeps the whole


@dataclass(frozen=True)
class StoredGame:
    id: int
    record: Record
    table: dict[str, Any] | None  # players, level and clocks; None for an imported game
    finished: bool
    digest: bytes = b""  # tells a later save whether another copy has changed the game since


@dataclass(frozen=True)
class Summary:
    """What a list shows of a game."""

    id: int
    game: str
    variant: str
    first: str
    second: str
    event: str
    date: str
    result: Result | None
    plies: int
    played: bool  # here, rather than imported


class GameRow(NamedTuple):
    """A game, frozen as it will be written."""

    columns: tuple[object, ...]
    digest: bytes
    record: str
    seating: str


class RowMaker:
    """Freezes games. It remembers under which tags each game names its players."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._player_tags: dict[tuple[str, str], tuple[str, str]] = {}

    def row(self, record: Record, table: dict[str, Any] | None, finished: bool) -> GameRow:
        tags = (*self._players(record.game, record.variant), "Event", "Date")
        first, second, event, date = (_label(record.tags.get(tag, "")) for tag in tags)
        plies = len(record.moves())
        words = searchable(f"{first} {second} {event}")
        summary = (record.game, record.variant, first, second, event, date, record.result, plies)
        packed, seating = pack(record), json.dumps(table)
        columns = (*summary, table is not None, finished, words)
        return GameRow(columns, _digest(packed.encode(), seating.encode()), packed, seating)

    def _players(self, game: str, variant: str) -> tuple[str, str]:
        if (game, variant) not in self._player_tags:
            try:
                tags = self._catalog.game(game).player_tags(variant)
            except InputError:
                tags = ("First", "Second")
            self._player_tags[game, variant] = tags
        return self._player_tags[game, variant]


def searchable(text: str) -> str:
    """The text without differences of case, width or accent."""
    letters = unicodedata.normalize("NFKD", _storable(text)).casefold()
    return "".join(char for char in letters if not unicodedata.combining(char))


def insert(connection: sqlite3.Connection, row: GameRow) -> int:
    statement = f"INSERT INTO games ({_COLUMNS}) VALUES ({_VALUES})"
    game_id = connection.execute(statement, (*row.columns, row.digest)).lastrowid
    assert game_id is not None
    connection.execute("INSERT INTO contents VALUES (?, ?, ?)", (game_id, row.record, row.seating))
    return game_id


def update(connection: sqlite3.Connection, game_id: int, last_digest: bytes, row: GameRow) -> bool:
    """Overwrites a played game, unless it has changed since it had `last_digest`."""
    changed = connection.execute(
        f"UPDATE games SET ({_COLUMNS}, deleted) = ({_VALUES}, 0)"
        " WHERE id = ? AND digest = ? AND played",
        (*row.columns, row.digest, game_id, last_digest),
    ).rowcount
    if changed:
        statement = "UPDATE contents SET record = ?, seating = ? WHERE id = ?"
        connection.execute(statement, (row.record, row.seating, game_id))
    return bool(changed)


def insert_once(connection: sqlite3.Connection, row: GameRow) -> tuple[int, bool]:
    """Adds an imported game unless it is there already. Returns its id, and whether it is new."""
    statement = "SELECT id, deleted FROM games WHERE digest = ? AND NOT played"
    twin = connection.execute(statement, (row.digest,)).fetchone()
    if twin is None:
        return insert(connection, row), True
    game_id, deleted = twin
    if deleted:
        statement = f"UPDATE games SET deleted = 0, recency = {_NEWEST} WHERE id = ?"
        connection.execute(statement, (game_id,))
    # Written again, so that importing mends a game whose stored text was damaged.
    statement = "UPDATE contents SET record = ?1 WHERE id = ?2 AND record != ?1"
    connection.execute(statement, (row.record, game_id))
    return game_id, bool(deleted)


def fetch(connection: sqlite3.Connection, game_id: int) -> StoredGame:
    found = connection.execute(
        "SELECT CAST(record AS BLOB), CAST(seating AS BLOB), finished, digest"
        " FROM games JOIN contents USING (id) WHERE id = ? AND NOT deleted",
        (game_id,),
    ).fetchone()
    if found is None:
        raise InputError(Text("the library has no game {id}", id=game_id))
    record, seating, finished, digest = found
    if digest != _digest(record or b"", seating or b""):
        raise InputError(Text("game {id} of the library is damaged", id=game_id))
    return StoredGame(game_id, unpack(record.decode()), json.loads(seating), bool(finished), digest)


def summary(found: tuple[Any, ...]) -> Summary:
    """From the id and the `SUMMARY_COLUMNS`, which damage may have left as anything."""
    game_id, *labels, result, plies, played = found
    game, variant, first, second, event, date = map(str, labels)
    result = next((each for each in Result if each == result), None)
    plies = plies if isinstance(plies, int) else 0
    return Summary(game_id, game, variant, first, second, event, date, result, plies, bool(played))


def _digest(record: bytes, seating: bytes) -> bytes:
    return hashlib.blake2b(record + seating, digest_size=16).digest()


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\0", " ")


def _label(text: str) -> str:
    return " ".join(_storable(text[:_LONGEST_LABEL]).split())
