"""Moves as western chess programs write them: `Che2`, `exe5`, `h3e3`.

XBoard counts the ranks from 0, like ICCS. Fairy-Stockfish and the sites built on it count from 1.
"""

import re
from functools import lru_cache

from plugins.xiangqi import notation
from plugins.xiangqi.kernel.geometry import (
    ADVISER,
    ANY_KIND,
    CANNON,
    CHARIOT,
    ELEPHANT,
    FILES,
    GENERAL,
    HORSE,
    NOWHERE,
    RANKS,
    SOLDIER,
    SQUARES,
)

_RANK = r"(?:10(?!\d*\.)|\d)"  # a move number may follow without a space
MOVE = rf"(?:[KGAEBHNRCP][a-i]?{_RANK}?|[a-i]{_RANK}?)?[-x]?[a-i]{_RANK}(?![\w/])"

_PARTS = re.compile(r"([KGAEBHNRCP])?([a-i])?(10|[0-9])?[-x]?([a-i])(10|[0-9])")
_COORDINATES = re.compile(r"[A-I]\d+[-–—x:]?[A-I]\d+")
_KINDS = {"P": SOLDIER, "A": ADVISER, "C": CANNON, "R": CHARIOT} | {
    letter: kind
    for letters, kind in (("EB", ELEPHANT), ("HN", HORSE), ("KG", GENERAL))
    for letter in letters
}


@lru_cache(maxsize=16384)
def read(text: str, side: int, first_rank: int) -> notation.Reading:
    """Raises `InvalidMoveError` if the text is no such move."""
    parts = _PARTS.fullmatch(text.lower() if _COORDINATES.fullmatch(text) else text)
    if not parts or not 0 <= int(parts[5]) - first_rank < RANKS:
        raise notation.no_move(text)
    letter, file, rank = parts.group(1, 2, 3)
    target = (int(parts[5]) - first_rank) * FILES + _column(parts[4])
    targets = bytearray([NOWHERE]) * SQUARES
    for origin in range(SQUARES):
        row, column = divmod(origin, FILES)
        on_file = file is None or column == _column(file)
        if on_file and (rank is None or row == int(rank) - first_rank) and origin != target:
            targets[origin] = target
    kind = _KINDS[letter] if letter else ANY_KIND if file and rank else SOLDIER
    return notation.Reading(kind, bytes(targets))


def _column(file: str) -> int:
    return ord(file) - ord("a")
