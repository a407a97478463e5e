cdef extern from "ai/memory.h":
    unsigned char* as_bytes(object block)
    short* as_shorts(object block)
    unsigned short* as_unsigned_shorts(object block)
    unsigned long long* as_words(object block)
    void prefetch(unsigned long long* words, size_t index) nogil
