/* The last step: finds become entries, with their causes in words and their source text. On the
 * way, [Puzzle] and [State] join up, and so do nine lines of pencil marks. */
#pragma once

#include "read/fields.h"
#include "read/reader.h"
#include "read/sections.h"

typedef struct {
    SkReaderOptions options;
    GArray *outer; /* if set, finds go there in place of the callback */
    gint64 count;
    gint64 grids;

    SkSections sections;
    SkFind game; /* an ID that waits for its solution */
    SkFind waiting[SK_SIZE];
    int marks_waiting;
    SkGrid puzzle;  /* the last grid that was called a puzzle, and had no answer */
    gint64 puzzles; /* how many such came in a row */

    GString *header;
    GString *source; /* the input from `source_start` up to `position`, if it is to be kept */
    guint64 source_start;
    guint64 position;
    const char *line_end;
} SkEntries;

/* Notes the next line of the input, or a piece of one, and returns its place. */
SkPlace sk_entries_keep(SkEntries *entries, gint64 number, SkSpan text, bool goes_on);
/* Forgets the lines from that place on, so that others can stand for them. */
void sk_entries_rewind(SkEntries *entries, SkPlace place);

void sk_entries_take(SkEntries *entries, const SkFind *find);
void sk_entries_warn(const SkEntries *entries, gint64 line, const char *message);
void sk_entries_take_board(void *entries, const SkFind *find);
void sk_entries_finish(SkEntries *entries);

/* Whether the 81 cells could be the candidates of one row, with each digit in its own place. */
bool sk_may_be_pencil_marks(const SkGrid *grid);
