/* Lists in the style of JSON, Python or C, over any number of lines. An innermost list of about
 * nine values is a row, and one of 81 a grid; a string may hold either. */
#pragma once

#include "text/reading/runs.h"

enum {
    SK_LIST_DEPTH_MAX = 64,
};

typedef struct {
    gint64 line;
    bool is_object; /* it has keys */
    bool is_leaf;   /* it has held only single values so far */
    gint64 cells;   /* single values that could be cells */
    gint64 rows;
    gint64 grids; /* written as strings */
} SkList;

/* Zero it, then set the first two members. */
typedef struct {
    SkRuns *runs;
    SkSink sink;

    SkList open[SK_LIST_DEPTH_MAX + 1]; /* open[0] stands for the text outside all lists */
    int depth;
    bool too_deep;
    bool in_comment;
    bool after_comma;
    SkRow values; /* of the innermost list */
    SkGrid grid;  /* the same values, for when there are 81 */
    /* Grids in strings wait here until it is known whether they are a puzzle and its answer. */
    SkHeldEntry waiting[2];
} SkLists;

/* The bracket that starts a list, as opposed to one in a title; or NULL. */
const char *sk_lists_find_start(const char *line);

bool sk_lists_are_open(const SkLists *lists);
void sk_lists_read(SkLists *lists, const char *text, gint64 line);

/* Something else is about to be reported: passes on the grids that were waiting. */
void sk_lists_interrupt(SkLists *lists);

/* Returns the line of a list that was never closed, or 0. */
gint64 sk_lists_finish(SkLists *lists);

void sk_lists_clear(SkLists *lists);
