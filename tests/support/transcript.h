/* All that the reader says about an input, as text, so that two readings can be compared. */
#pragma once

#include "read/reader.h"

typedef enum {
    WAY_BOARDS,   /* a line for each entry: its cells or its error */
    WAY_ORDINARY, /* YES or NO in place of the cells */
    WAY_PORTABLE, /* the same through the short cut, with no kernel */
    WAY_KERNEL,   /* and with this processor's kernel, if it has one */
} Way;

/* Feeds the bytes `piece` at a time, each piece in a buffer of exactly its size. */
char *transcribe(const char *bytes, size_t length, size_t piece, Way way);
