"""One AI process as its parent sees it: orders go in, and reports and log records come out."""

import logging
from collections.abc import Iterator
from queue import SimpleQueue
from typing import Any

from ai.process.child import ChildProcess
from ai.process.messages import Order, Report


class WorkerProcess(ChildProcess[Order]):
    def __init__(self, warm: tuple[str, ...], log_handler: logging.Handler | None) -> None:
        self.ready = False  # it has loaded what it was told to
        self._warm, self._log_handler = warm, log_handler
        self._reports: SimpleQueue[Report] = SimpleQueue()
        super().__init__()

    def reports(self) -> Iterator[Report]:
        while not self._reports.empty():
            yield self._reports.get()

    def _run(self) -> None:
        from ai.process.log_relay import relayed_to

        with relayed_to(self._log_handler) as relay:
            connection = self._launch(_serve, relay.queue, self._warm)
            relay.hand_over()
            self._attend(connection)

    def _receive(self, message: Any) -> None:
        if self.ready:
            self._reports.put(message)
        else:
            self.ready = message  # its first message says only this


def _serve(connection: Any, log_queue: Any, warm: tuple[str, ...]) -> None:
    from ai.process.worker import serve  # here, so that the parent never loads the search

    serve(connection, log_queue, warm)
