"""What XQF, DhtmlXQ and CCBridge share: points as numbers, and a start as those of 32 pieces."""

from collections.abc import Sequence

from game.api import (
    Game,
    InvalidPositionError,
    Node,
    Piece,
    Point,
    Record,
    Side,
    Text,
)
from plugins.xiangqi.kernel.geometry import FILES, RANKS
from plugins.xiangqi.records.checking import playable_record

CHINESE_ENCODINGS = ("gb18030", "cp950", "utf-8")
_WING = ("chariot", "horse", "elephant", "adviser")
_ARMY = (*_WING, "general", *reversed(_WING), *["cannon"] * 2, *["soldier"] * 5)
LINEUP = tuple(Piece(side, kind) for side in Side for kind in _ARMY)


def point_at(file: int, rank: int) -> Point | None:
    """Counted from Red's left corner. None is off the board, where missing pieces stand."""
    return f"{'abcdefghi'[file]}{rank}" if 0 <= file < FILES and 0 <= rank < RANKS else None


def point_from_top(file: int, row: int) -> Point | None:
    return point_at(file, RANKS - 1 - row)


def point_from_digits(byte: int) -> Point | None:
    """The file and the row are the two hexadecimal digits."""
    return point_from_top(*divmod(byte, 16))


def checked_record(
    game: Game,
    points: Sequence[Point | None],
    root: Node,
    turn: Side = Side.FIRST,
    faults: list[Text] | None = None,
) -> Record:
    """As `playable_record`, from the points of the `LINEUP`."""
    pieces: dict[Point, Piece] = {}
    for point, piece in zip(points, LINEUP, strict=True):
        if point in pieces:
            raise InvalidPositionError(Text("two pieces stand on {point}", point=point))
        if point is not None:
            pieces[point] = piece
    return playable_record(game, pieces, root, turn, faults)
