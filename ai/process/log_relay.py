"""Carries one worker's log records to a handler in its parent."""

import logging
import multiprocessing
from collections.abc import Iterator
from contextlib import closing, contextmanager

from multiprocessing_logging import MultiProcessingHandler


class _Borrowed(logging.Handler):
    """Passes records to a handler that outlives the relay, which closes what it is given."""

    def __init__(self, handler: logging.Handler | None) -> None:
        super().__init__()
        self._handler = handler

    def emit(self, record: logging.LogRecord) -> None:
        if self._handler is not None and record.levelno >= self._handler.level:
            self._handler.handle(record)


class LogRelay(MultiProcessingHandler):  # type: ignore[misc]
    """Each worker gets its own, since one that is killed while writing leaves the queue locked."""

    def hand_over(self) -> None:
        """Leaves the worker as the only writer, so that its end also ends the relay.

        The library would wait for `qsize` to reach 0, which macOS lacks and a kill can prevent.
        """
        self.queue._writer.close()


@contextmanager
def relayed_to(handler: logging.Handler | None) -> Iterator[LogRelay]:
    multiprocessing.set_start_method("spawn", force=True)  # the library's queue follows the default
    with closing(LogRelay("ai-log", _Borrowed(handler))) as relay:
        try:
            yield relay
        finally:
            relay.hand_over()
            relay._receive_thread.join()
