/* Which rows of a list are listed, and in what order. */
#pragma once

#include "model/list/rows.h"

typedef enum {
    SK_FILTER_ALL,
    SK_FILTER_NO,
    SK_FILTER_NOT_FINISHED,
    SK_FILTER_YES,
    SK_FILTER_DOUBTFUL,
    SK_FILTER_DAMAGED,
} SkFilter;

typedef enum {
    SK_SORT_NONE, /* as they came */
    SK_SORT_NAME,
    SK_SORT_VERDICT,
    SK_SORT_BLANKS,
    SK_SORT_WRONG,
} SkSort;

typedef struct {
    SkFilter filter;
    char search[128]; /* UTF-8 that the name or the note must hold, in any case */
    SkSort sort;
    bool reversed;
} SkArrangement;

/* Whether it lists every row as it came. */
bool sk_arrangement_is_plain(const SkArrangement *arrangement);

/* Slow: for a worker thread. An array of guint32 rows; equal ones keep their order. */
GArray *sk_arrange(const SkRows *rows, const SkArrangement *arrangement, GCancellable *cancellable);
