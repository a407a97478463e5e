"""A record's tree of moves, with a board that stands at one place in it."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass

from game.api import Game, Move, Node, Piece, Point, Record, Route, Side, Text


@dataclass(frozen=True)
class PlayedMove:
    """A move on the way from the start to where the board stands."""

    node: Node
    mover: Side
    route: Route  # the way that its piece went
    taken: tuple[Piece, ...]
    button: Text | None = None  # its name, if it has no route


@dataclass(frozen=True)
class Change:
    """What the board has just done. `route` is the way that a piece went, where one move shows."""

    route: Route = ()
    forward: bool = False


def travelled(route: Route, before: Mapping[Point, Piece], after: Mapping[Point, Piece]) -> Route:
    """The part of a route that a piece goes along. Other taps pick a victim or a target."""
    if not route or route[0] not in before:
        return route[:1]
    piece = before[route[0]]
    if after.get(route[0]) == piece and route[-1] != route[0]:
        return route[-1:]
    stops = [(index, after[point]) for index, point in enumerate(route) if point in after]
    ends = [index for index, there in stops if there == piece]
    ends = ends or [index for index, there in stops if there.side is piece.side]
    return route[: ends[-1] + 1] if ends else route


class MoveTree:
    def __init__(self, game: Game, record: Record) -> None:
        self.game = game
        self.record = record
        self.board = game.board(record.variant, record.fen)
        self.steps: list[PlayedMove] = []
        self.listeners: list[Callable[[Change], None]] = []
        self.edits = 0  # counts changes to the record

    @classmethod
    def starting(cls, game: Game, variant: str, fen: str | None = None) -> "MoveTree":
        return cls(game, Record(game.name, variant, game.board(variant, fen).fen()))

    @property
    def node(self) -> Node:
        return self.steps[-1].node if self.steps else self.record.root

    def moves(self) -> tuple[Move, ...]:
        """From the start to here."""
        return tuple(step.node.move for step in self.steps)

    def taken(self) -> list[Piece]:
        return [piece for step in self.steps for piece in step.taken]

    def play(self, move: Move, route: Route | None = None, *, branch: bool = True) -> None:
        """Follows a legal move, adding it if it is new: as a variation, or in place of the rest."""
        parent = self.node
        node = next((child for child in parent.children if child.move == move), Node(move))
        self._push(node, route)
        if node not in parent.children:
            parent.children = [*parent.children, node] if branch else [node]
            self.edits += 1
        self._announce(Change(self.steps[-1].route, forward=True))

    def back(self) -> None:
        if self.steps:
            self._announce(Change(self._pop().route[::-1]))

    def forward(self) -> None:
        if self.node.children:
            self.play(self.node.children[0].move)

    def to_start(self) -> None:
        self.go([])

    def to_end(self) -> None:
        self.go([*(step.node for step in self.steps), *self.node.line()])

    def go(self, path: list[Node]) -> None:
        """Goes to the last of `path`, which leads there from the start."""
        while self.steps and path[len(self.steps) - 1 : len(self.steps)] != [self.node]:
            self._pop()
        for node in path[len(self.steps) :]:
            self._push(node)
        self._announce(Change())

    def annotate(self, comment: str) -> None:
        self.node.comment = comment
        self.edits += 1

    def in_variation(self) -> bool:
        return any(parent.children[0] is not node for parent, node in self._links())

    def promote(self) -> None:
        """Makes the way to here the main line."""
        for parent, node in self._links():
            parent.children.sort(key=lambda child: child is not node)
        self.edits += 1

    def prune(self) -> None:
        """Removes the last move, and all that follows it."""
        step = self._pop()
        self.node.children.remove(step.node)
        self.edits += 1
        self._announce(Change(step.route[::-1]))

    def _links(self) -> list[tuple[Node, Node]]:
        nodes = [step.node for step in self.steps]
        return list(zip([self.record.root, *nodes], nodes, strict=False))

    def _push(self, node: Node, route: Route | None = None) -> None:
        board = self.board
        mover, before = board.turn, board.pieces()
        route = route or board.routes(node.move)[0]
        button = None if route else board.choice(node.move).text
        board.push(node.move)
        after = board.pieces()
        route = travelled(route, before, after)
        gone = Counter(before.values()) - Counter(after.values())
        gone -= Counter(  # a piece that changes owner stays on the board
            before[point]
            for point in (before.keys() & after.keys()).difference(route[1:])
            if before[point].side is not after[point].side
        )
        taken = tuple(piece for piece in gone.elements() if piece.side is not mover)
        self.steps.append(PlayedMove(node, mover, route, taken, button))

    def _pop(self) -> PlayedMove:
        self.board.pop()
        return self.steps.pop()

    def _announce(self, change: Change) -> None:
        for listener in self.listeners:
            listener(change)
