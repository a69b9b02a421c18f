/* Every grid has the two lines between its boxes. So each pair of long edges is tried as those,
 * and scored by the edges that lie where the other lines should. */
#include "picture/find/outlines.h"

#include <math.h>

enum {
    CONTRAST = 3,
    LEAST_PITCH = 11,
    LEAST_RUN = 12, /* longer than the strokes of small text */
    PEAKS_KEPT = 120,
    RULINGS_KEPT = 6,
    QUADS_KEPT = 8,
};

typedef struct {
    double score, start, pitch;
} Ruling;

typedef struct {
    double score;
    SkQuad quad;
} Pair;

/* For structures that start with their score. */
static int best_first(const void *a, const void *b)
{
    double first = *(const double *)a, second = *(const double *)b;

    return (first < second) - (first > second);
}

static void keep_best(GArray *array, guint count)
{
    g_array_sort(array, best_first);
    g_array_set_size(array, MIN(array->len, count));
}

/* Counts the pixels of long edges above each row, and to the left of each column. */
static void measure_edges(const SkPlane *plane, int *level, int *upright)
{
    int width = plane->width;
    int *runs = g_new0(int, (size_t)width);

    for (int y = 1; y < plane->height; y++) {
        const uint8_t *row = sk_plane_row(plane, y), *above = row - width;
        int run = 0, total = 0;
        for (int x = 1; x < width; x++) {
            run = (run + 1) * (abs(row[x] - above[x]) > CONTRAST);
            total += (run > LEAST_RUN) + LEAST_RUN * (run == LEAST_RUN);
        }
        level[y] = total;
        for (int x = 1; x < width; x++) {
            runs[x] = abs(row[x] - row[x - 1]) > CONTRAST ? runs[x] + 1 : 0;
            upright[x] += (runs[x] > LEAST_RUN) + LEAST_RUN * (runs[x] == LEAST_RUN);
        }
    }
    g_free(runs);
}

/* The longest edge near a place, as a share of a grid's side. */
static double edge_near(const int *edges, int count, double place, double pitch)
{
    double slack = 1 + 0.05 * pitch;
    int longest = 0;

    for (int i = MAX((int)(place - slack + 0.5), 0); i < count && i <= place + slack; i++)
        longest = MAX(longest, edges[i]);
    return fmin(longest / (SK_SIZE * pitch), 1);
}

static double score_ruling(const int *edges, int count, double start, double pitch)
{
    double score = 0;

    for (int line = 0; line < SK_LINES; line++) {
        double weight = line == 3 || line == 6 ? 2 : line % SK_SIZE == 0 ? 0.7 : 1;
        score += weight * edge_near(edges, count, start + line * pitch, pitch);
        if (line < SK_SIZE)
            score -= edge_near(edges, count, start + (line + 0.5) * pitch, pitch);
    }
    return score;
}

static bool is_new(const GArray *rulings, guint count, const Ruling *ruling)
{
    for (guint i = 0; i < count; i++) {
        const Ruling *other = &g_array_index(rulings, Ruling, i);
        double shift = ruling->start - other->start, stretch = ruling->pitch - other->pitch;
        if (fmax(fabs(shift), fabs(shift + SK_SIZE * stretch)) < 0.4 * ruling->pitch)
            return false;
    }
    return true;
}

static GArray *find_rulings(const int *edges, int count)
{
    g_autoptr(GArray) peaks = g_array_new(false, false, sizeof(Ruling));
    GArray *rulings = g_array_new(false, false, sizeof(Ruling));
    guint kept = 0;

    for (int i = 1; i + 1 < count; i++) {
        Ruling peak = {edges[i], i, 0};
        if (edges[i] > 6 * LEAST_PITCH && edges[i] >= edges[i - 1] && edges[i] > edges[i + 1])
            g_array_append_val(peaks, peak);
    }
    keep_best(peaks, PEAKS_KEPT);
    for (guint i = 0; i < peaks->len; i++) {
        for (guint j = 0; j < peaks->len; j++) {
            double third = g_array_index(peaks, Ruling, i).start;
            double pitch = (g_array_index(peaks, Ruling, j).start - third) / 3;
            double start = third - 3 * pitch;
            if (pitch < LEAST_PITCH || start < -0.3 * pitch || start + 8.7 * pitch > count)
                continue;
            Ruling ruling = {score_ruling(edges, count, start, pitch), start, pitch};
            if (ruling.score > 2.5)
                g_array_append_val(rulings, ruling);
        }
    }
    g_array_sort(rulings, best_first);
    for (guint i = 0; i < rulings->len && kept < RULINGS_KEPT; i++)
        if (is_new(rulings, kept, &g_array_index(rulings, Ruling, i)))
            g_array_index(rulings, Ruling, kept++) = g_array_index(rulings, Ruling, i);
    return g_array_set_size(rulings, kept);
}

void sk_outline_rulings(const SkPlane *plane, GArray *quads)
{
    g_autofree int *level = g_new0(int, (size_t)plane->height);
    g_autofree int *upright = g_new0(int, (size_t)plane->width);

    measure_edges(plane, level, upright);
    g_autoptr(GArray) rows = find_rulings(level, plane->height);
    g_autoptr(GArray) columns = find_rulings(upright, plane->width);
    g_autoptr(GArray) pairs = g_array_new(false, false, sizeof(Pair));
    for (guint i = 0; i < rows->len; i++) {
        for (guint j = 0; j < columns->len; j++) {
            Ruling y = g_array_index(rows, Ruling, i), x = g_array_index(columns, Ruling, j);
            double oblong = fabs(log(x.pitch / y.pitch));
            Pair pair = {x.score + y.score - 5 * oblong,
                         sk_quad_upright(x.start, y.start, x.start + SK_SIZE * x.pitch,
                                         y.start + SK_SIZE * y.pitch)};
            if (oblong < 0.7)
                g_array_append_val(pairs, pair);
        }
    }
    keep_best(pairs, QUADS_KEPT);
    for (guint i = 0; i < pairs->len; i++)
        g_array_append_val(quads, g_array_index(pairs, Pair, i).quad);
}
