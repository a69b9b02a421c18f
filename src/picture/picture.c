#include "picture/picture.h"

#include "picture/find/locate.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* As the score of a fit. */
#define FAIR_LINES 0.25
#define CLEAR_LINES 0.6

enum {
    MOST_FAILURES = 6,
    FEW_CELLS = 4,
};

typedef struct {
    const SkFit *fit;
    SkMeshReading read;
} Found;

/* Two outlines of one grid may read a few cells differently. Were the rules to choose between
 * those, they could mend a mistake. */
static bool is_same_grid(const SkBoard *a, const SkBoard *b)
{
    int differences = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        differences += a->digits.cell[cell] != b->digits.cell[cell];
    return differences <= FEW_CELLS && sk_rules_equal(&a->rules, &b->rules);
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
static bool is_accepted(const Found *grid, const Found *rival)
{
    if (rival)
        return grid->read.proof == SK_PROOF_ENOUGH &&
               !is_same_grid(&grid->read.reading.board, &rival->read.reading.board);
    return grid->read.proof >= (grid->fit->certain ? SK_PROOF_POSSIBLE : SK_PROOF_ENOUGH);
}

/* Beside a grid that was found, a part of its neighbour must not pass for another. */
static bool is_another_grid(const Found *grid)
{
    return grid->fit->score > (grid->read.proof == SK_PROOF_ENOUGH ? FAIR_LINES : CLEAR_LINES);
}

static GArray *sorted_readings(const GArray *found)
{
    int count = (int)found->len;
    g_autofree SkPageGrid *grids = g_new(SkPageGrid, found->len);
    GArray *readings = g_array_sized_new(false, false, sizeof(SkPictureReading), found->len);

    for (int i = 0; i < count; i++) {
        const Found *grid = &g_array_index(found, Found, i);
        grids[i] = (SkPageGrid){sk_mesh_outline(&grid->read.reading.mesh), grid->read.use, i};
    }
    int entries = sk_sort_entries(grids, count);
    for (int i = 0; i < count; i++) {
        SkPictureReading reading = g_array_index(found, Found, grids[i].number).read.reading;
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

static void read_fits(const SkPicture *picture, const GArray *fits, const atomic_bool *cancelled,
                      GArray *found)
{
    int failures = 0;

    for (guint i = 0; i < fits->len && failures < MOST_FAILURES && !is_cancelled(cancelled); i++) {
        const SkFit *fit = &g_array_index(fits, SkFit, i);
        Found *rival = found_at(found, fit);
        if (rival && (rival->read.proof == SK_PROOF_ENOUGH || !sk_fits_are_rivals(rival->fit, fit)))
            continue;
        Found grid = {fit, sk_read_mesh(picture, &fit->mesh, NULL)};
        if (!is_accepted(&grid, rival) || (!rival && found->len > 0 && !is_another_grid(&grid)))
            failures += !fit->certain || rival;
        else if (rival)
            *rival = grid;
        else
            g_array_append_val(found, grid);
    }
}

static bool has_handwriting(const GArray *found)
{
    for (guint i = 0; i < found->len; i++)
        if (g_array_index(found, Found, i).read.use == SK_USE_HANDWRITTEN)
            return true;
    return false;
}

GArray *sk_picture_read(const SkPicture *picture, const atomic_bool *cancelled, GError **error)
{
    g_return_val_if_fail(picture && picture->image.pixels, NULL);
    g_return_val_if_fail(picture->image.width > 0 && picture->image.height > 0, NULL);
    g_return_val_if_fail(picture->full_width > 0 && picture->full_height > 0, NULL);

    g_autoptr(GArray) fits = sk_locate_grids(&picture->image, cancelled);
    g_autoptr(GArray) found = g_array_new(false, false, sizeof(Found));
    g_autoptr(GArray) more = NULL;

    read_fits(picture, fits, cancelled, found);
    /* The solver's grid must not be missed for a printed one that is easier to see. */
    if (!has_handwriting(found)) {
        more = sk_locate_more_grids(&picture->image, fits, cancelled);
        read_fits(picture, more, cancelled, found);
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

/* With no lines to count, the size is one whose cells read well, and is only a guess unless
 * they make a 9x9 Sudoku. */
static SkPictureReading read_unruled(const SkPicture *picture, const SkQuad *outline)
{
    SkMesh mesh = sk_mesh_new(outline, SK_SIZE);
    SkMeshReading best = sk_read_mesh(picture, &mesh, NULL);

    if (best.proof == SK_PROOF_ENOUGH)
        return best.reading;
    for (int size = SK_SIZE - 1; size >= SK_SMALLEST_SIZE; size--) {
        mesh = sk_mesh_new(outline, size);
        SkMeshReading smaller = sk_read_mesh(picture, &mesh, NULL);
        /* With boxes, the least proof of a small grid is that its digits keep the rules. */
        if (smaller.proof > SK_PROOF_NONE && !smaller.reading.board.rules.jigsaw) {
            best = smaller;
            break;
        }
    }
    best.reading.ask_rules = !sk_board_is_empty(&best.reading.board);
    return best.reading;
}

SkPictureReading sk_picture_read_between(const SkPicture *picture, const SkPoint *corners,
                                         const SkRules *rules)
{
    g_return_val_if_fail(picture && picture->image.pixels && corners, (SkPictureReading){0});

    const SkImage *image = &picture->image;
    SkPoint points[SK_CORNERS];

    for (int i = 0; i < SK_CORNERS; i++)
        points[i] = (SkPoint){reduced(corners[i].x, picture->full_width, image->width),
                              reduced(corners[i].y, picture->full_height, image->height)};
    SkQuad outline = sk_quad_new(points);
    SkMesh mesh = sk_mesh_new(&outline, rules ? sk_rules_size(rules) : SK_SIZE);
    if (sk_locate_within(image, &outline, rules ? mesh.size : 0, &mesh) || rules)
        return sk_read_mesh(picture, &mesh, rules).reading;
    return read_unruled(picture, &outline);
}

SkImage sk_picture_straighten(const SkPicture *picture, const SkPictureReading *reading)
{
    g_return_val_if_fail(picture && picture->image.pixels && reading, (SkImage){0});
    return sk_mesh_straighten(&reading->mesh, &picture->image, SK_PICTURE_CELL_PIXELS, 0);
}
