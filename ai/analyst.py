"""A search that runs beside a conversation, as engine protocols need it."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ai.answer import Answer, Listener
from ai.levels import LEVELS, Level
from ai.limits import Limits
from ai.player import Player
from ai.position import Position


@dataclass(frozen=True)
class Options:
    megabytes: int = 16
    threads: int = 1
    lines: int = 1
    level: Level = LEVELS["grandmaster"]
    book: bool = False


class Analyst:
    def __init__(self, seed: int = 0) -> None:
        self.options = Options()
        self._seed = seed
        self._player = Player(self.options.threads, self.options.megabytes)
        self._thread: threading.Thread | None = None
        self._timer: threading.Timer | None = None
        self._limits = Limits()
        self._stopped = threading.Event()
        self._released = threading.Event()

    def configure(self, options: Options) -> None:
        self.stop()
        if (options.threads, options.megabytes) != (self.options.threads, self.options.megabytes):
            self._player = Player(options.threads, options.megabytes)
        self.options = options

    def prepare(self) -> None:
        """Takes its memory now, and not out of the first move's time."""
        self._player.prepare()

    def new_game(self) -> None:
        self.stop()
        self._seed += 1
        self._player.forget()

    def start(
        self,
        position: Position,
        limits: Limits,
        report: Listener,
        finish: Callable[[Answer], object],
        *,
        held: bool = False,
        only: Sequence[str] = (),
    ) -> None:
        """A search that is `held` keeps no time, and its answer waits for `stop` or `release`."""
        self.stop()
        self._stopped.clear()
        self._limits = limits
        if held:
            self._released.clear()
            limits = replace(limits, seconds=None, aim=None)
        else:
            self._released.set()

        def think() -> None:
            answers = self._player.analyse(
                position,
                self.options.level,
                limits,
                seed=self._seed,
                lines=self.options.lines,
                only=only,
                book=self.options.book and not held,
                cancelled=self._stopped.is_set,
                report=report,
            )
            report(answers)
            self._released.wait()
            finish(answers[0])

        self._thread = threading.Thread(target=think, daemon=True)
        self._thread.start()

    def release(self) -> None:
        """The move that was pondered on has been played, so the clock runs from now."""
        self._released.set()
        seconds = self._limits.aim or self._limits.seconds
        if seconds is not None and self._timer is None:
            self._timer = threading.Timer(seconds, self._stopped.set)
            self._timer.start()

    def stop(self) -> None:
        """Ends any search, and returns once its answer has been given."""
        self._stopped.set()
        self._released.set()
        if self._timer is not None:
            self._timer.cancel()
            self._timer.join()
        if self._thread is not None:
            self._thread.join()
        self._thread = self._timer = None

    def drain(self) -> None:
        """Lets a search that has a limit run to it, and stops any other."""
        if self._thread is not None and self._released.is_set() and self._limits != Limits():
            self._thread.join()
        self.stop()
