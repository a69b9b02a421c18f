/* Boards as text: format 1 for a plain 9x9, and format 2 for any other.
 * The reader gives back the same board from each layout. */
#pragma once

#include "core/board.h"

#include <glib.h>

typedef enum {
    SK_LAYOUT_ROWS, /* rows: what Save writes */
    SK_LAYOUT_LINE, /* one line, for other solvers; rows where a line cannot hold the rules */
    SK_LAYOUT_TABS, /* tab-separated cells, for a spreadsheet */
} SkLayout;

/* The caller frees the result. */
char *sk_write_board(const SkBoard *board, SkLayout layout);

/* Appends a character for each cell that the rules have, with "." for a blank. */
void sk_append_cells(GString *text, const SkGrid *grid, const SkRules *rules);

/* What stands for the cell's region in a file and in sentences; "." if it has none. */
char sk_region_letter(const SkRules *rules, int cell);

/* Whether `bytes` hold nothing that saving `board` over them would lose. */
bool sk_is_saved_form(const SkBoard *board, const char *bytes, size_t length);
