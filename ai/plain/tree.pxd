cimport cython

include "tree.pxi"


@cython.final
cdef class Branch:
    cdef readonly str move
    cdef readonly int seat
    cdef public list children
    cdef public object situation
    cdef public object odds
    cdef public object proof
    cdef public object fallback
    cdef public int plies
    cdef readonly long long visits
    cdef readonly double points
    cdef double lent
    cdef double lent_points
    cdef double doubt

    cpdef double worth(self, double distrust)
