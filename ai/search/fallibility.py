"""How the lower levels err as people do: they overlook moves, and misjudge positions a little.

Both follow from the seed and the position, so one search is consistent with itself and repeatable.
"""

from __future__ import annotations

import cython

from ai.position import Move

CHANCES = 65536

WORD = 0xFFFFFFFFFFFFFFFF
MIXER = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio


def chance(value: cython.ulonglong) -> int:
    """A number below CHANCES that looks unrelated to `value`."""
    value = (value * MIXER) & WORD
    value = ((value ^ (value >> 32)) * MIXER) & WORD
    return value >> 48


class Fallibility:
    def __init__(self, seed: int = 0, overlooks: float = 0.0, blur: int = 0) -> None:
        self.seed = seed * int(MIXER) % 2**64
        self.oversights = round(overlooks * CHANCES)
        self.blur = blur

    @property
    def is_faultless(self) -> bool:
        return not (self.oversights or self.blur)

    def overlooks(self, key: cython.ulonglong, move: Move) -> bool:
        return chance(key ^ self.seed ^ ((move * MIXER) & WORD)) < self.oversights

    def misjudgement(self, key: cython.ulonglong) -> int:
        return chance(key ^ self.seed) % (2 * self.blur + 1) - self.blur
