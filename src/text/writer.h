/* Boards as text. The reader gives back the same board from each layout. */
#pragma once

#include "core/board.h"

#include <glib.h>

typedef enum {
    SK_LAYOUT_ROWS, /* nine rows: what Save writes */
    SK_LAYOUT_LINE, /* one line, for other solvers */
    SK_LAYOUT_TABS, /* tab-separated cells, for a spreadsheet */
} SkLayout;

/* The caller frees the result. */
char *sk_write_board(const SkBoard *board, SkLayout layout);

/* Appends 81 characters, with "." for a blank. */
void sk_append_cells(GString *text, const SkGrid *grid);

/* Whether `bytes` hold nothing that saving `board` over them would lose. */
bool sk_is_saved_form(const SkBoard *board, const char *bytes, size_t length);
