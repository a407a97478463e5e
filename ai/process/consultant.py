"""Keeps a person's own engine for the AI process, until it fails or another is wanted."""

import time
from collections.abc import Callable
from typing import Any

from ai.process.engine_options import EngineOption, EngineTerms
from ai.process.messages import Announced, Order, Report, Request, Waiting

PULSE = 0.25  # seconds between two reports that the engine is being waited for
CHANGE_OF_MIND = 0.5  # seconds that a start goes on after a cancel, since a request often follows


class Consultant:
    def __init__(self, newest: Callable[[], Order], send: Callable[[Report], object]) -> None:
        self._newest, self._send = newest, send
        self._driver: Any = None
        self._wanted: object = None
        self._wanted_at = self._pulsed_at = 0.0

    def ready_driver(self, number: int, request: Request, game: Any) -> Any:
        """The driver of the request's engine, which is started first if need be."""

        def announce(options: tuple[EngineOption, ...]) -> None:
            self._send(Report(number, Announced(options)))

        is_the_same = self._wanted == _engine_of(request)
        if self._driver is not None and not (is_the_same and self._driver.is_running):
            self._driver.close()
            self._driver = None
        self._wanted = _engine_of(request)
        self._wanted_at = self._pulsed_at = time.monotonic()
        if self._driver is None:
            terms = EngineTerms(options=request.engine_options)
            self._driver = game.start_engine(
                request.variant, request.engine, terms, self._is_unwanted, announce
            )
        announce(self._driver.announced or ())
        self._driver.get_ready(self._is_unwanted)
        return self._driver

    def _is_unwanted(self) -> bool:
        """A newer request for the same engine inherits the wait, and does not begin it again."""
        order, now = self._newest(), time.monotonic()
        if order.request is None:
            return now > self._wanted_at + CHANGE_OF_MIND
        if _engine_of(order.request) != self._wanted:
            return True
        self._wanted_at = now
        if now > self._pulsed_at + PULSE:
            self._pulsed_at = now
            self._send(Report(order.number, Waiting()))
        return False


def _engine_of(request: Request) -> object:
    return request.source, request.variant, request.engine, request.engine_options
