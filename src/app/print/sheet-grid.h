/* One grid and its marks, for paper. No mark depends on colour. */
#pragma once

#include "words/report.h"

#include <pango/pangocairo.h>

typedef enum {
    SK_PAPER_CLUE,    /* bold, on grey */
    SK_PAPER_ORIGIN,  /* white on a disc */
    SK_PAPER_CULPRIT, /* ringed */
    SK_PAPER_CLASH,   /* underlined */
    SK_PAPER_POINTED, /* in a dashed ring */
    SK_PAPER_NEW,     /* a small digit in the corner */
    SK_PAPER_MARKS,
} SkPaperMark;

/* Draws the grid with its row and column numbers within (0, 0, side, side). Returns a bit for each
 * mark that it used. */
unsigned sk_sheet_draw_grid(cairo_t *cairo, PangoContext *fonts, const SkBoard *board,
                            const SkMarks *marks, double side);

/* A cell with this mark alone, within (0, 0, side, side), for a key to the marks. */
void sk_sheet_draw_sample(cairo_t *cairo, SkPaperMark mark, double side);

/* An empty layout whose text is `size` points high. The caller owns it. */
PangoLayout *sk_sheet_new_layout(PangoContext *fonts, double size, PangoWeight weight);
