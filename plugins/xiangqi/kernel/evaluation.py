"""The hand-written evaluation: placement, freedom and the attack on the general, by phase."""

from __future__ import annotations

import cython

from ai.memory import zeros
from plugins.xiangqi.kernel.endings import FULL_CHANCES, mating_drive, winning_chances
from plugins.xiangqi.kernel.geometry import (
    ADVISER,
    BLACK,
    CANNON,
    CELLS,
    CHARIOT,
    ELEPHANT,
    EMPTY,
    FILES,
    FIRST,
    FIRST_CANNON,
    FIRST_CHARIOT,
    FIRST_HORSE,
    FREE,
    HORSE,
    KINDS,
    LINE,
    NOWHERE,
    RED,
    ROLE,
    ROLES,
    STEP_COUNT,
    STEP_GATE,
    STEP_TARGET,
    TEAM,
    THE_GENERAL,
    VIEW,
)
from plugins.xiangqi.kernel.mailbox import Mailbox
from plugins.xiangqi.kernel.weights import weights

FULL_FORCE = 16  # of one side: 4 for a chariot, 2 for a horse or a cannon
SMALL_FORCE = 4
TEMPO = 12
FADING_PLIES = 256  # a lead shrinks as the move limit nears, which urges progress
CHARIOT_FREEDOM, CANNON_FREEDOM = 4, 1  # for each open square

# For each unit of the attacker's force.
HOLLOW_CANNON = 14  # nothing between it and the general, so nothing may ever step between
CENTRAL_CANNON = 3  # two pieces between, and neither may leave
BACK_RANK_CANNON = 3

SMOTHERED_HORSE = 60  # pinned by a central cannon just in front of its own general
PINNING_CHARIOT = 20

# For each missing guard: elephants keep off cannons, and advisers chariots and horses.
CANNON_PER_ELEPHANT, CHARIOTS_PER_ADVISER, HORSE_PER_ADVISER = 18, 45, 12

EARLY = zeros(ROLES, CELLS)
LATE = zeros(ROLES, CELLS)
PRESSURE = zeros(ROLES, CELLS)

HORSE_FREEDOM = [-65, -32, -12, 0, 9, 16, 22, 26, 28]  # by the number of its moves


def _fill_weights() -> None:
    for side, kind, square, early, late, pressure in weights():
        role = side * KINDS + kind
        EARLY[role][square], LATE[role][square], PRESSURE[role][square] = early, late, pressure


_fill_weights()


def evaluate_position(position: Mailbox) -> int:
    red_force: cython.int = _force(position, RED)
    black_force: cython.int = _force(position, BLACK)
    lead: cython.int = _standing(position, RED, red_force, black_force)
    lead -= _standing(position, BLACK, black_force, red_force)
    lead += TEMPO if position.side == RED else -TEMPO
    # From here on the lead is positive, because C and Python round negative quotients differently.
    leader: cython.int = RED if lead > 0 else BLACK
    lead = abs(lead) * winning_chances(position, leader) // FULL_CHANCES
    idle: cython.int = min(position.quiet[position.plies], FADING_PLIES // 2)
    lead = lead * (FADING_PLIES - idle) // FADING_PLIES
    return lead if leader == position.side else -lead


def _force(position: Mailbox, side: cython.int) -> int:
    roles: cython.int = KINDS * side
    minors: cython.int = position.counts[roles + HORSE] + position.counts[roles + CANNON]
    return 4 * position.counts[roles + CHARIOT] + 2 * minors


def _standing(
    position: Mailbox, side: cython.int, force: cython.int, their_force: cython.int
) -> int:
    """All that speaks for one side."""
    early: cython.int = 0
    late: cython.int = 0
    pressure: cython.int = 0
    slot: cython.int
    for slot in range(TEAM):
        role: cython.int = ROLE[(TEAM << side) + slot]
        square: cython.int = position.squares[(TEAM << side) + slot]
        early += EARLY[role][square]
        late += LATE[role][square]
        pressure += PRESSURE[role][square]
    phase: cython.int = force + their_force
    score: cython.int = (early * phase + late * (2 * FULL_FORCE - phase)) // (2 * FULL_FORCE)
    score += _freedom(position, side) + _attack(position, side, pressure)
    score += _line_threats(position, side, force)
    if their_force <= SMALL_FORCE and force >= their_force:
        score += mating_drive(position, side)
    return score


def _freedom(position: Mailbox, side: cython.int) -> int:
    team: cython.int = TEAM << side
    role: cython.int = KINDS * side + HORSE
    score: cython.int = 0
    slot: cython.int
    step: cython.int
    for slot in range(FIRST_HORSE, FIRST_CANNON):
        horse: cython.int = position.squares[team + slot]
        if horse != NOWHERE:
            jumps: cython.int = 0
            for step in range(STEP_COUNT[role][horse]):
                leg: cython.int = position.board[STEP_GATE[role][horse][step]]
                there: cython.int = position.board[STEP_TARGET[role][horse][step]]
                jumps += (leg == EMPTY) & ((there & team) == 0)
            score += HORSE_FREEDOM[jumps]
    for slot in range(FIRST_CANNON, FIRST_CHARIOT):
        score += CANNON_FREEDOM * _open_squares(position, position.squares[team + slot])
    for slot in range(FIRST_CHARIOT, THE_GENERAL):
        score += CHARIOT_FREEDOM * _open_squares(position, position.squares[team + slot])
    return score


def _open_squares(position: Mailbox, square: cython.int) -> int:
    if square == NOWHERE:
        return 0
    along: cython.int = VIEW[square][0] + position.lines[LINE[square][0]]
    up: cython.int = VIEW[square][1] + position.lines[LINE[square][1]]
    return FREE[along][0] + FREE[along][1] + FREE[up][0] + FREE[up][1]


def _attack(position: Mailbox, side: cython.int, pressure: cython.int) -> int:
    """Attackers count for more the more of them there are, and the fewer guards they meet."""
    ours: cython.int = KINDS * side
    lost_advisers: cython.int = 2 - position.counts[KINDS * (side ^ 1) + ADVISER]
    lost_elephants: cython.int = 2 - position.counts[KINDS * (side ^ 1) + ELEPHANT]
    score: cython.int = pressure * pressure * (4 + 3 * lost_advisers + 2 * lost_elephants) // 8
    score += CANNON_PER_ELEPHANT * lost_elephants * position.counts[ours + CANNON]
    score += HORSE_PER_ADVISER * lost_advisers * position.counts[ours + HORSE]
    return score + CHARIOTS_PER_ADVISER * lost_advisers * (position.counts[ours + CHARIOT] == 2)


def _line_threats(position: Mailbox, side: cython.int, force: cython.int) -> int:
    """Cannons and chariots that stand on a line with the enemy general, short of giving check."""
    general: cython.int = position.squares[(TEAM << (side ^ 1)) + THE_GENERAL]
    cannon: cython.int = KINDS * side + CANNON
    first: cython.int = _next_on_file(position, general, side)
    second: cython.int = _next_on_file(position, first, side)
    score: cython.int = 0
    if ROLE[position.board[first]] == cannon:
        if abs(first - general) > 2 * FILES:
            score += HOLLOW_CANNON * (force - 2)
    elif ROLE[position.board[second]] == KINDS * side + CHARIOT:
        score += PINNING_CHARIOT
    elif ROLE[position.board[_next_on_file(position, second, side)]] == cannon:
        score += CENTRAL_CANNON * force
        their_horse: cython.int = KINDS * (side ^ 1) + HORSE
        if ROLE[position.board[first]] == their_horse and abs(first - general) == FILES:
            score += SMOTHERED_HORSE
    slot: cython.int
    for slot in range(FIRST_CANNON, FIRST_CHARIOT):
        if position.squares[(TEAM << side) + slot] // FILES == general // FILES:
            score += BACK_RANK_CANNON * (force - 2)
    return score


def _next_on_file(position: Mailbox, square: cython.int, side: cython.int) -> int:
    """The square of the next piece along the file toward this side's back rank, or NOWHERE."""
    if square == NOWHERE:
        return NOWHERE
    offset: cython.int = FIRST[VIEW[square][1] + position.lines[LINE[square][1]]][side]
    return square + offset if offset else NOWHERE
