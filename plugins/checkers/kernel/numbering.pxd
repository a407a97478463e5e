include "numbering.pxi"

cdef int WAYS[SQUARES + 1][MOST_PIECES]
cdef int SEEN_AS[2][BITS]
cdef int STARTS[MATERIALS]

cdef int number_of(Generator position) noexcept nogil
cdef inline int _rank(Bits group, int size, int side) noexcept nogil
