cimport cython

include "counter.pxi"


@cython.final
cdef class NodeCounter:
    cdef object must_stop
    cdef object error
    cdef bint stopped
    cdef long long nodes
    cdef long long node_limit
    cdef long long next_poll

    cdef void poll(self) noexcept nogil
