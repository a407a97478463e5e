include "adapter.pxi"


cdef class Adapter(Position):
    cdef readonly object rules
    cdef public object error
    cdef public object watch
    cdef public object advice
    cdef public int root_plies
    cdef dict scores
    cdef dict texts
    cdef list stops
    cdef bint waiting
    cdef int ruling

    cdef int generate(self, int start) noexcept nogil
    cdef bint make(self, Move move) noexcept nogil
    cdef void unmake(self) noexcept nogil
    cdef int verdict(self, int searched) noexcept nogil
    cdef int evaluate(self) noexcept nogil
    cdef bint must_capture(self) noexcept nogil

    cpdef list legal_codes(self)
    cpdef str move_text(self, Move move)
    cpdef bint push(self, str text) except -1
