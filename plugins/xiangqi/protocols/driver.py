"""Asks a UCI or a UCCI engine for moves."""

import re
from collections.abc import Sequence

from ai.limits import Limits
from ai.scores import MATE
from game.api import Board, Move
from game.api.protocols import GREETING_SECONDS, LOADING_SECONDS, UNTIMED_SECONDS, Driver, Thought
from game.api.protocols.driver import NO_MOVE, NO_TABLE_SIZE
from plugins.xiangqi.protocols.words import OPTION, read_option, read_ucci_score

ERROR = re.compile(
    r"(?:info (?:string|message) |(?!info |option |id ))"
    r"(.*\b(?:error|fatal|failed|cannot|could not|unable|invalid|no such)\b.*)",
    re.IGNORECASE,
)
FIGURE = re.compile(r"\b(depth|nodes|multipv|score|cp|mate) (-?\d{1,18})\b")
PERFT_TOTAL = re.compile(r"Nodes searched: (\d+)")
FEN_FIELDS = 6  # that every engine knows
RANK = re.compile(r"[0-9]{1,2}")


class UciDriver(Driver):
    roll_call = ("isready", "readyok")
    reserved = frozenset({"uci_variant", "multipv", "ponder", "usemillisec", "batch"})
    _first_rank = 0
    _lines = 1
    _offered: frozenset[str] = frozenset()

    def greet(self, threads: int | None, megabytes: int | None) -> None:
        self._open("uci")
        if "uci_variant" in self._offered:  # an engine of many games, which counts as chess does
            self.process.say("setoption name UCI_Variant value xiangqi")
            self._first_rank = 1
        for name, value in self._settings(threads, "Hash", megabytes).items():
            self.process.say(f"setoption name {name} value {value}")
        self._wait()

    def new_game(self) -> None:
        self.process.say("ucinewgame")
        self._wait()

    def go(self, fen: str | None, moves: Sequence[Move], limits: Limits) -> None:
        start = " ".join(self.game.board(self.variant, fen).fen().split()[:FEN_FIELDS])
        played = _shifted(" ".join(moves), self._first_rank)
        self.process.say(f"position fen {start}" + (f" moves {played}" if moves else ""))
        if limits.clock is not None:
            self.process.say(f"go {self._clocked(*limits.clock)}")
        elif limits.seconds is not None:
            self.process.say(f"go {self._timed(limits.seconds)}")
        elif limits.nodes is not None:
            self.process.say(f"go nodes {limits.nodes}")
        else:
            self.process.say(f"go depth {limits.depth}")

    def follow(self, line: str, thought: Thought) -> None:
        command, *words = line.split()
        if command in ("bestmove", "nobestmove"):
            thought.move = words[0] if words and words[0] != "0000" else NO_MOVE
        elif command == "info" and words[:1] not in (["string"], ["message"]):
            for name, figure in FIGURE.findall(line):
                value = int(figure)
                if name == "mate":
                    thought.win_in = 2 * value - (value > 0)
                    thought.score = (MATE if value > 0 else -MATE) - thought.win_in
                elif name in ("cp", "score"):
                    thought.score, thought.win_in = self._read_score(value)
                else:
                    setattr(thought, "rank" if name == "multipv" else name, value)
            thought.pv = tuple(words[words.index("pv") + 1 :]) if "pv" in words else ()

    def ask_for_lines(self, count: int) -> None:
        if "multipv" in self._offered and count != self._lines:
            self._lines = count
            self.process.say(f"setoption name MultiPV value {count}")

    def perft(self, depth: int) -> int:
        self.process.say("position startpos", f"go perft {depth}")
        totals = map(PERFT_TOTAL.fullmatch, self.process.lines(UNTIMED_SECONDS))
        return next(int(total[1]) for total in totals if total)

    def read_move(self, board: Board, text: str) -> Move:
        return board.parse(_shifted(text, -self._first_rank))

    def read_error(self, line: str) -> str | None:
        error = ERROR.match(line)
        return error[1] if error else None

    def _read_score(self, score: int) -> tuple[int, int | None]:
        return score, None

    def _settings(self, threads: int | None, table: str, megabytes: int | None) -> dict[str, str]:
        if megabytes is not None and not self.option(table):
            self.caveats.append(NO_TABLE_SIZE)
        books = dict.fromkeys(("OwnBook", "usebook", "Use Book"), self.terms.book)
        return self.settings({"Threads": threads, table: megabytes, **books})

    def _timed(self, seconds: float) -> str:
        return f"movetime {max(1, round(1000 * seconds))}"

    def _clocked(self, left: float, increment: float) -> str:
        time, added = int(1000 * left), int(1000 * increment)
        return f"wtime {time} btime {time} winc {added} binc {added}"

    def _open(self, greeting: str) -> None:
        self.process.say(greeting)
        options = []
        for line in self.process.lines(GREETING_SECONDS):
            if line == f"{greeting}ok":
                break
            if found := OPTION.match(line):
                self._offered |= {found[1].lower()}
                options.append(read_option(*found.groups()))
        self.announce(filter(None, options))

    def _wait(self) -> None:
        self.process.say("isready")
        next(line for line in self.process.lines(LOADING_SECONDS) if line == "readyok")


class UcciDriver(UciDriver):
    def ask_for_lines(self, count: int) -> None:
        """UCCI has no way to tell one line from another."""

    def greet(self, threads: int | None, megabytes: int | None) -> None:
        self._open("ucci")
        if "usemillisec" in self._offered:
            self.process.say("setoption usemillisec true")
        for name, value in self._settings(threads, "hashsize", megabytes).items():
            self.process.say(f"setoption {name} {value}")
        self._wait()

    def new_game(self) -> None:
        self.process.say("setoption newgame")
        self._wait()

    def _timed(self, seconds: float) -> str:
        """UCCI has no time for one move. So the clock shows plenty, and `stop` ends the search."""
        return f"time {max(1, self._ticks(4 * seconds))} movestogo 1"

    def _clocked(self, left: float, increment: float) -> str:
        return f"time {self._ticks(left)} increment {self._ticks(increment)}"

    def _read_score(self, score: int) -> tuple[int, int | None]:
        return read_ucci_score(score)

    def _ticks(self, seconds: float) -> int:
        return int(seconds * (1000 if "usemillisec" in self._offered else 1))


def _shifted(moves: str, ranks: int) -> str:
    return RANK.sub(lambda rank: str(int(rank[0]) + ranks), moves)
