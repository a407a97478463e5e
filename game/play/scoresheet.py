"""Sets out a tree of moves as numbered rows, with each variation under the move that it varies."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.api import Game, Node, Record, Result, Side

GLYPHS = {1: "!", 2: "?", 3: "!!", 4: "??", 5: "!?", 6: "?!"}
SCORES = {Result.FIRST: "1–0", Result.SECOND: "0–1", Result.DRAW: "½–½", None: ""}


def is_known(tag: str) -> bool:
    return bool(tag.strip("?.- "))


@dataclass
class MoveRow:
    depth: int  # 0 on the main line
    number: int
    opens: bool  # whether a variation begins with it
    moves: dict[Side, Node] = field(default_factory=dict)


class Scoresheet:
    def __init__(
        self, game: Game, record: Record, notation: str, known: Mapping[Node, str] | None = None
    ) -> None:
        """`known` are the labels of an earlier sheet in this notation, which are slow to make."""
        self.rows: list[MoveRow] = []
        self.labels: dict[Node, str] = {}
        self.row_of: dict[Node, int] = {}
        self._parents: dict[Node, Node] = {}
        self._turns: dict[Node, tuple[int, Side]] = {}
        self._notate(game, record, notation, known or {})
        self._set_out(record.root)

    def path(self, node: Node) -> list[Node]:
        """From the first move to this one."""
        path = []
        while node in self._parents:
            path.append(node)
            node = self._parents[node]
        return path[::-1]

    def _notate(self, game: Game, record: Record, notation: str, known: Mapping[Node, str]) -> None:
        board = game.board(record.variant, record.fen)
        trail = [(record.root, iter(record.root.children), 1)]  # no recursion: games are long
        while trail:
            parent, children, number = trail[-1]
            node = next(children, None)
            if node is None:
                trail.pop()
                if trail:
                    board.pop()
                continue
            mover = board.turn
            marks = "".join(GLYPHS.get(glyph, "") for glyph in node.glyphs)
            self.labels[node] = known.get(node) or board.notate(node.move, notation) + marks
            self._parents[node], self._turns[node] = parent, (number, mover)
            board.push(node.move)
            closes_a_round = mover is Side.SECOND and board.turn is Side.FIRST
            trail.append((node, iter(node.children), number + closes_a_round))

    def _set_out(self, root: Node) -> None:
        waiting = [(node, 0, False) for node in root.children[:1]]
        while waiting:
            node, depth, opens = waiting.pop()
            number, mover = self._turns[node]
            last = self.rows[-1] if self.rows else None
            follows = last and last.moves.get(Side.FIRST) is self._parents[node]
            if opens or not follows or mover is Side.FIRST:
                self.rows.append(MoveRow(depth, number, opens))
            self.rows[-1].moves[mover] = node
            self.row_of[node] = len(self.rows) - 1
            waiting += [(child, depth, False) for child in node.children[:1]]
            if not opens:
                others = self._parents[node].children[1:]
                waiting += [(other, depth + 1, True) for other in reversed(others)]
