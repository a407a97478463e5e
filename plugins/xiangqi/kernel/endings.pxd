include "endings.pxi"

cdef int winning_chances(Mailbox position, int side) noexcept nogil
cdef inline int _useful_soldiers(Mailbox position, int side) noexcept nogil
cdef inline int _lone_chances(Mailbox position, int side) noexcept nogil
cdef int mating_drive(Mailbox position, int side) noexcept nogil
cdef inline int _nearness(int square, int general) noexcept nogil
