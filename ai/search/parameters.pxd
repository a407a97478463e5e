cimport cython

include "parameters.pxi"


@cython.final
cdef class Parameters:
    cdef public int reverse_futility
    cdef public int reverse_futility_depth
    cdef public int null_reduction
    cdef public int null_reduction_per_ply
    cdef public int null_lead
    cdef public int doubted_depth
    cdef public int futility
    cdef public int futility_per_ply
    cdef public int futility_depth
    cdef public int reduction_counted
    cdef public int quiet_sacrifice
    cdef public int capture_sacrifice
    cdef public int late_moves
    cdef public int poor_merit
    cdef public int late_captures
    cdef public int reduction
    cdef public int reduction_growth
    cdef public int cut_reduction
    cdef public int worsening_reduction
    cdef public int capture_hint_reduction
    cdef public int cutoffs_reduction
    cdef public int raised_reduction
    cdef public int principal_relief
    cdef public int capture_relief
    cdef public int evasion_relief
    cdef public int history_relief
    cdef public int singular_depth
    cdef public int singular_margin
    cdef public int double_margin
    cdef public int bonus_per_ply
    cdef public int most_bonus
    cdef public int second_look_bonus
    cdef public int route_weight
    cdef public int cutoff_doubt
    cdef public int correction
    cdef public int fading
