cimport cython

include "correction.pxi"


@cython.final
cdef class Correction:
    cdef short errors[TABLES * 2 * SLOTS]
    cdef int places[MAX_PLY + 1][TABLES]

    cdef int usual_error(self, Position position, int ply, unsigned int last_moves) noexcept nogil
    cdef void learn(self, int ply, int error, int depth) noexcept nogil
