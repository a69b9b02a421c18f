#include "picture/picture.h"

#include "core/validator.h"
#include "picture/find/locate.h"
#include "picture/read/clues.h"
#include "picture/read/doubt.h"

#include <glib/gi18n-lib.h>
#include <math.h>

enum {
    MOST_ATTEMPTS = 5,
    FEW_CELLS = 4,
};

static bool is_cancelled(const SkPictureOptions *options)
{
    return options->cancelled && atomic_load(options->cancelled);
}

/* Whether the digits keep the rules far better than chance would, mistakes or none. */
static bool looks_like_sudoku(const SkGrid *grid)
{
    SkValidation validation = sk_validate(grid);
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

/* Clear lines are enough. Where they leave doubt, say between the grid and the grid moved onto a
 * keypad, the digits choose the outline. No digit is changed for it. */
static bool read_found(const SkImage *image, const SkPictureOptions *options, SkDigits *chosen)
{
    g_autoptr(GArray) fits = sk_locate_grids(image, options->cancelled);
    const SkFit *found = NULL;

    for (guint i = 0; i < MIN(fits->len, MOST_ATTEMPTS) && !is_cancelled(options); i++) {
        const SkFit *fit = &g_array_index(fits, SkFit, i);
        if (found && !sk_fits_are_rivals(found, fit))
            continue;
        SkDigits digits;
        sk_digits_read(image, &fit->mesh, &digits);
        bool proved = looks_like_sudoku(&digits.grid);
        if (!sk_digits_are_credible(&digits) || !(proved || (!found && fit->certain)) ||
            (found && is_same_grid(&digits.grid, &chosen->grid))) {
            sk_image_clear(&digits.sheet);
            continue;
        }
        sk_image_clear(&chosen->sheet);
        *chosen = digits;
        found = fit;
        if (proved)
            break;
    }
    return found != NULL;
}

/* A corner may lie outside the picture, but not absurdly far. */
static double reduced(double place, int full_size, int size)
{
    return fmin(fmax(place / full_size, -1), 2) * size;
}

static void read_within(const SkPicture *picture, const SkPoint *corners, SkDigits *digits)
{
    const SkImage *image = &picture->image;
    SkPoint points[SK_CORNERS];

    for (int i = 0; i < SK_CORNERS; i++)
        points[i] = (SkPoint){reduced(corners[i].x, picture->full_width, image->width),
                              reduced(corners[i].y, picture->full_height, image->height)};
    SkQuad outline = sk_quad_new(points);
    SkMesh mesh = sk_locate_within(image, &outline);
    sk_digits_read(image, &mesh, digits);
}

static SkPictureReading reading_of(const SkPicture *picture, const SkDigits *digits)
{
    SkPictureReading reading = {.board = {.digits = digits->grid, .clues = sk_find_clues(digits)}};
    SkQuad outline = sk_mesh_outline(&digits->mesh);

    reading.doubtful = sk_doubtful_cells(digits->guesses, &reading.board);
    for (int i = 0; i < SK_CORNERS; i++)
        reading.corners[i] =
            (SkPoint){outline.corner[i].x * picture->full_width / picture->image.width,
                      outline.corner[i].y * picture->full_height / picture->image.height};
    return reading;
}

static SkImage without_margin(const SkImage *sheet)
{
    const size_t side = (size_t)SK_SIZE * SK_PICTURE_CELL_PIXELS, stride = 3 * side;
    SkImage image = {(int)side, (int)side, (int)stride, g_malloc(side * stride)};

    for (size_t y = 0; y < side; y++)
        memcpy(image.pixels + y * stride, sk_sheet_cell(sheet, 0) + y * (size_t)sheet->stride,
               stride);
    return image;
}

bool sk_picture_read(const SkPicture *picture, const SkPictureOptions *options,
                     SkPictureReading *reading, GError **error)
{
    static const SkPictureOptions defaults = {0};

    g_return_val_if_fail(picture && picture->image.pixels && reading, false);
    g_return_val_if_fail(picture->image.width > 0 && picture->image.height > 0, false);
    g_return_val_if_fail(picture->full_width > 0 && picture->full_height > 0, false);

    SkDigits digits = {0};
    bool found = true;
    options = options ? options : &defaults;
    if (options->corners)
        read_within(picture, options->corners, &digits);
    else
        found = read_found(&picture->image, options, &digits);

    if (is_cancelled(options)) {
        found = false;
        g_set_error_literal(error, SK_PICTURE_ERROR, SK_PICTURE_ERROR_CANCELLED,
                            _("reading the picture was cancelled"));
    } else if (!found) {
        g_set_error_literal(
            error, SK_PICTURE_ERROR, SK_PICTURE_ERROR_NO_GRID,
            _("no 9×9 Sudoku found in the picture; show the whole grid, sharp and well lit"));
    } else {
        *reading = reading_of(picture, &digits);
        if (options->straightened)
            *options->straightened = without_margin(&digits.sheet);
    }
    sk_image_clear(&digits.sheet);
    return found;
}
