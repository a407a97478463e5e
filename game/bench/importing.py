"""How long it takes to import a large collection."""

import random
import tempfile
import time
from pathlib import Path

from game.api import Game, InputError, Node, Record, Text, WritableFormat
from game.catalog import Catalog
from game.storage.files import writer_for
from game.storage.jobs import ImportJob

GAMES = 10_000
PLIES = 100  # of each game, unless it ends sooner
_DIFFERENT_LINES = 300  # the rest repeat these under other tags, since making them is slow
_ROUND = "NUMBER"


def measure(games: int = GAMES) -> dict[str, float]:
    """For each game with benchmarks and a file format, the seconds that an import takes."""
    figures = {}
    for game in Catalog.installed().games():
        is_writable = any(isinstance(each, WritableFormat) for each in game.formats())
        if not (game.benchmarks and is_writable):
            continue
        with tempfile.TemporaryDirectory() as folder:
            path = write_collection(game, games, Path(folder))
            started = time.perf_counter()
            progress = ImportJob(path, Path(folder)).wait()
            figures[f"{game.name}_import_seconds"] = time.perf_counter() - started
        if progress.count != games:
            short = Text(
                "only {count} of {games} games imported", count=progress.count, games=games
            )
            raise InputError(progress.error or short)
    return figures


def write_collection(game: Game, games: int, folder: Path) -> Path:
    """Seeded random games in GBK, and in Chinese notation if there is one: the slowest to read."""
    chance, writer = random.Random(0), writer_for(game)
    records = [_random_game(game, chance) for _ in range(min(games, _DIFFERENT_LINES))]
    names = [notation.name for notation in game.notations]
    notation = next((name for name in names if not writer.write(records[0], name).isascii()), None)
    texts = [writer.write(record, notation) for record in records]
    path = folder / f"{game.name}{writer.extensions[0]}"
    with path.open("w", encoding="gb18030", newline="\r\n") as file:
        for number in range(games):
            file.write(texts[number % len(texts)].replace(_ROUND, str(number)))
    return path


def _random_game(game: Game, chance: random.Random) -> Record:
    variant = game.variant().name
    board = game.board(variant)
    players = dict(zip(game.player_tags(variant), ("North", "South"), strict=True))
    tags = {"Event": "Bench", "Site": "?", "Date": "2000.01.01", "Round": _ROUND} | players
    record = Record(game.name, variant, board.fen(), tags=tags)
    node = record.root
    for _ in range(PLIES):
        moves = board.legal_moves()
        if not moves:
            break
        node.children.append(Node(chance.choice(moves)))
        node = node.children[0]
        board.push(node.move)
    return record
