"""How good a position looks, in hundredths of a man. Every term is the same for both sides."""

from __future__ import annotations

from functools import cache

import cython

from ai.memory import zeros
from plugins.checkers.kernel.bitboard import (
    BITS,
    Bits,
    count,
    forward_left,
    forward_right,
    lowest,
    square_at,
    step,
)
from plugins.checkers.variants import Rules

MAN = 100
SHORT_KING = 135
SAFE_KING = 200  # a short king that no man can take
FLYING_KING = 290
SPARE_FLYING_KING = 190  # a second one adds less than the first
RUNAWAY_ROWS = 4  # how far from crowning a man may count as through
RUNAWAY_STEP = 6
FREE_STEP = 2
TRAPPED_KING = 22
SUPPORTED_MAN = 2
LOPSIDED = 3
LONG_DIAGONAL = 20
TRADE_DOWN = 3  # a lead grows by this many shares of itself, split among the pieces left
HUNT_PIECES = 10  # with no more than these on the board, the leader's kings close in
HUNT_STEP = 3
REFUGE = 12
DRAWISH = 8  # what a lead is divided by where it is known not to win
PHASE_BITS = 6
TABLE = 2 * BITS  # an entry for each side and square


class Evaluation:
    """The tables for one variant. They never change, so positions and threads share them."""

    def __init__(self, rules: Rules) -> None:
        self.near_crowning = zeros(2)
        self.cone = zeros(TABLE)  # where a piece could still stop this man
        self.rows_to_go = zeros(TABLE)
        self.early = zeros(TABLE)  # a man's square with all men on the board
        self.late = zeros(TABLE)  # and with none
        self.king_square = zeros(BITS)
        self.column = zeros(BITS)
        self.row = zeros(BITS)
        self.board = rules.board
        self.long_diagonal = rules.long_diagonal
        self.kings_fly = rules.kings_fly
        self.men_capture_backward = rules.men_capture_backward
        self.men_capture_kings = rules.men_capture_kings
        self.short_king = SHORT_KING if rules.men_capture_kings else SAFE_KING
        self.army = rules.army
        self.three_can_win = not rules.draws.against_three  # the rule exists where they cannot

        last = rules.size - 1
        places = list(rules.unmirrored.values())
        wing = rules.size // 2 - 1
        self.left_wing = _bits([place for place in places if place[0] < wing])
        self.right_wing = _bits([place for place in places if place[0] > last - wing])
        self.double_corners = _bits([(1, 0), (0, 1), (last, last - 1), (last - 1, last)])
        self.near_crowning[0] = sum(rules.rows[: RUNAWAY_ROWS + 1])
        self.near_crowning[1] = sum(rules.rows[last - RUNAWAY_ROWS :])
        for column, row in places:
            square = square_at(column, row)
            self.column[square], self.row[square] = column, row
            from_edge = min(column, row, last - column, last - row)
            self.king_square[square] = 0 if rules.kings_fly else 4 * min(from_edge, 2)
            cone = [(x, y) for x, y in places if y < row and abs(x - column) <= row - y + 2]
            turned = [(last - x, last - y) for x, y in cone]
            opposite = BITS + square_at(last - column, last - row)
            for entry, ahead in ((square, cone), (opposite, turned)):
                self.cone[entry] = _bits(ahead)
                self.rows_to_go[entry] = row
                self.early[entry], self.late[entry] = _man_square(column, last - row, last)

    def score(self, first: Bits, second: Bits, kings: Bits, side: cython.int) -> int:
        """For the side to move."""
        lead: cython.int = material(self, first, kings) - material(self, second, kings)
        pieces: cython.int = count(first | second)
        total: cython.int = standing(self, 0, first, second, kings)
        total -= standing(self, 1, second, first, kings)
        if lead == 0:
            return -total if side else total

        # From here on the score is the leader's, so that rounding favours neither colour.
        leader: cython.int = lead < 0
        strong: Bits = second if leader else first
        weak: Bits = first if leader else second
        total = (-total if leader else total) + abs(lead) + TRADE_DOWN * abs(lead) // (pieces + 2)
        if not self.kings_fly and pieces <= HUNT_PIECES and weak:
            total += hunt(self, strong & kings, weak, kings)
        if total > 0 and is_drawish(self, strong, weak, kings):
            total //= DRAWISH
        return total if side == leader else -total


@cache
def evaluation_for(rules: Rules) -> Evaluation:
    return Evaluation(rules)


def _bits(places: list[tuple[int, int]]) -> int:
    return sum([2 ** square_at(column, row) for column, row in places])


def _man_square(column: int, advance: int, last: int) -> tuple[int, int]:
    """A man's worth early and late, `column` from its owner's left and `advance` rows from home."""
    from_side = min(column, last - column)
    centre = 2 * min(from_side, 3) - 2
    if advance == 0:  # the back row keeps kings out, but the corner man guards next to nothing
        return (-2 if column == 0 else 9 + 2 * min(from_side, 2)), 2
    # Early on, moves in hand are worth more than ground. Late, it is a race to crown.
    outpost = 2 if 2 * advance in (last - 1, last + 1) and from_side >= 2 else 0
    return centre + outpost - advance // 2, centre // 2 + 3 * advance


def material(terms: Evaluation, own: Bits, kings: Bits) -> int:
    crowned: cython.int = count(own & kings) if own & kings else 0
    men: cython.int = MAN * count(own & ~kings)
    if terms.kings_fly and crowned:
        return men + FLYING_KING + SPARE_FLYING_KING * (crowned - 1)
    return men + terms.short_king * crowned


def standing(terms: Evaluation, side: cython.int, own: Bits, foes: Bits, kings: Bits) -> int:
    """All but the material of one side."""
    men: Bits = own & ~kings
    total: cython.int = placement(terms, side, men, count(foes & ~kings))
    total += formation(terms, side, men) + freedom(terms, side, own, foes, kings)
    if not (terms.kings_fly and foes & kings):
        total += runaway(terms, side, men, foes)
    crowned: Bits = own & kings
    if terms.kings_fly and crowned & terms.long_diagonal:
        total += LONG_DIAGONAL
    while crowned:
        total += terms.king_square[lowest(crowned)]
        crowned &= crowned - 1
    return total


def placement(terms: Evaluation, side: cython.int, men: Bits, men_left: cython.int) -> int:
    """Back row, centre and tempo. The fewer men the other side has left, the later it is."""
    early: cython.int = 0
    late: cython.int = 0
    while men:
        early += terms.early[side * BITS + lowest(men)]
        late += terms.late[side * BITS + lowest(men)]
        men &= men - 1
    # A shift rounds negative numbers alike in C and in Python. A division does not.
    earliness: cython.int = (men_left << PHASE_BITS) // terms.army
    return late + (earliness * (early - late) >> PHASE_BITS)


def formation(terms: Evaluation, side: cython.int, men: Bits) -> int:
    """Men with a man behind them, and wings of like strength."""
    supported: Bits = men & (step(men, forward_left(side)) | step(men, forward_right(side)))
    tilt: cython.int = abs(count(men & terms.left_wing) - count(men & terms.right_wing))
    return SUPPORTED_MAN * count(supported) - LOPSIDED * max(tilt - 1, 0)


def runaway(terms: Evaluation, side: cython.int, men: Bits, foes: Bits) -> int:
    """Most of a crown for the nearest man that nothing stands in the way of."""
    crown: cython.int = (FLYING_KING - MAN) // 2 if terms.kings_fly else terms.short_king - MAN - 6
    best: cython.int = 0
    men &= terms.near_crowning[side]
    while men:
        entry: cython.int = side * BITS + lowest(men)
        if not terms.cone[entry] & foes:
            best = max(best, crown - RUNAWAY_STEP * terms.rows_to_go[entry])
        men &= men - 1
    return best


def safe_steps(
    pieces: Bits, direction: cython.int, across: cython.int, empty: Bits, ahead: Bits, behind: Bits
) -> Bits:
    """The pieces that can step this way without being jumped at once.

    `ahead` are the foes that can capture against the step, and `behind` those that can with it.
    """
    attacked: Bits = step(ahead, -direction)
    attacked |= step(ahead, -across) & step(empty, across)
    attacked |= step(behind, across) & step(empty, -across)
    return step(step(pieces, direction) & empty & ~attacked, -direction)


def freedom(terms: Evaluation, side: cython.int, own: Bits, foes: Bits, kings: Bits) -> int:
    """Safe steps, and short kings that have none."""
    left: cython.int = forward_left(side)
    right: cython.int = forward_right(side)
    empty: Bits = terms.board & ~(own | foes)
    turning: Bits = foes if terms.men_capture_backward else foes & kings  # can capture backward
    to_left: Bits = safe_steps(own, left, right, empty, foes, turning)
    to_right: Bits = safe_steps(own, right, left, empty, foes, turning)
    total: cython.int = FREE_STEP * (count(to_left) + count(to_right))
    trapped: Bits = own & kings & ~(to_left | to_right)
    if trapped and not terms.kings_fly:
        if not terms.men_capture_kings:
            foes = turning = foes & kings
            trapped &= ~safe_steps(trapped, left, right, empty, foes, turning)
            trapped &= ~safe_steps(trapped, right, left, empty, foes, turning)
        trapped &= ~safe_steps(trapped, -left, -right, empty, turning, foes)
        trapped &= ~safe_steps(trapped, -right, -left, empty, turning, foes)
        total -= TRAPPED_KING * count(trapped)
    return total


def hunt(terms: Evaluation, hunters: Bits, prey: Bits, kings: Bits) -> int:
    """Draws the leader's kings toward their prey, and the prey toward a double corner."""
    total: cython.int = -REFUGE * count(prey & kings & terms.double_corners)
    while hunters:
        hunter: cython.int = lowest(hunters)
        nearest: cython.int = BITS
        targets: Bits = prey & kings if prey & kings else prey
        while targets:
            columns: cython.int = abs(terms.column[hunter] - terms.column[lowest(targets)])
            rows: cython.int = abs(terms.row[hunter] - terms.row[lowest(targets)])
            nearest = min(nearest, max(columns, rows))
            targets &= targets - 1
        total += HUNT_STEP * (7 - max(nearest, 2))
        hunters &= hunters - 1
    return total


def is_drawish(terms: Evaluation, strong: Bits, weak: Bits, kings: Bits) -> bool:
    """A flying king holds against two pieces, and against three on 10x10 or the long diagonal."""
    if not (terms.kings_fly and weak & kings):
        return False
    if count(strong) != 3:
        return count(strong) < 3
    return not terms.three_can_win or weak & kings & terms.long_diagonal != 0
