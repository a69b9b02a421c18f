/* The one reader: bytes in, boards or errors out. It streams, in flat memory.
 * docs/formats.md lists what it takes; its parts are beside it. */
#pragma once

#include "read/entry.h"

typedef struct SkReader SkReader;

SkReader *sk_reader_new(const SkReaderOptions *options);
void sk_reader_free(SkReader *reader);

/* Takes the next bytes, split anywhere. False once there is no point in reading on. */
bool sk_reader_feed(SkReader *reader, const char *bytes, size_t length);

/* No more input is there for now: gives all the entries that it can, with roles as they seem so
 * far. Whatever should have come with them, such as a map of regions, is then an error. */
void sk_reader_pause(SkReader *reader);

/* Ends the input. By now there has been at least one entry, if only to say "no grid". */
void sk_reader_finish(SkReader *reader);

G_DEFINE_AUTOPTR_CLEANUP_FUNC(SkReader, sk_reader_free)
