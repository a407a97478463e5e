"""Monte Carlo tree search, for rules that cannot say how good a position is.

It plays random games to their end, and grows a tree toward the moves that win them. Each seat plays
for its own share, and chance by its odds. Lines that end in the tree are proven. With secrets, each
game starts from a new guess at what is hidden, and all the guesses share the one tree.
"""

import math
import time
from collections import deque
from collections.abc import Callable, Sequence
from random import Random

from ai.answer import Answer, Listener
from ai.limits import Limits
from ai.plain.chances import score_of, unproven
from ai.plain.playout import Playout
from ai.plain.replay import situation_of
from ai.plain.rules import PlainRules
from ai.plain.situation import Situation
from ai.plain.tree import CHANCE, Branch, most_urgent
from ai.scores import MATE

NODES_PER_PLAYOUT = 10  # what one random game costs of a level's nodes
FEW_MOVES = 16  # among so few, each move can have games of its own and a look for a win
CURIOSITY_FEW, CURIOSITY_MANY = 0.4, 0.03
DISTRUST_FEW, DISTRUST_MANY = 0.05, 0.002  # of borrowed results: see `Branch.worth`
FINISHERS = 3  # how many of a seat's latest winning moves are tried among many moves
CAUTION = 30  # the games that a prior counts as, in a score
REPORT_INTERVAL = 0.2  # seconds
MOST_NODES = 1_000_000  # after which the tree stops growing
NODES_PER_SITUATION = 20  # what a situation that is kept counts as, toward that
REUSE_PLIES = 4  # how deep an earlier tree is searched for the present position


class MonteCarlo:
    """One search of one position."""

    def __init__(
        self, rules: PlainRules, seed: int = 0, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self._start = start = situation_of(rules)
        self._random = Random(seed ^ start.key())
        self._playout = Playout(start.seats, self._random)
        self._finishers: list[deque[str]] = [deque(maxlen=FINISHERS) for _ in range(start.seats)]
        self._clock = clock
        self._root = Branch("", CHANCE)
        self._size = self._depth = self._games = 0

    def inherit(self, earlier: "MonteCarlo") -> None:
        """Takes over what an earlier search learned of this position, if it came by it."""
        if self._start.has_secrets or type(earlier._start) is not type(self._start):
            return
        key, nodes = self._start.key(), [earlier._root]
        for _ in range(REUSE_PLIES):
            nodes = [child for node in nodes for child in node.children if child.visits > CAUTION]
            for node in nodes:
                if node.situation is not None and node.situation.key() == key:
                    self._root = node
                    self._size = earlier._size * node.visits // _visits(earlier._root.children)
                    return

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
        began = reported = last = self._clock()
        seconds = limits.aim or limits.seconds
        games = math.inf if limits.nodes is None else limits.nodes / NODES_PER_PLAYOUT
        whole = self._start.fill_in(self._random)
        self._plant(whole, whole.root_moves(only, lines))
        if len(whole.legal_moves()) == 1:  # an only move needs no search, but it wants a score
            games = min(games, 2 * NODES_PER_PLAYOUT)
        while self._games < games and self._has_doubts(lines) and not cancelled():
            now = self._clock()
            if seconds is not None and (now - began) + (now - last) > seconds:
                break  # the next game would end too late, if it took as long as the last
            if report is not None and now - reported >= REPORT_INTERVAL:
                report(self._answers(lines, now - began))
                reported = now
            last = now
            self._sample()
        return self._answers(lines, self._clock() - began)

    def _plant(self, whole: Situation, moves: list[str]) -> None:
        """However short the search, it sees a win in one move."""
        known = {child.move: child for child in self._root.children}
        self._random.shuffle(moves)
        self._root.children = [known.get(move) or Branch(move, whole.turn) for move in moves]
        self._root.situation = whole
        if not self._start.has_secrets:
            for child in self._root.children:
                child.proof = child.proof or whole.after(child.move).shares

    def _has_doubts(self, lines: int) -> bool:
        proofs = [child.proof for child in self._root.children if child.proof is not None]
        wins = sum(proof[self._start.turn] == 1 for proof in proofs)
        return len(proofs) < len(self._root.children) and wins < lines

    def _sample(self) -> None:
        path, end = self._descend_blindly() if self._start.has_secrets else self._descend()
        playout = self._playout
        playout.begin()
        shares = path[-1].proof or end.shares or end.play_out(playout)
        playout.learn(shares)
        self._depth = max(self._depth, len(path) - 1)
        self._games += 1
        for parent, chosen in zip(path[-2::-1], path[:0:-1], strict=True):
            if chosen.seat == CHANCE:
                parent.learn(chosen, 0, set())
                continue
            played = playout.played[chosen.seat]
            played.add(chosen.move)
            parent.learn(chosen, shares[chosen.seat], played)
            if chosen.proof is not None and parent is not self._root:
                _prove(parent)
            if parent.fallback and parent.fallback[chosen.seat] * chosen.visits > chosen.points:
                shares = parent.fallback  # which the seat would sooner take than this move

    def _descend(self) -> tuple[list[Branch], Situation]:
        """The nodes from the root to a leaf, and the situation there."""
        node, now = self._root, self._start
        path = [node]
        while node.children and (node.proof is None or node is self._root):
            if node.odds:
                node = _child(node, self._playout.roll(node.odds), CHANCE)
            else:
                node = self._choose(node, node.children)
            path.append(node)
            now = node.situation or now.after(node.move)
            if now.shares is not None:
                node.proof = now.shares
            elif node.situation is None and node.visits and self._size < MOST_NODES:
                self._expand(node, now, is_reply=len(path) == 2)
        return path, now

    def _expand(self, node: Branch, now: Situation, is_reply: bool) -> None:
        """Lists the moves. A win among them proves the move before wrong, so wins get blocked."""
        node.situation, node.odds = now, now.odds()
        moves = list(node.odds or now.moves())
        self._random.shuffle(moves)
        node.children = [Branch(move, CHANCE if node.odds else now.turn) for move in moves]
        self._size += len(moves) + NODES_PER_SITUATION
        if node.odds:
            return
        finishers = self._finishers[now.turn]
        suspects = [move for move in finishers if move in moves]
        for move in suspects + moves if is_reply or len(moves) <= FEW_MOVES else suspects:
            if (end := now.after(move)).is_won_by(now.turn):
                _child(node, move, now.turn).proof = end.shares
                _prove(node)
                if move not in finishers:
                    finishers.appendleft(move)
                return

    def _descend_blindly(self) -> tuple[list[Branch], Situation]:
        """Down one guess at the secrets, by those moves of the tree that are legal in it."""
        node, now = self._root, self._start.fill_in(self._random)
        path = [node]
        while now.shares is None and (node is self._root or node.visits):
            if node is self._root:
                node = self._choose(node, node.children)
            elif self._size >= MOST_NODES:
                break
            elif odds := now.odds():
                node = self._offer(node, [self._playout.roll(odds)], CHANCE)[0]
            else:
                node = self._choose(node, self._offer(node, now.moves(), now.turn))
            path.append(node)
            now = now.after(node.move)
        return path, now

    def _offer(self, node: Branch, moves: Sequence[str], seat: int) -> list[Branch]:
        """The children for these moves, of which any that are new are added."""
        known = {child.move: child for child in node.children if child.seat == seat}
        new = [Branch(move, seat) for move in moves if move not in known]
        self._random.shuffle(new)
        node.children += new
        self._size += len(new)
        return new + [known[move] for move in moves if move in known]

    def _choose(self, parent: Branch, nodes: list[Branch]) -> Branch:
        is_root, is_few = parent is self._root, len(nodes) <= FEW_MOVES
        visits = max(self._games, parent.visits) if is_root else parent.visits
        curiosity = (CURIOSITY_FEW if is_few else CURIOSITY_MANY) * math.sqrt(math.log(visits + 2))
        return most_urgent(nodes, curiosity, DISTRUST_FEW if is_few else DISTRUST_MANY)

    def _answers(self, lines: int, seconds: float) -> list[Answer]:
        answers = [self._answer(child, seconds) for child in _ranked(self._root.children)[:lines]]
        return list(map(unproven, answers)) if self._start.has_advice else answers

    def _answer(self, node: Branch, seconds: float) -> Answer:
        plies = None
        if node.proof is None:
            # The best of many noisy results flatters, so each is drawn toward the mean of all.
            rivals = self._root.children
            mean = (sum(each.points for each in rivals) + CAUTION / 2) / (_visits(rivals) + CAUTION)
            score = score_of((node.points + CAUTION * mean) / (node.visits + CAUTION))
        elif (share := node.proof[node.seat]) in (0, 1):
            sign = 1 if share else -1
            score, plies = sign * (MATE - node.plies), sign * node.plies
        else:
            score = score_of(share)
        nodes = self._games * NODES_PER_PLAYOUT
        line = (node.move,) if self._start.has_secrets else _line(node)
        return Answer(node.move, score, plies, max(1, self._depth), nodes, seconds, line)


def _child(node: Branch, move: str, seat: int) -> Branch:
    return next(child for child in node.children if child.move == move and child.seat == seat)


def _visits(nodes: Sequence[Branch]) -> int:
    return sum(node.visits for node in nodes)


def _line(node: Branch) -> tuple[str, ...]:
    """The expected moves, as far as the next of chance."""
    moves = [node.move]
    while not node.odds and (
        tried := [each for each in node.children if each.visits or each.proof]
    ):
        node = _ranked(tried)[0]
        moves.append(node.move)
    return tuple(moves)


def _prove(node: Branch) -> None:
    """A position is decided once one move wins it for the mover, or no move is left in doubt."""
    proven = [child for child in node.children if child.proof is not None]
    best = _ranked(proven)[0]
    node.fallback = best.proof
    if len(proven) == len(node.children) or (best.proof and best.proof[best.seat] == 1):
        node.proof, node.plies = best.proof, best.plies + 1


def _ranked(nodes: Sequence[Branch]) -> list[Branch]:
    """Quick wins, then moves in doubt by their visits, then slow losses.

    Any other proven end, such as a draw, goes before the moves in doubt if the first of those does
    no better on average.
    """
    doubts = [node for node in nodes if node.proof is None]
    doubts.sort(key=lambda node: (node.visits, node.worth(DISTRUST_MANY)), reverse=True)
    hope = doubts[0].points / max(doubts[0].visits, 1) if doubts else 0
    proven = [(node.proof[node.seat], node) for node in nodes if node.proof is not None]
    proven.sort(key=lambda each: (-each[0], each[1].plies * (1 if each[0] == 1 else -1)))
    better = [node for share, node in proven if share >= hope and share > 0]
    return better + doubts + [node for _, node in proven[len(better) :]]
