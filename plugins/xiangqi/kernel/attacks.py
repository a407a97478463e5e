"""Which pieces attack a square, and what a run of captures on it comes to.

A set of one side's pieces is a number with a bit for each slot, so its lowest bit is its cheapest.
"""

from __future__ import annotations

import cython

from ai.position import Move
from plugins.xiangqi.kernel.geometry import (
    CANNON,
    CHARIOT,
    EMPTY,
    FIRST,
    FIRST_CANNON,
    GATE,
    GENERAL,
    KIND,
    KINDS,
    LINE,
    ROLE,
    SECOND,
    SPAN,
    TEAM,
    THE_GENERAL,
    VIEW,
)
from plugins.xiangqi.kernel.mailbox import Mailbox, is_exposed, restore, suppose

# By kind, for exchanges. The general is never taken, and the last entry is for an empty square.
WORTH = [130, 200, 200, 450, 450, 1000, 0, 0]


def attackers(position: Mailbox, target: cython.int, side: cython.int) -> int:
    """This side's pieces that could take the enemy on `target`, if their general did not matter."""
    team: cython.int = TEAM << side
    roles: cython.int = KINDS * side
    general: cython.int = position.squares[team + THE_GENERAL]
    found: cython.int = 0
    if position.board[GATE[target][roles + GENERAL][general]] == EMPTY:
        found = 1 << THE_GENERAL
    slot: cython.int
    for slot in range(FIRST_CANNON):
        gate: cython.int = GATE[target][ROLE[team + slot]][position.squares[team + slot]]
        found |= (position.board[gate] == EMPTY) << slot
    axis: cython.int
    way: cython.int
    for axis in range(2):
        view: cython.int = VIEW[target][axis] + position.lines[LINE[target][axis]]
        for way in range(2):
            near: cython.int = position.board[target + FIRST[view][way]]
            far: cython.int = position.board[target + SECOND[view][way]]
            found |= (ROLE[near] == roles + CHARIOT) << (near % TEAM)
            found |= (ROLE[far] == roles + CANNON) << (far % TEAM)
    return found


def checking_pieces(position: Mailbox, side: cython.int) -> int:
    """The enemy pieces that attack this side's general, with a general that faces it."""
    general: cython.int = position.squares[(TEAM << side) + THE_GENERAL]
    found: cython.int = attackers(position, general, side ^ 1)
    view: cython.int = VIEW[general][1] + position.lines[LINE[general][1]]
    if position.board[general + FIRST[view][side ^ 1]] == (TEAM << (side ^ 1)) + THE_GENERAL:
        found |= 1 << THE_GENERAL
    return found


def least_slot(slots: cython.int) -> int:
    """The cheapest piece of a set that is not empty."""
    slot: cython.int = 0
    while not slots & (1 << slot):
        slot += 1
    return slot


def _best_capture(position: Mailbox, target: cython.int, side: cython.int) -> int:
    """What this side nets by taking on `target` with its cheapest piece, or 0 by declining."""
    slots: cython.int = attackers(position, target, side)
    if not slots:
        return 0
    slot: cython.int = least_slot(slots)
    origin: cython.int = position.squares[(TEAM << side) + slot]
    victim: cython.int = suppose(position, origin, target)
    net: cython.int = WORTH[KIND[victim]]
    if slot != THE_GENERAL:
        net -= _best_capture(position, target, side ^ 1)
    elif is_exposed(position, side):
        net = 0
    restore(position, origin, target, victim)
    return max(net, 0)


def exchange_value(position: Mailbox, move: Move) -> int:
    """The material that a move nets. Screens and legs count as they change; pins do not."""
    origin: cython.int = move // SPAN
    target: cython.int = move % SPAN
    if KIND[position.board[origin]] == GENERAL:  # if it may go there, nothing can take it
        return WORTH[KIND[position.board[target]]]
    victim: cython.int = suppose(position, origin, target)
    net: cython.int = WORTH[KIND[victim]] - _best_capture(position, target, position.side ^ 1)
    restore(position, origin, target, victim)
    return net
