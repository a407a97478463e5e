cimport cython

include "transposition.pxi"

cdef int entry_tag(unsigned long long entry) noexcept nogil
cdef int entry_score(unsigned long long entry, int ply) noexcept nogil
cdef int entry_static(unsigned long long entry) noexcept nogil
cdef int entry_depth(unsigned long long entry) noexcept nogil
cdef int entry_bound(unsigned long long entry) noexcept nogil
cdef bint entry_was_principal(unsigned long long entry) noexcept nogil
cdef bint entry_cuts_off(unsigned long long entry, int score, int beta) noexcept nogil


@cython.final
cdef class TranspositionTable:
    cdef object memory
    cdef unsigned long long* words
    cdef unsigned long long buckets
    cdef unsigned long long age

    cdef inline size_t bucket(self, unsigned long long key) noexcept nogil
    cdef void expect(self, unsigned long long key) noexcept nogil
    cdef unsigned long long find(self, unsigned long long key) noexcept nogil
    cdef inline size_t place_for(self, unsigned long long key) noexcept nogil
    cdef void store(self, unsigned long long key, int tag, int score, int static, int depth, int bound, int ply, bint principal) noexcept nogil
