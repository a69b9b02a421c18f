/* Formats 1 and 2: the sections of one board become one find. Finds outside them pass through. */
#pragma once

#include "read/stated.h"

enum {
    SK_SECTION_GRIDS = 2, /* the puzzle and the state */
};

/* The sections of rules that stand together. */
typedef struct {
    SkStated stated;
    unsigned kinds; /* a bit for each that has had its heading */
    SkPlace place;
} SkRuleSections;

typedef struct {
    SkSink next;
    bool unfinished; /* rules may be */

    int section;     /* in force */
    SkPlace heading; /* of a section that is still to have its grid */
    SkFind grid[SK_SECTION_GRIDS];
    bool has_grid[SK_SECTION_GRIDS];
    SkRuleSections rules;
    SkRuleSections later; /* below the grids: theirs, unless another board follows */
    bool had_puzzle;
    GArray *foreign; /* finds under headings that are not ours, while a [Puzzle] may yet come */
} SkSections;

/* The word of a line such as "[Puzzle]", if it is one. */
bool sk_sections_is_heading(const SkLine *line, SkSpan *word);
bool sk_sections_is_ours(SkSpan word);
/* False if it is only a title. */
bool sk_sections_begin(SkSections *sections, SkSpan word, SkPlace place);

/* Whether the section in force holds no grids, so that its lines go to sk_sections_add_line(). */
bool sk_sections_want_lines(const SkSections *sections);
void sk_sections_add_line(SkSections *sections, const SkLine *line);

void sk_sections_add_find(void *sections, const SkFind *find);

/* Whether a find would pass straight through. */
bool sk_sections_are_idle(const SkSections *sections);

/* Passes on all that waits. Short of the `end`, that is only a board that has its state. */
void sk_sections_flush(SkSections *sections, bool end);
