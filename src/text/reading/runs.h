/* Decides where, in a run of rows, one grid ends and the next begins. It goes by the gaps: a
 * grid does not end at a narrower gap than it has inside. */
#pragma once

#include "text/reading/entry.h"
#include "text/reading/row.h"

enum {
    SK_RUN_LOOKAHEAD = 32,
};

/* Zero it, then set the first two members. */
typedef struct {
    SkSink sink;
    bool interactive;

    SkRow rows[SK_RUN_LOOKAHEAD];
    int count;
    int gap; /* since the last row */
    /* The last grid waits here while rows may yet be left over after it. */
    SkHeldEntry held;
    int held_gap; /* the widest inside it */
    bool held_in_bands;
} SkRuns;

void sk_runs_add_row(SkRuns *runs, const SkRow *row);
void sk_runs_add_gap(SkRuns *runs);

/* No grid reaches across this point. */
void sk_runs_end(SkRuns *runs);

bool sk_runs_between_grids(const SkRuns *runs);
void sk_runs_clear(SkRuns *runs);
