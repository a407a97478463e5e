"""What the points, the sides and the pieces are called."""

from collections.abc import Mapping
from typing import TypeAlias

from game.api import Text
from plugins.xiangqi.kernel.geometry import RANKS

Men: TypeAlias = Mapping[int, tuple[int, int]]
"""The side and the kind of the piece on each square that has one."""

POINTS = tuple(f"{file}{rank}" for rank in range(RANKS) for file in "abcdefghi")
SQUARE = {point: square for square, point in enumerate(POINTS)}

SIDE_NAMES = (Text("Red"), Text("Black"))

# In the order in which the kernel numbers the kinds.
KIND_WORDS = ("soldier", "adviser", "elephant", "horse", "cannon", "chariot", "general")
KIND_NAMES = (  # as they stand inside a sentence
    Text("soldier"),
    Text("adviser"),
    Text("elephant"),
    Text("horse"),
    Text("cannon"),
    Text("chariot"),
    Text("general"),
)
KIND_PLURALS = (
    Text("soldiers"),
    Text("advisers"),
    Text("elephants"),
    Text("horses"),
    Text("cannons"),
    Text("chariots"),
    Text("generals"),
)
# By side and kind. In Chinese, the two sides have different characters for most kinds.
PIECE_NAMES = (
    (
        Text("Red's soldier"),
        Text("Red's adviser"),
        Text("Red's elephant"),
        Text("Red's horse"),
        Text("Red's cannon"),
        Text("Red's chariot"),
        Text("Red's general"),
    ),
    (
        Text("Black's soldier"),
        Text("Black's adviser"),
        Text("Black's elephant"),
        Text("Black's horse"),
        Text("Black's cannon"),
        Text("Black's chariot"),
        Text("Black's general"),
    ),
)
