"""The AI process: it takes orders from a pipe, searches, and reports."""

import logging
import math
import os
import signal
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from logging.handlers import QueueHandler
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any

from ai.answer import Answer
from ai.levels import EVERY_LEVEL, LEVELS
from ai.limits import Limits
from ai.player import Player
from ai.position import Position
from ai.problems import MateFinding, shortest_mate
from ai.process.consultant import Consultant
from ai.process.lifetime import end_with_parent, lower_priority
from ai.process.messages import BestSoFar, Failure, Order, Ranking, Report, Request, Started
from ai.process.sources import culprit, describe, resolve
from ai.search.engine import MAX_THREADS

DELIVERY = 0.02  # seconds of the ceiling that are kept for the answer's way to the screen
ANALYSIS_MEGABYTES = 128  # of the table, in a search that goes on until it is stopped
LONGEST_CONSULTATION = 7 * 24 * 3600.0  # seconds; in milliseconds, any engine's integers hold it

log = logging.getLogger(__name__)


def serve(connection: Connection, log_queue: Any, warm: Sequence[str]) -> None:
    end_with_parent()
    lower_priority()
    sys.stdout = sys.stderr  # a plugin's stray print must not spoil a command's JSON
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to answer
    logging.basicConfig(
        handlers=[QueueHandler(log_queue)], level=logging.INFO, format="%(message)s", force=True
    )
    with suppress(ConnectionError):
        _Server(connection).run(warm)


class _Server:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._orders: SimpleQueue[Order] = SimpleQueue()
        self._newest = Order(0, None)
        self._player = Player()
        self._analyser: tuple[int, Player] | None = None  # with the threads that were asked for
        self._consultant = Consultant(lambda: self._newest, connection.send)

    def run(self, warm: Sequence[str]) -> None:
        threading.Thread(target=self._listen, daemon=True).start()
        for source in warm:
            _load(source)
        for level in LEVELS.values():
            self._player.prepare(level)
        self._connection.send(True)
        log.info("the AI process is ready")
        while True:
            order = self._orders.get()
            if order.request is not None and order is self._newest:
                self._connection.send(Report(order.number, self._try(order.number, order.request)))

    def _listen(self) -> None:
        with suppress(EOFError, OSError):
            while True:
                order = self._connection.recv()
                self._newest = order
                self._orders.put(order)
        os._exit(0)  # the parent is gone

    def _try(self, number: int, request: Request) -> Answer | Failure:
        try:
            return self._answer(number, request)
        except (Exception, SystemExit) as error:  # a plugin is anyone's code
            if not (request.engine and self._is_superseded(number)):
                log.exception("no move was found for %s", request)
            is_a_slip = not str(error) or (culprit(error) and not request.engine)
            return Failure(describe(error) if is_a_slip else str(error))

    def _answer(self, number: int, request: Request) -> Answer:
        began = time.monotonic()
        game = resolve(request.source)
        if request.engine:
            return self._consult(number, request, game)
        position = game.position(request.variant, request.fen, request.moves)
        self._connection.send(Report(number, Started()))
        # Setting up comes out of the ceiling, but a slow start must leave time for a sound move.
        seconds = max(request.ceiling - DELIVERY - (time.monotonic() - began), request.ceiling / 2)
        if request.shortest_win:
            return self._solve(number, position)
        if request.lines:
            is_endless = math.isinf(seconds)
            player = self._analyser_with(request.threads) if is_endless else self._player
            lines = player.analyse(
                position,
                LEVELS["grandmaster"],
                Limits() if is_endless else Limits(seconds),
                lines=request.lines,
                book=False,
                cancelled=partial(self._is_superseded, number),
                report=partial(self._rank, number),
            )
            return Ranking.of(lines)
        self._analyser = None  # a game has no use for its memory
        return self._player.analyse(
            position,
            EVERY_LEVEL[request.level],
            request.limits(seconds),
            seed=request.seed,
            cancelled=partial(self._is_superseded, number),
            report=lambda lines: self._connection.send(Report(number, BestSoFar(lines[0]))),
        )[0]

    def _solve(self, number: int, position: Position) -> Answer:
        def answer(found: MateFinding) -> Answer:
            move = found.moves[0] if found.moves else ""
            win_in = -found.lost_in if found.lost_in else found.plies
            return Answer(move, 0, win_in, found.cleared, 0, 0, found.moves)

        cancelled = partial(self._is_superseded, number)
        return answer(shortest_mate(position, cancelled, lambda f: self._rank(number, [answer(f)])))

    def _analyser_with(self, threads: int) -> Player:
        if self._analyser is None or self._analyser[0] != threads:
            self._analyser = threads, Player(min(threads, MAX_THREADS) or None, ANALYSIS_MEGABYTES)
        return self._analyser[1]

    def _consult(self, number: int, request: Request, game: Any) -> Answer:
        driver = self._consultant.ready_driver(number, request, game)
        self._connection.send(Report(number, Started()))
        seconds = max(request.ceiling - DELIVERY, request.ceiling / 2)
        limits = request.limits(min(seconds, LONGEST_CONSULTATION))
        if limits.aim is not None:  # time is short, and the engine has its own way to share it
            limits = replace(limits, clock=request.clock)
        cancelled = partial(self._is_superseded, number)
        question = request.fen, request.moves, limits
        if request.lines:
            rank = partial(self._rank, number)
            return Ranking.of(driver.analyse(*question, request.lines, cancelled, rank))
        answer: Answer = driver.choose(*question, cancelled)
        return answer

    def _is_superseded(self, number: int) -> bool:
        return self._newest.number != number

    def _rank(self, number: int, lines: Sequence[Answer]) -> None:
        self._connection.send(Report(number, BestSoFar(Ranking.of(lines))))


def _load(source: str) -> None:
    try:
        game = resolve(source)
        game.position(game.variant().name, None, ())
    except (Exception, SystemExit):  # the request that needs this game will say what is wrong
        log.exception("%s could not be loaded ahead", source)
