/* Why something that is nearly a grid is none. All the words for that are in this module. */
#pragma once

#include "core/rules.h"
#include "read/tokens.h"

typedef enum {
    SK_FAULT_NONE,
    /* These go with a `count`. */
    SK_FAULT_CELLS,
    SK_FAULT_LIST_CELLS,
    SK_FAULT_LOST_ZEROS,
    SK_FAULT_ROW_WIDTH, /* and a `row` */
    SK_FAULT_ROWS,
    SK_FAULT_ROWS_LEFT_OVER,
    SK_FAULT_OTHER_SIZE,
    SK_FAULT_BIG_DIGIT,
    /* These go with a `text`. */
    SK_FAULT_STRAY,
    SK_FAULT_ROUNDED,
    SK_FAULT_PROGRAM,
    SK_FAULT_NOT_AN_ANSWER,
    SK_FAULT_EMPTY_FIELD,
    SK_FAULT_UNCHECKED,
    SK_FAULT_RULE_WORD,
    SK_FAULT_REGION_LABEL,
    SK_FAULT_CAGE,
    SK_FAULT_CELL_OUTSIDE,
    SK_FAULT_CELL_TWICE,
    /* These go with `fields`. */
    SK_FAULT_WHICH_ANSWER,
    SK_FAULT_WHICH_PUZZLE,
    SK_FAULT_NO_SUCH_FIELD, /* and a `text` */

    SK_FAULT_RULES,
    SK_FAULT_MAP_SIZE,
    SK_FAULT_LONE_MAP,
    SK_FAULT_GAME_ID,
    SK_FAULT_TWO_SIZES,
    SK_FAULT_TWO_RULES,
    SK_FAULT_PENCIL_MARKS,
    SK_FAULT_NULL_AND_ZERO,
    SK_FAULT_FIFTEEN_DIGITS,
    SK_FAULT_SPACE,
    SK_FAULT_LABELS,
    SK_FAULT_UNEVEN_GROUPS,
    SK_FAULT_MANY_GRIDS,
    SK_FAULT_LINK,
    SK_FAULT_MOVES,
    SK_FAULT_NO_GRID,
    SK_FAULT_NO_ANSWER,
    SK_FAULT_NO_PUZZLE,
    SK_FAULT_HALF_A_PAIR,
    SK_FAULT_UNPAIRED,
    SK_FAULT_TOO_MANY,
    SK_FAULT_LATE_ANSWER,
    SK_FAULT_LATE_PUZZLE,
    SK_FAULT_CUT_SHORT,
    SK_FAULT_SURPLUS,
    SK_FAULT_OPEN_QUOTE,
    SK_FAULT_MIXED_LIST,
    SK_FAULT_NESTED_CELLS,
    SK_FAULT_TOO_DEEP,
    SK_FAULT_TOO_LONG,
    SK_FAULT_BINARY,
    SK_FAULT_RICH_TEXT,
    SK_FAULT_EMPTY_SECTION,
    SK_FAULT_NOTHING,
} SkFault;

typedef struct {
    SkFault fault;
    int count;
    int row;
    char text[44];
    const char *fields; /* their names, with a line break between */
} SkCause;

SkCause sk_cause_with_text(SkFault fault, SkSpan text);

/* For a count of cells that makes no grid. Some counts betray another kind of puzzle. */
SkCause sk_cause_for_count(size_t cells);

/* Printable; the caller frees it. `rules` are those of the grid, as far as they are known. */
char *sk_cause_describe(const SkCause *cause, const SkRules *rules);
