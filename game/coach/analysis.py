"""Keeps the best lines of whatever position a move tree shows."""

from collections.abc import Sequence

from ai.process.client import Worker
from game.api import Move
from game.api.coach import Line
from game.coach.query import SearchQuery, final_chances
from game.play.tree import MoveTree

LINES = 3
SECONDS = 6.0  # for one position, after which the processor may rest


class Analysis:
    def __init__(
        self,
        worker: Worker,
        source: str,
        tree: MoveTree,
        engine: Sequence[str] = (),
        seconds: float = SECONDS,
        engine_options: Sequence[tuple[str, str]] = (),
    ) -> None:
        self._query = SearchQuery(
            worker, source, tree.game, tree.record.variant, engine, engine_options
        )
        self._tree = tree
        self._seconds = seconds
        self._about: tuple[Move, ...] | None = None
        self.is_starting = False  # an outside engine is still loading
        self.chances = 0.5  # the first side's; it keeps its value until there is a new one

    @property
    def lines(self) -> tuple[Line, ...]:
        """Best first, and always for the position that the tree shows now."""
        return self._query.lines if self._about == self._tree.moves() else ()

    @property
    def is_thinking(self) -> bool:
        return self._query.is_open

    @property
    def failure(self) -> str | None:
        return self._query.failure

    def update(self) -> bool:
        """Follows the tree and listens, without waiting. True if there is something new to show."""
        query, moves = self._query, self._tree.moves()
        if moves != self._about:
            self._begin(moves)
            return True
        before = query.lines, query.is_open, self.is_starting
        query.listen()
        self.is_starting = query.is_starting
        if query.lines:
            self.chances = query.lines[0].chances
        return before != (query.lines, query.is_open, self.is_starting)

    def stop(self) -> None:
        """The next `update` starts afresh."""
        self._query.stop()
        self._about = None

    def _begin(self, moves: tuple[Move, ...]) -> None:
        self.stop()
        self._about, board = moves, self._tree.board
        if outcome := board.outcome():
            self.chances = final_chances(outcome)
        else:
            self._query.ask(self._tree.record.fen, moves, board.turn, self._seconds, LINES)
