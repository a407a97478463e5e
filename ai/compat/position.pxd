include "position.pxi"


cdef class FormerMethods:
    pass
