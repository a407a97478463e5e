"""Looks ahead by whole turns, for rules with an evaluation and chance, secrets or more seats.

Each seat takes the turn that is best for itself, and chance is averaged by its odds. That allows no
cut-offs, so only the turns that look best are searched further. With secrets, each move is averaged
over guesses at what is hidden.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import NamedTuple

from ai.answer import Answer, Listener
from ai.limits import Limits
from ai.plain.budget import Budget, BudgetSpentError
from ai.plain.chances import chance_of, score_of
from ai.plain.situation import Shares, Situation
from ai.scores import MATE

GUESSES = 16  # at the secrets
LONGEST_TURN = 4  # moves of one seat in a row, after which the rest counts as another turn
MOST_UNFINISHED = 200  # ways to begin a turn that are followed further
MOST_OUTCOMES = 36  # of chance; of more, so many are drawn
WIDTH = 3  # turns that are searched further, where the choice follows from no roll
ROOT_WIDTH, LEAST_ROOT_WIDTH = 16, 3  # the first is halved with each round of turns
HASTE = 1e-7  # what an end loses of its worth with each turn before it
CLOSENESS = 4  # a level's blur is divided by this, since luck brings the moves' scores close


class _WholeTurn(NamedTuple):
    moves: tuple[str, ...]
    end: Situation


@dataclass
class _Choice:
    """A turn at the root."""

    moves: tuple[str, ...]
    ends: list[Situation]  # one for each guess
    misjudgement: float
    chance: float = 0.0
    depth: int = 0

    @property
    def appeal(self) -> tuple[int, float]:
        """What a deeper search says counts first."""
        doubt = self.chance * (1 - self.chance)  # so that no level misjudges a sure thing
        return self.depth, self.chance + max(doubt, 0) * self.misjudgement


class Expectimax:
    """One search of one situation."""

    def __init__(
        self,
        start: Situation,
        seed: int = 0,
        blur: int = 0,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._start, self._clock = start, clock
        self._random = Random(seed ^ start.key())
        self._blur = 4 * (chance_of(blur / CLOSENESS) - 0.5)
        self._is_cut_short = False  # whether some line stopped before the end of the game

    def think(
        self,
        limits: Limits,
        *,
        lines: int = 1,
        only: Sequence[str] = (),
        cancelled: Callable[[], bool] = bool,
        report: Listener | None = None,
    ) -> list[Answer]:
        """The best lines, best first, of `only` these moves if any are named."""
        self._budget = Budget(limits, cancelled, self._clock)
        guesses = GUESSES if self._start.has_secrets else 1
        wholes = [self._start.fill_in(self._random) for _ in range(guesses)]
        moves = wholes[0].root_moves(only, lines)
        choices: list[_Choice] = []
        with suppress(BudgetSpentError):
            for choice in self._choices(wholes, moves):
                self._judge(choice, 1)
                choices.append(choice)
            self._budget.counts_nodes = True
            for depth in range(2, limits.depth + 1):
                choices.sort(key=lambda choice: choice.appeal, reverse=True)
                answers = self._answers(choices, moves, lines)
                if report is not None:
                    report(answers)
                if len(choices) == 1 or not self._is_cut_short or answers[-1].win_in:
                    break
                self._is_cut_short = False
                for choice in choices[: max(self._root_width(depth), lines)]:
                    self._judge(choice, depth)
        choices.sort(key=lambda choice: choice.appeal, reverse=True)
        return self._answers(choices, moves, lines)

    def _root_width(self, depth: int) -> int:
        rounds = (depth - 1) // self._start.seats
        return (
            4 * ROOT_WIDTH
            if depth == 2
            else max(ROOT_WIDTH >> max(rounds - 1, 0), LEAST_ROOT_WIDTH)
        )

    def _choices(self, wholes: list[Situation], moves: list[str]) -> Iterator[_Choice]:
        def choice(moves: tuple[str, ...], ends: list[Situation]) -> _Choice:
            return _Choice(moves, ends, self._blur * self._random.uniform(-1, 1))

        if self._start.has_secrets:  # the rest of the turn may hang on what this move reveals
            for move in moves:
                yield choice((move,), [self._after(whole, move) for whole in wholes])
        else:
            for turn in self._turns(wholes[0], moves):
                yield choice(turn.moves, [turn.end])

    def _judge(self, choice: _Choice, depth: int) -> None:
        seat, chances = self._start.turn, []
        for end in choice.ends:
            goes_on = self._start.has_secrets and self._keeps_turn(end, seat)
            chances.append(self._value(end, depth - 1 + goes_on, WIDTH)[seat])
        choice.chance, choice.depth = fmean(chances), depth

    def _value(self, now: Situation, depth: int, width: int) -> Shares:
        """Each seat's chance, when `depth` more turns are played."""
        if now.shares is not None:
            return _worth(now.shares, now.stake, depth)
        if depth <= 0:
            return self._estimate(now)
        if now.odds():
            return self._expectation(now, depth, LONGEST_TURN)
        seat = now.turn
        turns = [(self._look(turn.end, seat), turn.end) for turn in self._turns(now, now.moves())]
        turns.sort(key=lambda turn: -turn[0])
        if depth == 1 or (now.seats > 2 and seat != self._start.turn):
            width = 1
        self._is_cut_short |= len(turns) > width and depth == 1 and turns[0][1].shares is None
        values = [self._value(end, depth - 1, WIDTH) for _, end in turns[:width]]
        return max(values, key=lambda value: value[seat])

    def _expectation(self, now: Situation, depth: int, rolls: int) -> Shares:
        """The average over what chance does. It may act so many times in a row."""
        odds = now.odds()
        if len(odds) > (most := MOST_OUTCOMES if rolls > LONGEST_TURN - 2 else 1):
            drawn = Random(now.key()).choices(list(odds), list(odds.values()), k=most)
            odds = {move: drawn.count(move) for move in drawn}
        sums, total = [0.0] * now.seats, sum(odds.values())
        for move, weight in odds.items():
            then = self._after(now, move)
            if then.shares is not None or not then.odds():
                value = self._value(then, depth, 1)
            elif then.turn != now.turn or not rolls:  # the roll has cost the turn
                value = self._value(then, depth - 1, 1)
            else:
                value = self._expectation(then, depth, rolls - 1)
            for seat, share in enumerate(value):
                sums[seat] += share * weight / total
        return tuple(sums)

    def _turns(self, now: Situation, moves: Sequence[str]) -> Iterator[_WholeTurn]:
        """Each way to play the turn. Of those that come to the same, only the first."""
        seat, seen = now.turn, set()
        begun = [(_WholeTurn((), now), moves)]
        for length in range(1, LONGEST_TURN + 1):
            unfinished = []
            for turn, options in begun:
                for move in options:
                    end = self._after(turn.end, move)
                    if length > 1:
                        if (key := end.key()) in seen:
                            continue
                        seen.add(key)
                    if length < LONGEST_TURN and self._keeps_turn(end, seat):
                        unfinished.append(_WholeTurn((*turn.moves, move), end))
                    else:
                        yield _WholeTurn((*turn.moves, move), end)
            if len(unfinished) > MOST_UNFINISHED:
                unfinished.sort(key=lambda turn: -self._look(turn.end, seat))
            begun = [(turn, turn.end.moves()) for turn in unfinished[:MOST_UNFINISHED]]

    def _keeps_turn(self, now: Situation, seat: int) -> bool:
        return now.turn == seat and now.seats > 1 and now.shares is None and not now.odds()

    def _after(self, now: Situation, move: str) -> Situation:
        self._budget.spend()
        return now.after(move)

    def _look(self, now: Situation, seat: int) -> float:
        if now.shares is not None:
            return _worth(now.shares, now.stake, 0)[seat]
        return chance_of(now.evaluate_for(seat) or 0)

    def _estimate(self, now: Situation) -> Shares:
        self._is_cut_short = True
        if now.seats == 2:
            first = self._look(now, 0)
            return first, 1 - first
        return tuple(self._look(now, seat) for seat in range(now.seats))

    def _answers(self, choices: list[_Choice], moves: list[str], lines: int) -> list[Answer]:
        """The best turn for each first move. A move that time did not reach has no score."""
        best = {choice.moves[0]: choice for choice in reversed(choices)}
        order = dict.fromkeys([*(choice.moves[0] for choice in choices), *moves])
        return [
            self._answer(best.get(move) or _Choice((move,), [], 0, 0.5))
            for move in list(order)[:lines]
        ]

    def _answer(self, choice: _Choice) -> Answer:
        score, plies = score_of(choice.chance), None
        if (
            choice.ends
            and not self._start.has_secrets
            and choice.ends[0].is_won_by(self._start.turn)
        ):
            score, plies = MATE - len(choice.moves), len(choice.moves)
        depth, nodes, seconds = max(choice.depth, 1), self._budget.nodes, self._budget.elapsed()
        return Answer(choice.moves[0], score, plies, depth, nodes, seconds, choice.moves)


def _worth(shares: Shares, stake: int, turns_to_spare: int) -> Shares:
    """An end counts by its stake, and a little more for coming early."""
    weight = stake * (1 + HASTE * turns_to_spare)
    return tuple(0.5 + (share - 0.5) * weight for share in shares)
