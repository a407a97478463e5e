"""Someone else's engine, as a process that is spoken to line by line."""

import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue, SimpleQueue
from shutil import which

from ai.process.lifetime import end_with_parent

LONGEST_LINE = 65536
UNREAD_LINES = 256  # past these, an engine that talks on has to wait for us
GLANCE = 0.005  # seconds between looks at whether to give up


class EngineError(RuntimeError):
    """The engine cannot be started, has ended, is silent, or talks nonsense."""


def _folder(program: Path, arguments: Sequence[str]) -> Path | None:
    """An engine looks for its files beside itself, unless it is given one that lies here."""
    is_given_one = any(os.path.lexists(word) and not Path(word).is_absolute() for word in arguments)
    return None if is_given_one else program.absolute().parent


def _environment() -> dict[str, str]:
    """A packaged build puts its own libraries first, and they are not for other programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment


class EngineProcess:
    def __init__(self, command: Sequence[str]) -> None:
        program = which(command[0]) if command else None
        if program is None:
            raise EngineError(f"there is no program '{command[0] if command else ''}' to run")
        try:
            self._process = subprocess.Popen(
                [str(Path(program).absolute()), *command[1:]],
                cwd=_folder(Path(program), command[1:]),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                encoding="utf-8",
                errors="replace",
                env=_environment(),
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
                preexec_fn=end_with_parent if sys.platform == "linux" else None,
            )
        except (OSError, ValueError) as error:
            raise EngineError(f"{command[0]} cannot be run: {error}") from error
        self._closed = False
        self._heard: Queue[str | None] = Queue(UNREAD_LINES)
        self._to_say: SimpleQueue[str | None] = SimpleQueue()
        threading.Thread(target=self._read, daemon=True).start()
        threading.Thread(target=self._write, daemon=True).start()

    @property
    def is_running(self) -> bool:
        return not self._closed and self._process.poll() is None

    def say(self, *lines: str) -> None:
        self._to_say.put("".join(line + "\n" for line in lines))

    def lines(self, seconds: float, meanwhile: Callable[[], object] = bool) -> Iterator[str]:
        """What it says, until the caller has heard enough. That must be within `seconds`."""
        deadline = time.monotonic() + seconds
        while time.monotonic() < deadline:
            if self._closed:
                raise EngineError("the engine has ended")
            meanwhile()
            with suppress(Empty):
                line = self._heard.get(timeout=GLANCE)
                if line is None:
                    raise EngineError("the engine has ended")
                yield line
        raise EngineError("the engine did not answer in time")

    def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        self._to_say.put(None)
        if sys.platform != "win32" and self._process.returncode is None:
            with suppress(OSError):  # a script's own children must end too
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        while not self._heard.empty():  # which frees the reader, if it waits for room
            self._heard.get()

    def _read(self) -> None:
        assert self._process.stdout is not None
        with self._process.stdout as pipe:
            while not self._closed and (line := pipe.readline(LONGEST_LINE)):
                if line.strip():
                    self._heard.put(line.strip())
        self._heard.put(None)

    def _write(self) -> None:
        assert self._process.stdin is not None
        with suppress(OSError), self._process.stdin as pipe:
            while (text := self._to_say.get()) is not None:
                pipe.write(text)
                pipe.flush()
