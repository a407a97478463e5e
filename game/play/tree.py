"""A record's tree of moves, with a board that stands at one place in it."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from random import Random

from game.api import (
    HAND,
    HIDDEN,
    NOBODY,
    Board,
    Game,
    Move,
    Node,
    Piece,
    Point,
    Record,
    Route,
    Seat,
    Text,
)
from game.play.sight import Sight
from game.play.wording import seat_names


@dataclass(frozen=True)
class PlayedMove:
    """A move on the way from the start to where the board stands."""

    node: Node
    mover: Seat
    route: Route  # the way that its piece went
    taken: tuple[Piece, ...]
    button: Text | None = None  # its name, if it has no route
    by_chance: bool = False
    sound: Path | None = None
    closes_a_round: bool = False


@dataclass(frozen=True)
class Change:
    """What the board has just done. `route` is the way that a piece went, where one move shows."""

    route: Route = ()
    forward: bool = False


@dataclass(frozen=True)
class _Pruned:
    path: list[Node]  # from the first move to the one that was removed
    place: int  # among its parent's children


def travelled(route: Route, before: Mapping[Point, Piece], after: Mapping[Point, Piece]) -> Route:
    """The part of a route that a piece goes along. Other taps pick a victim or a target."""
    route = tuple(point for point in route if not point.startswith(HAND))
    if not route or route[0] not in before:
        return route[:1]
    piece = before[route[0]]
    if after.get(route[0]) == piece and route[-1] != route[0]:
        return route[-1:]
    stops = [(index, after[point]) for index, point in enumerate(route) if point in after]
    ends = [index for index, there in stops if there == piece]
    ends = ends or [index for index, there in stops if there.side is piece.side]
    return route[: ends[-1] + 1] if ends else route


def _taken(before: Sight, after: Sight, route: Route) -> Counter[Piece]:
    gone = Counter(before.on_board()) - Counter(after.on_board())
    return (
        gone
        - Counter(  # a piece that changes owner stays on the board
            before.pieces[point]
            for point in (before.pieces.keys() & after.pieces.keys()).difference(route[1:])
            if before.pieces[point].side is not after.pieces[point].side
        )
    )


def _laid_out(board: Board) -> Sight:
    return Sight(board.pieces(), board.stacked_pieces())


class MoveTree:
    """A record's result belongs to its main line, and stands only as long as that line does."""

    def __init__(self, game: Game, record: Record, *, is_played: bool = False) -> None:
        """The main line of a game that `is_played` is history, and no edit changes it."""
        self.game = game
        self.record = record
        self.board = game.board(record.variant, record.fen)
        self.viewer: Seat | None = None  # whose view of any secrets is shown; None shows them all
        self.has_hands = any(self.board.hand_pieces().values())  # in any position so far
        self.steps: list[PlayedMove] = []
        self.listeners: list[Callable[[Change], None]] = []
        self.edits = 0  # counts changes to the record
        self._result, self._main_line = record.result, record.moves()
        self._is_played = is_played and bool(self._main_line)
        self._pruned: list[_Pruned] = []

    @classmethod
    def starting(cls, game: Game, variant: str, fen: str | None = None) -> "MoveTree":
        return cls(game, Record(game.name, variant, game.board(variant, fen).fen()))

    @property
    def node(self) -> Node:
        return self.steps[-1].node if self.steps else self.record.root

    def moves(self) -> tuple[Move, ...]:
        """From the start to here."""
        return tuple(step.node.move for step in self.steps)

    def taken(self, by: Seat | None = None) -> list[Piece]:
        return [piece for step in self.steps if by in (None, step.mover) for piece in step.taken]

    def seat_names(self) -> list[Text]:
        return seat_names(self.board, self.game.variant(self.record.variant).sides)

    def seen(self) -> Board:
        """The board as the viewer may see it."""
        return self.board if self.viewer is None else self.board.seen_by(self.viewer)

    def show_to(self, viewer: Seat | None) -> None:
        if viewer is not self.viewer:
            self.viewer = viewer
            self._announce(Change())

    def is_last_move_secret(self) -> bool:
        """Whether the viewer may not know it."""
        if self.viewer is None or not self.steps:
            return False
        self.board.pop()
        seen = self.board.move_seen_by(self.node.move, self.viewer)
        self.board.push(self.node.move)
        return seen == HIDDEN

    def let_chance_act(self, random: Random) -> None:
        """Goes on until a seat has a choice: as the record does, or else by new rolls."""
        while self.board.odds() and not self.board.outcome():
            onward = self.node.children
            self.play(onward[0].move if onward else self.board.roll(random))

    def play(self, move: Move, route: Route | None = None, *, branch: bool = True) -> None:
        """Follows a legal move, adding it if it is new: as a variation, or in place of the rest."""
        if self._is_at_the_finish():
            self._step_aside()
        parent = self.node
        node = next((child for child in parent.children if child.move == move), Node(move))
        self._push(node, route)
        if node not in parent.children:
            parent.children = [*parent.children, node] if branch else [node]
            self._count_edit()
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
        if comment != self.node.comment:
            self.node.comment = comment
            self._count_edit()

    def in_variation(self) -> bool:
        return any(parent.children[0] is not node for parent, node in self._links())

    def can_promote(self) -> bool:
        return bool(self._promotable())

    def promote(self) -> None:
        """Makes the way to here the main line or, in a played game, its variation's main line."""
        for parent, node in self._promotable():
            parent.children.sort(key=lambda child: child is not node)
            self._count_edit()

    def can_prune(self) -> bool:
        return self.in_variation() if self._is_played else bool(self.steps)

    def prune(self) -> None:
        """Removes the last move, and all that follows it."""
        path = [step.node for step in self.steps]
        step = self._pop()
        self._pruned.append(_Pruned(path, self.node.children.index(step.node)))
        self.node.children.remove(step.node)
        self._count_edit()
        self._announce(Change(step.route[::-1]))

    def can_restore(self) -> bool:
        return bool(self._pruned)

    def restore(self) -> None:
        """Puts back what was pruned last, and goes there."""
        pruned = self._pruned.pop()
        *_, parent, node = self.record.root, *pruned.path
        parent.children.insert(pruned.place, node)
        self._count_edit()
        self.go(pruned.path)

    def _count_edit(self) -> None:
        self.edits += 1
        if self._result:
            self.record.result = self._result if self.record.moves() == self._main_line else None

    def _is_at_the_finish(self) -> bool:
        is_over = self._is_played or self.record.result is not None
        return is_over and bool(self.steps) and not self.node.children and not self.in_variation()

    def _step_aside(self) -> None:
        """A variation has to replace a move, so one that follows the last move repeats it."""
        last = self._pop()
        others = self.node.children[1:]
        twin = next((each for each in others if each.move == last.node.move), None)
        if twin is None:
            self.node.children.append(twin := Node(last.node.move))
        self._push(twin)

    def _promotable(self) -> list[tuple[Node, Node]]:
        forks = [(parent, node) for parent, node in self._links() if parent.children[0] is not node]
        return forks[1:] if self._is_played else forks

    def _links(self) -> list[tuple[Node, Node]]:
        nodes = [step.node for step in self.steps]
        return list(zip([self.record.root, *nodes], nodes, strict=False))

    def _push(self, node: Node, route: Route | None = None) -> None:
        board, move = self.board, node.move
        mover, by_chance, sound = board.turn, bool(board.odds()), board.sound_of(move)
        own, before = board.colour_played(mover), _laid_out(board)
        public = _laid_out(board.seen_by(NOBODY)).on_board() if board.has_secrets() else None
        if not route or len(route) == 1:  # a lone tap, as on a column, may be far from the piece
            route = board.routes(move)[0]
        button = None if route or by_chance else board.choice(move).text
        board.push(move)
        after = _laid_out(board)
        if by_chance:
            route = self._revealed(before, after)
        elif not route or not 0 < len(after.stack(route[0])) < len(before.stack(route[0])):
            route = travelled(route, before.pieces, after.pieces)
        taken = tuple(
            piece if public is None or piece in public else piece._replace(kind=HIDDEN)
            for piece in _taken(before, after, route).elements()
            if piece.side is not own and not by_chance
        )
        self.has_hands = self.has_hands or any(board.hand_pieces().values())
        closes = board.closes_a_round(mover)
        self.steps.append(PlayedMove(node, mover, route, taken, button, by_chance, sound, closes))

    def _revealed(self, before: Sight, after: Sight) -> Route:
        """The point that the last move chose, if chance has now said what lies there."""
        chosen = self.steps[-1].route[-1:] if self.steps else ()
        return tuple(point for point in chosen if before.stack(point) != after.stack(point))

    def _pop(self) -> PlayedMove:
        self.board.pop()
        return self.steps.pop()

    def _announce(self, change: Change) -> None:
        for listener in self.listeners:
            listener(change)
