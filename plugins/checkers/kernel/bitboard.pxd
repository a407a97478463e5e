# What bitboard.py is to interpreted kernels, as inline C.

include "bitboard.pxi"
from ai.position cimport Move

ctypedef unsigned long long Bits

cdef extern from "plugins/checkers/kernel/bitboard.h":
    int lowest "lowest_bit"(Bits bits) noexcept nogil


cdef inline Bits bit(int square) noexcept nogil:
    return (<Bits>1) << square


cdef inline int count(Bits bits) noexcept nogil:
    # Sums pairs, then nibbles, then bytes: not every processor has an instruction for it.
    bits -= (bits >> 1) & 0x5555555555555555ULL
    bits = (bits & 0x3333333333333333ULL) + ((bits >> 2) & 0x3333333333333333ULL)
    return <int>((((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL) >> 56)


cdef inline Bits step(Bits bits, int direction) noexcept nogil:
    # A rotation goes either way without a branch. What wraps around lands off the board.
    return (bits << (direction & (BITS - 1))) | (bits >> (-direction & (BITS - 1)))


cdef inline int forward_left(int side) noexcept nogil:
    return DOWN_RIGHT if side else UP_LEFT


cdef inline int forward_right(int side) noexcept nogil:
    return DOWN_LEFT if side else UP_RIGHT


cdef inline Move new_move(int origin, int target, bint crowned, Bits taken) noexcept nogil:
    return origin | target << SQUARE_BITS | crowned << CROWNS_SHIFT | taken << TAKEN_SHIFT


cdef inline int origin_of(Move move) noexcept nogil:
    return move % BITS


cdef inline int target_of(Move move) noexcept nogil:
    return (move >> SQUARE_BITS) % BITS


cdef inline bint crowns(Move move) noexcept nogil:
    return move & bit(CROWNS_SHIFT) != 0


cdef inline Bits taken_by(Move move) noexcept nogil:
    return move >> TAKEN_SHIFT
