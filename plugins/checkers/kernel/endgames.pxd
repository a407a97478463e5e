cimport cython

include "endgames.pxi"


@cython.final
cdef class Endgames:
    cdef object read_block
    cdef object memory
    cdef unsigned short* slots

    cdef int score(self, Generator position) noexcept nogil
    cdef int result(self, Generator position, int start) noexcept nogil
    cdef int look_ahead(self, Generator position, int start) noexcept nogil
    cdef int unpack(self, int number) noexcept with gil
