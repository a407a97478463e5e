"""Interrupts a plugin whose rules never return, with an error that shows the line.

A thread looks at the main thread's stack now and then. When it keeps finding one and the same call
of a plugin's rules, it sends a signal, whose handler raises inside that call. So the rules run at
full speed, and nothing has to report that it is alive.
"""

import _thread
import signal
import sys
import threading
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType

from ai.process.sources import is_plugin_code
from game.api.board import Board
from game.api.simple.game import SimpleGame

PATIENCE = 10.0  # seconds
LOOKS = 10  # in that time; counted and not timed, since a laptop may sleep in mid-call

if sys.platform == "win32":
    _SIGNAL = signal.SIGBREAK
else:
    _SIGNAL = signal.SIGUSR2
_MAY_WAIT = {"connect", "start_engine"}
_RULES = frozenset(
    {name for name in (*dir(Board), *dir(SimpleGame)) if name[0] != "_"} - _MAY_WAIT
    | {"<module>", "paint", "paint_board", "paint_piece", "pile", "tap_area", "emblem"}
)


class EndlessLoopError(RuntimeError):
    """One call of a plugin's rules has run for longer than anyone would wait."""


def running_rules(frame: FrameType | None) -> FrameType | None:
    """The outermost call of a plugin's rules or painting that led to this frame, if any did."""
    outermost = None
    while frame is not None:
        if frame.f_code.co_name in _RULES and is_plugin_code(frame):
            outermost = frame
        frame = frame.f_back
    return outermost


@contextmanager
def watching_plugins(patience: float = PATIENCE) -> Iterator[None]:
    """Inside it, rules that hang raise `EndlessLoopError`. Only the main thread can be watched."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    watchdog = _Watchdog(patience)
    former = signal.signal(_SIGNAL, watchdog.interrupt)
    watchdog.start()
    try:
        yield
    finally:
        watchdog.dismissed.set()
        watchdog.join()
        signal.signal(_SIGNAL, former)


class _Watchdog(threading.Thread):
    def __init__(self, patience: float) -> None:
        super().__init__(name="watchdog", daemon=True)
        self.dismissed = threading.Event()
        self._patience, self._watched = patience, threading.get_ident()
        self._call: FrameType | None = None

    def run(self) -> None:
        sightings = 0
        while not self.dismissed.wait(self._patience / LOOKS):
            frame = sys._current_frames().get(self._watched)
            if (call := running_rules(frame)) is None or _is_being_debugged(frame):
                continue  # a generator that never ends is not always on the stack
            self._call, sightings = call, sightings + 1 if call is self._call else 0
            if sightings < LOOKS:
                continue
            if sys.platform == "win32":
                _thread.interrupt_main(_SIGNAL)
            else:  # a real signal also ends a `sleep` or an `input`
                signal.pthread_kill(self._watched, _SIGNAL)

    def interrupt(self, number: int, frame: FrameType | None) -> None:
        if self._call is not None and running_rules(frame) is self._call:
            name = self._call.f_code.co_name
            raise EndlessLoopError(f"{name} has not returned in {self._patience:g} seconds")


def _is_being_debugged(frame: FrameType | None) -> bool:
    modules = (each.f_globals.get("__name__", "") for each, _ in traceback.walk_stack(frame))
    return any(name == "bdb" or "pydevd" in name for name in modules)
