"""Has the C library give large blocks back to the system as soon as they are freed.

Left alone, glibc learns to keep blocks as large as the largest that it has seen. Pictures of the
screen's size come and go, so tens of megabytes would lie unused between the smaller ones.
"""

import ctypes
import sys

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD = -1, -3  # from malloc.h
LARGE = 1 << 20
SPARE = 4 << 20  # kept at the heap's end, for the arrays of the next frame


def return_large_blocks() -> None:
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        mallopt(M_MMAP_THRESHOLD, LARGE)
        mallopt(M_TRIM_THRESHOLD, SPARE)
