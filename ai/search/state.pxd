include "state.pxi"

cdef int CORRECTION, LATE_MOVES


cdef class SearchState:
    cdef Position position
    cdef TranspositionTable table
    cdef readonly History history
    cdef MovePicker picker
    cdef Evaluator evaluator
    cdef NodeCounter counter
    cdef Fallibility fallibility
    cdef Correction correction
    cdef Parameters parameters
    cdef int techniques
    cdef bint uses_tables, corrects, skips_late
    cdef bint principal[MAX_PLY + 1]
    cdef bint in_cycle[MAX_PLY + 1]

    cdef bint enter(self, Move move, int ply) noexcept nogil
    cdef int known_score(self, int ply, int depth) noexcept nogil
    cdef bint overlooks(self, Move move, int best) noexcept nogil
    cdef bint cuts_off(self, unsigned long long entry, int score, int beta, int ply) noexcept nogil
    cdef void note_repetition(self, int ply) noexcept nogil
    cdef void store(self, int tag, int score, int static, int depth, int bound, int ply) noexcept nogil
    cdef int corrected(self, int static, int ply) noexcept nogil
