/* Draws Sudokus as a screen shows them and as a camera sees them, the same way every time. */
#pragma once

#include "picture/picture.h"

#include <cairo.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cairo_surface_t, cairo_surface_destroy)

/* A page is square, and its grid leaves this margin. */
enum {
    PAGE_MARGIN = 90,
    PAGE_GRID = 720,
    PAGE_SIDE = PAGE_GRID + 2 * PAGE_MARGIN,
};

/* Colours are 0xrrggbb. */
typedef struct {
    unsigned paper, line, clue, entry;
    unsigned clue_ground; /* or 0 for the paper's */
    bool bold_clues;
    bool by_hand;    /* the entries and the notes */
    bool notes;      /* in the blank cells */
    bool only_boxes; /* no frame, and no lines between cells */
} Look;

extern const Look newspaper;

/* For pages of other kinds. A digit is drawn for a cell that is a ninth of PAGE_GRID wide. */
cairo_t *start_page(unsigned paper);
void use_colour(cairo_t *cr, unsigned colour);
void draw_digit(cairo_t *cr, GRand *rand, const SkBoard *board, int cell, const Look *look,
                SkPoint at);
cairo_surface_t *finish_page(cairo_t *cr);

/* `board->digits` includes the clues. */
cairo_surface_t *draw_page(const SkBoard *board, const Look *look);

/* A table of `size` cells each way, with a heavy line after every `box`. `symbols` are repeated
 * in a scattered order; '#' is a black square. */
cairo_surface_t *draw_table(int size, int box, const char *symbols);

typedef struct {
    int width, height;
    SkPoint corners[SK_CORNERS]; /* where the grid's appear, from that of row 1, column 1 */
    double curl;                 /* how far the page bows, in cells */
    double shadow;               /* the share of the light that one side loses */
} Camera;

SkPicture *photograph(cairo_surface_t *page, const Camera *camera);
SkPicture *screenshot(cairo_surface_t *page);

/* `type` is one of GdkPixbuf's, such as "jpeg". */
GBytes *encode(const SkImage *image, const char *type);

/* The finished puzzle of data/samples/photo.jpg, with its one mistake. */
SkBoard sample_board(void);

/* That board as a JPEG, in a frame whose shorter side is 3/4 of this. */
GBytes *sample_photo(int height);
