/* Rules as a file states them: words, a map of regions, and cages. They may come before the grid
 * that gives their size, so they are gathered here with their lines, and checked against it. */
#pragma once

#include "read/find.h"

typedef enum {
    SK_STATED_WORDS,
    SK_STATED_REGIONS,
    SK_STATED_CAGES,
    SK_STATED_KINDS,
} SkStatedKind;

/* All zeros states nothing. */
typedef struct {
    gint64 line[SK_STATED_KINDS]; /* where each kind begins, or 0 */
    SkRules rules;                /* as for a 9×9, and without the regions */
    uint8_t labels[SK_CELLS];     /* of the regions, one after another */
    int label_count;
    int map_width;
    gint64 cage_line[SK_CELLS];
    SkCause cause; /* the first thing that made no sense */
    gint64 cause_line;
} SkStated;

/* Takes one line: some words, some of the map, or a cage. */
void sk_stated_add(SkStated *stated, SkStatedKind kind, SkSpan text, gint64 line);

/* Whether the text is nothing but a map of regions in letters, or nearly. */
bool sk_is_region_map(SkSpan text);

/* The size that the rules imply where there is no grid. */
int sk_stated_size(const SkStated *stated);

/* Adds the rules to the find's board, or else gives it a cause. Unless they may be `unfinished`,
 * rules that are not sound are a cause too. */
void sk_stated_apply(const SkStated *stated, bool unfinished, SkFind *find);

/* Sets the rules that words such as "diagonals,windows" name, and leaves the rest as they are.
 * Returns NULL, or a printable cause, which the caller frees. */
char *sk_read_rule_words(const char *words, SkRules *rules);
