cimport cython

include "inputs.pxi"


@cython.final
cdef class ExampleList:
    cdef object block
    cdef unsigned short* listed
    cdef Py_ssize_t room
    cdef readonly int end
    cdef unsigned long long known[2][FEATURE_WORDS]


cdef bint _is_calm(Position position, Move move) noexcept
cdef bint _is_listed(Position position, Move move) noexcept
cpdef bint is_revised(Position position) except -1
