include "position.pxi"


cdef class RowPosition(Position):
    cdef readonly object model
    cdef readonly tuple start
    cdef int points, length, empty, root_count
    cdef bint has_row, has_supports
    cdef int worth[2]
    cdef int threats[2]
    cdef unsigned long long keys[2 * MOST_POINTS + 1]
    cdef short rows[MOST_ROWS][LONGEST_ROW]
    cdef short crossing[MOST_POINTS][MOST_CROSSING]
    cdef short crossings[MOST_POINTS]
    cdef short supports[MOST_POINTS]
    cdef short burdens[MOST_POINTS]
    cdef short played[MOST_POINTS]
    cdef short root_points[MAX_MOVES]
    cdef char filled[MOST_POINTS]
    cdef char stones[2][MOST_ROWS]
    cdef int heat[2][MOST_POINTS]
    cdef int row_heat[LONGEST_ROW + 1]
    cdef int row_worth[LONGEST_ROW + 1]

    cdef int generate(self, int start) noexcept nogil
    cdef bint make(self, Move move) noexcept nogil
    cdef void unmake(self) noexcept nogil
    cdef int verdict(self, int searched) noexcept nogil
    cdef int evaluate(self) noexcept nogil
    cdef int generate_tactical(self, int start) noexcept nogil
    cdef bint in_check(self) noexcept nogil
    cdef int gain(self, Move move) noexcept nogil
    cpdef str move_text(self, Move move)


cdef inline bint is_open(RowPosition position, int point) noexcept nogil
cdef inline int urgency(RowPosition position, int point) noexcept nogil
cdef int winning_point(RowPosition position, int side) noexcept nogil
cdef int waiting_wins(RowPosition position, int side) noexcept nogil
cdef void change(RowPosition position, int side, int point, int step) noexcept nogil
cdef inline void recount(RowPosition position, int side, int row, int before, int after) noexcept nogil
