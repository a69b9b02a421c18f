#include "picture/find/outlines.h"

enum {
    RADIUS = 15, /* of the surroundings that ink stands out from */
    LEAST_CELL = 8,
    LEAST_GRID = 60,
};

/* Pixels side by side. A shape's first run is its root, and has its bounds. */
typedef struct {
    int y, start, end;
    int parent;
    int left, right, bottom, area;
} Run;

/* Each pixel's mean with those around it. */
static SkPlane blurred(const SkPlane *plane, int radius)
{
    int width = plane->width, last = plane->height - 1, span = 2 * radius + 1;
    SkPlane blur = sk_plane_new(width, plane->height);
    int *padded = g_new0(int, (size_t)(width + span));
    int *columns = padded + radius, share = (1 << 22) / (span * span);

    for (int y = -span; y <= last; y++) {
        const uint8_t *entering = sk_plane_row(plane, CLAMP(y + radius, 0, last));
        const uint8_t *leaving = sk_plane_row(plane, CLAMP(y - radius - 1, 0, last));
        int full = y >= 0;
        for (int x = 0; x < width; x++)
            columns[x] += entering[x] - (full ? leaving[x] : 0);
        if (!full)
            continue;
        int sum = 0;
        for (int i = 0; i < radius; i++) {
            padded[i] = columns[0];
            columns[width + i] = columns[width - 1];
        }
        for (int i = 0; i < span; i++)
            sum += padded[i];
        uint8_t *to = sk_plane_row(&blur, y);
        for (int x = 0; x < width; x++) {
            to[x] = (uint8_t)((sum * share + (1 << 21)) >> 22);
            sum += padded[x + span] - padded[x];
        }
    }
    g_free(padded);
    return blur;
}

/* 1 for ink, else 0. */
static SkPlane find_ink(const SkPlane *plane, SkInkKind ink)
{
    static const int contrast[SK_INK_KINDS] = {
        [SK_INK_DARK] = 7,   [SK_INK_FAINT] = 2, [SK_INK_EDGES] = 4,
        [SK_INK_BLACK] = 18, [SK_INK_LIGHT] = 5,
    };
    int width = plane->width, count = width * plane->height, least = contrast[ink];

    if (ink == SK_INK_EDGES) {
        SkPlane edges = sk_plane_new(width, plane->height);
        const uint8_t *p = plane->shades;
        for (int i = width; i < count; i++)
            edges.shades[i] = MAX(abs(p[i] - p[i - 1]), abs(p[i] - p[i - width])) > least;
        return edges;
    }
    SkPlane map = blurred(plane, RADIUS);
    SkPlane smooth = ink == SK_INK_FAINT ? blurred(plane, 1) : (SkPlane){0};
    const uint8_t *shades = smooth.shades ? smooth.shades : plane->shades;
    int sign = ink == SK_INK_LIGHT ? -1 : 1;
    for (int i = 0; i < count; i++)
        map.shades[i] = sign * (map.shades[i] - shades[i]) > least;
    g_free(smooth.shades);
    return map;
}

static int root_of(Run *runs, int run)
{
    while (runs[run].parent != run)
        run = runs[run].parent = runs[runs[run].parent].parent;
    return run;
}

static void add_runs(GArray *runs, const SkPlane *map, int y, int value)
{
    const uint8_t *row = sk_plane_row(map, y), *end = row + map->width, *at = row;

    while (at < end && (at = memchr(at, value, (size_t)(end - at)))) {
        const uint8_t *stop = memchr(at, !value, (size_t)(end - at));
        stop = stop ? stop : end;
        Run run = {y, (int)(at - row), (int)(stop - row), (int)runs->len, .left = map->width};
        g_array_append_val(runs, run);
        at = stop;
    }
}

/* The runs of pixels with this value; each one's parent is its root. Ink joins at corners. */
static GArray *find_shapes(const SkPlane *map, int value)
{
    GArray *array = g_array_new(false, false, sizeof(Run));
    int above = 0;

    for (int y = 0; y < map->height; y++) {
        int first = (int)array->len;
        add_runs(array, map, y, value);
        Run *runs = (Run *)array->data;
        for (int run = first; run < (int)array->len; run++) {
            while (above < first && runs[above].end + value <= runs[run].start)
                above++;
            for (int i = above; i < first && runs[i].start < runs[run].end + value; i++) {
                int a = root_of(runs, i), b = root_of(runs, run);
                runs[MAX(a, b)].parent = MIN(a, b);
            }
        }
        above = first;
    }
    Run *runs = (Run *)array->data;
    for (guint i = 0; i < array->len; i++) {
        runs[i].parent = runs[runs[i].parent].parent;
        Run *root = &runs[runs[i].parent];
        root->left = MIN(root->left, runs[i].start);
        root->right = MAX(root->right, runs[i].end);
        root->bottom = runs[i].y + 1;
        root->area += runs[i].end - runs[i].start;
    }
    return array;
}

/* The holes that could be cells, each grown enough to touch its neighbours. */
static SkPlane find_cells(const SkPlane *map)
{
    g_autoptr(GArray) holes = find_shapes(map, 0);
    const Run *runs = (Run *)holes->data;
    SkPlane cells = sk_plane_new(map->width, map->height);

    for (guint i = 0; i < holes->len; i++) {
        const Run *run = &runs[i], *root = &runs[run->parent];
        int width = root->right - root->left, height = root->bottom - root->y;
        int small = MIN(width, height), large = MAX(width, height), growth = small / 9 + 2;
        if (small < LEAST_CELL || large > 2 * small ||
            7 * large > 2 * MIN(map->width, map->height) || 5 * root->area < 2 * width * height)
            continue;
        int start = MAX(run->start - growth, 0), end = MIN(run->end + growth, map->width);
        for (int y = run->y - growth; y <= run->y + growth; y += growth)
            memset(sk_plane_row(&cells, CLAMP(y, 0, map->height - 1)) + start, 1,
                   (size_t)(end - start));
    }
    return cells;
}

static void extend_hull(SkPoint *hull, int *count, SkPoint point)
{
    while (*count >= 2 && sk_turn(hull[*count - 2], hull[*count - 1], point) <= 0)
        --*count;
    hull[(*count)++] = point;
}

static void outline_shape(const GArray *array, int root, GArray *quads)
{
    const Run *runs = (Run *)array->data, *shape = &runs[root];
    SkPoint *hull = g_new0(SkPoint, 2 * (size_t)(shape->bottom - shape->y) + 2);
    int count = 0, last = root;

    /* Down the right side, then up the left. A run that is not outermost is dropped again. */
    for (int i = root; i < (int)array->len && runs[i].y < shape->bottom; i++) {
        if (runs[i].parent == root) {
            count -= count > 0 && runs[i].y == runs[last].y;
            extend_hull(hull, &count, (SkPoint){runs[i].end - 0.25, runs[i].y + 0.5});
            last = i;
        }
    }
    for (int i = last, y = -1; i >= root; i--) {
        if (runs[i].parent == root) {
            count -= runs[i].y == y;
            extend_hull(hull, &count, (SkPoint){runs[i].start + 0.25, runs[i].y + 0.5});
            y = runs[i].y;
        }
    }
    if (count >= SK_CORNERS)
        sk_outline_hull(hull, count, quads);
    g_free(hull);
}

static void outline_largest(const SkPlane *map, int most, GArray *quads)
{
    g_autoptr(GArray) array = find_shapes(map, 1);
    const Run *runs = (Run *)array->data;
    struct {
        int root, size;
    } largest[SK_MOST_SHAPES + 1] = {{0}};

    for (int i = 0; i < (int)array->len; i++) {
        int size = MIN(runs[i].right - runs[i].left, runs[i].bottom - runs[i].y), at = most;
        if (runs[i].parent != i || size < LEAST_GRID)
            continue;
        for (; at > 0 && largest[at - 1].size < size; at--)
            largest[at] = largest[at - 1];
        largest[at].root = i;
        largest[at].size = size;
    }
    for (int i = 0; i < most && largest[i].size; i++)
        outline_shape(array, largest[i].root, quads);
}

void sk_outline_shapes(const SkPlane *plane, SkInkKind ink, int most, GArray *quads)
{
    SkPlane map = find_ink(plane, ink), cells = find_cells(&map);

    outline_largest(&map, most, quads);
    outline_largest(&cells, most, quads);
    g_free(map.shades);
    g_free(cells.shades);
}
