"""Methods that `Position` was released with, whose jobs are now done elsewhere."""

from __future__ import annotations

from typing import Any

import cython  # noqa: F401  (a compiled class needs a compiled base)

from ai.difficulty import Difficulty
from ai.levels import Level


class FormerMethods:
    def features(self: Any) -> tuple[int, bytes, bytes]:
        from ai.network.inputs import features_of

        return features_of(self)

    def is_calm(self: Any, text: str) -> bool:
        from ai.network.inputs import is_calm

        return is_calm(self, text)

    def is_won(self: Any) -> bool:
        return bool(self.difficulty.is_won(self))

    def tempered(self: Any, level: Level) -> Level:
        adjusted: Level = self.difficulty.adjust(level)
        return adjusted


class _Overridden(Difficulty):
    def __init__(self, position: FormerMethods) -> None:
        self._position = position

    def adjust(self, level: Level) -> Level:
        return self._position.tempered(level)

    def is_won(self, position: Any) -> bool:
        return self._position.is_won()


def difficulty_of(position: Any) -> Difficulty:
    """The position's `difficulty`, unless its class sets it by overriding the former methods."""
    kind = type(position)
    if kind.tempered is FormerMethods.tempered and kind.is_won is FormerMethods.is_won:
        own: Difficulty = position.difficulty
        return own
    return _Overridden(position)
