/* Draws a puzzle of any kind, in the ways that publishers and apps do. */
#pragma once

#include "drawing.h"

typedef enum {
    DECOR_NONE,
    DECOR_SHADED_BOXES,
    DECOR_SHADED_CLUES,
    DECOR_CURSOR, /* with its row, column and box */
} Decor;

/* Lengths are shares of a cell. */
typedef struct {
    Look look;
    unsigned thin_line, shading;
    double thin, thick; /* they may be equal, if the regions are tinted */
    bool tinted_regions, tinted_cages, ruled_diagonals;
    double inset, dash; /* of the cages' outlines; a dash of 0 is a solid line */
    double sum_size;
    const char *font;
    Decor decor; /* which is no rule */
} Style;

/* One in which the rules can be seen, for paper or for a screen. */
Style random_style(GRand *rand, const SkRules *rules, bool paper);

cairo_surface_t *draw_puzzle(GRand *rand, const SkBoard *board, const Style *style);

/* Askew, curled and shadowed, at one size or another. */
Camera random_camera(GRand *rand);
