/* Every record is one entry. This walks a surveyed tree, and makes entries by its tables' roles. */
#pragma once

#include "read/fields.h"

typedef struct {
    const SkContext *context;
    SkSink next;
    GArray *finds;      /* of the value in hand */
    const char *header; /* of the table */
    SkTitle title;
    bool stopped; /* a limit was passed */
} SkCollector;

/* Passes on the entries of a value that stands outside all others. */
void sk_collect(SkCollector *collector, const SkNode *value);
