"""One AI process as its parent sees it, from launch to burial.

Launching, writing to a stopped process and reading half a message can all block, so threads do
them, and the caller only ever touches queues.
"""

import logging
import sys
import threading
from collections.abc import Iterator
from contextlib import suppress
from queue import SimpleQueue
from typing import TYPE_CHECKING, Any

from ai.process.messages import Order, Report

if TYPE_CHECKING:
    from multiprocessing.process import BaseProcess

    if sys.platform == "win32":
        from multiprocessing.connection import PipeConnection as Connection
    else:
        from multiprocessing.connection import Connection

log = logging.getLogger(__name__)


class WorkerProcess:
    def __init__(self, warm: tuple[str, ...], log_handler: logging.Handler | None) -> None:
        self.ready = False  # it has loaded what it was told to
        self.ended = False
        self._orders: SimpleQueue[Order | None] = SimpleQueue()
        self._reports: SimpleQueue[Report] = SimpleQueue()
        self._process: BaseProcess | None = None
        self._pid: int | None = None
        self._launched = threading.Event()
        self._doomed = False
        threading.Thread(target=self._live, args=(warm, log_handler), daemon=True).start()

    def pid(self) -> int | None:
        self._launched.wait()
        return self._pid

    def send(self, order: Order) -> None:
        self._orders.put(order)

    def reports(self) -> Iterator[Report]:
        while not self._reports.empty():
            yield self._reports.get()

    def kill(self) -> None:
        self._doomed = True
        if self._process is not None:
            self._process.kill()

    def _live(self, warm: tuple[str, ...], log_handler: logging.Handler | None) -> None:
        """Linux kills the worker when the thread that launched it ends, so this one stays."""
        from ai.process.log_relay import relayed_to

        try:
            with relayed_to(log_handler) as relay:
                connection = self._launch(warm, relay.queue)
                relay.hand_over()
                threading.Thread(target=self._write, args=(connection,), daemon=True).start()
                self._read(connection)
        except (OSError, RuntimeError):
            log.exception("the AI process could not be started")
        finally:
            self.ended = True
            self._launched.set()

    def _launch(self, warm: tuple[str, ...], log_queue: Any) -> "Connection":
        import multiprocessing

        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe()
        with theirs:
            process = context.Process(target=_serve, args=(theirs, log_queue, warm), daemon=True)
            process.start()
        self._process, self._pid = process, process.pid
        self._launched.set()
        if self._doomed:
            process.kill()
        return ours

    def _write(self, connection: "Connection") -> None:
        with suppress(OSError):
            while (order := self._orders.get()) is not None:
                connection.send(order)

    def _read(self, connection: "Connection") -> None:
        with suppress(EOFError, OSError):
            self.ready = connection.recv()
            while True:
                self._reports.put(connection.recv())
        self.kill()
        self.ended = True
        self._orders.put(None)
        if self._process is not None:
            self._process.join()


def _serve(connection: Any, log_queue: Any, warm: tuple[str, ...]) -> None:
    from ai.process.worker import serve  # here, so that the parent never loads the search

    serve(connection, log_queue, warm)
