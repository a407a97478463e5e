"""Tests a game against the contract by playing it at random. Call `check_plugin` from pytest."""

import os
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, islice
from random import Random

from ai.player import search_name
from game.api.board import Board
from game.api.loading import load_game
from game.api.plugin import Game
from game.api.testing.breach import HANGS, RAISES, RECORD, SEARCH, Breach, promising
from game.api.testing.evaluation import check_evaluation
from game.api.testing.promises import Promises
from game.api.values import Move
from game.api.watchdog import PATIENCE, watching_plugins

__all__ = ["BrokenPromiseError", "Tally", "check_plugin"]

LONGEST_GAME = 400  # plies, after which a random game is left unfinished
OTHER_MOVES = 2  # that are tested in each position, beside the one that is played
SEARCH_EFFORT = 1000  # lines that are tried in one look for a shorter one

Line = tuple[Move, ...]


class BrokenPromiseError(AssertionError):
    """`moves` is the shortest line found that shows it, from the start of the variant."""

    variant: str
    moves: Line
    promise: str
    detail: str
    players: int | None  # where it is not the usual number

    def __init__(
        self,
        game: str,
        variant: str,
        moves: Line,
        promise: str,
        detail: str,
        players: int | None = None,
    ) -> None:
        where = f"after: {' '.join(moves)}" if moves else "at the start"
        table = variant if players is None else f"{variant}, {players} players"
        super().__init__(f"{game} ({table}): {promise}\n  {where}\n  {detail}")
        self.variant, self.moves, self.promise, self.detail = variant, moves, promise, detail
        self.players = players


@dataclass(frozen=True)
class Tally:
    """What was played in one variant."""

    variant: str
    plies: int
    results: Counter[str]  # by the words of `Result`, and "unfinished"
    search: str = ""  # the one that will play, in words


def check_plugin(
    plugin: Game | str | os.PathLike[str],
    *,
    games: int = 10,
    seed: int = 0,
    patience: float = PATIENCE,
) -> list[Tally]:
    """Plays so many games of each variant. Raises `BrokenPromiseError`, or `PluginError`.

    The games are shared among the numbers of players. One call of the rules may last for
    `patience` seconds.
    """
    __tracebackhide__ = True  # pytest shows the author's line, and not ours
    with watching_plugins(patience):
        game = plugin if isinstance(plugin, Game) else load_game(plugin)
        return [_check_variant(game, variant.name, games, seed) for variant in game.variants]


def _check_variant(game: Game, variant: str, games: int, seed: int) -> Tally:
    __tracebackhide__ = True
    tallies = []
    counts = (None, *game.player_counts[1:])
    for index, players in enumerate(counts):
        inspector = _Inspector(game, variant, players, Random(seed))
        try:
            tallies.append(inspector.inspect(len(range(index, games, len(counts)))))
        except Breach as first:
            line, breach = inspector.shorten(first)
            raise BrokenPromiseError(
                game.name, variant, line, breach.promise, breach.detail, players
            ) from breach.__cause__
    results = sum((tally.results for tally in tallies), Counter[str]())
    searches = " or ".join(dict.fromkeys(tally.search for tally in tallies))
    return Tally(variant, sum(tally.plies for tally in tallies), results, searches)


class _Inspector:
    def __init__(self, game: Game, variant: str, players: int | None, random: Random) -> None:
        self._game, self._variant, self._players, self._random = game, variant, players, random
        self._line: Line = ()  # the one that is being tested

    def inspect(self, games: int) -> Tally:
        self._promises = Promises(self._game, self._variant, self._players)
        self._check_line((), whole=False)  # even where no game falls to this number of players
        lines, results = [], Counter[str]()
        for _ in range(games):
            outcome = self._play_at_random().outcome()
            lines.append(self._line)
            results[outcome.result.value if outcome else "unfinished"] += 1
        for line in lines:  # last, since a search meets faults without saying by which moves
            self._check_line(line)
            self._check_line(line[: self._random.randrange(len(line) + 1)])
        self._line = ()
        with promising(RAISES):
            check_evaluation(self._promises.start, self._random, games)
            search = search_name(self._promises.start().position())
        return Tally(self._variant, sum(map(len, lines)), results, search)

    def shorten(self, breach: Breach) -> tuple[Line, Breach]:
        """Tries the shortest lines of all, then other games, then this one with moves left out."""
        self._best, self._breach = self._line, breach
        if breach.promise == HANGS:  # each try would take as long again
            return self._best, breach
        if self._best and not any(map(self._improves, islice(self._all_lines(), SEARCH_EFFORT))):
            for line in islice(self._random_lines(), SEARCH_EFFORT // 4):
                self._improves(line)
            while any(map(self._improves, islice(_abridged(self._best), SEARCH_EFFORT))):
                pass
        return self._best, self._breach

    def _play_at_random(self) -> Board:
        promises, self._line = self._promises, ()
        board = promises.start()
        promises.check_position(board)
        while not board.outcome() and len(line := self._line) < LONGEST_GAME:
            legal = board.legal_moves()
            for move in self._random.sample(legal, min(len(legal), 1 + OTHER_MOVES)):
                self._line = (*line, move)
                promises.check_move(board, move)
            with promising(RAISES):
                board.push(move)
            promises.check_position(board)
        return board

    def _check_line(self, line: Line, *, whole: bool = True) -> None:
        """Tests the last move and the position after it, unless the line is illegal."""
        self._line, board = line, self._replay(line[:-1])
        if board is None:
            return
        for move in line[-1:]:
            if move not in self._onward(board):
                return
            self._promises.check_move(board, move)
            with promising(RAISES):
                board.push(move)
        self._promises.check_position(board)
        if whole:
            self._promises.check_game(board, line)

    def _improves(self, line: Line) -> bool:
        if len(line) < len(self._best):
            try:
                self._check_line(line, whole=self._breach.promise in (RECORD, SEARCH))
            except Breach as breach:
                if breach.promise == self._breach.promise:
                    self._best, self._breach = line, breach
                    return True
        return False

    def _all_lines(self) -> Iterator[Line]:
        """By length, and one line to each position."""
        waiting, seen = deque[Line]([()]), set()
        while waiting and len(waiting[0]) < len(self._best):
            yield (line := waiting.popleft())
            board = self._replay(line)
            if board is not None and board.fen() not in seen:
                seen.add(board.fen())
                waiting += [(*line, move) for move in self._onward(board)]

    def _random_lines(self) -> Iterator[Line]:
        line: Line = ()
        while True:
            board = self._replay(line) if len(line) + 1 < len(self._best) else None
            legal = [] if board is None else self._onward(board)
            line = (*line, self._random.choice(legal)) if legal else ()
            yield line

    def _replay(self, line: Line) -> Board | None:
        """None if the line cannot be played."""
        try:
            board = self._promises.start()
            for move in line:
                if move not in self._onward(board):
                    return None
                board.push(move)
        except Exception:
            return None
        return board

    def _onward(self, board: Board) -> Sequence[Move]:
        try:
            return [] if board.outcome() else board.legal_moves()
        except Exception:
            return []


def _abridged(line: Line) -> Iterator[Line]:
    """The line without a stretch of its moves, the longest first; then without any two."""
    size = len(line) // 2
    while size:
        for start in range(len(line) - size + 1):
            yield line[:start] + line[start + size :]
        size = size // 2 if size > 4 else size - 1
    for one, other in combinations(range(len(line)), 2):
        yield line[:one] + line[one + 1 : other] + line[other + 1 :]
