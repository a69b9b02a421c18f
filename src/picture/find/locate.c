#include "picture/find/locate.h"

#include "core/rules.h"
#include "picture/find/outlines.h"
#include "picture/find/ridges.h"

#include <math.h>

#define PROMISING (-0.2)
#define PASSABLE 0.12
#define PASSABLE_SMALL 0.35 /* fewer lines fit by chance more often */
#define LIKELY 0.4
#define CONVINCING 0.65
#define BEYOND_DOUBT 0.8
/* Lines that may bend always score a little more, if only by swerving to a digit. */
#define BENDING 0.15
#define GENTLE 0.1
#define FIRST_RARE_INK SK_INK_EDGES
/* As the score of a size. */
#define SOME_LINES 0.25F
#define TRACE_OF_LINES 0.12F

enum {
    SEARCHED_PIXELS = 1300000,
    LEAST_SIDE = 80,
    FEW_SHAPES = 4,
};

typedef struct {
    SkPyramid pyramid;
    const atomic_bool *cancelled;
    GArray *tried; /* SkQuad */
    GArray *fits;
    int level; /* of the pyramid, at which outlines are sought */
} Search;

static double area_of(const SkFit *fit)
{
    SkQuad outline = sk_mesh_outline(&fit->mesh);

    return sk_quad_area(&outline);
}

static bool is_alike(const SkQuad *a, const SkQuad *b, double cells)
{
    double slack = cells * sqrt(fabs(sk_quad_area(a))) / SK_SIZE;

    for (int i = 0; i < SK_CORNERS; i++)
        if (sk_distance(a->corner[i], b->corner[i]) > slack)
            return false;
    return true;
}

static bool is_squarish(const SkQuad *quad)
{
    double shortest = G_MAXDOUBLE, longest = 0;

    for (int i = 0; i < SK_CORNERS; i++) {
        double side = sk_distance(quad->corner[i], quad->corner[(i + 1) % SK_CORNERS]);
        shortest = fmin(shortest, side);
        longest = fmax(longest, side);
    }
    return shortest > LEAST_SIDE && longest < 2.5 * shortest &&
           sk_quad_area(quad) > 0.6 * shortest * longest;
}

static bool is_worth_trying(const Search *search, const SkQuad *quad)
{
    for (guint i = 0; i < search->tried->len; i++)
        if (is_alike(quad, &g_array_index(search->tried, SkQuad, i), 0.15))
            return false;
    for (guint i = 0; i < search->fits->len; i++) {
        const SkFit *fit = &g_array_index(search->fits, SkFit, i);
        SkQuad found = sk_mesh_outline(&fit->mesh);
        if (fit->score > CONVINCING && sk_quad_holds(&found, sk_quad_middle(quad)) &&
            (is_alike(quad, &found, fit->score > BEYOND_DOUBT && fit->certain ? 2.5 : 0.4) ||
             sk_quad_area(quad) < 0.6 * area_of(fit)))
            return false;
    }
    return is_squarish(quad);
}

/* How far the middle one of three crossings is from half way, as a share of a cell. */
static double kink(SkPoint a, SkPoint b, SkPoint c)
{
    return 2 * sk_distance(b, (SkPoint){(a.x + c.x) / 2, (a.y + c.y) / 2}) /
           (sk_distance(a, c) + 1);
}

/* A page bends gently. A mesh with a sharp kink has jumped from one line to the next. */
static SkFit fit_gently(const SkPyramid *pyramid, const SkMesh *guess)
{
    SkFit fit = sk_fit_lines(pyramid, guess, SK_LINES_CURVED);
    SkPoint(*at)[SK_LINES] = fit.mesh.at;
    double worst = 0;

    for (int line = 0; line <= guess->size; line++) {
        for (int i = 1; i < guess->size; i++) {
            worst = fmax(worst, kink(at[line][i - 1], at[line][i], at[line][i + 1]));
            worst = fmax(worst, kink(at[i - 1][line], at[i][line], at[i + 1][line]));
        }
    }
    fit.score -= 4 * fmax(worst - GENTLE, 0);
    fit.certain = fit.certain && worst < 2 * GENTLE;
    return fit;
}

/* A second round, along the lines that the first found, reaches those of a curved page. */
static SkFit fit_curved(const SkPyramid *pyramid, const SkMesh *guess)
{
    SkFit fit = fit_gently(pyramid, guess);

    if (fit.score < PROMISING)
        return fit;
    SkFit again = fit_gently(pyramid, &fit.mesh);
    return again.score > fit.score - 0.1 ? again : fit;
}

/* A score of -1 if the outline is not level and upright. */
static SkFit fit_straight(const SkPyramid *pyramid, const SkQuad *outline, int size)
{
    const SkPoint *p = outline->corner;
    SkQuad upright = sk_quad_upright((p[0].x + p[3].x) / 2, (p[0].y + p[1].y) / 2,
                                     (p[1].x + p[2].x) / 2, (p[2].y + p[3].y) / 2);
    SkMesh guess = sk_mesh_new(&upright, size);

    if (!is_alike(outline, &upright, 0.15))
        return (SkFit){.mesh = guess, .score = -1};
    return sk_fit_lines(pyramid, &guess, SK_LINES_STRAIGHT);
}

static SkFit fit_size(const SkPyramid *pyramid, const SkQuad *outline, int size)
{
    SkFit straight = fit_straight(pyramid, outline, size);

    if (straight.score > BEYOND_DOUBT)
        return straight;
    SkMesh guess = sk_mesh_new(outline, size);
    SkFit curved = fit_curved(pyramid, &guess);
    if (curved.score > PASSABLE && curved.score > straight.score + BENDING) {
        SkQuad found = sk_mesh_outline(&curved.mesh);
        straight = fit_straight(pyramid, &found, size);
    }
    return curved.score > straight.score + BENDING ? curved : straight;
}

/* Whether a grid has been found, with this score, that is a good part of the picture. */
static bool has_main_grid(const Search *search, double score)
{
    const SkPlane *whole = &search->pyramid.level[0];

    for (guint i = 0; i < search->fits->len; i++) {
        const SkFit *fit = &g_array_index(search->fits, SkFit, i);
        if (fit->score > score && area_of(fit) > 0.2 * whole->width * whole->height)
            return true;
    }
    return false;
}

static bool is_cancelled(const Search *search)
{
    return search->cancelled && *search->cancelled;
}

static double try_size(Search *search, const SkQuad *quad, int size)
{
    SkFit fit = fit_size(&search->pyramid, quad, size);

    if (fit.score > (size == SK_SIZE ? PASSABLE : PASSABLE_SMALL))
        g_array_append_val(search->fits, fit);
    return fit.score;
}

/* Until there is a main grid, the least trace of lines earns a try as a 9x9. */
static void try_outline(Search *search, const SkQuad *quad)
{
    SkSizeGuess guess = sk_guess_size(&search->pyramid, quad);

    if (guess.score > SOME_LINES &&
        (try_size(search, quad, guess.size) > CONVINCING || guess.size == SK_SIZE))
        return;
    if (guess.score > TRACE_OF_LINES && !has_main_grid(search, CONVINCING))
        try_size(search, quad, SK_SIZE);
}

static void try_outlines(Search *search, const GArray *quads, int level)
{
    int scale = 1 << level;

    for (guint i = 0; i < quads->len && !is_cancelled(search); i++) {
        SkQuad quad = g_array_index(quads, SkQuad, i);
        for (int c = 0; c < SK_CORNERS; c++)
            quad.corner[c] = (SkPoint){quad.corner[c].x * scale, quad.corner[c].y * scale};
        if (is_worth_trying(search, &quad)) {
            g_array_append_val(search->tried, quad);
            try_outline(search, &quad);
        }
    }
}

static int best_first(const void *a, const void *b)
{
    const SkFit *first = a, *second = b;

    return (first->score < second->score) - (first->score > second->score);
}

bool sk_fits_overlap(const SkFit *a, const SkFit *b)
{
    SkQuad first = sk_mesh_outline(&a->mesh), second = sk_mesh_outline(&b->mesh);

    return sk_quad_holds(&first, sk_quad_middle(&second)) ||
           sk_quad_holds(&second, sk_quad_middle(&first));
}

bool sk_fits_are_rivals(const SkFit *a, const SkFit *b)
{
    SkQuad first = sk_mesh_outline(&a->mesh), second = sk_mesh_outline(&b->mesh);

    return is_alike(&first, &second, 2.5);
}

static GArray *ranked(GArray *fits)
{
    GArray *order = g_array_new(false, false, sizeof(SkFit));
    guint grids = 0;

    g_array_sort(fits, best_first);
    for (guint i = 0; i < fits->len; i++) {
        const SkFit *fit = &g_array_index(fits, SkFit, i);
        SkQuad outline = sk_mesh_outline(&fit->mesh);
        bool first = true, repeated = false;
        guint place = 0;
        for (guint j = 0; j < order->len; j++) {
            const SkFit *other = &g_array_index(order, SkFit, j);
            SkQuad known = sk_mesh_outline(&other->mesh);
            first = first && !(j < grids && sk_fits_overlap(fit, other));
            repeated = repeated || is_alike(&outline, &known, 0.3);
            place += j < grids && area_of(other) >= area_of(fit);
        }
        if (!repeated)
            g_array_insert_vals(order, first ? place : order->len, fit, 1);
        grids += first && !repeated;
    }
    return order;
}

static void search_clear(Search *search)
{
    sk_pyramid_clear(&search->pyramid);
    g_array_unref(search->tried);
    g_array_unref(search->fits);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Search, search_clear)

static Search search_new(const SkImage *image, const atomic_bool *cancelled)
{
    Search search = {sk_pyramid_new(image), cancelled, g_array_new(false, false, sizeof(SkQuad)),
                     g_array_new(false, false, sizeof(SkFit)), .level = 0};
    const SkPlane *plane = search.pyramid.level;

    for (; plane->width * plane->height > SEARCHED_PIXELS && search.level < 3; plane++)
        search.level++;
    return search;
}

static void try_shapes(Search *search, SkInkKind ink, int most)
{
    g_autoptr(GArray) quads = g_array_new(false, false, sizeof(SkQuad));

    if (!is_cancelled(search))
        sk_outline_shapes(&search->pyramid.level[search->level], ink, most, quads);
    try_outlines(search, quads, search->level);
}

static void try_rulings(Search *search, int level)
{
    g_autoptr(GArray) quads = g_array_new(false, false, sizeof(SkQuad));

    sk_outline_rulings(&search->pyramid.level[level], quads);
    try_outlines(search, quads, level);
}

/* The ways that seldom find a grid where the usual ones have found none. */
static void try_the_rest(Search *search, bool to_the_end)
{
    const SkPlane *plane = &search->pyramid.level[0];
    SkQuad whole = sk_quad_upright(0, 0, plane->width, plane->height);

    for (SkInkKind ink = FIRST_RARE_INK; ink < SK_INK_KINDS; ink++)
        if (to_the_end || !has_main_grid(search, LIKELY))
            try_shapes(search, ink, FEW_SHAPES);
    if ((to_the_end || !has_main_grid(search, LIKELY)) && is_worth_trying(search, &whole))
        try_outline(search, &whole);
    if (!has_main_grid(search, LIKELY) && search->level > 0) /* a small grid on a large screen */
        try_rulings(search, 0);
}

GArray *sk_locate_grids(const SkImage *image, const atomic_bool *cancelled)
{
    g_auto(Search) search = search_new(image, cancelled);

    try_shapes(&search, SK_INK_DARK, SK_MOST_SHAPES);
    try_rulings(&search, search.level);
    try_shapes(&search, SK_INK_FAINT, SK_MOST_SHAPES);
    try_the_rest(&search, false);
    return ranked(search.fits);
}

GArray *sk_locate_more_grids(const SkImage *image, const GArray *known,
                             const atomic_bool *cancelled)
{
    g_auto(Search) search = search_new(image, cancelled);

    g_array_append_vals(search.fits, known->data, known->len);
    if (has_main_grid(&search, LIKELY))
        try_the_rest(&search, true);
    return ranked(known->len ? g_array_remove_range(search.fits, 0, known->len) : search.fits);
}

bool sk_locate_within(const SkImage *image, const SkQuad *outline, int size, SkMesh *mesh)
{
    g_auto(SkPyramid) pyramid = sk_pyramid_new(image);
    double best = 2 * PASSABLE;

    for (int tried = size ? size : SK_SMALLEST_SIZE; tried <= (size ? size : SK_SIZE); tried++) {
        SkFit fit = fit_size(&pyramid, outline, tried);
        if (fit.score > best) {
            best = fit.score;
            *mesh = fit.mesh;
        }
    }
    /* Faint lines are followed only from a better outline than a hand can place. */
    g_autoptr(GArray) fits = best < LIKELY ? sk_locate_grids(image, NULL) : NULL;
    for (guint i = 0; fits && i < fits->len; i++) {
        const SkFit *fit = &g_array_index(fits, SkFit, i);
        SkQuad found = sk_mesh_outline(&fit->mesh);
        if (fit->score > best && is_alike(outline, &found, 0.7) &&
            (!size || size == fit->mesh.size)) {
            best = fit->score;
            *mesh = fit->mesh;
        }
    }
    return best > 2 * PASSABLE;
}
