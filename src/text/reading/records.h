/* Tables with a grid on each line, as in "id,puzzle,answer". There a line that lacks its grid is a
 * damaged entry; anywhere else it would be a title. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct {
    int fields;
    int grids;     /* fields of 81 characters */
    int fragments; /* shorter fields that hold only cells, a row's worth or more */
    bool is_empty;
} SkRecord;

/* Zero it to start. */
typedef struct {
    SkRecord table; /* the shape of its lines; no fields if there is no table */
    guint header;   /* a hash of the line above it, which joined files repeat */
} SkRecords;

/* Both take each line up to its end, and return a cause if it is damaged, or NULL. */
const char *sk_records_take_grid(SkRecords *records, const char *line);
const char *sk_records_take_other(SkRecords *records, const char *line);
