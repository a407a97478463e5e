cimport cython

include "alpha_beta.pxi"

cdef int LOGARITHMS[MAX_PLY + 1]
cdef int NULL_MOVE, REDUCTIONS, FUTILITY, EXCHANGES, SINGULAR


@cython.final
cdef class Search(SearchState):
    cdef int root_depth
    cdef int root_hint
    cdef readonly int root_score
    cdef int banned_count
    cdef Move banned[MAX_MOVES]
    cdef int raw_statics[MAX_PLY + 1]
    cdef int cutoffs[MAX_PLY + 3]
    cdef int statics[MAX_PLY + 1]
    cdef int excluded[MAX_PLY + 1]
    cdef bint passed[MAX_PLY + 1]
    cdef Move tried[(MAX_PLY + 1) * REMEMBERED]
    cdef Move lines[(MAX_PLY + 1) * MAX_PLY]
    cdef int line_ends[MAX_PLY + 1]

    cdef int search(self, int alpha, int beta, int depth, int ply, bint cut) noexcept nogil
    cdef inline bint improving(self, int ply) noexcept nogil
    cdef inline int prune_node(self, unsigned long long entry, int beta, int depth, int ply, bint cut) noexcept nogil
    cdef inline int null_move(self, int lead, int beta, int depth, int ply, bint cut) noexcept nogil
    cdef inline int singularity(self, unsigned long long entry, int beta, int depth, int ply, bint cut) noexcept nogil
    cdef inline int search_moves(self, int alpha, int beta, int depth, int ply, bint cut, int hint, int hint_extension) noexcept nogil
    cdef inline bint is_barred(self, Move move, int ply) noexcept nogil
    cdef inline bint is_late(self, Move move, int depth, int ply, int seen, bint principal) noexcept nogil
    cdef inline bint is_hopeless(self, Move move, bint quiet, int alpha, int depth, int reduction, int ply) noexcept nogil
    cdef inline int reduction(self, Move move, bint quiet, int depth, int ply, int count, bint cut, bint principal, bint hint_captures) noexcept nogil
    cdef inline int search_later_move(self, int alpha, int beta, int depth, int ply, int reduction, bint cut, int slot) noexcept nogil
    cdef inline int depth_after_raise(self, int depth) noexcept nogil
    cdef inline int doubted(self, int best, int beta, int depth) noexcept nogil
    cdef inline void extend_line(self, Move move, int ply) noexcept nogil
    cdef inline void learn(self, Move best, int depth, int ply, int count) noexcept nogil
    cdef inline int bonus(self, int depth) noexcept nogil
    cdef inline void learn_error(self, Move move, int best, int bound, int depth, int ply) noexcept nogil
