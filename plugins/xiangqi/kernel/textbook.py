"""The endings that every primer teaches: a few attackers against advisers and elephants alone.

A network sees too few of them to learn where the line between a win and a draw runs. The values
hold for a normal formation. The search still finds the mates and captures of any other.
"""

from __future__ import annotations

import cython

from plugins.xiangqi.kernel.endings import (
    LAST_USEFUL_RANK,
    guard_count,
    mating_drive,
    soldiers_up_to,
)
from plugins.xiangqi.kernel.geometry import (
    ADVISER,
    CANNON,
    CHARIOT,
    ELEPHANT,
    FILES,
    FIRST_ADVISER,
    HORSE,
    KINDS,
    NOWHERE,
    TEAM,
)
from plugins.xiangqi.kernel.mailbox import Mailbox

UNKNOWN, BOOK_DRAW, BOOK_WIN = range(3)
FULL_GUARD = 4
LAST_HIGH_RANK = 6  # a soldier further on is "low": it can no longer confine the general
DRAW_BITS = 4  # a lead that cannot win counts for a sixteenth
WIN_BONUS = 400
GUARD_BONUS = 80  # for each guard that is gone, since taking them is the way to win
SOLDIER_WORTH = 100
STRAY_PENALTY = 15  # for each file between a soldier and the palace


def revised(position: Mailbox, score: cython.int) -> int:
    """A score for the side to move, once the textbook has had its say."""
    leader: cython.int = position.side if score > 0 else position.side ^ 1
    lead: cython.int = abs(score)
    value: cython.int = book_value(position, leader)
    if value == BOOK_DRAW:
        lead >>= DRAW_BITS
    elif value == BOOK_WIN:
        if _long_range(position, KINDS * leader) == 0:
            # The network likes any soldier further on, even down the edge and past the guards.
            lead = lead // 4 + _soldiers_lead(position, leader)
        lead += WIN_BONUS + GUARD_BONUS * (FULL_GUARD - guard_count(position, leader ^ 1))
        lead += mating_drive(position, leader)
    return lead if score > 0 else -lead


def book_value(position: Mailbox, side: cython.int) -> int:
    """What this side's attackers can force, if the enemy has no horse, cannon or chariot."""
    ours: cython.int = KINDS * side
    theirs: cython.int = KINDS * (side ^ 1)
    if _long_range(position, theirs):
        return UNKNOWN
    soldiers: cython.int = soldiers_up_to(position, side, LAST_USEFUL_RANK)
    high: cython.int = soldiers_up_to(position, side, LAST_HIGH_RANK)
    guards: cython.int = guard_count(position, side ^ 1)
    value: cython.int
    if _long_range(position, ours) == 0:
        value = _soldiers_alone(soldiers, high, guards, position.counts[theirs + ADVISER])
    elif position.counts[ours + CHARIOT]:
        alone: cython.bint = _long_range(position, ours) + soldiers == 1
        value = BOOK_DRAW if alone and guards == FULL_GUARD else BOOK_WIN
    elif _long_range(position, ours) > 1:
        has_screen: cython.bint = position.counts[ours + HORSE] + guard_count(position, side) > 0
        value = BOOK_WIN if has_screen else UNKNOWN
    elif position.counts[ours + HORSE]:
        value = _horse(soldiers, high, guards, position.counts[theirs + ELEPHANT])
    else:
        value = _cannon(position, side, soldiers, high)
    # An enemy soldier may hold a lost ending, by sheltering its general or by trading.
    return (
        UNKNOWN
        if value == BOOK_WIN and soldiers_up_to(position, side ^ 1, LAST_USEFUL_RANK)
        else value
    )


def _soldiers_alone(
    soldiers: cython.int, high: cython.int, guards: cython.int, advisers: cython.int
) -> int:
    # Two of three soldiers must go low to break in. Were that no win, they would never go.
    if high > 0 and (soldiers >= 3 or guards == 0):
        return BOOK_WIN
    if high == 2 and (guards == 1 or (guards == 2 and advisers != 1)):
        return BOOK_WIN
    return BOOK_DRAW if soldiers <= 2 and guards >= max(2 * soldiers - 1, 0) else UNKNOWN


def _soldiers_lead(position: Mailbox, side: cython.int) -> int:
    lead: cython.int = 0
    slot: cython.int
    for slot in range(FIRST_ADVISER):
        square: cython.int = position.squares[(TEAM << side) + slot]
        if square != NOWHERE:
            lead += SOLDIER_WORTH - STRAY_PENALTY * max(abs(square % FILES - FILES // 2) - 1, 0)
    return lead


def _horse(
    soldiers: cython.int, high: cython.int, guards: cython.int, elephants: cython.int
) -> int:
    if soldiers == 0:
        return BOOK_WIN if guards <= 1 and elephants == 0 else BOOK_DRAW
    if soldiers == 1 and guards == FULL_GUARD:
        return BOOK_DRAW
    return BOOK_WIN if high > 0 else UNKNOWN


def _cannon(position: Mailbox, side: cython.int, soldiers: cython.int, high: cython.int) -> int:
    """A cannon needs screens of its own: an adviser to mate, and an elephant to break in."""
    has_adviser: cython.bint = position.counts[KINDS * side + ADVISER] > 0
    has_elephant: cython.bint = position.counts[KINDS * side + ELEPHANT] > 0
    guards: cython.int = guard_count(position, side ^ 1)
    if soldiers == 0:
        if not has_adviser or guards > 2:
            return BOOK_DRAW
        return UNKNOWN if position.counts[KINDS * (side ^ 1) + ELEPHANT] else BOOK_WIN
    if soldiers == 1 and guards == FULL_GUARD and not has_elephant:
        return BOOK_DRAW
    return BOOK_WIN if high > 0 and has_adviser and has_elephant else UNKNOWN


def _long_range(position: Mailbox, roles: cython.int) -> int:
    minors: cython.int = position.counts[roles + HORSE] + position.counts[roles + CANNON]
    return minors + position.counts[roles + CHARIOT]
