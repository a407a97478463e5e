"""Reads and writes game files and pasted games, in whichever plugin's format they are."""

import codecs
import contextlib
import io
import logging
import stat
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path, PurePath
from typing import BinaryIO

from game.api import (
    BadRecord,
    Game,
    InputError,
    Record,
    RecordFormat,
    Text,
    UnknownNameError,
    WritableFormat,
)
from game.api.records.gauge import GaugedFile
from game.api.records.limits import MAX_FILE_SIZE
from game.catalog import Catalog

_HEAD = 1 << 16  # bytes by which a format is recognised
ENCODINGS = {
    "utf-8": "UTF-8",
    "gbk": "GBK",
    "big5": "Big5",
    "cp1252": "Windows-1252",
    "cp1251": "Windows-1251",
}

log = logging.getLogger(__name__)


def extensions(catalog: Catalog) -> list[str]:
    """Of every format that can be read, in lower case and with the dot."""
    return sorted({extension for each in _formats(catalog) for extension in each.extensions})


def readable(entry: Record | BadRecord) -> Record | None:
    """As much of a game as could be read."""
    return entry if isinstance(entry, Record) else entry.partial


def read_text(text: str, catalog: Catalog) -> Iterator[Record | BadRecord]:
    """Pasted games or positions. Raises `InputError`, once iterated, if there are none."""
    return read_stream(io.BytesIO(text.encode(errors="replace")), "", catalog)


def read_file(
    path: Path,
    catalog: Catalog,
    variant: str | None = None,
    on_progress: Callable[[float], object] = lambda fraction: None,
) -> Iterator[Record | BadRecord]:
    """Each game in turn. Raises `InputError`, once iterated, if the file is refused."""
    with _naming(path):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise InputError(Text("this is not a file"))
        if status.st_size > MAX_FILE_SIZE:
            raise InputError(
                Text("a file may take at most {limit} GB", limit=MAX_FILE_SIZE // 10**9)
            )
        with GaugedFile(io.FileIO(path)) as file:
            for entry in read_stream(file, path.name, catalog, variant):
                on_progress(min(1.0, file.position() / max(1, status.st_size)))
                yield entry


def read_stream(
    file: BinaryIO, name: str, catalog: Catalog, variant: str | None = None
) -> Iterator[Record | BadRecord]:
    """The games of an open, seekable file of that name. Raises `InputError`, once iterated."""
    head, path = file.read(_HEAD), PurePath(name)
    file.seek(0)
    formats = _formats(catalog)
    named = [each for each in formats if path.suffix.lower() in each.extensions]
    recognised = (each for each in [*named, *formats] if _recognises(each, head))
    chosen = next(recognised, named[0] if named else None)
    found = False
    for entry in chosen.read(file, variant) if chosen else ():
        found = True
        if chosen and chosen.titled_by_file and path.stem and (record := readable(entry)):
            title = path.stem.encode(errors="replace").decode()  # a name may be any bytes
            record.tags.setdefault("Event", record.tags.setdefault("Title", title))
        yield entry
    if not found:
        raise _no_game(path.suffix.lower(), formats)


def encode(text: str, encoding: str = "utf-8") -> bytes:
    """A written game as bytes. What the encoding lacks becomes a reference that is read back."""
    return text.encode(encoding, errors="xmlcharrefreplace")


def encoding_named(name: str) -> str:
    """The key in `ENCODINGS` for any usual spelling of it. Raises `UnknownNameError`."""
    with contextlib.suppress(LookupError, ValueError):
        if (codec := codecs.lookup(name).name) in ENCODINGS:
            return codec
    known = ", ".join(ENCODINGS)
    raise UnknownNameError(
        Text("unknown encoding '{name}' (choose from {known})", name=name, known=known)
    )


def can_encode(game: Game, notation: str | None, encoding: str) -> bool:
    """Whether the encoding has the notation's characters: a move cannot be a reference."""
    if notation is None:
        return True
    board = game.board(game.variant().name)
    moves = "".join(board.notate(move, notation) for move in board.legal_moves())
    return encode(moves, encoding).decode(encoding) == moves


def write_text(record: Record, catalog: Catalog, notation: str | None = None) -> str:
    """In its game's own format. Raises `InputError` if there is none."""
    return writer_for(catalog.game(record.game)).write(record, notation)


def writer_for(game: Game, extension: str | None = None) -> WritableFormat:
    """The game's format with that extension, or its first. Raises `InputError`."""
    writers = [each for each in game.formats() if isinstance(each, WritableFormat)]
    for writer in writers:
        if extension is None or extension.lower() in writer.extensions:
            return writer
    if not writers:
        raise InputError(Text("{game} has no file format", game=game.title))
    known = ", ".join(writer.extensions[0] for writer in writers)
    raise UnknownNameError(
        Text(
            "{game} cannot be written as '{extension}' (choose from {known})",
            game=game.title,
            extension=extension,
            known=known,
        )
    )


def file_error(path: Path, error: OSError) -> InputError:
    return InputError(Text("{file}: {cause}", file=str(path), cause=error.strerror or str(error)))


@contextlib.contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise file_error(path, error) from error
    except InputError as error:
        raise InputError(Text("{file}: {cause}", file=str(path), cause=error.text)) from error


def _formats(catalog: Catalog) -> list[RecordFormat]:
    """Every game's first format, then every game's second: the more exact ones come first."""
    ranked = [entry for game in catalog.games() for entry in enumerate(_formats_of(game))]
    return [each for _, each in sorted(ranked, key=lambda entry: entry[0])]


def _formats_of(game: Game) -> Sequence[RecordFormat]:
    try:
        return game.formats()
    except Exception:  # a plugin is anyone's code, and must not keep other games' files shut
        log.exception("%s cannot list its formats", game.name)
        return ()


def _recognises(candidate: RecordFormat, head: bytes) -> bool:
    try:
        return candidate.recognises(head)
    except Exception:  # likewise
        log.exception("%s cannot look at a file", candidate.name)
        return False


def _no_game(extension: str, formats: Sequence[RecordFormat]) -> InputError:
    known = ", ".join(dict.fromkeys(each.name for each in formats))
    for each in formats:
        if name := each.unsupported.get(extension):
            return InputError(
                Text(
                    "{name} files are not supported (known formats: {known})",
                    name=name,
                    known=known,
                )
            )
    return InputError(Text("no game was found (known formats: {known})", known=known))
