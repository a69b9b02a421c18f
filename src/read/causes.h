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
    /* These go with a `text`. */
    SK_FAULT_STRAY,
    SK_FAULT_ROUNDED,
    SK_FAULT_PROGRAM,
    SK_FAULT_RULE_WORD,
    SK_FAULT_REGION_LABEL,
    SK_FAULT_CAGE,
    SK_FAULT_CELL_OUTSIDE,
    SK_FAULT_CELL_TWICE,

    SK_FAULT_RULES,
    SK_FAULT_BIG_DIGIT,
    SK_FAULT_MAP_SIZE,
    SK_FAULT_GAME_ID,
    SK_FAULT_TWO_SIZES,
    SK_FAULT_PENCIL_MARKS,
    SK_FAULT_NULL_AND_ZERO,
    SK_FAULT_SPACE,
    SK_FAULT_LABELS,
    SK_FAULT_UNEVEN_GROUPS,
    SK_FAULT_MANY_GRIDS,
    SK_FAULT_THIRD_GRID,
    SK_FAULT_LINK,
    SK_FAULT_MOVES,
    SK_FAULT_NO_GRID,
    SK_FAULT_HALF_A_PAIR,
    SK_FAULT_UNPAIRED,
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
    char text[28];
} SkCause;

SkCause sk_cause_with_text(SkFault fault, SkSpan text);

/* For a count of cells other than 81. Some counts betray another kind of puzzle. */
SkCause sk_cause_for_count(size_t cells);

/* Printable. The caller frees it. */
char *sk_cause_describe(const SkCause *cause, const SkRules *rules);
