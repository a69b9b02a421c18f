/* The deductions that need no trial, on plain sets of candidates.
 *
 * But for sums they are one idea, seen in different tables. Each item of a table must take one
 * slot, and no two the same. So if n items have only n slots between them, no other item gets
 * those. */
#pragma once

#include "core/reasons/position.h"

enum {
    SK_LARGEST_PATTERN = 4,
    SK_LARGEST_IN_TRIAL = 3, /* more is too much to see while keeping supposed digits in mind */
    SK_LARGEST_REST = 5,     /* of empty cells */
    SK_MAX_MOVES = 400,
};

typedef enum {
    SK_VIEW_CELLS,   /* a unit's cells take digits */
    SK_VIEW_DIGITS,  /* a unit's digits take cells */
    SK_VIEW_ROWS,    /* for one digit, rows take columns */
    SK_VIEW_COLUMNS, /* and columns take rows */
    SK_VIEW_SUM,     /* a sum's cells take digits; the move speaks only of its items and slots */
} SkView;

/* One item with no slot is a dead end. A trial names its cell and digit as LAST_DIGIT does. */
typedef struct {
    uint8_t rule;  /* an SkRule */
    uint8_t view;  /* an SkView */
    uint8_t table; /* the unit or the sum, or for rows and columns the digit less one */
    uint8_t cover; /* LOCKED: the other unit that holds the slots */
    uint16_t items;
    uint16_t slots;
} SkMove;

typedef struct {
    int count;
    SkMove move[SK_MAX_MOVES];
} SkMoves;

static inline bool sk_move_places(SkMove move)
{
    return move.rule <= SK_RULE_LAST_PLACE && move.slots;
}

/* Dead ends, and each move of up to `largest` items that would change something. Each item of a
 * subset or fish has at least `narrowest` slots: 2, or 1 to allow a single among them. */
void sk_find_moves(const SkPosition *position, int narrowest, int largest, SkMoves *moves);

/* The first dead end that sk_find_moves() would list, found much faster. */
bool sk_find_dead_end(const SkPosition *position, SkMove *dead_end);

/* A dead end as an argument has it. */
SkDeadEnd sk_dead_end_of(const SkTables *tables, SkMove move);

SkMove sk_trial_move(int candidate);

/* The candidate at a row and column of the move's table. */
int sk_move_candidate_at(const SkTables *tables, SkMove move, int item, int slot);

/* What a single places, or a trial tries. */
int sk_move_candidate(const SkTables *tables, SkMove move);

/* Whether the pattern, or the dead end, is there in the position. */
bool sk_move_holds(const SkPosition *position, SkMove move);

/* The candidates that must be gone, or in a sum placed, for the move to hold. It may leave out
 * those that are not `relevant`, unless that is NULL. */
SkCandidateList sk_move_needs(const SkPosition *position, SkMove move, const SkNotes *relevant);

/* The live candidates that the move rules out. */
SkCandidateList sk_move_removes(const SkPosition *position, SkMove move);

void sk_move_make(SkPosition *position, SkMove move);
