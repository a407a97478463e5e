"""Which moves have refuted others lately: in general, and after the two moves just played."""

from __future__ import annotations

import cython

from ai.memory import as_shorts, wipe, zeroed, zeros
from ai.position import HISTORY_SLOTS, MAX_PLY, NO_MOVE, Move

MERIT_BITS = 14
NO_SLOT = 0  # stands for a pass, and for what came before the root
LOOK_BACK = 2
ROUTES = 1 << 14  # a slot says where a piece goes, and a move's low bits also where it came from


def nudged(merit: cython.int, bonus: cython.int) -> int:
    """Moves a merit toward its limit, the less the nearer it is, so that old lessons fade."""
    return merit + bonus - ((merit * abs(bonus)) >> MERIT_BITS)


class History:
    def __init__(self) -> None:
        self.memory = zeroed(2 * HISTORY_SLOTS * HISTORY_SLOTS).cast("h")
        self.follow_ups = as_shorts(self.memory)
        self.merits = zeros(2 * HISTORY_SLOTS)
        self.capture_merits = zeros(2 * HISTORY_SLOTS)
        self.routes = zeros(2 * ROUTES)
        self.route_weight = 0
        self.played = zeros(LOOK_BACK + MAX_PLY + 1)
        self.killers = zeros(MAX_PLY + 2)
        self.uses_follow_ups = True

    def forget(self) -> None:
        wipe(self.memory)
        index: cython.int
        for index in range(2 * HISTORY_SLOTS):
            self.merits[index] = self.capture_merits[index] = 0
        for index in range(2 * ROUTES):
            self.routes[index] = 0
        for index in range(MAX_PLY + 2):
            self.killers[index] = NO_MOVE

    def note(self, ply: cython.int, slot: cython.int) -> None:
        """Records the move that is being searched at this ply."""
        if self.uses_follow_ups:
            self.played[LOOK_BACK + ply] = slot * HISTORY_SLOTS

    def merit(self, side: cython.int, ply: cython.int, slot: cython.int) -> int:
        return (
            self.merits[side * HISTORY_SLOTS + slot]
            + self.follow_ups[self.played[ply + 1] + slot]
            + self.follow_ups[self.played[ply] + slot]
        )

    def reward(
        self, side: cython.int, ply: cython.int, slot: cython.int, bonus: cython.int
    ) -> None:
        at: cython.int = side * HISTORY_SLOTS + slot
        self.merits[at] = nudged(self.merits[at], bonus)
        earlier: cython.int
        for earlier in range(ply, ply + LOOK_BACK):
            at = self.played[earlier] + slot
            self.follow_ups[at] = nudged(self.follow_ups[at], bonus)

    def route_merit(self, side: cython.int, move: Move) -> int:
        if self.route_weight == 0:
            return 0
        return self.routes[side * ROUTES + move % ROUTES] * self.route_weight >> 7

    def reward_route(self, side: cython.int, move: Move, bonus: cython.int) -> None:
        at: cython.int = side * ROUTES + move % ROUTES
        self.routes[at] = nudged(self.routes[at], bonus)

    def last_moves(self, ply: cython.int) -> int:
        """A number for the two moves that led to this ply."""
        return self.played[ply] // HISTORY_SLOTS * 1021 + self.played[ply + 1] // HISTORY_SLOTS

    def capture_merit(self, side: cython.int, slot: cython.int) -> int:
        return self.capture_merits[side * HISTORY_SLOTS + slot]

    def reward_capture(self, side: cython.int, slot: cython.int, bonus: cython.int) -> None:
        at: cython.int = side * HISTORY_SLOTS + slot
        self.capture_merits[at] = nudged(self.capture_merits[at], bonus)
