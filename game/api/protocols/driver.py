"""The end of a protocol that asks someone else's engine for moves."""

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, ClassVar

from ai.answer import Answer, Listener
from ai.limits import Limits
from ai.process.engine_options import EngineOption, EngineTerms
from ai.process.external import EngineError, EngineProcess
from game.api.board import Board
from game.api.errors import MoveError
from game.api.values import Move

if TYPE_CHECKING:
    from game.api.plugin import Game

LONGEST_PV = 32  # plies of another engine's line that are read
REPORT_SECONDS = 0.1  # between two reports of its lines
GREETING_SECONDS = 30.0
LOADING_SECONDS = 120.0
ROLL_CALL_SECONDS = 15.0  # for an engine that has loaded to say that it is ready
NO_MOVE = "(none)"  # as `Thought.move`
NO_TABLE_SIZE = "it has no option that we know for the size of its table"  # a caveat
PATIENCE = 1.0  # seconds past its time, after which an engine counts as hung
UNTIMED_SECONDS = 600.0  # for a move that only nodes or depth limit


@dataclass
class Thought:
    """What an engine has said so far about its search."""

    move: str | None = None  # its last word, in its own spelling
    score: int = 0
    win_in: int | None = None
    depth: int = 0
    nodes: int = 0
    pv: tuple[str, ...] = ()  # the line that it has just named, in its own spelling
    rank: int = 1  # of that line


class Driver(ABC):
    """Someone else's engine, asked for moves. Every method may raise `EngineError`."""

    # A question that is answered only after all earlier lines have been, and its answer.
    roll_call: ClassVar[tuple[str, str] | None] = None
    reserved: ClassVar[frozenset[str]] = frozenset()  # options, in lower case, that only we set

    def __init__(self, game: "Game", variant: str, process: EngineProcess) -> None:
        self.game, self.variant, self.process = game, variant, process
        self.terms = EngineTerms()  # for `greet` to apply
        self.announced: tuple[EngineOption, ...] | None = None  # its options, once it has said
        self.caveats: list[str] = []  # the terms that the engine could not be held to
        self._is_ready = False
        process.read_error = self.read_error

    @abstractmethod
    def greet(self, threads: int | None, megabytes: int | None) -> None:
        """Opens the conversation. An option that is None stays as the engine has it."""

    @abstractmethod
    def new_game(self) -> None: ...

    @abstractmethod
    def go(self, fen: str | None, moves: Sequence[Move], limits: Limits) -> None:
        """Sets the engine thinking."""

    @abstractmethod
    def follow(self, line: str, thought: Thought) -> None:
        """Adds to `thought` what a line tells."""

    @property
    def is_running(self) -> bool:
        return self.process.is_running

    def close(self) -> None:
        self.process.close()

    def perft(self, depth: int) -> int:
        """The engine's own count of move paths from the start."""
        raise EngineError("this protocol cannot count moves")

    def ask_for_lines(self, count: int) -> None:  # noqa: B027
        """Has it search so many lines from now on, if it can."""

    def read_move(self, board: Board, text: str) -> Move:
        return board.parse(text)

    def read_error(self, line: str) -> str | None:
        """The engine's own words, if this line reports an error."""
        return None

    def announce(self, options: Iterable[EngineOption]) -> None:
        """For `greet` to call as soon as the engine has shown that it speaks this protocol."""
        named = {each.name.lower(): each for each in options}
        self.announced = tuple(each for name, each in named.items() if name not in self.reserved)

    def option(self, name: str) -> EngineOption | None:
        return next((o for o in self.announced or () if o.name.lower() == name.lower()), None)

    def settings(self, usual: Mapping[str, int | bool | None]) -> dict[str, str]:
        """What `greet` is to set: those of `usual` that the engine has, then the chosen options."""
        values = {}
        for name, value in usual.items():
            if value is not None and (option := self.option(name)):
                nearest = int(min(max(value, option.least), option.most))
                values[option.name] = str(nearest if nearest != value else value).lower()
                if nearest != value:
                    self.caveats.append(f"its {option.name} is {nearest}, not {value}")
        for name, typed in self.terms.options:
            if (option := self.option(name)) is None:
                known = ", ".join(each.name for each in self.announced or ()) or "none"
                raise EngineError(f"the engine has no option '{name}' (it has {known})")
            if (spelled := option.spell(typed)) is None:
                raise EngineError(option.refusal(typed))
            values[option.name] = spelled
        return values

    def get_ready(self, cancelled: Callable[[], bool] = bool) -> None:
        """Drops whatever it has still to say, which would be taken for the next answer."""
        if self.roll_call is None or self._is_ready:
            return
        question, answer = self.roll_call
        patience = time.monotonic() + PATIENCE

        def meanwhile() -> None:
            if cancelled() and time.monotonic() > patience:
                raise EngineError("the engine was not waited for")

        self.process.say(question)
        try:
            self._is_ready = answer in self.process.lines(ROLL_CALL_SECONDS, meanwhile)
        except EngineError:
            self.close()
            raise

    def choose(
        self,
        fen: str | None,
        moves: Sequence[Move],
        limits: Limits,
        cancelled: Callable[[], bool] = bool,
    ) -> Answer:
        """The engine's move, which our own rules have found legal."""
        return self.analyse(fen, moves, limits, 1, cancelled)[0]

    def analyse(
        self,
        fen: str | None,
        moves: Sequence[Move],
        limits: Limits,
        lines: int,
        cancelled: Callable[[], bool] = bool,
        report: Listener | None = None,
    ) -> list[Answer]:
        """Its best lines as far as they are legal, best first. `report` hears them as they grow."""
        board = self.game.board(self.variant, fen)
        for move in moves:
            board.play(move)
        found = self._search(board, fen, moves, limits, lines, cancelled, report)
        if not found and moves and board.legal_moves() and not cancelled():
            # By its own rules on repeating or on idle moves the game is over. By ours it is not.
            found = self._search(board, board.fen(), (), limits, lines, cancelled, report)
        if not found:
            raise self.process.failure("the engine gave no move")
        self.process.forget_errors()
        return found

    def _search(
        self,
        board: Board,
        fen: str | None,
        moves: Sequence[Move],
        limits: Limits,
        lines: int,
        cancelled: Callable[[], bool],
        report: Listener | None,
    ) -> list[Answer]:
        """Empty if the engine says that it has no move."""
        self.get_ready(cancelled)
        self._is_ready = False
        began, thought = time.monotonic(), Thought()
        seconds = UNTIMED_SECONDS if limits.seconds is None else limits.seconds
        named: dict[int, Thought] = {}
        has_news, next_report = False, began
        stopped: float | None = None

        def meanwhile() -> None:
            nonlocal stopped, has_news, next_report
            now = time.monotonic()
            if stopped is None and (cancelled() or now > began + seconds):
                stopped = now
                self.process.say("stop")
            elif stopped is not None and now > stopped + 2 * PATIENCE:
                raise self.process.failure("the engine did not stop in time")
            if report and has_news and now >= next_report:
                has_news, next_report = False, now + REPORT_SECONDS
                if found := self._ranking(board, named, now - began):
                    report(found)

        self.ask_for_lines(lines)
        self.go(fen, moves, limits)
        try:
            for line in self.process.lines(seconds + PATIENCE, meanwhile):
                self.follow(line, thought)
                if thought.move is not None:
                    break
                if thought.pv and 1 <= thought.rank <= lines:
                    named[thought.rank], has_news = replace(thought), True
                thought.pv, thought.rank = (), 1
        except EngineError:
            self.close()  # a late answer would be taken for the next one
            raise
        if thought.move == NO_MOVE:
            return []
        try:
            move = self.read_move(board, thought.move or "")
        except MoveError as error:
            raise self.process.failure(f"the engine played an illegal move: {error}") from error
        took = time.monotonic() - began
        found = self._ranking(board, named, took)
        own = next((each for each in found if each.move == move), None)
        best = _answer(thought, own.pv if own else (move,), took)
        others = [each for each in found if each is not own]
        return [own if own and others else best, *others][:lines]

    def _ranking(self, board: Board, named: dict[int, Thought], took: float) -> list[Answer]:
        """In mid-depth one move may lead two lines, of which the upper is the newer."""
        found: dict[Move, Answer] = {}
        for _, thought in sorted(named.items()):
            pv = []
            with suppress(MoveError):
                for word in thought.pv[:LONGEST_PV]:
                    board.push(move := self.read_move(board, word))
                    pv.append(move)
            for _ in pv:
                board.pop()
            if pv:
                found.setdefault(pv[0], _answer(thought, tuple(pv), took))
        return list(found.values())


def _answer(thought: Thought, pv: tuple[Move, ...], took: float) -> Answer:
    return Answer(pv[0], thought.score, thought.win_in, thought.depth, thought.nodes, took, pv)
