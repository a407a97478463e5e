"""What vectors.h is to the compiled network, for the interpreted one."""

import numpy as np

ACTIVATION_LIMIT = 255


def has_avx2() -> bool:
    return False


def apply_row(
    avx2: bool,
    sums: memoryview,
    own: int,
    other: int,
    weights: memoryview,
    row: int,
    width: int,
    sign: int,
) -> None:
    for at, start in ((own, row), (other, row + width)):
        np.asarray(sums)[at : at + width] += sign * np.asarray(weights)[start : start + width]


def weigh(avx2: bool, sums: memoryview, at: int, weights: memoryview, row: int, width: int) -> int:
    active = np.asarray(sums)[at : at + width].clip(0, ACTIVATION_LIMIT).astype(np.int64)
    return int(active * active @ np.asarray(weights)[row : row + width])


def first_bit(bits: int) -> int:
    return (bits & -bits).bit_length() - 1
