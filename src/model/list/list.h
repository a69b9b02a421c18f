/* The list of results for many grids: a GListModel of SkResult, sorted and filtered. It fills in
 * the background, on every core: it reads the files in order, and judges the rows.
 * A row is an entry's place in `rows`; a position is its place in `order`. It emits "changed", from
 * the main loop, when outcomes or progress do, for which there is no "items-changed". */
#pragma once

#include "model/list/order.h"

#define SK_NO_POSITION G_MAXUINT

G_DECLARE_FINAL_TYPE(SkResult, sk_result, SK, RESULT, GObject)

struct _SkResult {
    GObject parent;
    guint row;
};

typedef struct {
    guint grades[SK_GRADE_UNKNOWN + 1]; /* how many rows have each */
    guint unread;                       /* files */
    double done;                        /* from 0 to 1 */
    bool running;
} SkProgress;

G_DECLARE_FINAL_TYPE(SkList, sk_list, SK, LIST, GObject)

struct _SkList {
    GObject parent;
    SkRows *rows;  /* whoever changes them calls sk_list_rejudge() */
    GArray *order; /* the rows that are listed, as guint32 */
    SkArrangement arrangement;
    SkProgress progress;

    GHashTable
        *awaited;    /* of a recovered draft: corrections that have not met their rows, by key */
    guint caught_up; /* rows that have been compared with them */

    /* The rest is its own. */
    GPtrArray *files;  /* after the first */
    GHashTable *early; /* collections that are read but wait for an earlier one, by file number */
    guint next_to_read, next_to_add, next_to_judge;
    SkBoard reread_with;  /* the puzzle with which the files of damaged rows are read again */
    guint next_to_reread; /* a row */
    guint readers, judges;
    GCancellable *reading, *judging, *arranging; /* NULL while stopped */
    bool order_outdated;                         /* the rows have changed since arranging began */
    guint timer;
};

/* What was opened holds the first file, and `more` after it, which may be none. */
SkList *sk_list_new(GPtrArray *opened, SkCollection *first, GPtrArray *more);

/* SK_NO_POSITION if the row is filtered out. */
guint sk_list_find(const SkList *self, guint row);

/* The order follows a moment later, from a worker. */
void sk_list_arrange(SkList *self, const SkArrangement *arrangement);

void sk_list_stop(SkList *self);
void sk_list_resume(SkList *self);
void sk_list_rejudge(SkList *self);

/* Whether all that was started has ended, sorting included. */
bool sk_list_is_settled(const SkList *self);
