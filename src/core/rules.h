/* The rules of one puzzle, as a plain value: its size, its regions, its diagonals and windows, and
 * its cages. All zeros is the plain 9x9, and a board that is copied takes its rules along.
 *
 * A smaller grid sits top left in the 81 cells, so a cell is always row * 9 + column. Only typing
 * order, input and output count cells one after another; see sk_rules_cell_at(). */
#pragma once

#include "core/cells.h"

enum {
    SK_SMALLEST_SIZE = 4,
    SK_LARGEST_SUM = 45,
};

typedef struct {
    uint8_t size;    /* 4-8, or 0 for 9; go through sk_rules_size() and sk_rules_of_size() */
    bool tall_boxes; /* 3 rows by 2 columns in a 6x6, and 4 by 2 in an 8x8 */
    bool diagonals;
    bool windows;
    bool jigsaw; /* `region` takes the place of the boxes */
    uint8_t cage_count;
    uint8_t region[SK_CELLS]; /* from 1; 0 for a cell that has none yet */
    uint8_t cage[SK_CELLS];   /* from 1, in the order of their first cells; 0 outside any */
    uint8_t sum[SK_CELLS];    /* of the cage of that number less one; 0 if it has none yet */
} SkRules;

typedef enum {
    SK_RULES_SOUND,
    SK_RULES_NO_BOXES,    /* a 5x5 or a 7x7 without regions */
    SK_RULES_TALL_BOXES,  /* where there are no oblong boxes to stand on end */
    SK_RULES_WINDOWS,     /* in a grid smaller than 9x9 */
    SK_RULES_NO_REGION,   /* the `cells` are in no region */
    SK_RULES_REGION_SIZE, /* the `cells` are a region, but not as many as a row has */
    SK_RULES_NO_SUM,      /* the `cells` are a cage without a sum */
} SkRulesFaultKind;

typedef struct {
    SkRulesFaultKind kind;
    SkCells cells;
} SkRulesFault;

static inline int sk_rules_size(const SkRules *rules)
{
    return rules->size ? rules->size : SK_SIZE;
}

static inline int sk_rules_cell_count(const SkRules *rules)
{
    return sk_rules_size(rules) * sk_rules_size(rules);
}

/* The cell at a place in reading order, and the reverse. */
static inline int sk_rules_cell_at(const SkRules *rules, int index)
{
    return index / sk_rules_size(rules) * SK_SIZE + index % sk_rules_size(rules);
}

static inline int sk_rules_index_of(const SkRules *rules, int cell)
{
    return cell / SK_SIZE * sk_rules_size(rules) + cell % SK_SIZE;
}

static inline bool sk_rules_has_cell(const SkRules *rules, int cell)
{
    return cell / SK_SIZE < sk_rules_size(rules) && cell % SK_SIZE < sk_rules_size(rules);
}

/* The 9x9 with boxes and nothing else. */
static inline bool sk_rules_are_plain(const SkRules *rules)
{
    return !(rules->size | rules->tall_boxes | rules->diagonals | rules->windows | rules->jigsaw |
             rules->cage_count);
}

/* Rows, columns and boxes only. */
SkRules sk_rules_of_size(int size);

bool sk_rules_equal(const SkRules *a, const SkRules *b);

/* Adds what `more`, of the same size, has beyond plain boxes. Where both have regions or cages,
 * those of `more` stand. The result may not be sound. */
void sk_rules_add(SkRules *rules, const SkRules *more);

/* The first thing that makes the rules senseless or unfinished. Only sound rules may be judged
 * by. Cages that cannot be filled are no fault here: like clashing clues, they have no solution. */
SkRulesFault sk_rules_find_fault(const SkRules *rules);

SkCells sk_rules_cells(const SkRules *rules);

/* The cell's region or box, from 1; 0 if it has none. Boxes go in reading order. */
int sk_rules_region_of(const SkRules *rules, int cell);
SkCells sk_rules_region_cells(const SkRules *rules, int region);

/* Cells with the same label, which is any byte but 0, become a region. Regions are numbered as
 * they first appear, and those that are just boxes are kept as boxes. */
void sk_rules_set_regions(SkRules *rules, const uint8_t label[SK_CELLS]);

/* Diagonal 0 starts top left, and 1 top right. Windows are 0-3, in reading order. Each is empty
 * unless the rules have it. */
SkCells sk_rules_diagonal_cells(const SkRules *rules, int diagonal);
SkCells sk_rules_window_cells(const SkRules *rules, int window);

/* Cages count from 1, as in `cage`. */
SkCells sk_rules_cage_cells(const SkRules *rules, int cage);

static inline int sk_rules_cage_sum(const SkRules *rules, int cage)
{
    return rules->sum[cage - 1];
}

/* Makes the cells a cage, with a sum of 0-255. Any cage that had one of them is removed. */
void sk_rules_add_cage(SkRules *rules, SkCells cells, int sum);

/* Removes each cage that has one of the cells. */
void sk_rules_remove_cages(SkRules *rules, SkCells cells);
