cimport cython

include "history.pxi"
from ai.position cimport Move


cdef inline int nudged(int merit, int bonus) noexcept nogil


@cython.final
cdef class History:
    cdef object memory
    cdef short* follow_ups
    cdef short merits[2 * HISTORY_SLOTS]
    cdef short capture_merits[2 * HISTORY_SLOTS]
    cdef short routes[2 * ROUTES]
    cdef int route_weight
    cdef int played[LOOK_BACK + MAX_PLY + 1]
    cdef Move killers[MAX_PLY + 2]
    cdef bint uses_follow_ups

    cdef void note(self, int ply, int slot) noexcept nogil
    cdef int merit(self, int side, int ply, int slot) noexcept nogil
    cdef void reward(self, int side, int ply, int slot, int bonus) noexcept nogil
    cdef int route_merit(self, int side, Move move) noexcept nogil
    cdef void reward_route(self, int side, Move move, int bonus) noexcept nogil
    cdef unsigned int last_moves(self, int ply) noexcept nogil
    cdef int capture_merit(self, int side, int slot) noexcept nogil
    cdef void reward_capture(self, int side, int slot, int bonus) noexcept nogil
