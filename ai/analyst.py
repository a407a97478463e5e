"""A search that runs beside a conversation, as engine protocols need it."""

import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import psutil

from ai.answer import Answer, Listener
from ai.levels import LEVELS, Level
from ai.limits import Limits
from ai.memory import untouched
from ai.player import Player
from ai.position import Position

HEADROOM, HEADROOM_PER_THREAD = 128, 24  # megabytes that a search needs beside its table
_SHORTAGES = (MemoryError, OSError, RuntimeError)  # the last is for a thread that cannot start


@dataclass(frozen=True)
class Options:
    megabytes: int = 16
    threads: int = 1
    lines: int = 1
    level: Level = LEVELS["grandmaster"]
    book: bool = False


class Analyst:
    def __init__(self, seed: int = 0, warn: Callable[[str], object] = bool) -> None:
        """`warn` hears when the machine cannot give what the options ask for."""
        self._warn = warn
        self._owes_answer = False
        self.options = Options()
        self._seed = seed
        self._player = Player(self.options.threads, self.options.megabytes)
        self._thread: threading.Thread | None = None
        self._timer: threading.Timer | None = None
        self._limits = Limits()
        self._stopped = threading.Event()
        self._released = threading.Event()

    @property
    def is_searching(self) -> bool:
        """Whether an answer is still to come."""
        return self._owes_answer

    def configure(self, options: Options) -> None:
        self.stop()
        if (options.threads, options.megabytes) != (self.options.threads, self.options.megabytes):
            self._player = Player(1, 1)  # which frees the old table before the new one is measured
            megabytes = _affordable(options.megabytes, options.threads)
            if megabytes < options.megabytes:
                self._warn(f"no room for a table of {options.megabytes} MB; using {megabytes} MB")
            self._player = Player(options.threads, megabytes)
        self.options = options

    def prepare(self) -> None:
        """Takes its memory now, and not out of the first move's time."""
        try:
            self._player.prepare()
        except _SHORTAGES as error:
            self._economise(error)

    def new_game(self) -> None:
        self.stop()
        self._seed += 1
        self.prepare()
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

        def search() -> list[Answer]:
            return self._player.analyse(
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

        def think() -> None:
            try:
                answers = search()
            except _SHORTAGES as error:
                self._economise(error)
                answers = search()
            report(answers)
            self._released.wait()
            self._owes_answer = False
            finish(answers[0])

        self._owes_answer = True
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

    def _economise(self, error: Exception) -> None:
        self._player = Player(1, 1)
        self._warn(f"{str(error) or 'out of memory'}; using one thread and a table of 1 MB")


def _affordable(megabytes: int, threads: int) -> int:
    """Halves a table until there is memory to fill it, and address space to hold it."""
    while megabytes > 1 and not _fits(megabytes + HEADROOM + HEADROOM_PER_THREAD * threads):
        megabytes //= 2
    return megabytes


def _fits(megabytes: int) -> bool:
    try:
        untouched(megabytes << 20)
    except (MemoryError, OSError, OverflowError):
        return False
    return megabytes << 20 <= int(psutil.virtual_memory().available)
