include "endings.pxi"

cdef int winning_chances(Mailbox position, int side) noexcept nogil
cdef int guard_count(Mailbox position, int side) noexcept nogil
cdef int soldiers_up_to(Mailbox position, int side, int last_rank) noexcept nogil
cdef inline int _lone_chances(Mailbox position, int side) noexcept nogil
cdef int mating_drive(Mailbox position, int side) noexcept nogil
cdef inline int _nearness(int square, int general) noexcept nogil
