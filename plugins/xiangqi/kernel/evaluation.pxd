include "evaluation.pxi"

cdef short EARLY[ROLES][CELLS]
cdef short LATE[ROLES][CELLS]
cdef unsigned char PRESSURE[ROLES][CELLS]
cdef int HORSE_FREEDOM[9]

cdef int evaluate_position(Mailbox position) noexcept nogil
cdef inline int _force(Mailbox position, int side) noexcept nogil
cdef inline int _standing(Mailbox position, int side, int force, int their_force) noexcept nogil
cdef inline int _freedom(Mailbox position, int side) noexcept nogil
cdef inline int _open_squares(Mailbox position, int square) noexcept nogil
cdef inline int _attack(Mailbox position, int side, int pressure) noexcept nogil
cdef inline int _line_threats(Mailbox position, int side, int force) noexcept nogil
cdef inline int _next_on_file(Mailbox position, int square, int side) noexcept nogil
