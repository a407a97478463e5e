cimport cython

include "accumulator.pxi"


@cython.final
cdef class Accumulator:
    cdef readonly object network
    cdef object memory
    cdef short* weights
    cdef short* views
    cdef int width, words, outputs_at, output_biases_at, worths_at
    cdef bint avx2
    cdef int worth
    cdef unsigned long long known[2][FEATURE_WORDS]

    cdef int score(self, Position position) noexcept nogil
    cdef inline void apply(self, int side, int feature, int sign) noexcept nogil
    cdef inline void catch_up(self, Position position, int side) noexcept nogil
