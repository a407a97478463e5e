"""What is known of endings: which leads do not win, and how to close in on the general."""

from __future__ import annotations

import cython

from plugins.xiangqi.kernel.geometry import (
    ADVISER,
    CANNON,
    CHARIOT,
    ELEPHANT,
    EMPTY,
    FILES,
    FIRST_ADVISER,
    FIRST_CANNON,
    FIRST_HORSE,
    GENERAL,
    HORSE,
    KINDS,
    NOWHERE,
    RANKS,
    RED,
    STEP_COUNT,
    STEP_TARGET,
    TEAM,
    THE_GENERAL,
)
from plugins.xiangqi.kernel.mailbox import Mailbox

FULL_CHANCES, FAIR_CHANCES, SLIM_CHANCES, NO_CHANCES = 16, 9, 3, 1
LAST_USEFUL_RANK = RANKS - 2  # on the last rank a soldier can do next to nothing
NEARNESS = 5  # for each step that a horse or a soldier is closer to the enemy general
CONFINEMENT = 14  # for each step that the enemy general lacks


def winning_chances(position: Mailbox, side: cython.int) -> int:
    """How much of this side's lead counts, out of FULL_CHANCES."""
    ours: cython.int = KINDS * side
    theirs: cython.int = KINDS * (side ^ 1)
    chariots: cython.int = position.counts[ours + CHARIOT]
    minors: cython.int = position.counts[ours + HORSE] + position.counts[ours + CANNON]
    if chariots + minors > 2:
        return FULL_CHANCES
    soldiers: cython.int = soldiers_up_to(position, side, LAST_USEFUL_RANK)
    if chariots + minors + soldiers == 0:
        return NO_CHANCES
    guards: cython.int = guard_count(position, side ^ 1)
    their_minors: cython.int = position.counts[theirs + HORSE] + position.counts[theirs + CANNON]
    # In horses, with a chariot as two.
    defenders: cython.int = 2 * position.counts[theirs + CHARIOT] + their_minors
    surplus: cython.int = 2 * chariots + minors - defenders
    if chariots + minors + soldiers == 1:
        if chariots:  # the full guard holds, as does a horse or a cannon with half of it
            return FULL_CHANCES if guards + 2 * defenders < 4 and surplus > 0 else SLIM_CHANCES
        return NO_CHANCES if defenders else _lone_chances(position, side)
    if chariots + minors == 0:  # it takes three soldiers to break the full guard
        return FULL_CHANCES if guards + 3 * defenders < 2 * soldiers else SLIM_CHANCES
    if 2 * surplus + soldiers <= 1 and soldiers <= 1 and guards >= 2:
        return FAIR_CHANCES if chariots + minors == 2 else SLIM_CHANCES
    if 2 * surplus + soldiers <= 3 and guards == 4 and soldiers <= 1:
        return FAIR_CHANCES
    return FULL_CHANCES


def guard_count(position: Mailbox, side: cython.int) -> int:
    return position.counts[KINDS * side + ADVISER] + position.counts[KINDS * side + ELEPHANT]


def soldiers_up_to(position: Mailbox, side: cython.int, last_rank: cython.int) -> int:
    count: cython.int = 0
    slot: cython.int
    for slot in range(FIRST_ADVISER):
        square: cython.int = position.squares[(TEAM << side) + slot]
        rank: cython.int = square // FILES if side == RED else RANKS - 1 - square // FILES
        count += (square != NOWHERE) & (rank <= last_rank)
    return count


def _lone_chances(position: Mailbox, side: cython.int) -> int:
    """One horse, cannon or soldier against nothing but advisers and elephants."""
    ours: cython.int = KINDS * side
    advisers: cython.int = position.counts[KINDS * (side ^ 1) + ADVISER]
    elephants: cython.int = position.counts[KINDS * (side ^ 1) + ELEPHANT]
    if position.counts[ours + HORSE]:
        return FULL_CHANCES if advisers <= 1 and not elephants else SLIM_CHANCES
    if position.counts[ours + CANNON]:
        if not position.counts[ours + ADVISER]:  # the one screen that it can mate with
            return NO_CHANCES
        return FULL_CHANCES if not elephants or advisers + elephants == 1 else SLIM_CHANCES
    return NO_CHANCES if advisers + elephants else FULL_CHANCES


def mating_drive(position: Mailbox, side: cython.int) -> int:
    """A bonus that leads a search toward a mate or a stalemate that it cannot see yet."""
    team: cython.int = TEAM << side
    general: cython.int = position.squares[(TEAM << (side ^ 1)) + THE_GENERAL]
    bonus: cython.int = 0
    slot: cython.int
    for slot in range(FIRST_ADVISER):
        bonus += _nearness(position.squares[team + slot], general)
    for slot in range(FIRST_HORSE, FIRST_CANNON):
        bonus += _nearness(position.squares[team + slot], general)
    role: cython.int = KINDS * (side ^ 1) + GENERAL
    our_file: cython.int = position.squares[team + THE_GENERAL] % FILES
    bonus += 4 * CONFINEMENT
    step: cython.int
    for step in range(STEP_COUNT[role][general]):
        target: cython.int = STEP_TARGET[role][general][step]
        if position.board[target] == EMPTY and target % FILES != our_file:
            bonus -= CONFINEMENT
    return bonus


def _nearness(square: cython.int, general: cython.int) -> int:
    if square == NOWHERE:
        return 0
    across: cython.int = abs(square % FILES - general % FILES)
    up: cython.int = abs(square // FILES - general // FILES)
    return NEARNESS * max(RANKS - across - up, 0)
