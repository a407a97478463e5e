"""The foot of the search: it plays captures out, so that only quiet positions are evaluated."""

from __future__ import annotations

import cython

from ai.position import MATE, NO_MOVE, NO_SCORE, Move
from ai.scores import WIN
from ai.search.move_picker import tag_of
from ai.search.state import SearchState
from ai.search.transposition import (
    LOWER,
    NO_TAG,
    UPPER,
    entry_score,
    entry_tag,
    entry_was_principal,
)


def qsearch(state: SearchState, alpha: cython.int, beta: cython.int, ply: cython.int) -> int:
    score: cython.int = state.known_score(ply, 0)
    if score != NO_SCORE:
        return score
    entry: cython.ulonglong = state.table.find(state.position.key)
    if entry != 0 and beta - alpha == 1:
        score = entry_score(entry, ply)
        if state.cuts_off(entry, score, beta, ply):
            return score

    # A side that is free to do nothing can count on the static score.
    in_check: cython.bint = state.position.in_check()
    compelled: cython.bint = in_check or state.position.must_capture()
    static: cython.int = NO_SCORE
    best: cython.int = ply - MATE
    state.principal[ply] = entry_was_principal(entry)
    if compelled:
        state.picker.begin(ply, entry_tag(entry))
    else:
        static = state.evaluator.evaluate(entry)
        best = state.corrected(static, ply)
        if best >= beta:
            if entry == 0:
                state.store(NO_TAG, best, static, 0, LOWER, ply)
            return best
        alpha = max(alpha, best)
        state.picker.begin_captures(ply)

    tag: cython.int = NO_TAG
    count: cython.int = 0
    while best < beta:
        move: Move = state.picker.pick(ply) if compelled else state.picker.pick_capture(ply)
        if move == NO_MOVE:
            break
        if in_check and best > -WIN and state.position.gain(move) == 0:
            break  # one quiet way out is enough to show that it is no mate
        count += 1
        late: cython.bint = state.skips_late and count > state.parameters.late_captures
        if late and not compelled and not state.position.may_check(move):
            continue
        if state.overlooks(move, best) or not state.enter(move, ply):
            continue
        score = -qsearch(state, -beta, -alpha, ply + 1)
        state.position.unmake()
        if state.counter.stopped:
            return 0
        best = max(best, score)
        if score > alpha:
            alpha, tag = score, tag_of(move)
    bound: cython.int = LOWER if best >= beta else UPPER
    state.store(tag, best, static, 0, bound, ply)
    return best
