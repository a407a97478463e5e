include "attacks.pxi"

cdef int WORTH[KINDS + 1]

cdef int attackers(Mailbox position, int target, int side) noexcept nogil
cdef int checking_pieces(Mailbox position, int side) noexcept nogil
cdef int least_slot(int slots) noexcept nogil
cdef int _best_capture(Mailbox position, int target, int side) noexcept nogil
cdef int exchange_value(Mailbox position, Move move) noexcept nogil
