/* Lists and objects in the style of JSON, Python or C, over any number of lines. One lenient parser
 * serves them all, because a strict one would refuse most of what people paste, and could not
 * stream. */
#pragma once

#include "read/records.h"

enum {
    SK_LIST_DEPTH_MAX = 64,
};

typedef struct {
    SkRecords *records;
    /* Takes a list of a few cells that stands by itself, as one row of a grid may. */
    void (*take_row)(void *data, const SkNode *row, bool is_in_prose);
    void *data;

    SkNode *open[SK_LIST_DEPTH_MAX];
    int depth;
    SkNode *headings;   /* a list that names the values of the lists after it, or NULL */
    int headings_depth; /* of those */
    SkFault fault;      /* that ends the reading */
    bool goes_on;       /* the line is a long one */
    int words_before;   /* with several, as in "Row 2 lacks [1, 2, 3, 6]", it may be prose */
    bool in_comment;
    bool after_comma;
    char quote; /* of a string that goes on in the next piece */
    SkPlace string_place;
    GString *string;
    GString *key; /* of the next value */
    SkPlace key_place;
} SkLists;

/* The bracket that starts a list, as opposed to one in a title; or NULL. */
const char *sk_lists_find_start(const SkLine *line);

static inline bool sk_lists_are_open(const SkLists *lists)
{
    return lists->depth || lists->goes_on;
}

/* `start` is from sk_lists_find_start(), or NULL while a list is open. The line's place must be
 * that of its simplified text. */
void sk_lists_take_line(SkLists *lists, const SkLine *line, const char *start);

/* Whether the line is the next of several lines of JSON, though the last one never ended. */
bool sk_lists_are_cut_short(const SkLists *lists, const SkLine *line);

/* Passes on the values so far of an outermost list, if they are records or grids. */
void sk_lists_pause(SkLists *lists);

/* Closes what is open. Returns the line of a list that was never closed, or 0. */
gint64 sk_lists_finish(SkLists *lists, guint64 position);

/* Frees what is open, and passes nothing on. */
void sk_lists_abandon(SkLists *lists);
