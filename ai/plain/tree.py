"""A node of the Monte Carlo tree. It is compiled, since every game passes all its children twice.

Python has time for few games, so each also counts for every move that its seat played later in it
("all moves as first", or RAVE), with a weight that fades as a move's own results come in.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

import cython

if TYPE_CHECKING:
    from collections.abc import Mapping

    from ai.plain.situation import Shares, Situation

CHANCE = -1  # as a seat


class Branch:
    """A move. Its points are those of the seat that plays it."""

    def __init__(self, move: str, seat: int) -> None:
        self.move, self.seat = move, seat
        self.children: list[Branch] = []
        self.situation: Situation | None = None  # after the move, once it has been visited
        self.odds: Mapping[str, float] | None = None  # if chance acts then
        self.proof: Shares | None = None  # the end with best play, if that is known
        self.plies = 1  # to that end, with this move
        self.fallback: Shares | None = None  # the best end that is proven for any of the replies
        self.visits = 0
        self.points = 0.0
        self.lent = 2.0  # the games in which it was played later; at first one won and one lost
        self.lent_points = 1.0
        self.doubt = 1.0

    def worth(self, distrust: cython.double) -> float:
        """`distrust` is how much each visit counts against the borrowed results."""
        weight: cython.double = self.lent / (
            self.lent + self.visits + distrust * self.lent * self.visits
        )
        own: cython.double = self.points / self.visits if self.visits else 0.0
        return weight * self.lent_points / self.lent + (1 - weight) * own

    def learn(self, chosen: Branch, points: cython.double, played: set[str]) -> None:
        """Counts a game that went on with one of its children."""
        chosen.visits += 1
        chosen.points += points
        chosen.doubt = 1 / math.sqrt(chosen.visits + 1)
        child: Branch
        for child in self.children:
            if child.seat == chosen.seat and child.move in played:
                child.lent += 1
                child.lent_points += points


def most_urgent(nodes: list[Branch], curiosity: cython.double, distrust: cython.double) -> Branch:
    """Of the moves still in doubt, the one to try next: a good one, or a little known one."""
    best: Branch = nodes[0]
    highest: cython.double = -1.0
    node: Branch
    for node in nodes:
        if node.proof is None:
            urgency: cython.double = node.worth(distrust) + curiosity * node.doubt
            if urgency > highest:
                best, highest = node, urgency
    return best
