"""How the levels play one game."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from ai.levels import Level

if TYPE_CHECKING:
    from ai.position import Position

LONG_GAME = 100  # plies, after which a small lead is pressed home too


class Difficulty:
    def __init__(self, levels: Mapping[Level, Level] | None = None) -> None:
        """`levels`, from `adjusted_levels`, replace those that would be uneven steps here."""
        self._levels = levels or {}

    def adjust(self, level: Level) -> Level:
        return self._levels.get(level, level)

    def is_won(self, position: "Position") -> bool:
        """Whether the side to move has only the finishing left to do, and so stops erring."""
        is_late = position.plies >= LONG_GAME
        return position.material_lead() >= position.decisive // (3 if is_late else 1)
