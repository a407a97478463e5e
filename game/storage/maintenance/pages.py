"""Reads the rows of an SQLite file page by page, without SQLite.

SQLite finds a row through the file's header, its schema and a tree of pages, and one bad page among
those hides all the rows behind it. Here each page that holds rows is read by itself. The format is
described at https://www.sqlite.org/fileformat2.html.
"""

import contextlib
import os
from collections.abc import Iterator
from typing import Any, BinaryIO, NamedTuple

MAGIC = b"SQLite format 3\0"
_USUAL_PAGE_SIZE = 4096
_PAGE_SIZES = [1 << power for power in range(9, 17)]
_TABLE_LEAF = b"\x0d"
_LOG_HEADER, _FRAME_HEADER = 32, 24
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}
_NONSENSE = (ValueError, LookupError)


class RowPlace(NamedTuple):
    page: int
    offset: int


class PageReader:
    """`log` is the file's write-ahead log, whose pages are newer than the file's."""

    def __init__(self, file: BinaryIO, log: bytes = b"") -> None:
        self._file = file
        header = file.read(100)
        stated = _number(header, 16, 2)
        self._size = stated if stated in _PAGE_SIZES else _USUAL_PAGE_SIZE
        self._logged = _committed_pages(log, self._size)
        in_file = -(-file.seek(0, os.SEEK_END) // self._size)
        self._numbers = sorted({*range(1, in_file + 1), *self._logged})
        first = self._page(1)
        self._header = first if first.startswith(MAGIC) else b""
        self.user_version = _number(self._header, 60)
        self.is_cut_short = _number(self._header, 28) > len(self._numbers)

    def rows(self) -> Iterator[tuple[RowPlace, int, list[Any]]]:
        """The place, id and values of each row that makes sense, whatever its table."""
        free = self._free_pages()  # which may still hold rows that were deleted or replaced
        for number in self._numbers:
            page = self._page(number)
            if number in free or not page.startswith(_TABLE_LEAF):
                continue
            for cell in range(min(_number(page, 3, 2), self._size // 4)):
                place = RowPlace(number, _number(page, 8 + 2 * cell, 2))
                try:
                    row_id, values = self._row(page, place.offset)
                except _NONSENSE:
                    continue
                yield place, row_id, values

    def values_at(self, place: RowPlace) -> list[Any]:
        """Of a row that `rows` has given. If the disk fails to give it again, they are none."""
        with contextlib.suppress(*_NONSENSE):
            return self._row(self._page(place.page), place.offset)[1]
        return []

    def _page(self, number: int) -> bytes:
        if number in self._logged:
            return self._logged[number]
        with contextlib.suppress(OSError):  # a bad sector costs only its own page
            self._file.seek((number - 1) * self._size)
            return self._file.read(self._size)
        return b""

    def _free_pages(self) -> set[int]:
        free: set[int] = set()
        trunk = _number(self._header, 32)
        while trunk and trunk not in free:
            page = self._page(trunk)
            count = _number(page, 4)
            if count > self._size // 4:
                break
            free |= {trunk, *(_number(page, 8 + 4 * index) for index in range(count))}
            trunk = _number(page, 0)
        return free

    def _row(self, page: bytes, offset: int) -> tuple[int, list[Any]]:
        length, offset = _varint(page, offset)
        row_id, offset = _varint(page, offset)
        if not (0 < row_id < 1 << 48 and length <= self._size * len(self._numbers)):
            raise ValueError("no row begins here")
        here = self._bytes_in_leaf(length)
        payload = bytearray(page[offset : offset + here])
        following = _number(page, offset + here)
        while len(payload) < length:  # a long row goes on in a chain of pages
            overflow = self._page(following) if following else b""
            if len(overflow) < self._size:
                raise ValueError("the row's end is missing")
            payload += overflow[4:]
            following = _number(overflow, 0)
        return row_id, _values(bytes(payload[:length]))

    def _bytes_in_leaf(self, length: int) -> int:
        most, least = self._size - 35, (self._size - 12) * 32 // 255 - 23
        if length <= most:
            return length
        fitting = least + (length - least) % (self._size - 4)
        return fitting if fitting <= most else least


def _values(payload: bytes) -> list[Any]:
    """A row is a list of type codes, and then the values. The library stores no fractions."""
    header_end, cursor = _varint(payload, 0)
    start = header_end
    values: list[Any] = []
    while cursor < header_end:
        code, cursor = _varint(payload, cursor)
        size = (code - 12) // 2 if code >= 12 else _INTEGER_SIZES.get(code, 0)
        raw = payload[start : start + size]
        start += size
        if code >= 12:
            values.append(raw.decode(errors="replace") if code % 2 else raw)
        else:
            values.append(int.from_bytes(raw, signed=True) if size else _CONSTANTS[code])
    if start != len(payload):
        raise ValueError("the values do not fill the row")
    return values


def _committed_pages(log: bytes, size: int) -> dict[int, bytes]:
    """The latest form of each page, up to the log's last complete transaction."""
    committed: dict[int, bytes] = {}
    pending: dict[int, bytes] = {}
    salt, frame = log[16:24], _FRAME_HEADER + size
    for start in range(_LOG_HEADER, len(log) - frame + 1, frame):
        if log[start + 8 : start + 16] != salt:  # left over from before the log last began anew
            break
        pending[_number(log, start)] = log[start + _FRAME_HEADER : start + frame]
        if _number(log, start + 4):
            committed |= pending
            pending.clear()
    return committed


def _varint(content: bytes, offset: int) -> tuple[int, int]:
    """A number of seven bits to the byte, and the offset after it."""
    value = 0
    for index in range(offset, offset + 8):
        value = value << 7 | content[index] & 0x7F
        if content[index] < 0x80:
            return value, index + 1
    raise ValueError("no number of ours is so large")


def _number(content: bytes, offset: int, size: int = 4) -> int:
    return int.from_bytes(content[offset : offset + size])
