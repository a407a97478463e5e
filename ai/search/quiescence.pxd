include "quiescence.pxi"

cdef int qsearch(SearchState state, int alpha, int beta, int ply) noexcept nogil
