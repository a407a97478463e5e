include "evaluation.pxi"


cdef class Evaluation:
    cdef Bits board, long_diagonal, double_corners, left_wing, right_wing
    cdef Bits near_crowning[2]
    cdef Bits cone[TABLE]
    cdef int rows_to_go[TABLE]
    cdef int early[TABLE]
    cdef int late[TABLE]
    cdef int king_square[BITS]
    cdef int column[BITS]
    cdef int row[BITS]
    cdef int army, short_king
    cdef bint kings_fly, men_capture_backward, men_capture_kings, three_can_win

    cdef int score(self, Bits first, Bits second, Bits kings, int side) noexcept nogil


cdef inline int material(Evaluation terms, Bits own, Bits kings) noexcept nogil
cdef inline int standing(Evaluation terms, int side, Bits own, Bits foes, Bits kings) noexcept nogil
cdef inline int placement(Evaluation terms, int side, Bits men, int men_left) noexcept nogil
cdef inline int formation(Evaluation terms, int side, Bits men) noexcept nogil
cdef inline int runaway(Evaluation terms, int side, Bits men, Bits foes) noexcept nogil
cdef inline Bits safe_steps(Bits pieces, int direction, int across, Bits empty, Bits ahead, Bits behind) noexcept nogil
cdef inline int freedom(Evaluation terms, int side, Bits own, Bits foes, Bits kings) noexcept nogil
cdef int hunt(Evaluation terms, Bits hunters, Bits prey, Bits kings) noexcept nogil
cdef inline bint is_drawish(Evaluation terms, Bits strong, Bits weak, Bits kings) noexcept nogil
