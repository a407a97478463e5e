"""One thread's principal variation search, as a row of named steps.

The margins are in `parameters`, so the same steps serve every game. A node is `cut` when it is
expected to fail high.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

import cython

from ai.memory import zeros
from ai.position import MATE, MAX_MOVES, MAX_PLY, NO_MOVE, NO_SCORE, UNPROVEN_WIN, Move
from ai.scores import INFINITE, MAX_DEPTH
from ai.search.history import NO_SLOT
from ai.search.move_picker import LEFTOVERS, REST, tag_of
from ai.search.parameters import PLY
from ai.search.quiescence import qsearch
from ai.search.state import SearchState
from ai.search.techniques import Technique
from ai.search.transposition import (
    EXACT,
    LOWER,
    NO_TAG,
    UPPER,
    TranspositionTable,
    entry_bound,
    entry_cuts_off,
    entry_depth,
    entry_score,
    entry_tag,
    entry_was_principal,
)

MANY_CUTS = 99
LATEST = 63  # moves after this one are reduced no further
NEAR_ROOT_DEPTH = 14  # from here up, a missed best move costs too much
REMEMBERED = 32  # moves of a node that can be blamed for not refuting it

LOGARITHMS = [round(21 * math.log(max(number, 1))) for number in range(MAX_PLY + 1)]
NULL_MOVE = Technique.NULL_MOVE.value
REDUCTIONS = Technique.REDUCTIONS.value
FUTILITY = Technique.FUTILITY.value
EXCHANGES = Technique.EXCHANGES.value
SINGULAR = Technique.SINGULAR.value


class Search(SearchState):
    def __init__(self, table: TranspositionTable, techniques: Technique) -> None:
        if table is None:
            raise TypeError("a search needs a table")
        super().__init__(table)
        self.techniques = techniques.value
        self.history.uses_follow_ups = Technique.CONTINUATIONS in techniques
        self.picker.weighs_exchanges = Technique.EXCHANGES in techniques
        self.root_depth = self.root_hint = self.root_score = self.banned_count = 0
        self.banned = zeros(MAX_MOVES)
        self.raw_statics = zeros(MAX_PLY + 1)  # before correction, as the table keeps them
        self.statics = zeros(MAX_PLY + 1)
        self.cutoffs = zeros(MAX_PLY + 3)  # how often a ply has failed high under one grandparent
        self.excluded = zeros(MAX_PLY + 1)
        self.passed = zeros(MAX_PLY + 1)
        self.tried = zeros((MAX_PLY + 1) * REMEMBERED)
        self.lines = zeros((MAX_PLY + 1) * MAX_PLY)
        self.line_ends = zeros(MAX_PLY + 1)

    def run(
        self,
        depth: cython.int,
        alpha: cython.int,
        beta: cython.int,
        first: Move,
        banned: Sequence[int],
    ) -> int:
        """Searches the root, trying `first` first. The score means nothing if `stopped`."""
        if not (0 < depth <= MAX_DEPTH and -INFINITE <= alpha < beta <= INFINITE):
            raise ValueError("the depth or the window is out of range")
        self.banned_count = min(len(banned), MAX_MOVES)
        for index in range(self.banned_count):
            self.banned[index] = banned[index]
        self.root_depth, self.root_hint = depth, tag_of(first)
        score: cython.int
        with cython.nogil:
            score = self.search(alpha, beta, depth, 0, False)
        if self.counter.error is not None:
            raise self.counter.error
        return score

    def line(self) -> list[int]:
        """The best line of the last run, worth `root_score`; empty if no move beat alpha."""
        return [self.lines[ply] for ply in range(self.line_ends[0])]

    def search(
        self,
        alpha: cython.int,
        beta: cython.int,
        depth: cython.int,
        ply: cython.int,
        cut: cython.bint,
    ) -> int:
        self.line_ends[ply] = ply
        if self.counter.stopped:
            return 0
        if depth <= 0:
            return qsearch(self, alpha, beta, ply)
        principal: cython.bint = beta - alpha > 1
        score: cython.int

        # The game may be over, or a shorter win may be known than any that is possible here.
        if ply > 0:
            score = self.known_score(ply, depth)
            if score != NO_SCORE:
                return score
            if alpha >= MATE - ply - 1:
                return alpha
            if beta <= ply - MATE:
                return beta

        # An earlier search may have gone deep enough.
        entry: cython.ulonglong = self.table.find(self.position.key)
        whole: cython.bint = self.excluded[ply] == NO_TAG and ply > 0
        if whole and not principal and entry_depth(entry) >= depth:
            score = entry_score(entry, ply)
            if self.cuts_off(entry, score, beta, ply):
                return score

        # The static score may be so far from the window that no move need be tried.
        compelled: cython.bint = self.position.in_check() or self.position.must_capture()
        if self.excluded[ply] == NO_TAG:
            self.principal[ply] = principal or entry_was_principal(entry)
            self.raw_statics[ply] = self.statics[ply] = NO_SCORE
            if not compelled:
                self.raw_statics[ply] = self.evaluator.evaluate(entry)
                self.statics[ply] = self.corrected(self.raw_statics[ply], ply)
        self.history.killers[ply + 1] = NO_MOVE
        self.cutoffs[ply + 2] = 0
        if whole and not principal and not compelled and beta < UNPROVEN_WIN:
            score = self.prune_node(entry, beta, depth, ply, cut)
            if score != NO_SCORE:
                return score

        # A node with no move to start from is costly, and seldom matters: a later pass returns.
        hint: cython.int = entry_tag(entry) if ply > 0 else self.root_hint
        if hint == NO_TAG and whole and depth >= 4 and (principal or cut):
            depth -= 1

        # If the table's move stands alone it deserves more depth; if several beat beta, none does.
        extension: cython.int = 0
        if whole and hint != NO_TAG:
            extension = self.singularity(entry, beta, depth, ply, cut)
            if extension == MANY_CUTS:
                return beta
        return self.search_moves(alpha, beta, depth, ply, cut, hint, extension)

    def improving(self, ply: cython.int) -> bool:
        """Whether the side to move stands better than it did a move ago."""
        if self.statics[ply] == NO_SCORE:
            return False
        if ply < 2 or self.statics[ply - 2] == NO_SCORE:
            return True
        return self.statics[ply] > self.statics[ply - 2]

    def prune_node(
        self,
        entry: cython.ulonglong,
        beta: cython.int,
        depth: cython.int,
        ply: cython.int,
        cut: cython.bint,
    ) -> int:
        """A score to return at once, or NO_SCORE."""
        may_pass: cython.bint = self.techniques & NULL_MOVE != 0
        if beta <= -UNPROVEN_WIN:  # the other side seeks a quicker win, and that takes a threat
            return self.null_move(0, beta, depth, ply, cut) if may_pass else NO_SCORE
        guess: cython.int = self.statics[ply]
        stored: cython.int = entry_score(entry, ply)
        if abs(stored) < UNPROVEN_WIN and entry_cuts_off(entry, stored, guess):
            guess = stored
        halves: cython.int = 2 * depth - self.improving(ply)
        is_shallow: cython.bint = depth <= self.parameters.reverse_futility_depth
        margin: cython.int = self.parameters.reverse_futility * halves // 2
        if self.techniques & FUTILITY and is_shallow and guess - margin >= beta:
            return beta + (guess - beta) // 2
        if may_pass and guess >= beta and depth >= 2:
            return self.null_move(guess - beta, beta, depth, ply, cut)
        return NO_SCORE

    def null_move(
        self,
        lead: cython.int,
        beta: cython.int,
        depth: cython.int,
        ply: cython.int,
        cut: cython.bint,
    ) -> int:
        """Null-move pruning: a position that is too good even without a move needs none."""
        if self.passed[ply - 1] or not self.position.may_pass():
            return NO_SCORE
        doubted: cython.bint = depth >= self.parameters.doubted_depth
        reduction: cython.int = self.parameters.null_reduction_per_ply * depth
        depth -= (self.parameters.null_reduction + reduction) // PLY
        depth -= min(lead // max(self.parameters.null_lead, 1), 3)
        self.history.note(ply, NO_SLOT)
        self.passed[ply] = True
        self.position.make_pass()
        score: cython.int = -self.search(-beta, 1 - beta, depth, ply + 1, not cut)
        self.position.unmake_pass()
        self.passed[ply] = False
        if score >= beta and doubted:  # some real move must hold too, or having to move may lose
            self.passed[ply - 1] = True
            score = min(score, self.search(beta - 1, beta, depth, ply, cut))
            self.passed[ply - 1] = False
        if score < beta:
            return NO_SCORE
        return score if score < UNPROVEN_WIN else beta

    def singularity(
        self,
        entry: cython.ulonglong,
        beta: cython.int,
        depth: cython.int,
        ply: cython.int,
        cut: cython.bint,
    ) -> int:
        """The plies to add for the table's move, by how the others compare, or MANY_CUTS."""
        stored: cython.int = entry_score(entry, ply)
        if not self.techniques & SINGULAR or ply >= 2 * self.root_depth:
            return 0
        if depth < max(self.parameters.singular_depth, 3):
            return 0
        if (
            not entry_bound(entry) & LOWER
            or entry_depth(entry) < depth - 3
            or abs(stored) >= UNPROVEN_WIN
        ):
            return 0
        bar: cython.int = stored - self.parameters.singular_margin * depth // 64
        self.excluded[ply] = entry_tag(entry)
        others: cython.int = self.search(bar - 1, bar, (depth - 1) // 2, ply, cut)
        self.excluded[ply] = NO_TAG
        self.line_ends[ply] = ply
        if others < bar:
            alone: cython.bint = others < bar - self.parameters.double_margin
            return 2 if alone and ply < self.root_depth else 1
        if bar >= beta:
            return MANY_CUTS
        return -1 if stored >= beta else 0

    def search_moves(
        self,
        alpha: cython.int,
        beta: cython.int,
        depth: cython.int,
        ply: cython.int,
        cut: cython.bint,
        hint: cython.int,
        hint_extension: cython.int,
    ) -> int:
        principal: cython.bint = beta - alpha > 1
        forced: cython.bint = self.picker.begin(ply, hint) == 1
        best: cython.int = ply - MATE  # a side with no move has lost
        best_move: Move = NO_MOVE
        count: cython.int = 0
        seen: cython.int = 0  # with the moves that were skipped
        hint_captures: cython.bint = False
        score: cython.int
        while best < beta:
            move: Move = self.picker.pick(ply)
            if move == NO_MOVE:
                break
            if self.is_barred(move, ply) or (ply > 0 and self.overlooks(move, best)):
                continue

            # Once some move avoids a loss, those that promise and force nothing are skipped.
            quiet: cython.bint = self.position.gain(move) == 0
            hopeless: cython.bint = quiet and self.picker.stage[ply] == LEFTOVERS
            reduction: cython.int = 0
            if not hopeless or self.position.may_check(move):
                seen += 1
                if count == 0:
                    hint_captures = not quiet and tag_of(move) == hint
                reduction = self.reduction(
                    move, quiet, depth, ply, count, cut, principal, hint_captures
                )
            if not hopeless and ply > 0 and best > -UNPROVEN_WIN and self.statics[ply] != NO_SCORE:
                hopeless = quiet and self.is_late(move, depth, ply, seen, principal)
                hopeless = hopeless or self.is_hopeless(move, quiet, alpha, depth, reduction, ply)
            if hopeless and not self.position.may_check(move):
                self.counter.nodes += 1  # as if it had been made, which the levels are set for
                continue
            slot: cython.int = self.position.history_slot(move) if quiet else NO_SLOT
            if not self.enter(move, ply):
                continue
            checks: cython.bint = self.position.in_check()
            if hopeless and not checks and not self.position.must_capture():
                self.position.unmake()
                continue

            # A forced move costs no depth. The first move gets the whole window.
            left: cython.int = depth - 1
            if forced and ply < 3 * self.root_depth:
                left += 1
            elif hint_extension != 0 and tag_of(move) == hint:
                left += hint_extension
            if count == 0:
                score = -self.search(-beta, -alpha, left, ply + 1, not principal and not cut)
            else:
                reduction -= checks + principal
                score = self.search_later_move(alpha, beta, left, ply, reduction, cut, slot)
            self.position.unmake()
            if self.counter.stopped:
                return 0

            if count < REMEMBERED:
                self.tried[ply * REMEMBERED + count] = move
            count += 1
            best = max(best, score)
            if score > alpha:
                alpha, best_move = score, move
                if principal or ply == 0:
                    self.extend_line(move, ply)
                if ply == 0:
                    self.root_score = score
                elif score < beta and abs(score) < UNPROVEN_WIN:
                    depth = self.depth_after_raise(depth)

        if best >= beta and count > 0:
            best = self.doubted(best, beta, depth) if ply > 0 else best
            self.cutoffs[ply] += 1
            self.learn(best_move, depth, ply, count)
        if self.excluded[ply] == NO_TAG and (ply > 0 or self.banned_count == 0):
            bound: cython.int = LOWER if best >= beta else UPPER if best_move == NO_MOVE else EXACT
            self.store(tag_of(best_move), best, self.raw_statics[ply], depth, bound, ply)
            self.learn_error(best_move, best, bound, depth, ply)
        return best

    def is_barred(self, move: Move, ply: cython.int) -> bool:
        """Whether this search is about the other moves: for another line, or for singularity."""
        index: cython.int
        if ply == 0:
            for index in range(self.banned_count):
                if self.banned[index] == move:
                    return True
        return self.excluded[ply] != NO_TAG and self.excluded[ply] == tag_of(move)

    def is_late(
        self,
        move: Move,
        depth: cython.int,
        ply: cython.int,
        seen: cython.int,
        principal: cython.bint,
    ) -> bool:
        """Whether a quiet move comes after too many others, or has failed too often of late."""
        if not self.skips_late or self.picker.stage[ply] != REST:
            return False
        if move == self.history.killers[ply]:
            return False
        most: cython.int = self.parameters.late_moves + 2 * depth * depth
        if not principal and seen > (most if self.improving(ply) else most // 2):
            self.picker.stage[ply] = LEFTOVERS
            return True
        slot: cython.int = self.position.history_slot(move)
        return (
            self.history.merit(self.position.side, ply, slot) < -self.parameters.poor_merit * depth
        )

    def is_hopeless(
        self,
        move: Move,
        quiet: cython.bint,
        alpha: cython.int,
        depth: cython.int,
        reduction: cython.int,
        ply: cython.int,
    ) -> bool:
        """Whether a move is too slow, or gives away too much, for the depth that it would get."""
        left: cython.int = max(depth - reduction * self.parameters.reduction_counted // 100, 1)
        if left > self.parameters.futility_depth:
            return False
        reach: cython.int = self.parameters.futility + self.parameters.futility_per_ply * left
        if quiet and self.techniques & FUTILITY and self.statics[ply] + reach <= alpha:
            return True
        if not self.techniques & EXCHANGES or self.picker.stage[ply] < REST:
            return False
        if quiet:
            return self.position.exchange(move) < -self.parameters.quiet_sacrifice * left * left
        return self.position.exchange(move) < -self.parameters.capture_sacrifice * depth

    def reduction(
        self,
        move: Move,
        quiet: cython.bint,
        depth: cython.int,
        ply: cython.int,
        count: cython.int,
        cut: cython.bint,
        principal: cython.bint,
        hint_captures: cython.bint,
    ) -> int:
        """The plies by which a late move is searched less deeply, until it proves itself."""
        if not self.techniques & REDUCTIONS or depth < 2 or count <= (ply == 0):
            return 0
        growth: cython.int = LOGARITHMS[min(depth, MAX_PLY)] * LOGARITHMS[min(count + 1, LATEST)]
        amount: cython.int = (
            self.parameters.reduction + growth * min(self.parameters.reduction_growth, 1000) // 100
        )
        if cut:
            amount += self.parameters.cut_reduction
        if not self.improving(ply):
            amount += self.parameters.worsening_reduction
        if quiet and hint_captures:
            amount += self.parameters.capture_hint_reduction
        if self.cutoffs[ply + 1] > 2:
            amount += self.parameters.cutoffs_reduction
        if self.principal[ply] and not principal:
            amount -= self.parameters.principal_relief
        if self.statics[ply] == NO_SCORE:
            amount -= self.parameters.evasion_relief
        if self.picker.stage[ply] < REST:
            amount -= self.parameters.capture_relief
        elif not quiet or move == self.history.killers[ply]:
            amount -= PLY
        if quiet:
            slot: cython.int = self.position.history_slot(move)
            merit: cython.int = self.history.merit(self.position.side, ply, slot)
            merit += self.history.route_merit(self.position.side, move)
            amount -= merit * min(self.parameters.history_relief, PLY) >> 10
        return max(amount, 0) // PLY

    def search_later_move(
        self,
        alpha: cython.int,
        beta: cython.int,
        depth: cython.int,
        ply: cython.int,
        reduction: cython.int,
        cut: cython.bint,
        slot: cython.int,
    ) -> int:
        """Tries to show cheaply that the move just made is no better, and pays only if it is.

        If the move is quiet and has a `slot`, its history learns how the second look went.
        """
        score: cython.int
        reduction = min(reduction, depth - 1)
        if reduction > 0:
            score = -self.search(-alpha - 1, -alpha, depth - reduction, ply + 1, True)
            if score <= alpha:
                return score
        score = -self.search(-alpha - 1, -alpha, depth, ply + 1, not cut)
        if reduction > 0 and slot != NO_SLOT:
            bonus: cython.int = (
                self.bonus(depth) * min(self.parameters.second_look_bonus, 200) // 100
            )
            self.history.reward(
                self.position.side ^ 1, ply, slot, bonus if score > alpha else -bonus
            )
        if score > alpha and beta - alpha > 1:
            score = -self.search(-beta, -alpha, depth, ply + 1, False)
        return score

    def depth_after_raise(self, depth: cython.int) -> int:
        """Once a move has raised alpha, the later ones are less likely to matter."""
        if not self.techniques & REDUCTIONS or not 2 < depth < NEAR_ROOT_DEPTH:
            return depth
        return max(depth - self.parameters.raised_reduction, 2)

    def doubted(self, best: cython.int, beta: cython.int, depth: cython.int) -> int:
        """A shallow search overstates how far a refutation beats beta."""
        if not self.techniques & FUTILITY or max(abs(best), abs(beta)) >= UNPROVEN_WIN // 2:
            return best
        return beta + (best - beta) * depth // (depth + self.parameters.cutoff_doubt)

    def extend_line(self, move: Move, ply: cython.int) -> None:
        """This ply's best line becomes the move, and then the next ply's."""
        self.lines[ply * MAX_PLY + ply] = move
        later: cython.int
        for later in range(ply + 1, self.line_ends[ply + 1]):
            self.lines[ply * MAX_PLY + later] = self.lines[(ply + 1) * MAX_PLY + later]
        self.line_ends[ply] = self.line_ends[ply + 1]

    def learn(self, best: Move, depth: cython.int, ply: cython.int, count: cython.int) -> None:
        """Rewards the move that refuted this node, and blames those that were tried before it."""
        side: cython.int = self.position.side
        bonus: cython.int = self.bonus(depth)
        quiet: cython.bint = self.position.gain(best) == 0
        if quiet:
            self.history.killers[ply] = best
        index: cython.int
        for index in range(min(count, REMEMBERED)):
            move: Move = self.tried[ply * REMEMBERED + index]
            slot: cython.int = self.position.history_slot(move)
            change: cython.int = bonus if move == best else -bonus
            if self.position.gain(move) != 0:
                self.history.reward_capture(side, slot, change)
            elif quiet:
                self.history.reward(side, ply, slot, change)
                self.history.reward_route(side, move, change)

    def bonus(self, depth: cython.int) -> int:
        most: cython.int = min(self.parameters.most_bonus, 8000)  # so that a merit fits 16 bits
        return min(self.parameters.bonus_per_ply * (5 * depth - 2) // 5, most)

    def learn_error(
        self, move: Move, best: cython.int, bound: cython.int, depth: cython.int, ply: cython.int
    ) -> None:
        """Notes how far the static score was out, where the search shows it and no capture does."""
        error: cython.int = best - self.statics[ply]
        if not self.corrects or self.statics[ply] == NO_SCORE or abs(best) >= UNPROVEN_WIN:
            return
        if bound & (LOWER if error > 0 else UPPER) and (
            move == NO_MOVE or not self.position.gain(move)
        ):
            self.correction.learn(ply, error, depth)
