/* Everything that can be found out about a board, as plain data. */
#pragma once

#include "core/board.h"
#include "core/repair.h"
#include "core/slips.h"
#include "core/validator.h"

/* Steps for each search of a diagnosis. docs/performance.md says what they cost and reach. */
enum {
    SK_BUDGET_QUICK = 2000, /* fits between two frames */
    SK_BUDGET_FULL = 300000,
};

typedef enum {
    SK_STATUS_SOLVED,
    SK_STATUS_UNFINISHED, /* can be completed */
    SK_STATUS_WRONG,      /* cannot */
    SK_STATUS_BAD_CLUES,  /* the clues and the rules alone have no solution */
    SK_STATUS_UNKNOWN,    /* no rule is broken, and the budget ran out */
    SK_STATUS_UNSURE,     /* never a diagnosis: it depends on how a picture is read */
} SkStatus;

/* Rules that the puzzle does not state, but seems to be meant for. */
typedef struct {
    bool diagonals;
    bool windows;
} SkSuggestion;

static inline bool sk_suggests_rules(SkSuggestion suggestion)
{
    return suggestion.diagonals || suggestion.windows;
}

/* Of the board with its clues filled in. Here and below, cages count as clues. */
typedef struct {
    SkStatus status;
    SkValidation validation;
    bool has_puzzle;
    SkSolutions solutions;  /* of the clues if there are any, else of the grid as it stands */
    SkGrid solution;        /* of the clues if they have exactly one, else empty */
    SkCells overwritten;    /* clues that the grid does not keep */
    SkCells impossible;     /* entries that no solution of the clues holds */
    SkRepairs repairs;      /* one of size 0 if nothing must change */
    SkSlip slip;            /* a copying error that explains more simply than the repairs */
    SkSuggestion suggested; /* with these too, the several solutions would be one */
    bool gave_up;           /* more budget might tell more */
} SkDiagnosis;

/* Each of its searches gets the whole budget. The rules must be sound. */
void sk_diagnose_within(const SkBoard *board, SkBudget budget, SkDiagnosis *diagnosis);
void sk_diagnose(const SkBoard *board, long steps, SkDiagnosis *diagnosis);

/* What a diagnosis has as `suggested`, for those who need no more of it. */
SkSuggestion sk_suggest_rules(const SkBoard *board, SkBudget budget);

/* The cells in which two solutions of the clues differ: few cells, and with the answer as one of
 * the two if it can be completed. False if there are not two, or the budget ran out. */
bool sk_find_ambiguity(const SkBoard *board, SkBudget budget, SkCells *differing);
