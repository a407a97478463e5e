"""Puts one position at a time to the AI process, which others may be using too."""

import logging
import math
from collections.abc import Sequence
from dataclasses import replace

from ai.process.client import Answer, Failure, Request, Worker
from ai.process.messages import Ranking
from game.api import Board, Game, Move, Outcome, Side
from game.api.coach import Coach, Line

SHORTEST_TIMING = 0.05  # seconds

log = logging.getLogger(__name__)


def final_chances(outcome: Outcome) -> float:
    """The first side's, in a game that is over."""
    winner = outcome.result.winner
    return 0.5 if winner is None else float(winner is Side.FIRST)


def first_sides_chances(coach: Coach, score: int, win_in: int | None, turn: Side) -> float:
    """`score` and `win_in` are for the side whose `turn` it is."""
    ours = float(win_in > 0) if win_in else coach.chances(score)
    return ours if turn is Side.FIRST else 1 - ours


def spell(board: Board, moves: Sequence[Move], notation: str) -> list[str]:
    """A line in one of the game's notations. The board is left as it was."""
    labels = []
    for move in moves:
        labels.append(board.notate(move, notation))
        board.push(move)
    for _ in moves:
        board.pop()
    return labels


class SearchQuery:
    """It gives way to anyone else who asks the worker, and asks again once they are done."""

    def __init__(
        self,
        worker: Worker,
        source: str,
        game: Game,
        variant: str,
        engine: Sequence[str] = (),
        engine_options: Sequence[tuple[str, str]] = (),
    ) -> None:
        """`engine` is the command line of a person's own engine, to ask in place of ours."""
        self.coach = game.coach(variant)
        self._worker = worker
        self._blank = Request(
            source,
            variant,
            None,
            (),
            "grandmaster",
            engine=tuple(engine),
            engine_options=tuple(engine_options),
        )
        self._request: Request | None = None
        self._turn = Side.FIRST
        self.lines: tuple[Line, ...] = ()  # the best so far, best first
        self.speed = 0.0  # nodes a second; 0 until it is known
        self.failure: str | None = None

    @property
    def is_open(self) -> bool:
        return self._request is not None

    @property
    def is_starting(self) -> bool:
        """An outside engine is still loading."""
        return self.is_open and self._worker.is_starting

    def ask(
        self,
        fen: str,
        moves: Sequence[Move],
        turn: Side,
        seconds: float,
        lines: int = 1,
        threads: int = 0,
    ) -> None:
        """About the position after `moves`, in which `turn` is to move."""
        request = replace(self._blank, seconds=seconds, lines=lines, threads=threads)
        self._open(request, fen, moves, turn)

    def ask_for_shortest_win(self, fen: str, moves: Sequence[Move], turn: Side) -> None:
        """The one line may have no moves yet. There is no win within its `depth` in plies.

        Its `win_in` is negative if it is the other side that wins.
        """
        request = replace(self._blank, seconds=math.inf, lines=1, shortest_win=True)
        self._open(request, fen, moves, turn)

    def listen(self) -> None:
        """Brings `lines`, `failure` and `is_open` up to date. It never waits."""
        if self._request is None:
            return
        if self._worker.request is None:
            self._worker.ask(self._request)
        elif self._worker.request is self._request:
            outcome = self._worker.poll()
            if outcome is not None:
                self._request = None
            self._hear(outcome or self._worker.progress)

    def stop(self) -> None:
        if self._request is not None and self._worker.request is self._request:
            self._worker.cancel()
        self._request, self.lines, self.failure = None, (), None

    def _open(self, request: Request, fen: str, moves: Sequence[Move], turn: Side) -> None:
        self.stop()
        self._turn, self._request = turn, replace(request, fen=fen, moves=tuple(moves))
        self.listen()

    def _hear(self, news: Answer | Failure | None) -> None:
        if isinstance(news, Failure):
            log.error("the analysis failed: %s", news.message)
            self.failure = news.message
        elif news is not None:
            others = news.others if isinstance(news, Ranking) else ()
            # In mid-depth, a line that has just been searched again may have fallen behind.
            lines = [self._line(answer) for answer in (news, *others)]
            lines.sort(key=lambda line: (line.chances_for(self._turn), line.score), reverse=True)
            self.lines = tuple(lines)
            if news.seconds >= SHORTEST_TIMING:
                self.speed = news.nodes / news.seconds

    def _line(self, answer: Answer) -> Line:
        chances = first_sides_chances(self.coach, answer.score, answer.win_in, self._turn)
        return Line(answer.pv, answer.score, answer.win_in, chances, answer.depth)
