include "textbook.pxi"

cdef int revised(Mailbox position, int score) noexcept nogil
cdef int book_value(Mailbox position, int side) noexcept nogil
cdef int _soldiers_alone(int soldiers, int high, int guards, int advisers) noexcept nogil
cdef int _soldiers_lead(Mailbox position, int side) noexcept nogil
cdef int _horse(int soldiers, int high, int guards, int elephants) noexcept nogil
cdef int _cannon(Mailbox position, int side, int soldiers, int high) noexcept nogil
cdef int _long_range(Mailbox position, int roles) noexcept nogil
