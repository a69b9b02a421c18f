/* Values wait here until enough has been read to settle their roles, and then become entries. */
#pragma once

#include "read/collect.h"

typedef struct {
    /* Called before a value is added: ends what came before it, and gives its title. */
    void (*begin)(void *data, SkTitle *title);
    void *data;

    SkFields fields;
    SkCollector collector;
    SkNode waiting; /* its children */
    size_t weight;  /* of all nodes */
    bool is_settled;
} SkRecords;

void sk_records_init(SkRecords *records, const SkContext *context, SkSink next);
void sk_records_clear(SkRecords *records);

/* Takes over a value that stands outside all others. It may still be open. */
void sk_records_add(SkRecords *records, SkNode *value);

/* The records from here on have other fields. With a `heading`, they are the lines of a table, and
 * it is taken over: a record with an empty field for each column, or none without a header. */
void sk_records_start_anew(SkRecords *records, SkNode *heading, const char *header);

/* Passes on the entries of all the values that have ended. */
void sk_records_flush(SkRecords *records);

/* Whether so much waits that `open` must be split, before another value is added to it. */
bool sk_records_are_full(const SkRecords *records, const SkNode *open, guint64 position, int depth);

/* Uses up all that has ended in the last value, which is open; `open` is its innermost part. */
void sk_records_split(SkRecords *records, SkNode *open);
