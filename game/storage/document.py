"""A small JSON file of the person's, which other running copies may change too."""

import json
from abc import ABC, abstractmethod
from enum import Enum, auto
from pathlib import Path
from typing import Any, TypeVar

from game.api import Text
from game.storage.disk import set_aside, write_atomically

T = TypeVar("T")
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError)


class FileTrouble(Enum):
    UNREADABLE = auto()
    NEWER = auto()
    DAMAGED = auto()
    STUCK = auto()  # damaged, and cannot be moved aside
    UNSAVED = auto()


class Document(ABC):
    """Trouble raises nothing: it becomes a notice, and changes last until the arcade closes.

    A subclass reads the file again before each change, and lays the change over what it read. So
    it keeps what another copy has stored meanwhile, and every key that this version does not know.
    """

    def __init__(self, path: Path, version: int) -> None:
        self._path, self._version = path, version
        self._notices: list[Text] = []
        self._told: set[Text] = set()

    def take_notices(self) -> list[Text]:
        notices, self._notices = self._notices, []
        return notices

    @abstractmethod
    def _sound_part(self, stored: dict[str, Any]) -> dict[str, Any]:
        """The keys whose values make sense. Raises one of `DAMAGE` if nothing can be trusted."""

    def _decode(self, content: bytes) -> dict[str, Any]:
        """Raises one of `DAMAGE`."""
        return checked(dict, json.loads(content))

    def _encode(self, stored: dict[str, Any]) -> bytes:
        return json.dumps(stored).encode()

    def _describe(self, trouble: FileTrouble, detail: str | None) -> Text:
        file = self._path.name
        match trouble:
            case FileTrouble.UNREADABLE:
                return Text("{file} cannot be read: {cause}.", file=file, cause=detail)
            case FileTrouble.NEWER:
                return Text("{file} is from a newer Riverjump, and is left alone.", file=file)
            case FileTrouble.DAMAGED:
                return Text("{file} was damaged. It is kept as {name}.", file=file, name=detail)
            case FileTrouble.STUCK | FileTrouble.UNSAVED:
                return Text("{file} cannot be saved: {cause}.", file=file, cause=detail)

    def _read(self) -> dict[str, Any] | None:
        """What is sound in the file, or None if it has to be left alone."""
        try:
            stored = self._decode(self._path.read_bytes())
            if stored["version"] > self._version:
                self._tell(FileTrouble.NEWER)
                return None
            sound = self._sound_part(stored)
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            self._tell(FileTrouble.UNREADABLE, error.strerror)
            return None
        except DAMAGE:
            return self._rescue({})
        return sound if len(sound) == len(stored) else self._rescue(sound)

    def _rescue(self, sound: dict[str, Any]) -> dict[str, Any] | None:
        try:
            kept = set_aside(self._path)
        except OSError as error:
            self._tell(FileTrouble.STUCK, error.strerror)
            return None
        self._tell(FileTrouble.DAMAGED, kept.name)
        if sound.keys() - {"version"}:
            self._write(sound)
        return sound

    def _write(self, stored: dict[str, Any]) -> bool:
        try:
            write_atomically(self._path, self._encode({"version": self._version, **stored}))
        except OSError as error:
            self._tell(FileTrouble.UNSAVED, error.strerror)
            return False
        return True

    def _tell(self, trouble: FileTrouble, detail: str | None = None) -> None:
        notice = self._describe(trouble, detail)
        if notice not in self._told:
            self._told.add(notice)
            self._notices.append(notice)


def checked(kind: type[T], value: object) -> T:
    """A value of exactly this type. Raises `TypeError`, which is among `DAMAGE`."""
    if type(value) is not kind:
        raise TypeError(f"{value!r} is no {kind.__name__}")
    return value
