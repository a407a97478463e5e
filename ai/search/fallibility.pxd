cimport cython

include "fallibility.pxi"

cdef unsigned long long WORD, MIXER

cdef inline int chance(unsigned long long value) noexcept nogil


@cython.final
cdef class Fallibility:
    cdef unsigned long long seed
    cdef int oversights
    cdef int blur

    cdef bint overlooks(self, unsigned long long key, Move move) noexcept nogil
    cdef int misjudgement(self, unsigned long long key) noexcept nogil
