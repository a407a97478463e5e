"""Sets of squares, and moves, as the bits of one number, for boards of up to 10x10.

The first player sits at the bottom. One bit is left out after every second row, so that a diagonal
step is the same shift from every square, and a step over the edge lands on no square:

       0   1   2   3   4        An 8x8 board is the top left corner of this one.
     5   6   7   8   9
      11  12  13  14  15
    16  17  18  19  20  ...

Compiled kernels take the same names from bitboard.pxd.
"""

from collections.abc import Iterator

Bits = int

BITS = 64
UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT = -6, -5, 5, 6

# A move, from its lowest bit: origin, target, whether it crowns, and the pieces that it takes.
# No piece on the edge can be taken, which leaves room for that set.
SQUARE_BITS = 6
CROWNS_SHIFT = 2 * SQUARE_BITS
TAKEN_SHIFT = CROWNS_SHIFT + 1


def square_at(column: int, row: int) -> int:
    return (row * (DOWN_LEFT + DOWN_RIGHT) + column) // 2


def squares_in(bits: Bits) -> Iterator[int]:
    while bits:
        yield lowest(bits)
        bits &= bits - 1


def bit(square: int) -> Bits:
    return 1 << square


def lowest(bits: Bits) -> int:
    """The first square of a set that is not empty."""
    return (bits & -bits).bit_length() - 1


def count(bits: Bits) -> int:
    return bits.bit_count()


def step(bits: Bits, direction: int) -> Bits:
    """Each square's neighbour. Mask the result: it may hold bits that are off the board."""
    return bits << direction if direction > 0 else bits >> -direction


def forward_left(side: int) -> int:
    """A man's direction, to the left as its owner sees it."""
    return DOWN_RIGHT if side else UP_LEFT


def forward_right(side: int) -> int:
    return DOWN_LEFT if side else UP_RIGHT


def new_move(origin: int, target: int, crowned: bool, taken: Bits) -> int:
    """It does not hold the route, so routes that agree in all of these are one move."""
    return origin | target << SQUARE_BITS | crowned << CROWNS_SHIFT | taken << TAKEN_SHIFT


def origin_of(move: int) -> int:
    return move % BITS


def target_of(move: int) -> int:
    return (move >> SQUARE_BITS) % BITS


def crowns(move: int) -> bool:
    return bool(move & bit(CROWNS_SHIFT))


def taken_by(move: int) -> Bits:
    return move >> TAKEN_SHIFT
