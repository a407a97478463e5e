"""Plays one game of a match, by our own rules."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from ai.process.external import EngineError
from game.api import Move, Outcome, Result, Seat, Side
from game.match.adjudication import HOPELESS, is_dead_level, is_decided
from game.match.entrants import Conditions, Entrant
from game.play.clock import Clock

LONGEST_GAME = 1000  # plies of a duel; a game with rolls, deals or more seats is allowed more


@dataclass(frozen=True)
class MatchGame:
    """The match's first entrant has the first seat in game 0, the second in game 1, and so on."""

    number: int
    moves: tuple[Move, ...]
    result: Result
    reason: str
    places: tuple[int, ...] = ()  # of each seat, where there are more than two

    @property
    def points(self) -> float:
        """Those of the match's first entrant: 1 for each seat beaten and ½ for a tie, averaged."""
        if self.places:
            others = list(self.places)
            own = others.pop(self.number % len(others))
            return fmean((own < place) + (own == place) / 2 for place in others)
        winner = self.result.winner
        return 0.5 if winner is None else float(winner == self.number % 2)


def seating(number: int, players: int) -> list[int]:
    """Which entrant has each seat in a game. The second fills all but one."""
    return [int(seat != number % players) for seat in range(players)]


def play_game(
    conditions: Conditions,
    entrants: Sequence[Entrant],
    opening: Sequence[Move],
    number: int,
    seed: int,
    now: Callable[[], float] = time.monotonic,
) -> MatchGame:
    board = conditions.board()
    moves = [board.play(move) for move in opening]
    players = len(board.seats)
    seated = [entrants[index] for index in seating(number, players)]
    dice = Random(f"{seed} {number // players}")  # the same luck for each game of a round
    clock = Clock(conditions.control, players) if conditions.control else None
    swing = board.position().swing if conditions.adjudicates else 0
    scores: list[int | None] = []
    asked = Side.FIRST

    def ended(result: Result, reason: str, places: Sequence[int] = (1,) * players) -> MatchGame:
        return MatchGame(number, tuple(moves), result, reason, tuple(places if players > 2 else ()))

    try:
        for asked in board.seats:
            seated[asked].new_game((seed << 32) + players * number + asked)
        while not (outcome := board.outcome()):
            if len(moves) >= LONGEST_GAME * (1 if board.is_duel() else 2 * players):
                return ended(Result.DRAW, "too_long")
            if conditions.adjudicates and (result := _adjudicated(scores, swing, asked)):
                return ended(result, "adjudication")
            if board.odds():
                moves.append(board.play(board.roll(dice)))
                continue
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
        forfeit = _forfeited_by(asked, board.seats)
        return ended(forfeit.result, f"forfeit: {error}", forfeit.places(players))
    return ended(outcome.result, outcome.reason, outcome.places(players))


def _forfeited_by(loser: Seat, seats: Sequence[Seat]) -> Outcome:
    return Outcome.ranked([seat is not loser for seat in seats], "Forfeit")


def _adjudicated(scores: Sequence[int | None], swing: int, last_mover: Side) -> Result | None:
    if is_decided(scores, HOPELESS * swing):
        return Result.win_for(last_mover if (scores[-1] or 0) > 0 else last_mover.other)
    return Result.DRAW if is_dead_level(scores, swing) else None
