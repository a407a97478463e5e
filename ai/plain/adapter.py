"""Presents plain Python rules to the search as a `Position`.

The search takes it that the sides alternate. Where the rules give a side a second turn, the other
gets one forced move here, WAIT, which changes nothing.

An error cannot pass through the search, so the first is kept in `error` for `check` to raise.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random

import cython

from ai.plain.replay import situation_of
from ai.plain.rules import DRAW, PlainRules, digest
from ai.position import DRAWN, LOST, MAX_MOVES, NO_MOVE, ONGOING, WON, Move, Position, SearchMethod
from ai.scores import INFINITE, WIN

WAIT = 1  # below any digest
MOST_SCORES = 200_000


class Adapter(Position):
    def __init__(self, rules: PlainRules) -> None:
        super().__init__()
        self.rules = rules
        self.error: BaseException | None = None
        self.watch: Callable[[], object] = bool  # called at every node, since each may be slow
        self.advice: Callable[[], Sequence[str]] | None = None  # the moves to search below the root
        self.root_plies = 0
        self.scores: dict[int, int] = {}  # by key, since each depth meets the same positions again
        self.texts = {WAIT: ""}
        self.stops: list[tuple[int, bool, int, int]] = []  # for `unmake`
        self.decisive = 3 * INFINITE  # nobody has said which lead wins such a game
        self.arrive(rules.side())

    def generate(self, start: cython.int) -> int:
        if self.waiting:
            self.moves[start] = WAIT
            return start + 1
        end: cython.int = start
        with cython.gil:
            try:
                for code in self.codes_to_search():
                    self.moves[end] = code
                    end += 1
            except BaseException as error:
                self.fail(error)
        return end

    def make(self, move: Move) -> bool:
        made: cython.bint = False
        with cython.gil:
            try:
                self.advance(move)
                made = True
            except BaseException as error:
                self.fail(error)
        return made

    def unmake(self) -> None:
        with cython.gil:
            try:
                self.retreat()
            except BaseException as error:
                self.fail(error)

    def verdict(self, searched: cython.int) -> int:
        return self.ruling

    def evaluate(self) -> int:
        score: cython.int = 0
        with cython.gil:
            try:
                score = self.remembered_score()
            except BaseException as error:
                self.fail(error)
        return score

    def must_capture(self) -> bool:
        """A turn is judged only once it is over."""
        return self.waiting

    def move_text(self, move: Move) -> str:
        return self.texts[move]

    def copy(self) -> Position:
        return Adapter(self.rules.copy())

    # The door for Python, through which WAIT is never seen.

    def search_method(self) -> SearchMethod:
        now = situation_of(self.rules).fill_in(Random(0))
        has_luck = now.has_chance or now.has_secrets
        if now.seats == 1 and not has_luck:
            return SearchMethod.BEAM
        if now.evaluate_for(now.turn) is None:
            return SearchMethod.MONTE_CARLO
        return SearchMethod.EXPECTIMAX if has_luck or now.seats > 2 else SearchMethod.ADAPTED

    def legal_codes(self) -> list[int]:
        return self.codes_of(self.rules.moves())

    def push(self, text: str) -> bool:
        if self.move_code(text) == NO_MOVE:
            return False
        self.advance(digest(text))
        if self.waiting:
            self.advance(WAIT)
        return True

    def pop(self) -> None:
        if not self.stops:
            raise IndexError("there is no move to take back")
        self.retreat()
        if self.waiting:
            self.retreat()

    def spell(self, line: Sequence[int]) -> list[str]:
        """WAIT is spelled as the empty text."""
        return [self.texts[code] for code in line]

    def perft(self, depth: cython.int) -> int:
        if depth <= 1:
            return len(self.rules.moves()) if depth == 1 else 1
        paths = 0
        for move in self.rules.moves():
            self.rules.push(move)
            paths += self.perft(depth - 1)
            self.rules.pop()
        return paths

    def check(self) -> None:
        if self.error is not None:
            raise self.error

    # With the GIL.

    def codes_of(self, texts: Sequence[str]) -> list[int]:
        codes = list(map(digest, texts))
        self.texts.update(zip(codes, texts, strict=True))
        return codes

    def codes_to_search(self) -> list[int]:
        """Where there are more moves than the search has room for, those that look best."""
        if self.advice is not None and self.plies > self.root_plies:
            return self.codes_of(self.advice()[:MAX_MOVES])
        codes = self.legal_codes()
        if len(codes) > MAX_MOVES:
            codes.sort(key=self.first_look, reverse=True)
        return codes[:MAX_MOVES]

    def first_look(self, code: int) -> int:
        self.rules.push(self.texts[code])
        winner = self.rules.winner()
        if winner is None:
            score = self.score_for(self.side)
        else:
            score = 0 if winner == DRAW else WIN if winner == self.side else -WIN
        self.rules.pop()
        return score

    def remembered_score(self) -> int:
        if self.key not in self.scores:
            if len(self.scores) >= MOST_SCORES:
                self.scores.clear()
            self.scores[self.key] = self.score_for(self.side)
        return self.scores[self.key]

    def score_for(self, side: int) -> int:
        score = round(max(1 - WIN, min(self.rules.evaluate() or 0, WIN - 1)))
        return score if side == self.rules.side() else -score

    def advance(self, code: int) -> None:
        self.watch()
        stop = (self.side, self.waiting, self.ruling, self.key)
        if code != WAIT:
            self.rules.push(self.texts[code])
        self.arrive(1 - self.side)
        self.stops.append(stop)
        self.plies += 1

    def retreat(self) -> None:
        self.side, self.waiting, self.ruling, self.key = self.stops.pop()
        self.plies -= 1
        if not self.waiting:
            self.rules.pop()

    def arrive(self, side: int) -> None:
        winner, key = self.rules.winner(), self.rules.key()
        self.side, self.waiting = side, side != self.rules.side()
        self.key = key ^ digest("") if self.waiting else key
        if winner is None:
            self.ruling = ONGOING
        else:
            self.ruling = DRAWN if winner == DRAW else WON if winner == side else LOST

    def fail(self, error: BaseException) -> None:
        if self.error is None:
            self.error = error
        self.watch()
