"""Monte Carlo tree search, for rules that cannot say how good a position is.

It plays random games to their end, and grows a tree toward the moves that win them. Python has time
for few such games, so each also counts for every move that was played later in it ("all moves as
first"), with a weight that fades as a move's own results come in. Lines that end in the tree are
proven, and never sampled again.
"""

import math
import time
from collections.abc import Callable, Sequence
from random import Random

from ai.answer import Answer, Listener
from ai.limits import Limits
from ai.plain.rules import DRAW, PlainRules
from ai.scores import MATE

NODES_PER_PLAYOUT = 10  # what one random game costs of a level's nodes
EXPLORATION = 0.25
EQUIVALENCE = 300  # visits, at which a move's own results and its borrowed ones weigh the same
POINTS_PER_DOUBLING = 100  # of the odds: a score of 200 stands for four wins to one
CAUTION = 30  # the games that a prior counts as, in a score
REPORT_INTERVAL = 0.2  # seconds
MOST_NODES = 1_000_000  # after which the tree stops growing


class _Node:
    """A move. Its points are those of the side that plays it."""

    __slots__ = ("children", "lent", "lent_points", "move", "plies", "points", "visits", "winner")

    def __init__(self, move: str) -> None:
        self.move = move
        self.children: list[_Node] = []
        self.visits, self.points = 0, 0.0
        self.lent, self.lent_points = (
            2,
            1.0,
        )  # games in which it was played later; one won, one lost
        self.winner: int | None = None  # if the outcome after it is proven
        self.plies = 1  # to that outcome, with this move

    @property
    def worth(self) -> float:
        borrowed = self.lent_points / self.lent
        if not self.visits:
            return borrowed
        weight = math.sqrt(EQUIVALENCE / (3 * self.visits + EQUIVALENCE))
        return weight * borrowed + (1 - weight) * self.points / self.visits


class MonteCarlo:
    """One search of one position."""

    def __init__(
        self, rules: PlainRules, seed: int = 0, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._rules = rules
        self._random = Random(seed ^ rules.key())
        self._clock = clock
        self._side = rules.side()
        self._root = _Node("")
        self._size = self._depth = 0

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
        began = reported = self._clock()
        root, seconds = self._root, limits.aim or limits.seconds
        playouts = math.inf if limits.nodes is None else limits.nodes / NODES_PER_PLAYOUT
        self._expand(root, [move for move in self._rules.moves() if not only or move in only])
        if not root.children:
            raise ValueError("there is no move in this position")
        self._find_endings(root)
        if len(self._rules.moves()) == 1:  # an only move needs no search, but it wants a score
            playouts = min(playouts, 2 * NODES_PER_PLAYOUT)
        while root.visits < playouts and self._has_doubts(lines) and not cancelled():
            now = self._clock()
            if seconds is not None and now - began >= seconds:
                break
            if report is not None and now - reported >= REPORT_INTERVAL:
                report(self._answers(lines, now - began))
                reported = now
            self._sample()
        return self._answers(lines, self._clock() - began)

    def _has_doubts(self, lines: int) -> bool:
        winners = [child.winner for child in self._root.children]
        return None in winners and winners.count(self._side) < lines

    def _expand(self, node: _Node, moves: Sequence[str]) -> None:
        node.children = [_Node(move) for move in moves]
        self._random.shuffle(node.children)
        self._size += len(moves)

    def _find_endings(self, node: _Node) -> None:
        """So that however short the search, it sees a win in one move."""
        for child in node.children:
            self._rules.push(child.move)
            child.winner = self._rules.winner()
            self._rules.pop()

    def _sample(self) -> None:
        rules, node = self._rules, self._root
        path: list[tuple[_Node, int, _Node]] = []  # a node, who is to move there, and the choice
        played: tuple[set[str], set[str]] = (set(), set())
        while node.children:
            path.append((node, rules.side(), node := self._choose(node)))
            rules.push(node.move)
            if node.visits and not node.children and self._size < MOST_NODES:
                self._expand(node, rules.moves())
        winner = node.winner = rules.winner()
        if winner is None:
            winner = rules.play_out(self._random, played)
        self._depth = max(self._depth, len(path))
        self._root.visits += 1
        for parent, side, chosen in reversed(path):
            rules.pop()
            played[side].add(chosen.move)
            _learn(parent, chosen, 0.5 if winner == DRAW else winner == side, played[side])
            if chosen.winner is not None:
                _prove(parent, side)

    def _choose(self, node: _Node) -> _Node:
        curiosity = EXPLORATION * math.sqrt(math.log(node.visits + 2) / len(node.children))
        return max(
            (child for child in node.children if child.winner is None),
            key=lambda child: child.worth + curiosity / math.sqrt(child.visits + 1),
        )

    def _answers(self, lines: int, seconds: float) -> list[Answer]:
        best = _ranked(self._root.children, self._side)[:lines]
        return [self._answer(child, seconds) for child in best]

    def _answer(self, node: _Node, seconds: float) -> Answer:
        if node.winner is None:
            # The best of many noisy results flatters, so each is drawn toward the mean of all.
            points = sum(child.points for child in self._root.children)
            mean = (points + CAUTION / 2) / (self._root.visits + CAUTION)
            share = (node.points + CAUTION * mean) / (node.visits + CAUTION)
            score, plies = round(POINTS_PER_DOUBLING * math.log2(share / (1 - share))), None
        elif node.winner == DRAW:
            score, plies = 0, None
        else:
            sign = 1 if node.winner == self._side else -1
            score, plies = sign * (MATE - node.plies), sign * node.plies
        nodes = self._root.visits * NODES_PER_PLAYOUT
        return Answer(
            node.move, score, plies, max(1, self._depth), nodes, seconds, self._line(node)
        )

    def _line(self, node: _Node) -> tuple[str, ...]:
        moves = [node.move]
        while tried := [child for child in node.children if child.visits]:
            self._rules.push(node.move)
            node = _ranked(tried, self._rules.side())[0]
            moves.append(node.move)
        for _ in moves[1:]:
            self._rules.pop()
        return tuple(moves)


def _learn(parent: _Node, chosen: _Node, points: float, played: set[str]) -> None:
    chosen.visits += 1
    chosen.points += points
    for child in parent.children:
        if child.move in played:
            child.lent += 1
            child.lent_points += points


def _prove(node: _Node, side: int) -> None:
    """A position is decided once one move wins it for `side`, or no move is left in doubt."""
    winners = {child.winner for child in node.children}
    if side in winners or None not in winners:
        best = _ranked(node.children, side)[0]
        node.winner, node.plies = best.winner, best.plies + 1


def _ranked(nodes: Sequence[_Node], side: int) -> list[_Node]:
    """Quick wins, then moves in doubt by their visits, then slow losses.

    Draws go before the moves in doubt, unless the first of those wins more often than it loses.
    """
    wins, doubts, draws, losses = (
        [node for node in nodes if node.winner == winner] for winner in (side, None, DRAW, 1 - side)
    )
    wins.sort(key=lambda node: node.plies)
    doubts.sort(key=lambda node: (node.visits, node.worth), reverse=True)
    losses.sort(key=lambda node: -node.plies)
    hopeful = doubts and doubts[0].points > doubts[0].visits / 2
    return wins + (doubts + draws if hopeful else draws + doubts) + losses
