"""Makes a record of a start and an unchecked tree of moves, for the formats that give points."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.api import (
    BadRecord,
    Board,
    Game,
    InputError,
    InvalidPositionError,
    MoveError,
    Node,
    Piece,
    Point,
    Record,
    Side,
    Text,
)
from game.api.records import Comments, as_entry

OFF_BOARD = "?"  # stands for a move that names no two points


class ListedMove(NamedTuple):
    """One of a tree's moves, in a file that lists them in preorder."""

    node: Node
    has_reply: bool
    has_sibling: bool


def cut_short() -> InputError:
    return InputError(Text("the file is cut short or damaged"))


def joined(origin: Point | None, target: Point | None) -> str:
    return origin + target if origin and target else OFF_BOARD


def link(moves: Iterable[ListedMove], faults: list[Text]) -> Node:
    """The root of the tree. The first entry stands for the start; a damaged end is a fault."""
    above = Node()
    parents = [above]
    for node, has_reply, has_sibling in moves:
        parent = parents.pop()
        parent.children.append(node)
        parents += [parent] * (has_sibling and parent is not above) + [node] * has_reply
        if not parents:
            break
    if not above.children:
        raise cut_short()
    (root,) = above.children
    if parents and root.children:  # a diagram may promise a first move, and have none
        faults.append(cut_short().text)
    root.move = ""
    return root


def playable_record(
    game: Game,
    pieces: Mapping[Point, Piece],
    root: Node,
    turn: Side = Side.FIRST,
    faults: list[Text] | None = None,
) -> Record:
    """Raises `InputError` unless the start is possible and every move of the tree is legal.

    Given a list of `faults`, it adds an illegal move's error there instead, and cuts that line.
    Files often leave the turn out or get it wrong, so `turn` counts only where nothing else tells.
    """
    variant = game.variant().name
    if not pieces and not root.children:  # a page of text, such as a book's preface
        return Record(game.name, variant, game.board(variant).fen(), root)
    mover = pieces.get(root.children[0].move[:2]) if root.children else None
    turn = mover.side if mover else turn
    try:
        board = game.board(variant, game.compose(variant, pieces, turn))
    except InvalidPositionError as error:
        try:  # a diagram of a mate is often saved with the winner to move
            board = game.board(variant, game.compose(variant, pieces, turn.other))
        except InvalidPositionError:
            raise error from None
    record = Record(game.name, variant, board.fen(), root)
    _play_through(board, root, faults)
    return record


def is_set_up(game: Game, record: Record) -> bool:
    return record.fen != game.board(record.variant).fen()


def entry_of(game: Game, number: int, record: Record, faults: list[Text]) -> Record | BadRecord:
    """What `read` yields for a game of a file that has no lines."""
    if not faults:
        return record
    return as_entry(number, record, [(None, text) for text in faults], is_set_up(game, record))


def titled(tags: Mapping[str, str]) -> dict[str, str]:
    """Those with a value. A title stands in for a missing event, which the library shows."""
    kept = {name: value for name, value in tags.items() if value}
    if "Title" in kept:
        kept.setdefault("Event", kept["Title"])
    return kept


def _play_through(board: Board, root: Node, faults: list[Text] | None) -> None:
    comments = Comments()
    path = [(root, iter(root.children))]  # the start, and each move on the board
    cut: dict[Node, set[Node]] = {}
    while path:
        parent, untried = path[-1]
        node = next(untried, None)
        if node is None:
            path.pop()
            if path:
                board.pop()
            continue
        try:
            board.play(node.move)
        except MoveError as error:
            cause = Text("a move leaves the board") if node.move == OFF_BOARD else error.text
            where = Text("ply {number}: {cause}", number=len(path), cause=cause)
            if faults is None:
                raise MoveError(where) from None
            faults.append(where)
            cut.setdefault(parent, set()).add(node)
            words = [word for each in (node, *node.line()) for word in (each.move, each.comment)]
            comments.add_unread(parent, [*filter(None, words)])
        else:
            path.append((node, iter(node.children)))
    for parent, bad in cut.items():
        parent.children = [child for child in parent.children if child not in bad]
    comments.attach()
