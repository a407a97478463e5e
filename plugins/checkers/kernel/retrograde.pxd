cimport cython

include "retrograde.pxi"
from plugins.checkers.kernel.generator cimport Generator


@cython.final
cdef class Retrograde:
    cdef Generator position
    cdef readonly object verdicts, needed
    cdef object memory
    cdef unsigned char* results
    cdef unsigned char* escapes
    cdef unsigned char* delays
    cdef unsigned char* calm
    cdef unsigned long long* groups
    cdef int first_group[4]
    cdef int group_count[4]
    cdef int start, end
    cdef int longest

    cdef void look_ahead(self) noexcept nogil
    cdef void spread(self, int result) noexcept nogil
    cdef inline bint set_up(self, int number) noexcept nogil
    cdef inline void weigh_exits(self, int number) noexcept nogil
    cdef inline void take_back(self, Bits pieces, int direction, int result) noexcept nogil
    cdef inline void learn(self, int number, int result) noexcept nogil
    cdef inline void record(self, int number, int result) noexcept nogil
