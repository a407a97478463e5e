"""The English endgame tables: how every position of up to five pieces ends, and in how many plies.

A result is DRAW, or 1 more than the plies to the end of the game: odd if the mover loses, even if
it wins. The file leaves out positions whose mover must capture or is outnumbered, which halves it:
they have few moves, so they are looked up one move later. The move limit is not taken into account.
"""

from __future__ import annotations

import lzma
import struct
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from itertools import accumulate
from pathlib import Path

import cython

from ai.data.checked_file import CONTENT_AT, DamagedFileError, read_checked, with_header
from ai.memory import as_unsigned_shorts, untouched
from ai.position import MATE, MAX_MOVES, MOVE_STACK, NO_SCORE
from plugins.checkers.kernel.bitboard import count
from plugins.checkers.kernel.generator import Generator
from plugins.checkers.kernel.numbering import MOST_PIECES, NUMBERS, number_of

DRAW, LOST_NOW = 0, 1
BLOCK = 1 << 15  # results that are packed together, and take under a millisecond to unpack
SLOTS = 1 << 23  # for unpacked results, of two bytes each
RESULTS = 256
UNREADABLE = -1

KIND = b"endgames"
VERSION = 1
STORED = max([numbers.stop for each, numbers in NUMBERS.items() if not each.mover_is_outnumbered])

_ENDS = struct.Struct(f"<{(STORED + BLOCK - 1) // BLOCK}I")  # of the blocks, which follow
_PACKING = [{"id": lzma.FILTER_LZMA1, "dict_size": BLOCK, "lc": 0, "lp": 0, "pb": 0}]


class Endgames:
    """Threads share it without a lock: a slot holds a result and whose it is in one word."""

    def __init__(self, read_block: Callable[[int], bytes]) -> None:
        self.read_block = read_block
        self.memory = untouched(2 * SLOTS).cast("H")
        self.slots = as_unsigned_shorts(self.memory)

    def score(self, position: Generator) -> int:
        """As `Position.probe` gives it."""
        if count(position.pieces[0] | position.pieces[1]) > MOST_PIECES:
            return NO_SCORE
        result: cython.int = self.result(position, MOVE_STACK - MAX_MOVES)
        if result == UNREADABLE:
            return NO_SCORE
        if result == DRAW:
            return 0
        return (result - LOST_NOW) - MATE if result & 1 else MATE - (result - LOST_NOW)

    def result(self, position: Generator, start: cython.int) -> int:
        own: cython.int = count(position.pieces[position.side])
        foes: cython.int = count(position.pieces[1 - position.side])
        if own == 0 or foes == 0:
            return LOST_NOW if own == 0 else UNREADABLE
        if own < foes or position.must_capture():
            return self.look_ahead(position, start)
        number: cython.int = number_of(position)
        slot: cython.int = self.slots[number % SLOTS]
        if slot // RESULTS == 1 + number // SLOTS:
            return slot % RESULTS
        position.stalled = True
        return self.unpack(number)

    def look_ahead(self, position: Generator, start: cython.int) -> int:
        """The quickest win, or else a draw, or else the slowest loss."""
        quickest: cython.int = RESULTS
        slowest: cython.int = LOST_NOW
        draws: cython.bint = False
        end: cython.int = position.generate(start)
        index: cython.int
        for index in range(start, end):
            position.make(position.moves[index])
            after: cython.int = self.result(position, end)
            position.unmake()
            if after == UNREADABLE:
                return UNREADABLE
            if after == DRAW:
                draws = True
            elif after & 1:
                quickest = min(quickest, after + 1)
            else:
                slowest = max(slowest, after + 1)
        return quickest if quickest < RESULTS else DRAW if draws else slowest

    def unpack(self, number: cython.int) -> int:
        try:
            unpacker = lzma.LZMADecompressor(lzma.FORMAT_RAW, filters=_PACKING)
            block: bytes = unpacker.decompress(self.read_block(number // BLOCK), BLOCK)
        except (lzma.LZMAError, OSError):
            return UNREADABLE
        if len(block) != BLOCK:
            return UNREADABLE
        at: cython.int = number // BLOCK * BLOCK % SLOTS
        owner: cython.int = (1 + number // SLOTS) * RESULTS
        result: cython.uchar
        for result in block:
            self.slots[at] = owner + result
            at += 1
        return block[number % BLOCK]


def blocks_of(results: bytes) -> Iterable[bytes]:
    """Packs the results of the first STORED numbers."""
    for start in range(0, STORED, BLOCK):
        block = results[start : start + BLOCK].ljust(BLOCK, b"\0")
        yield lzma.compress(block, lzma.FORMAT_RAW, filters=_PACKING)


def file_of(blocks: Sequence[bytes]) -> bytes:
    return with_header(KIND, VERSION, _ENDS.pack(*accumulate(map(len, blocks))) + b"".join(blocks))


@cache
def load_endgames(path: Path) -> Endgames:
    """Raises `DamagedFileError`."""
    try:
        bounds = (0, *_ENDS.unpack_from(read_checked(path, KIND, VERSION)))
    except struct.error as error:
        raise DamagedFileError(path, "damaged") from error

    def read_block(index: int) -> bytes:
        """From the disk each time, which spares the memory of the whole file."""
        with path.open("rb", buffering=0) as file:
            file.seek(CONTENT_AT + _ENDS.size + bounds[index])
            return file.read(bounds[index + 1] - bounds[index])

    return Endgames(read_block)
