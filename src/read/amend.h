/* Holds the last grid back, for what may stand below it: a map of its regions, Simple Sudoku's
 * moves, or eight more lines that make it pencil marks. */
#pragma once

#include "read/find.h"

typedef struct {
    SkSink next;
    gint64 grids; /* that have come so far */
    int count;
    SkFind held[SK_SIZE]; /* more than one only if all may be pencil marks */
    bool has_regions;     /* for a 5×5 or a 7×7, from elsewhere; without them it is no grid */
    bool has_moves;
    SkCause unchecked;      /* rules that a title has stated, for the grids below it */
    char map[2 * SK_CELLS]; /* letters that may be one, with a line break after each row */
    size_t map_length;
    size_t map_width;
    SkPlace map_place;
    gint64 map_line; /* the last */
} SkAmend;

void sk_amend_add_find(void *amend, const SkFind *find);

/* Whether the line looks like one of Simple Sudoku's moves. */
bool sk_line_is_move(const SkLine *line);
/* False if it is only a title. */
bool sk_amend_add_move(SkAmend *amend, const SkLine *line);

/* Looks at a title. True if that has turned out to be part of a map. */
bool sk_amend_add_title(SkAmend *amend, const SkLine *line);

void sk_amend_flush(SkAmend *amend);

/* Whether the 81 cells could be the candidates of one row, with each digit in its own place. */
bool sk_may_be_pencil_marks(const SkGrid *grid);
