/* The one judgement of an entry, small enough to keep for every entry of a large file.
 * Whatever lists, counts or filters entries goes by this. */
#pragma once

#include "core/diagnosis.h"

enum {
    SK_WRONG_UNKNOWN = -1,
};

typedef struct {
    SkCells wrong_cells; /* the first of the smallest repairs */
    int8_t wrong;        /* how many; SK_WRONG_UNKNOWN for bad clues, or if the search gave up */
    uint8_t status;      /* an SkStatus */
    int8_t solutions;    /* an SkSolutions, as in SkDiagnosis */
    uint8_t blanks;      /* with the clues filled in */
    uint8_t slip;        /* an SkSlipKind */
    uint8_t slip_cell;   /* the likeliest, if there is a slip */
    SkSuggestion suggested;
    bool has_puzzle : 1;
    bool has_cages : 1;
    bool slip_in_clues : 1;
    bool proved : 1;  /* no solution of the clues holds any wrong cell; else they are a guess */
    bool certain : 1; /* no other repair is as small */
    bool other_puzzle : 1; /* the grid follows the rules, but does not keep the clues */
    bool untouched : 1;    /* it has no digit but clues, or none at all */
    bool gave_up : 1;      /* more budget might tell more */
} SkOutcome;

/* The diagnosis must be of this board. */
SkOutcome sk_outcome_of(const SkBoard *board, const SkDiagnosis *diagnosis);

/* For a picture with open questions: nothing is known but how many cells are empty. */
SkOutcome sk_outcome_unsure(const SkBoard *board);

/* Diagnoses the board, and keeps only the outcome. */
SkOutcome sk_judge(const SkBoard *board, SkBudget budget);
