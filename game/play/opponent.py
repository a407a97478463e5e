"""Has the AI process move for whichever seat of a table is not a person."""

import logging
from collections.abc import Callable, Sequence
from random import Random

from ai.process.client import Answer, Failure, Request, Worker
from game.api import Move, Text
from game.play.table import Table
from game.storage.engines import SavedEngine

# It takes a draw when it is losing, or when a long game has come to nothing.
LOSING, LEVEL, LONG_GAME = -150, 20, 60

log = logging.getLogger(__name__)


class Opponent:
    def __init__(
        self,
        table: Table,
        source: str,
        worker: Worker,
        random: Random,
        engines: Callable[[], Sequence[SavedEngine]] = tuple,
    ) -> None:
        self._table = table
        self._source = source
        self._worker = worker
        self._random = random
        self._engines = engines
        self._asked: tuple[Move, ...] | None = None
        self._answer: Answer | None = None
        self._score = 0
        self.failure: Text | str | None = None

    @property
    def is_to_move(self) -> bool:
        table = self._table
        return table.to_move.level is not None and not (table.outcome or table.chance_acts)

    @property
    def has_answered(self) -> bool:
        return self._answer is not None

    @property
    def is_starting(self) -> bool:
        """Whether it is an engine that is still loading, which its clock should not pay for."""
        return self._asked is not None and self._worker.is_starting

    def think(self) -> None:
        """Asks, or listens for the answer. It never waits."""
        moves = self._table.tree.moves() if self.is_to_move else None
        if moves != self._asked:
            self.stop()
            if moves is not None:
                self._ask(moves)
        elif moves is not None:
            self._hear(self._worker.poll())

    def move(self) -> None:
        """Plays the answer, exactly as a person's move is played."""
        if self._answer is not None:
            move, self._score = self._answer.move, self._answer.score
            self.stop()
            self._table.play(move)

    def stop(self) -> None:
        if self._asked is not None:
            self._worker.cancel()
        self._asked = self._answer = self.failure = None

    def accepts_draw(self) -> bool:
        is_long = len(self._table.tree.steps) >= LONG_GAME
        return self._score <= (LEVEL if is_long else LOSING)

    def _ask(self, moves: tuple[Move, ...]) -> None:
        table, record = self._table, self._table.tree.record
        level, name = table.to_move.level or "", table.to_move.engine
        engine = next((each for each in self._engines() if each.name == name), None)
        if name and not engine:
            self.failure = Text("{name} is not among your engines", name=name)
            return
        clock = table.clock
        request = Request(
            self._source,
            record.variant,
            *table.game.briefing(record.variant, record.fen, moves),
            level,
            seed=self._random.getrandbits(31),
            engine=engine.command if engine else (),
            clock=(clock.left[table.turn], clock.control.increment) if clock else None,
            engine_options=engine.chosen if engine else (),
        )
        self._worker.ask(request)
        self._asked = moves

    def _hear(self, news: Answer | Failure | None) -> None:
        if isinstance(news, Answer) and news.move not in self._table.tree.board.legal_moves():
            news = Failure(f"{news.move} is not a legal move")
        if isinstance(news, Failure):
            log.error("the AI failed: %s", news.message)
            self.failure = news.message
        elif news:
            self._answer = news
