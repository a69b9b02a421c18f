/* An argument as plain data, from which words/reasons.h makes sentences and marks. */
#pragma once

#include "core/units.h"

enum {
    SK_MAX_STEPS = 64,
};

typedef enum {
    SK_RULE_LAST_DIGIT, /* the cell has one candidate left */
    SK_RULE_LAST_PLACE, /* the digit has one place left in the unit */
    SK_RULE_LOCKED,     /* the digit's places in the unit all lie in the cover */
    SK_RULE_SUBSET,     /* two to four cells of the unit hold just that many digits */
    SK_RULE_FISH,       /* two to four lines hold the digit in just that many cover lines */
    SK_RULE_CAGE,       /* no way to fill the cage uses those digits there */
    SK_RULE_REST,       /* nor any way to fill what the cages inside a unit leave of it */
    SK_RULE_TRIAL,      /* with the digit placed, the inner steps come to a dead end */
} SkRule;

/* A set of digits for each cell; see sk_digit_bit(). */
typedef struct {
    uint16_t cell[SK_CELLS];
} SkNotes;

/* A cell with no digit left, or else a digit with no place left in a unit. */
typedef struct {
    int cell; /* -1 for the second kind */
    SkUnit unit;
    int digit;
} SkDeadEnd;

typedef struct {
    SkRule rule;

    /* The result. LAST_DIGIT and LAST_PLACE put `digit` in `cell`, and remove nothing. The others
     * remove candidates: a TRIAL just `digit` from `cell`. */
    int cell;
    int digit; /* also the digit of LOCKED and FISH */
    SkNotes removed;

    /* The pattern. */
    SkUnit unit;     /* where to look; not for LAST_DIGIT. Of a FISH, only the kind counts. */
    SkUnit cover;    /* LOCKED: the unit that loses the digit elsewhere */
    SkCells cells;   /* the cells that must take its digits; of a sum, all that are empty */
    unsigned digits; /* those digits; none if a sum cannot be made */
    SkNotes pattern; /* which of them each of those cells may take */
    bool hidden;     /* SUBSET: the digits fit only these cells, rather than the reverse */
    int total;       /* CAGE and REST: what the cage, or the rest of the unit, adds up to */

    /* TRIAL: the `inner` steps that follow it in the array are its own, and none of them is a
     * trial. So the next step of the same level is at `step + 1 + step->inner`. */
    int inner;
    SkDeadEnd dead_end;

    /* The filled cells, given or placed by earlier steps, that the pattern or dead end rests on. */
    SkCells premises;
} SkStep;

/* Each step follows from those before it, and none can be left out. */
typedef struct {
    SkRules rules;
    SkGrid start;      /* the clues and the entries that are right */
    SkCells set_aside; /* the other entries, whose cells count as empty */
    int cell;          /* the wrong digit, or the one that the hint's last step places */
    int digit;
    int count; /* 0 if `start` rules the wrong digit out at once */
    SkStep steps[SK_MAX_STEPS];
} SkArgument;
