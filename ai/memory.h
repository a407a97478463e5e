/* What memory.py is to interpreted kernels. */
#pragma once
#include <Python.h>

#define address_of(block) (PyMemoryView_GET_BUFFER(block)->buf)
#define as_bytes(block) ((unsigned char *)address_of(block))
#define as_shorts(block) ((short *)address_of(block))
#define as_unsigned_shorts(block) ((unsigned short *)address_of(block))
#define as_words(block) ((unsigned long long *)address_of(block))

#if defined(__GNUC__)
#define prefetch(words, index) __builtin_prefetch((words) + (index))
#else
#define prefetch(words, index) ((void)0)
#endif
