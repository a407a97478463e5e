"""The middle levels as checkers plays them.

With so few moves in a position, a node goes a long way.
"""

from ai.difficulty import Difficulty
from ai.levels import adjusted_levels

MIDDLE_LEVELS = adjusted_levels(
    casual={"nodes": 650, "overlooks": 0.1, "blur": 80, "haste": 0.45},
    club={"nodes": 1_500, "overlooks": 0.03, "blur": 50, "haste": 0.17},
    expert={"nodes": 8_000, "overlooks": 0.005, "blur": 25, "haste": 0.06},
    master={"nodes": 60_000, "overlooks": 0, "blur": 10, "haste": 0.015},
)
DIFFICULTY = Difficulty(MIDDLE_LEVELS)
