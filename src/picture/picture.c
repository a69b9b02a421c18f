#include "picture/picture.h"

#include "core/validator.h"
#include "picture/entries.h"
#include "picture/find/locate.h"
#include "picture/read/clues.h"
#include "picture/read/doubt.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
    MOST_FAILURES = 5,
    FEW_CELLS = 4,
};

typedef struct {
    SkPictureReading reading;
    const SkFit *fit;
    SkStage stage;
    bool proved; /* by its digits, so that no other outline need be tried */
} Found;

/* Whether the digits keep the rules far better than chance would, mistakes or none. */
static bool looks_like_sudoku(const SkGrid *grid)
{
    SkValidation validation = sk_validate(grid, &(SkRules){0});
    int filled = sk_grid_count_filled(grid);

    /* The smaller sizes have no 9, and the fewer the digits, the fewer clash by chance. */
    return filled >= SK_LEAST_CLUES && memchr(grid->cell, SK_SIZE, SK_CELLS) &&
           sk_cells_count(&validation.clashes) * 200 <= filled * filled;
}

/* Two outlines of one grid may read a few cells differently. Were the rules to choose between
 * those, they could mend a mistake. */
static bool is_same_grid(const SkGrid *a, const SkGrid *b)
{
    int differences = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        differences += a->cell[cell] != b->cell[cell];
    return differences <= FEW_CELLS;
}

static SkPictureReading reading_of(const SkPicture *picture, const SkDigits *digits,
                                   const SkRules *rules)
{
    SkPictureReading reading = {
        .board = {.digits = digits->grid, .clues = sk_find_clues(digits, rules), .rules = *rules},
        .rivals = sk_find_rivals(digits),
        .is_entry = true,
        .grids = 1,
        .mesh = digits->mesh,
    };
    SkQuad outline = sk_mesh_outline(&digits->mesh);

    reading.questions = sk_find_questions(&reading.board, &reading.rivals);
    for (int i = 0; i < SK_CORNERS; i++)
        reading.corners[i] =
            (SkPoint){outline.corner[i].x * picture->full_width / picture->image.width,
                      outline.corner[i].y * picture->full_height / picture->image.height};
    return reading;
}

/* A smudged print can pass for handwriting, and a key has more print to smudge. */
static SkStage stage_of(const SkDigits *digits, const SkBoard *board)
{
    bool whole = sk_grid_count_filled(&board->digits) == sk_rules_cell_count(&board->rules);
    int by_hand = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        by_hand += board->digits.cell[cell] && !board->clues.cell[cell] &&
                   digits->guesses[cell].mark[SK_MARK_HANDWRITTEN] > 0.9F;
    if (by_hand >= (whole ? digits->mesh.size : 2))
        return SK_STAGE_HANDWRITTEN;
    return whole ? SK_STAGE_PRINTED_WHOLE : SK_STAGE_UNFINISHED;
}

static Found *found_at(GArray *found, const SkFit *fit)
{
    for (guint i = 0; i < found->len; i++)
        if (sk_fits_overlap(g_array_index(found, Found, i).fit, fit))
            return &g_array_index(found, Found, i);
    return NULL;
}

/* Clear lines are enough. Where they leave doubt, say between the grid and the grid moved onto a
 * keypad, the digits choose the outline. No digit is changed for it. */
static bool try_fit(const SkPicture *picture, const SkFit *fit, const Found *rival, Found *grid)
{
    SkDigits digits;

    sk_digits_read(&picture->image, &fit->mesh, &digits);
    bool proved = looks_like_sudoku(&digits.grid);
    bool good = sk_digits_are_credible(&digits) && (proved || (!rival && fit->certain)) &&
                !(rival && is_same_grid(&digits.grid, &rival->reading.board.digits));
    if (good) {
        *grid = (Found){reading_of(picture, &digits, &(SkRules){0}), fit, .proved = proved};
        grid->stage = stage_of(&digits, &grid->reading.board);
    }
    sk_image_clear(&digits.sheet);
    return good;
}

static GArray *sorted_readings(const GArray *found)
{
    int count = (int)found->len;
    g_autofree SkPageGrid *grids = g_new(SkPageGrid, found->len);
    GArray *readings = g_array_sized_new(false, false, sizeof(SkPictureReading), found->len);

    for (int i = 0; i < count; i++) {
        const Found *grid = &g_array_index(found, Found, i);
        grids[i] = (SkPageGrid){sk_mesh_outline(&grid->reading.mesh), grid->stage, i};
    }
    int entries = sk_sort_entries(grids, count);
    for (int i = 0; i < count; i++) {
        SkPictureReading reading = g_array_index(found, Found, grids[i].number).reading;
        reading.is_entry = i < entries;
        reading.grids = count;
        g_array_append_val(readings, reading);
    }
    return readings;
}

static bool is_cancelled(const atomic_bool *cancelled)
{
    return cancelled && atomic_load(cancelled);
}

GArray *sk_picture_read(const SkPicture *picture, const atomic_bool *cancelled, GError **error)
{
    g_return_val_if_fail(picture && picture->image.pixels, NULL);
    g_return_val_if_fail(picture->image.width > 0 && picture->image.height > 0, NULL);
    g_return_val_if_fail(picture->full_width > 0 && picture->full_height > 0, NULL);

    g_autoptr(GArray) fits = sk_locate_grids(&picture->image, cancelled);
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(Found));
    int failures = 0;

    for (guint i = 0; i < fits->len && failures < MOST_FAILURES && !is_cancelled(cancelled); i++) {
        const SkFit *fit = &g_array_index(fits, SkFit, i);
        Found *rival = found_at(found, fit), grid;
        if (rival && (rival->proved || !sk_fits_are_rivals(rival->fit, fit)))
            continue;
        if (!try_fit(picture, fit, rival, &grid))
            failures++;
        else if (rival)
            *rival = grid;
        else
            g_array_append_val(found, grid);
    }
    if (is_cancelled(cancelled))
        g_set_error_literal(error, SK_PICTURE_ERROR, SK_PICTURE_ERROR_CANCELLED,
                            _("reading the picture was cancelled"));
    else if (found->len == 0)
        g_set_error_literal(
            error, SK_PICTURE_ERROR, SK_PICTURE_ERROR_NO_GRID,
            _("no Sudoku found in the picture; show the whole grid, sharp and well lit"));
    else
        return sorted_readings(found);
    return NULL;
}

/* A corner may lie outside the picture, but not absurdly far. */
static double reduced(double place, int full_size, int size)
{
    return fmin(fmax(place / full_size, -1), 2) * size;
}

SkPictureReading sk_picture_read_between(const SkPicture *picture, const SkPoint *corners,
                                         const SkRules *rules)
{
    g_return_val_if_fail(picture && picture->image.pixels && corners, (SkPictureReading){0});

    const SkImage *image = &picture->image;
    SkPoint points[SK_CORNERS];
    SkDigits digits;

    for (int i = 0; i < SK_CORNERS; i++)
        points[i] = (SkPoint){reduced(corners[i].x, picture->full_width, image->width),
                              reduced(corners[i].y, picture->full_height, image->height)};
    SkQuad outline = sk_quad_new(points);
    SkMesh mesh = sk_locate_within(image, &outline);
    sk_digits_read(image, &mesh, &digits);
    SkPictureReading reading = reading_of(picture, &digits, rules ? rules : &(SkRules){0});
    sk_image_clear(&digits.sheet);
    return reading;
}

SkImage sk_picture_straighten(const SkPicture *picture, const SkPictureReading *reading)
{
    g_return_val_if_fail(picture && picture->image.pixels && reading, (SkImage){0});
    return sk_mesh_straighten(&reading->mesh, &picture->image, SK_PICTURE_CELL_PIXELS, 0);
}
