/* Deduces, and remembers for each fact the steps that it rests on. It always takes next the step
 * whose whole argument is the least effort to follow, as a search for shortest paths does. */
#pragma once

#include "core/reasons/plan.h"

enum {
    SK_LEDGER_LINES = 512,
    SK_LEDGER_INNER_STEPS = 2048,
    SK_EFFORT_STEP = 10, /* of the plainest step; harder ones count for up to three of it */
    SK_EFFORT_ANY = 3 * SK_EFFORT_STEP * SK_MAX_STEPS,
};

/* A set of the ledger's lines. */
typedef struct {
    uint64_t word[SK_LEDGER_LINES / 64];
} SkBasis;

typedef struct {
    SkPlanStep step;
    int first_inner; /* where a trial's steps are kept */
    int effort;      /* of this step alone, or of a trial with its inner steps */
    SkBasis basis;   /* the lines that it rests on, and itself */
} SkLedgerLine;

typedef struct {
    SkBudget budget;
    SkNotes start;  /* what was gone before any step needs no cause */
    SkCells veiled; /* cells whose digit must not be given away by placing it */
    SkLedgerLine line[SK_LEDGER_LINES];
    SkMove inner[SK_LEDGER_INNER_STEPS];
} SkLedger;

/* What the first `lines` of a ledger show. Going on from a copy overwrites the lines after them,
 * so of several copies only the one last used stays good. */
typedef struct {
    SkPosition position;
    int lines;
    int inner_steps;
    uint16_t cause[SK_CANDIDATES]; /* one more than the line that removed or placed it; 0 for the
                                      start */
} SkKnowledge;

typedef struct {
    int candidate;
    int effort;    /* with all that it rests on */
    SkBasis basis; /* the lines from before the trial that it rests on */
    int count;
    SkMove inner[SK_MAX_STEPS];
    SkMove dead_end;
} SkTrial;

static inline bool sk_ledger_is_spent(const SkLedger *ledger)
{
    return ledger->budget.steps <= 0 || sk_budget_is_cancelled(&ledger->budget);
}

/* Deduces without trials until one of `goals` is ruled out, or with NULL until a digit is placed.
 * Returns that line, or -1 if no move or no budget is left. */
int sk_ledger_deduce(SkLedger *ledger, SkKnowledge *knowledge, const SkNotes *goals);

/* Whether placing the live candidate comes to a dead end with less effort than `limit`. */
bool sk_ledger_try(SkLedger *ledger, const SkKnowledge *knowledge, int candidate, int limit,
                   SkTrial *trial);

/* Removes the trial's candidate. Returns its line, or -1 if the ledger is full. */
int sk_ledger_enter_trial(SkLedger *ledger, SkKnowledge *knowledge, const SkTrial *trial);

int sk_ledger_effort(const SkLedger *ledger, const SkBasis *basis);

/* Fills in the steps that lead to a line. False if there are too many. */
bool sk_ledger_plan(const SkLedger *ledger, int line, SkPlan *plan);
