"""Repetition by the Asian and World rules: perpetual check and perpetual chase lose.

Nothing is recorded for this as moves are made. Cycles are rare, so the one in question is replayed.
docs/xiangqi.md states the rules.
"""

from __future__ import annotations

import cython

from ai.position import DRAWN, LOST, WON
from plugins.xiangqi.kernel.attacks import attackers, checking_pieces, least_slot
from plugins.xiangqi.kernel.geometry import (
    ADVISER,
    CANNON,
    CHARIOT,
    ELEPHANT,
    FIRST_ADVISER,
    HORSE,
    KIND,
    NOWHERE,
    RED,
    SOLDIER,
    SQUARES,
    TEAM,
    THE_GENERAL,
)
from plugins.xiangqi.kernel.mailbox import Mailbox, restore, suppose

SHORTEST_CYCLE = 4


def cycle_length(position: Mailbox, searched: cython.int) -> int:
    """The plies to judge, if the position stands for the third time or recurs within a search."""
    latest: cython.int = 0
    back: cython.int = SHORTEST_CYCLE
    while back <= position.reversible[position.plies]:
        if position.keys[position.plies - back] == position.key:
            if latest:
                return back
            latest = back
        back += 2
    return latest if latest <= searched else 0


def cycle_verdict(position: Mailbox, length: cython.int) -> int:
    """The ruling on the last `length` plies, for the side to move."""
    we_offend: cython.bint = always_checked(position, position.side, length)
    they_offend: cython.bint = always_checked(position, position.side ^ 1, length)
    if not we_offend and not they_offend:
        we_offend = _always_chased(position, position.side, length) != 0
        they_offend = _always_chased(position, position.side ^ 1, length) != 0
    if we_offend == they_offend:
        return DRAWN
    return LOST if we_offend else WON


def always_checked(position: Mailbox, side: cython.int, length: cython.int) -> bool:
    back: cython.int = 1 if side == position.side else 0
    while back < length and position.checked[position.plies - back]:
        back += 2
    return back >= length


def _always_chased(position: Mailbox, side: cython.int, length: cython.int) -> int:
    """The set of pieces that this side chased with each of its moves."""
    now: cython.int = position.plies
    victims: cython.int = (1 << THE_GENERAL) - 1
    slot: cython.int
    while victims and position.plies > now - length:
        if position.side != side:
            for slot in range(THE_GENERAL):
                if victims & (1 << slot) and not _new_chasers(
                    position, (TEAM << position.side) + slot
                ):
                    victims ^= 1 << slot
        position.unmake()
    while position.plies < now:
        position.make(position.played[position.plies])
    return victims


def _new_chasers(position: Mailbox, victim: cython.int) -> int:
    """The pieces that threaten `victim` since the last move, and did not before it.

    A move that answers a chase is charged only with the attacks that it makes. It may happen to
    take away the protection of a piece that was attacked already, and that is no chase.
    """
    side: cython.int = position.side ^ 1
    chasers: cython.int = _chasers(position, victim, side)
    if not chasers:
        return 0
    position.unmake()
    chasers &= ~_chasers(position, victim, side)
    standing: cython.int = chasers & _legal_attackers(position, position.squares[victim], side)
    position.make(position.played[position.plies])
    return chasers ^ standing if standing and _has_answered_a_chase(position) else chasers


def _has_answered_a_chase(position: Mailbox) -> bool:
    """Whether the last move rid one of the mover's pieces of a threat."""
    enemy: cython.int = position.side
    piece: cython.int
    for piece in range(TEAM << (enemy ^ 1), (TEAM << (enemy ^ 1)) + THE_GENERAL):
        position.unmake()
        threats: cython.int = _chasers(position, piece, enemy)
        position.make(position.played[position.plies])
        if threats and not _chasers(position, piece, enemy):
            return True
    return False


def _legal_attackers(position: Mailbox, target: cython.int, side: cython.int) -> int:
    checks: cython.int = checking_pieces(position, side)
    found: cython.int = attackers(position, target, side)
    slot: cython.int
    for slot in range(TEAM):
        origin: cython.int = position.squares[(TEAM << side) + slot]
        if found & (1 << slot) and not _may_take(position, origin, target, side, checks):
            found ^= 1 << slot
    return found


def _chasers(position: Mailbox, victim: cython.int, side: cython.int) -> int:
    target: cython.int = position.squares[victim]
    if target == NOWHERE:
        return 0
    if KIND[victim] == SOLDIER and (target < SQUARES // 2) != (side == RED):
        return 0  # a soldier short of the river may be chased freely
    candidates: cython.int = attackers(position, target, side)
    chasers: cython.int = 0
    slot: cython.int
    for slot in range(FIRST_ADVISER, THE_GENERAL):  # soldiers and generals may chase freely
        origin: cython.int = position.squares[(TEAM << side) + slot]
        if candidates & (1 << slot) and _is_chase(position, origin, target, side):
            chasers |= 1 << slot
    return chasers


def _is_chase(position: Mailbox, origin: cython.int, target: cython.int, side: cython.int) -> bool:
    """Whether the attack from `origin` on `target` is a threat that may not be kept up."""
    # A check that stands now is answered before any threat is carried out, so it forbids nothing.
    our_checks: cython.int = checking_pieces(position, side)
    their_checks: cython.int = checking_pieces(position, side ^ 1)
    if not _may_take(position, origin, target, side, our_checks):
        return False
    kind: cython.int = KIND[position.board[origin]]
    victim: cython.int = position.board[target]
    if _is_stronger(KIND[victim], kind):
        return True
    if (
        KIND[victim] == kind
        and attackers(position, origin, side ^ 1) & (1 << (victim % TEAM))
        and _may_take(position, target, origin, side ^ 1, their_checks)
    ):
        return False  # an offer to trade
    suppose(position, origin, target)
    protected: cython.bint = _is_protected(position, target, side ^ 1, their_checks)
    restore(position, origin, target, victim)
    return not protected


def _is_stronger(victim: cython.int, attacker: cython.int) -> bool:
    """Whether the victim is worth so much more that its protection does not count."""
    if attacker in (ADVISER, ELEPHANT):
        return victim in (HORSE, CANNON, CHARIOT)
    return victim == CHARIOT and attacker != CHARIOT


def _may_take(
    position: Mailbox, origin: cython.int, target: cython.int, side: cython.int, checks: cython.int
) -> bool:
    """Whether a capture exposes this side's general to nothing but the pieces in `checks`."""
    victim: cython.int = suppose(position, origin, target)
    if position.board[target] % TEAM == THE_GENERAL:
        checks = 0
    exposed: cython.int = checking_pieces(position, side) & ~checks
    restore(position, origin, target, victim)
    return not exposed


def _is_protected(
    position: Mailbox, target: cython.int, side: cython.int, checks: cython.int
) -> bool:
    guards: cython.int = attackers(position, target, side)
    while guards:
        slot: cython.int = least_slot(guards)
        if _may_take(position, position.squares[(TEAM << side) + slot], target, side, checks):
            return True
        guards ^= 1 << slot
    return False


def offence(position: Mailbox, side: cython.int, length: cython.int) -> tuple[int, int]:
    """For a side that loses a cycle: the squares of its latest attacker and of the victim."""
    team: cython.int = TEAM << (side ^ 1)
    victim: cython.int = team + THE_GENERAL
    if not always_checked(position, side, length):
        victim = team + least_slot(_always_chased(position, side, length))
    answered: cython.bint = position.side == side
    if answered:
        position.unmake()
    attacking: cython.int = checking_pieces(position, side ^ 1)
    if victim != team + THE_GENERAL:
        attacking = _new_chasers(position, victim)
    if answered:
        position.make(position.played[position.plies])
    return position.squares[(TEAM << side) + least_slot(attacking)], position.squares[victim]
