"""What XQF and DhtmlXQ share: a start given as the points of 32 pieces, and moves as two points."""

from collections.abc import Sequence

from game.api import (
    Board,
    Game,
    InvalidPositionError,
    MoveError,
    Node,
    Piece,
    Point,
    Record,
    Side,
    Text,
)
from plugins.xiangqi.kernel.geometry import FILES, RANKS

_WING = ("chariot", "horse", "elephant", "adviser")
_ARMY = (*_WING, "general", *reversed(_WING), *["cannon"] * 2, *["soldier"] * 5)
LINEUP = tuple(Piece(side, kind) for side in Side for kind in _ARMY)


def point_at(file: int, rank: int) -> Point | None:
    """Counted from Red's left corner. None is off the board, where missing pieces stand."""
    return f"{'abcdefghi'[file]}{rank}" if file < FILES and rank < RANKS else None


def checked_record(
    game: Game, points: Sequence[Point | None], root: Node, turn: Side = Side.FIRST
) -> Record:
    """Raises `InputError` unless the start is possible and every move of the tree is legal.

    Files often leave the turn out or get it wrong, so `turn` counts only where there is no move.
    """
    pieces: dict[Point, Piece] = {}
    for point, piece in zip(points, LINEUP, strict=True):
        if point in pieces:
            raise InvalidPositionError(Text("two pieces stand on {point}", point=point))
        if point is not None:
            pieces[point] = piece
    if root.children and (mover := pieces.get(root.children[0].move[:2])):
        turn = mover.side
    variant = game.variant().name
    board = game.board(variant, game.compose(variant, pieces, turn))
    record = Record(game.name, variant, board.fen(), root)
    _play_through(board, root)
    return record


def _play_through(board: Board, root: Node) -> None:
    untried = [iter(root.children)]  # for each move on the board, and the start
    while untried:
        node = next(untried[-1], None)
        if node is None:
            untried.pop()
            if untried:
                board.pop()
            continue
        try:
            board.play(node.move)
        except MoveError as error:
            where = Text("ply {number}: {cause}", number=len(untried), cause=error.text)
            raise MoveError(where) from None
        untried.append(iter(node.children))
