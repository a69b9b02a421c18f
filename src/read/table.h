/* Tables with a grid or a pair in each record, as in "id,puzzle,answer". A header cannot be told
 * from a title until the lines below it come, so those are held back. Lines that turn out to be no
 * table are passed on. */
#pragma once

#include "read/records.h"
#include "read/source.h"

/* How much a line looks like a header. */
typedef enum {
    SK_HEADER_NONE, /* it starts with a number, as a record may */
    SK_HEADER_WORDS,
    SK_HEADER_FULL,  /* and no heading is empty */
    SK_HEADER_ROLE,  /* one has a role */
    SK_HEADER_ROLES, /* several have, and one is for a grid */
    SK_HEADER_KEYED, /* two are for keys or answers, so that it must not be lost */
} SkHeaderLevel;

typedef struct {
    SkLineSink next;
    SkRecords *records;
    const SkSource *source;

    char separator; /* of the open table, or of the lines that are held; else 0 */
    guint width;
    SkHeaderLevel level;
    bool is_open;
    bool is_framed;
    GPtrArray *names; /* of the columns */
    GStringChunk *strings;
    GArray *roles;
    char *header;

    GPtrArray *held; /* copies of lines */
    size_t held_bytes;
    GString *quoted; /* the lines of a record whose quote is open */
    SkPlace quoted_place;
    char quoted_separator;
    GArray *fields; /* of the line in hand */
} SkTableReader;

void sk_table_reader_init(SkTableReader *reader);
void sk_table_reader_clear(SkTableReader *reader);

void sk_table_reader_take_line(SkTableReader *reader, const SkLine *line);

/* Whether it holds something, or would take the next line for a record. */
static inline bool sk_table_reader_is_busy(const SkTableReader *reader)
{
    return reader->separator || reader->quoted->len;
}

/* Whether the next line is sure to be data, whatever markup it seems to have. */
static inline bool sk_table_reader_wants_raw(const SkTableReader *reader)
{
    return reader->quoted->len ||
           (reader->separator && reader->separator != '|' &&
            reader->level >= (reader->is_open ? SK_HEADER_ROLE : SK_HEADER_ROLES));
}

/* Ends the table, or passes on what was held. */
void sk_table_reader_end(SkTableReader *reader);
