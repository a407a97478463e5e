/* The network's two inner loops, compiled once for any processor and once for AVX2.
 * Both are the same integer arithmetic, so their results are identical. vectors.py is a third. */
#pragma once
#include <stddef.h>

#define BLOCK 32 /* every width is a multiple of this */
#define ACTIVATION_LIMIT 255

#define DEFINE_LOOPS(suffix, target)                                                          \
    target static inline void apply_row_##suffix(                                             \
        short *__restrict own, short *__restrict other, const short *__restrict row,          \
        size_t width, short sign) {                                                           \
        for (size_t at = 0; at < width; at += BLOCK) {                                        \
            for (size_t i = 0; i < BLOCK; i++) (own + at)[i] += sign * (row + at)[i];         \
            for (size_t i = 0; i < BLOCK; i++) (other + at)[i] += sign * (row + width + at)[i];\
        }                                                                                     \
    }                                                                                         \
    target static inline int weigh_##suffix(                                                  \
        const short *sums, const short *weights, int width) {                                 \
        int total = 0;                                                                        \
        width &= ~(BLOCK - 1);                                                                 \
        for (int i = 0; i < width; i++) {                                                     \
            short active = sums[i] < 0 ? 0 : sums[i];                                         \
            active = active > ACTIVATION_LIMIT ? ACTIVATION_LIMIT : active;                   \
            total += (short)(active * weights[i]) * active;                                   \
        }                                                                                     \
        return total;                                                                         \
    }

DEFINE_LOOPS(portable, )

#if defined(__GNUC__) && defined(__x86_64__)
DEFINE_LOOPS(avx2, __attribute__((target("avx2"))))
#define has_avx2() (__builtin_cpu_supports("avx2") != 0)
#else
DEFINE_LOOPS(avx2, )
#define has_avx2() 0
#endif

#define apply_row(avx2, sums, own, other, weights, row, width, sign) \
    ((avx2) ? apply_row_avx2 : apply_row_portable)(                  \
        (sums) + (own), (sums) + (other), (weights) + (row), width, sign)
#define weigh(avx2, sums, at, weights, row, width) \
    ((avx2) ? weigh_avx2 : weigh_portable)((sums) + (at), (weights) + (row), width)

#if defined(__GNUC__)
#define first_bit __builtin_ctzll
#else
static inline int first_bit(unsigned long long bits) {
    int index = 0;
    while (!(bits >> index & 1)) index++;
    return index;
}
#endif
