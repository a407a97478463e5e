"""Iterative deepening: one thread's search of the root, a ply deeper each time."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ai.scores import INFINITE, WIN
from ai.search.alpha_beta import Search

FIRST_NARROW_DEPTH = 4


@dataclass(frozen=True)
class PrincipalVariation:
    moves: tuple[int, ...] = ()
    score: int = 0
    depth: int = 0


class Deepening:
    """Keeps the best `lines` up to date, even through a depth that is cut short."""

    def __init__(
        self, search: Search, lines: int, window: int | None, barred: Iterable[int] = ()
    ) -> None:
        """`window` is how far from its last score a line is looked for first; None for anywhere."""
        self._search = search
        self._window = window
        self._barred = list(barred)
        self.lines = [PrincipalVariation()] * lines
        self._proven = 0  # 1 once the first line is a shortest win, and needs no more search

    def depths(self, first: int, last: int) -> Iterator[int]:
        """Searches each depth in turn, and yields it once it is complete."""
        for depth in range(first, last + 1):
            for rank in range(self._proven, len(self.lines)):
                self._search_line(rank, depth)
                if self._search.stopped:
                    return
            if self._proven:
                self.lines[0] = replace(self.lines[0], depth=depth)
            self.lines.sort(key=lambda line: -line.score)
            yield depth

    def prove(self, line: PrincipalVariation) -> None:
        """Takes a win that another search has shown to be the shortest."""
        self._adopt(0, line)
        self._proven = 1

    def _search_line(self, rank: int, depth: int) -> None:
        """Aspiration: a narrow window is cheap, and widens until the score falls inside it."""
        search, last = self._search, self.lines[rank]
        banned = self._barred + [line.moves[0] for line in self.lines[:rank]]
        width = 2 * INFINITE
        if self._window and depth >= FIRST_NARROW_DEPTH and abs(last.score) < WIN:
            width = self._window
        alpha, beta = last.score - width, last.score + width
        while True:
            alpha, beta = max(alpha, -INFINITE), min(beta, INFINITE)
            first = self.lines[rank].moves
            score = search.run(depth, alpha, beta, first[0] if first else 0, banned)
            if moves := tuple(search.line()):
                if score >= beta or search.stopped:  # the line ends short; the last one may go on
                    moves = first if first[: len(moves)] == moves else moves
                self._adopt(rank, PrincipalVariation(moves, search.root_score, depth))
            if search.stopped or alpha < score < beta:
                return
            width *= 2
            if score <= alpha:
                alpha = score - width
            else:
                beta = score + width

    def _adopt(self, rank: int, line: PrincipalVariation) -> None:
        """Puts a line at its rank. If its move led a lower one, the two change places."""
        for lower in range(rank + 1, len(self.lines)):
            if self.lines[lower].moves[:1] == line.moves[:1]:
                self.lines[lower] = self.lines[rank]
        self.lines[rank] = line
