"""Chooses the moves of random games, and learns from each which moves tend to win.

This is move-average sampling: of a few moves drawn at random, it plays the one that has done best
for the seat so far, wherever it was played.
"""

from collections.abc import Mapping, Sequence
from random import Random

LONGEST_PLAYOUT = 500  # plies, after which a random game counts as drawn
UNTRIED = 0.5  # the average of a move that has not been played
MEMORY = 0.02  # how far one game moves an average


class Playout:
    def __init__(self, seats: int, random: Random) -> None:
        self.random = random
        self.played: list[set[str]] = [set() for _ in range(seats)]  # in the present game
        self._averages: list[dict[str, float]] = [{} for _ in range(seats)]
        self._has_chosen = False

    def begin(self) -> None:
        for moves in self.played:
            moves.clear()
        self._has_chosen = False

    def choose(self, seat: int, moves: Sequence[str]) -> str:
        draw, count, average = self.random.random, len(moves), self._averages[seat].get
        move, rival = moves[int(draw() * count)], moves[int(draw() * count)]
        if average(rival, UNTRIED) > average(move, UNTRIED):
            move = rival
        self.played[seat].add(move)
        self._has_chosen = True
        return move

    def roll(self, odds: Mapping[str, float]) -> str:
        return self.random.choices(list(odds), list(odds.values()))[0]

    def learn(self, shares: Sequence[float]) -> None:
        if not self._has_chosen:  # the rules played it out by themselves
            return
        for moves, averages, share in zip(self.played, self._averages, shares, strict=True):
            for move in moves:
                average = averages.get(move, UNTRIED)
                averages[move] = average + MEMORY * (share - average)
