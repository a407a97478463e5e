"""What a game tells the coach. Every part has a default, so a plugin gives only what it likes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.api.board import Board
from game.api.coach.exercises import Lesson, Puzzle
from game.api.text import Text
from game.api.values import Move, Point, Side

ODDS_AT_LEAD = 4  # to one
MOST_LEADS = 5  # a score short of a proven win leaves the other side some hope


@dataclass(frozen=True)
class Line:
    """What a search expects to be played. `score` and `win_in` are for the side to move."""

    moves: tuple[Move, ...]
    score: int
    win_in: int | None  # plies; negative when losing
    chances: float  # the first side's, from 0 to 1, where a draw counts half
    depth: int = 0

    def chances_for(self, side: Side) -> float:
        return self.chances if side is Side.FIRST else 1 - self.chances


class Coach:
    """Its methods may play moves on a board that they are given, but leave it as it was."""

    lead = 200  # the score at which a side's chances are taken to be four in five

    def chances(self, score: int) -> float:
        """For the side whose score it is."""
        leads = max(-MOST_LEADS, min(score / self.lead, MOST_LEADS))
        return 1 / (1 + math.pow(ODDS_AT_LEAD, -leads))

    def passed(self, board: Board) -> Board | None:
        """The same pieces with the other side to move, where that shows what it threatens."""
        return None

    def threatened(self, board: Board) -> tuple[Point, ...]:
        """The pieces of the side to move that the other side is about to take."""
        return ()

    def reason(self, board: Board, line: Line, threat: Line | None) -> Text | None:
        """What the line shows its first move to do, if anything. `threat` is from `passed`."""
        if line.win_in is None or line.win_in < 0:
            return None
        return Text("Wins the game") if line.win_in == 1 else Text("Forces a win")

    def lessons(self) -> Sequence[Lesson]:
        return ()

    def puzzles(self) -> Sequence[Puzzle]:
        return ()
