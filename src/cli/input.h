/* Reads a file or a pipe in chunks. A large file is read ahead by a thread, so that the system
 * copies one chunk while the last is being checked. */
#pragma once

#include <glib.h>

enum {
    SK_CHUNK_BYTES =
        256 << 10, /* large enough to make system calls cheap, and still in the cache */
};

typedef struct {
    gssize length; /* 0 at the end, and -1 after a failure */
    int failure;   /* its errno */
    char bytes[SK_CHUNK_BYTES];
} SkChunk;

typedef struct SkInput SkInput;

/* The descriptor stays the caller's. */
SkInput *sk_input_new(int descriptor);
void sk_input_free(SkInput *input);

/* Valid until the next call, of which there must be none after the end or a failure. */
const SkChunk *sk_input_next(SkInput *input);
