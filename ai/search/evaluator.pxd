cimport cython

include "evaluator.pxi"


@cython.final
cdef class Evaluator:
    cdef Position position
    cdef Fallibility fallibility
    cdef Accumulator accumulator

    cdef int evaluate(self, unsigned long long entry) noexcept nogil
