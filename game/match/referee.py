"""Plays one game of a match, by our own rules."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ai.process.external import EngineError
from game.api import Move, Result, Side
from game.match.adjudication import HOPELESS, is_dead_level, is_decided
from game.match.entrants import Conditions, Entrant
from game.play.clock import Clock

LONGEST_GAME = 1000  # plies


@dataclass(frozen=True)
class MatchGame:
    """In games of even `number`, from 0, the match's first entrant has the first side."""

    number: int
    moves: tuple[Move, ...]
    result: Result
    reason: str

    @property
    def points(self) -> float:
        """Those of the match's first entrant."""
        winner = self.result.winner
        return 0.5 if winner is None else float(winner == self.number % 2)


def play_game(
    conditions: Conditions,
    entrants: Sequence[Entrant],
    opening: Sequence[Move],
    number: int,
    seed: int,
    now: Callable[[], float] = time.monotonic,
) -> MatchGame:
    board = conditions.game.board(conditions.variant)
    moves = [board.play(move) for move in opening]
    seated = entrants[::-1] if number % 2 else entrants
    clock = Clock(conditions.control) if conditions.control else None
    swing = board.position().swing
    scores: list[int | None] = []
    asked = Side.FIRST
    try:
        for asked in Side:
            seated[asked].new_game((seed << 32) + 2 * number + asked)
        while not (outcome := board.outcome()):
            if len(moves) >= LONGEST_GAME:
                return MatchGame(number, tuple(moves), Result.DRAW, "too_long")
            if conditions.adjudicates and (result := _adjudicated(scores, swing, asked)):
                return MatchGame(number, tuple(moves), result, "adjudication")
            asked, began = board.turn, now()
            move = seated[asked].move(moves, asked, clock)
            if clock:
                clock.run(asked, now() - began)
                if not clock.left[asked]:
                    raise EngineError("its time ran out")
                clock.press(asked)
            moves.append(board.play(move))
            scores.append(seated[asked].score)
    except EngineError as error:
        return MatchGame(number, tuple(moves), Result.win_for(asked.other), f"forfeit: {error}")
    return MatchGame(number, tuple(moves), outcome.result, outcome.reason)


def _adjudicated(scores: Sequence[int | None], swing: int, last_mover: Side) -> Result | None:
    if is_decided(scores, HOPELESS * swing):
        return Result.win_for(last_mover if (scores[-1] or 0) > 0 else last_mover.other)
    return Result.DRAW if is_dead_level(scores, swing) else None
