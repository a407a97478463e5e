"""The middle levels as xiangqi plays them.

A deeper search wins almost every game, so it is haste that gives the level below its chances.
"""

from typing import Any

from ai.difficulty import Difficulty
from ai.levels import adjusted_levels

MIDDLE_LEVELS = adjusted_levels(
    casual={"nodes": 2_400, "overlooks": 0.08, "blur": 70, "haste": 0.46},
    club={"nodes": 16_000, "overlooks": 0.02, "blur": 40, "haste": 0.22},
    expert={"nodes": 100_000, "overlooks": 0.005, "blur": 20, "haste": 0.09},
    master={"nodes": 750_000, "overlooks": 0, "blur": 6, "haste": 0.02},
)


class XiangqiDifficulty(Difficulty):
    def is_won(self, position: Any) -> bool:
        """Guards count as material, but they only put off the end."""
        us = position.side
        disarmed = position.has_long_range(us) and not position.has_long_range(1 - us)
        return disarmed or super().is_won(position)


DIFFICULTY = XiangqiDifficulty(MIDDLE_LEVELS)
