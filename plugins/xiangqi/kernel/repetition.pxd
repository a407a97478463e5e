include "repetition.pxi"

cdef int cycle_length(Mailbox position, int searched) noexcept nogil
cdef int cycle_verdict(Mailbox position, int length) noexcept nogil
cdef bint always_checked(Mailbox position, int side, int length) noexcept nogil
cdef int _always_chased(Mailbox position, int side, int length) noexcept nogil
cdef int _new_chasers(Mailbox position, int victim) noexcept nogil
cdef int _chasers(Mailbox position, int victim, int side) noexcept nogil
cdef bint _is_chase(Mailbox position, int origin, int target, int side) noexcept nogil
cdef bint _may_take(Mailbox position, int origin, int target, int side, int checks) noexcept nogil
cdef bint _is_protected(Mailbox position, int target, int side, int checks) noexcept nogil
cdef tuple offence(Mailbox position, int side, int length)
cdef int _legal_attackers(Mailbox position, int target, int side) noexcept nogil
cdef bint _is_stronger(int victim, int attacker) noexcept nogil
cdef bint _has_answered_a_chase(Mailbox position) noexcept nogil
