"""Memory for the kernels. Compiled ones take the functions of memory.pxd from memory.h."""

import ctypes
import mmap
import sys
from contextlib import suppress
from typing import Any, overload

LARGE_PAGE = 2 << 20


def untouched(size: int) -> memoryview:
    """`size` bytes of zeros, which take up memory only as they are written to."""
    return memoryview(mmap.mmap(-1, size, access=mmap.ACCESS_COPY))


def zeroed(size: int) -> memoryview:
    """`size` bytes, aligned to a page. They have been touched, so no search waits for them."""
    if sys.platform == "linux":
        block = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
        if size >= LARGE_PAGE:
            with suppress(OSError):  # tables are read at random, which large pages make cheaper
                block.madvise(mmap.MADV_HUGEPAGE)
    else:
        block = mmap.mmap(-1, size)
    view = memoryview(block)
    wipe(view)
    return view


def wipe(view: memoryview) -> None:
    ctypes.memset(ctypes.byref(ctypes.c_char.from_buffer(view)), 0, view.nbytes)


@overload
def zeros(length: int, /) -> list[int]: ...
@overload
def zeros(rows: int, columns: int, /) -> list[list[int]]: ...
@overload
def zeros(layers: int, rows: int, columns: int, /) -> list[list[list[int]]]: ...
def zeros(*sizes: int) -> list[Any]:
    """A C array. A compiled kernel has it from its header, so only an interpreted one gets here."""
    length, *rest = sizes
    return [zeros(*rest) for _ in range(length)] if rest else [0] * length


# Compiled, these give a pointer, which is good for as long as the caller keeps the block.


def as_bytes(block: memoryview) -> memoryview:
    return block.cast("B")


def as_shorts(block: memoryview) -> memoryview:
    return block.cast("B").cast("h")


def as_unsigned_shorts(block: memoryview) -> memoryview:
    return block.cast("B").cast("H")


def as_words(block: memoryview) -> memoryview:
    return block.cast("B").cast("Q")


def prefetch(words: memoryview, index: int) -> None:
    """Has the processor start to fetch a word."""
