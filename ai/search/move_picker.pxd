cimport cython

include "move_picker.pxi"

cdef int tag_of(Move move) noexcept nogil


@cython.final
cdef class MovePicker:
    cdef Position position
    cdef History history
    cdef bint weighs_exchanges
    cdef int ranks[MOVE_STACK]
    cdef int stage[MAX_PLY + 1]
    cdef int cursor[MAX_PLY + 1]
    cdef int captures_end[MAX_PLY + 1]
    cdef int quiets_start[MAX_PLY + 1]
    cdef int end[MAX_PLY + 1]

    cdef int begin(self, int ply, int hint) noexcept nogil
    cdef void begin_captures(self, int ply) noexcept nogil
    cdef Move pick(self, int ply) noexcept nogil
    cdef Move pick_capture(self, int ply) noexcept nogil
    cdef inline void rank_captures(self, int ply) noexcept nogil
    cdef inline void rank_quiets(self, int ply) noexcept nogil
    cdef inline void bring_best_forward(self, int start, int end) noexcept nogil
    cdef inline void swap(self, int one, int other) noexcept nogil
