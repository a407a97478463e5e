"""Asks a Hub engine for moves."""

from collections.abc import Sequence
from contextlib import suppress

from ai.limits import Limits
from ai.process.external import EngineError
from game.api import Board, InputError, Move
from game.api.protocols import GREETING_SECONDS, LOADING_SECONDS, Driver, Thought, read_number
from game.api.protocols.driver import NO_MOVE, NO_TABLE_SIZE
from plugins.checkers.protocols import words as hub
from plugins.checkers.rules import CheckersBoard

LONGEST_WIN = 1000  # plies
ENTRIES_PER_MEGABYTE = 1 << 16  # in Scan, whose `tt-size` is the power of two of its entries


class HubDriver(Driver):
    roll_call = ("ping", "pong")
    reserved = frozenset({"variant", "ponder"})

    def greet(self, threads: int | None, megabytes: int | None) -> None:
        self.process.say("hub")
        offered = {}
        for line in self.process.lines(GREETING_SECONDS):
            if line == "wait":
                break
            if line.startswith("param ") and (fields := hub.read_fields(line)).get("name"):
                offered[fields["name"]] = fields
        self.announce(map(hub.read_option, offered.values()))
        if "variant" in offered:
            self._choose_variant(offered["variant"].get("values", "").split())
        usual = {"threads": threads, "book": self.terms.book, **self._table_size(megabytes)}
        for name, value in self.settings(usual).items():
            self.process.say(f"set-param name={_quoted(name)} value={_quoted(value)}")
        self.process.say("init")
        self._await("ready")

    def new_game(self) -> None:
        self.process.say("new-game", "ping")
        self._await("pong")

    def go(self, fen: str | None, moves: Sequence[Move], limits: Limits) -> None:
        board = self.game.board(self.variant, fen)
        assert isinstance(board, CheckersBoard)
        played = f' moves="{" ".join(hub.write_line(board, moves))}"' if moves else ""
        level = f"depth={limits.depth}" if limits.nodes is None else f"nodes={limits.nodes}"
        if limits.clock is not None:
            left, increment = limits.clock  # Hub adds the increment before the move
            level = f"time={max(left - increment, 0):.3f} inc={min(increment, left):.3f}"
        elif limits.seconds is not None:
            level = f"move-time={max(limits.seconds, 0.001):.3f}"
        self.process.say(
            f"pos pos={hub.write_position(board)}{played}", f"level {level}", "go think"
        )

    def follow(self, line: str, thought: Thought) -> None:
        command, _, rest = line.partition(" ")
        fields = hub.read_fields(rest)
        if command == "done":
            thought.move = fields.get("move") or NO_MOVE
        elif command == "info":
            thought.pv = tuple(fields.get("pv", "").split())
            with suppress(KeyError, InputError):
                thought.depth = int(read_number(fields["depth"]))
                thought.score = round(100 * hub.read_decimal(fields["score"]))
                plies = hub.HUB_WIN - abs(thought.score)
                sign = 1 if thought.score > 0 else -1
                thought.win_in = sign * plies if 0 < plies < LONGEST_WIN else None
                thought.nodes = int(read_number(fields["nodes"]))

    def read_move(self, board: Board, text: str) -> Move:
        assert isinstance(board, CheckersBoard)
        return hub.read_move(board, text)

    def read_error(self, line: str) -> str | None:
        command, _, rest = line.partition(" ")
        return hub.read_fields(rest).get("message", rest) if command == "error" else None

    def _table_size(self, megabytes: int | None) -> dict[str, int]:
        if megabytes is None:
            return {}
        if self.option("hash"):
            return {"hash": megabytes}
        power = (megabytes * ENTRIES_PER_MEGABYTE).bit_length() - 1
        if not self.option("tt-size"):
            self.caveats.append(NO_TABLE_SIZE)
        elif (rounded := (1 << power) // ENTRIES_PER_MEGABYTE) != megabytes:
            self.caveats.append(f"its table is {rounded} MB, not {megabytes}")
        return {"tt-size": power}

    def _choose_variant(self, offered: list[str]) -> None:
        names = [self.variant, *(["normal"] if self.variant == "international" else [])]
        name = next((name for name in names if name in offered), None)
        if name is None:
            raise EngineError(f"it does not play the variant '{self.variant}'")
        self.process.say(f"set-param name=variant value={name}")

    def _await(self, word: str) -> None:
        next(line for line in self.process.lines(LOADING_SECONDS) if line == word)


def _quoted(value: str) -> str:
    return value if value and not {" ", "="} & set(value) else f'"{value}"'
