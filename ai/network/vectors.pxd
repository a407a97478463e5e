cdef extern from "ai/network/vectors.h":
    bint has_avx2()
    int first_bit(unsigned long long bits) nogil
    void apply_row(bint avx2, short* sums, int own, int other, short* weights, int row, int width, int sign) nogil
    int weigh(bint avx2, short* sums, int at, short* weights, int row, int width) nogil
