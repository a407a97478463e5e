include "material_search.pxi"

cdef int _value(Position position, int depth, int ply, int alpha, int beta) noexcept nogil
