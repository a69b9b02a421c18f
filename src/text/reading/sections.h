/* Files in sections, as SadMan Sudoku writes them: joins [Puzzle] and [State] into one board. */
#pragma once

#include "text/reading/entry.h"

typedef enum {
    SK_SECTION_NONE,
    SK_SECTION_PUZZLE,
    SK_SECTION_STATE,
    SK_SECTION_OTHER,
} SkSection;

/* Zero it, then set the sink. */
typedef struct {
    SkSink sink;
    SkSection current;
    gint64 empty_line;   /* of a heading that has had no grid yet */
    gint64 skipped_line; /* of the last heading whose section was skipped */
    SkHeldEntry puzzle;
    SkHeldEntry state;
} SkSections;

bool sk_sections_is_heading(const char *text);
void sk_sections_begin(SkSections *sections, const char *heading, gint64 line);
bool sk_sections_in_use(const SkSections *sections);
bool sk_sections_skipping(const SkSections *sections);

/* An SkEntryFunc, through which every entry passes. */
void sk_sections_take(const SkEntry *entry, void *sections);

void sk_sections_finish(SkSections *sections);
void sk_sections_clear(SkSections *sections);
