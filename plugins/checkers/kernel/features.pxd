include "features.pxi"

cdef int mark_pieces(Generator position) noexcept nogil
cdef inline Bits turned(Bits pieces, int last) noexcept nogil
