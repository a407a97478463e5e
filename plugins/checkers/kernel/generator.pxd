include "generator.pxi"

cdef int DIRECTIONS[4]


cdef class Generator(Position):
    cdef readonly object rules
    cdef Bits pieces[2]
    cdef Bits kings

    cdef Bits board
    cdef Bits far_row[2]
    cdef bint men_capture_backward, kings_fly, capture_is_compulsory, takes_most, crowns_in_passing
    cdef bint men_capture_kings, king_captures_first, takes_most_kings, takes_kings_early
    cdef bint breaks_ties, jumps_are_plain

    cdef int first, end, room
    cdef Bits best_rank
    cdef Bits vacant
    cdef int trail[LONGEST_ROUTE]
    cdef Move traced
    cdef list traced_routes

    cdef int generate(self, int start) noexcept nogil
    cdef int generate_all(self, int start) noexcept nogil
    cpdef list legal_codes(self)
    cdef int generate_tactical(self, int start) noexcept nogil
    cdef bint must_capture(self) noexcept nogil
    cdef bint can_move(self) noexcept nogil
    cdef long long count_paths(self, int depth, int start) noexcept nogil
    cdef void keep_route(self, int hops) noexcept with gil
    cpdef list routes(self, Move move)
    cpdef str move_text(self, Move move)

cdef void shift_pieces(Generator position, Move move) noexcept nogil
cdef inline int count_moves(Generator position, int start) noexcept nogil
cdef inline Bits empty_squares(Generator position) noexcept nogil
cdef inline int add_moves(Generator position, int start, int room) noexcept nogil
cdef inline Bits find_capturers(Generator position) noexcept nogil
cdef inline Bits capturers_toward(Generator position, Bits pieces, int direction) noexcept nogil
cdef inline bint can_capture(Generator position) noexcept nogil
cdef Bits spare_kings(Generator position, Bits capturers) noexcept nogil
cdef int add_captures(Generator position, Bits capturers, int start, int room) noexcept nogil
cdef inline Bits add_single_jumps(Generator position, Bits capturers) noexcept nogil
cdef inline void add_jumps(Generator position, Bits targets, int direction) noexcept nogil
cdef void capture_from(Generator position, int origin) noexcept nogil
cdef bint jump_on(Generator position, Bits here, bint king, Bits taken, int hops) noexcept nogil
cdef inline bint has_room_to_jump(Bits here, Bits prey, Bits vacant) noexcept nogil
cdef void land(Generator position, Bits nearest, int direction, bint king, Bits taken, int hops) noexcept nogil
cdef void add_capture(Generator position, Bits target, bint king, Bits taken, int hops) noexcept nogil
cdef void add_by_route(Generator position, Move move, int hops) noexcept nogil
cdef inline bint holds_rank(Generator position, Bits rank) noexcept nogil
cdef inline void add_once(Generator position, Move move) noexcept nogil
cdef Bits rank_by_kings(Generator position, Bits taken, int hops) noexcept nogil
cdef inline int add_man_steps(Generator position, Bits targets, int end) noexcept nogil
cdef inline int add_steps(Generator position, Bits targets, int direction, int end) noexcept nogil
cdef int add_king_moves(Generator position, int end) noexcept nogil
