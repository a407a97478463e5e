/* The index of the lowest bit, for bitboard.pxd. */
#pragma once

#ifdef _MSC_VER
#include <intrin.h>
static __inline int lowest_bit(unsigned long long bits) {
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
}
#else
#define lowest_bit __builtin_ctzll
#endif
