#include "picture/find/ridges.h"

#include "core/rules.h"

enum {
    PITCH = SK_RIDGE_PITCH,
    STEP = SK_RIDGE_STEP,
    SIDE = SK_RIDGE_SIDE,
    GRID = SK_SIZE * PITCH,
    FLANK = 3, /* a line differs from what lies this far to each side */
    BANDS = 6, /* each is wider than a digit, and narrow enough for a curved line to seem level */
    BAND_STEPS = GRID / STEP / BANDS,
};

void sk_ridges_measure_step(const SkPlane *flat, bool upright, int start, float *strength)
{
    int side = flat->width, sums[SIDE] = {0}, smooth[SIDE] = {0};

    if (upright) {
        for (int y = 0; y < side; y++)
            for (int x = 0; x < STEP; x++)
                sums[y] += sk_plane_row(flat, start + x)[y];
    } else {
        for (int y = 0; y < side; y++)
            for (int x = 0; x < STEP; x++)
                sums[y] += sk_plane_row(flat, y)[start + x];
    }
    for (int y = 1; y < side - 1; y++)
        smooth[y] = sums[y - 1] + 2 * sums[y] + sums[y + 1];
    for (int y = FLANK + 1; y < side - FLANK - 1; y++)
        strength[y] =
            (float)abs(2 * smooth[y] - smooth[y - FLANK] - smooth[y + FLANK]) / (4 * STEP);
}

void sk_ridges_measure(SkRidges *ridges, const SkPlane *flat, bool upright)
{
    int side = flat->width, steps = side / STEP, histogram[256] = {0}, level = 0;

    for (int step = 0; step < steps; step++) {
        sk_ridges_measure_step(flat, upright, step * STEP, ridges->strength[step]);
        for (int y = FLANK + 1; y < side - FLANK - 1; y++)
            histogram[MIN((int)(ridges->strength[step][y] * STEP), 255)]++;
    }
    for (int below = 0; level < 255 && below < steps * side / 3; level++)
        below += histogram[level];
    ridges->noise = 0.8F + 1.5F * (float)level / STEP;
}

typedef struct {
    float at[BANDS][SIDE]; /* the strength that lasts right across each band */
} Bands;

static void measure_bands(const SkRidges *ridges, Bands *bands)
{
    for (int step = 0; step < BANDS * BAND_STEPS; step++) {
        const float *strength = ridges->strength[PITCH / STEP + step];
        float *band = bands->at[step / BAND_STEPS];
        for (int y = 1; y < SIDE - 1; y++) {
            float near = MAX(strength[y], MAX(strength[y - 1], strength[y + 1]));
            band[y] = step % BAND_STEPS ? MIN(band[y], near) : near;
        }
    }
}

/* How surely a line runs about so many half cells from the top. */
static float cover_near(const SkRidges *ridges, const Bands *bands, int size, int halves)
{
    int middle = PITCH + halves * GRID / (2 * size), slack = halves % 2 ? 3 : 6;
    float total = 0;

    for (int band = 0; band < BANDS; band++) {
        float most = 0;
        for (int y = middle - slack; y <= middle + slack; y++)
            most = MAX(most, bands->at[band][y]);
        total += sk_ridges_above_noise(ridges, most);
    }
    return total / BANDS;
}

SkSizeGuess sk_guess_size(const SkPyramid *pyramid, const SkQuad *outline)
{
    SkMesh mesh = sk_mesh_new(outline, SK_SIZE);
    SkPlane flat = sk_mesh_straighten_grey(&mesh, pyramid, PITCH, PITCH);
    g_autofree SkRidges *ridges = g_new0(SkRidges, 1);
    float scores[SK_SIZE + 1] = {0};
    Bands bands = {0};
    SkSizeGuess best = {SK_SIZE, -1};

    for (int upright = 0; upright < 2; upright++) {
        sk_ridges_measure(ridges, &flat, upright);
        measure_bands(ridges, &bands);
        for (int size = SK_SMALLEST_SIZE; size <= SK_SIZE; size++) {
            float score = 0;
            for (int halves = 1; halves < 2 * size; halves++)
                score += cover_near(ridges, &bands, size, halves) /
                         (float)(halves % 2 ? -size : size - 1);
            scores[size] = upright ? MIN(scores[size], score) : score;
        }
    }
    g_free(flat.shades);
    for (int size = SK_SMALLEST_SIZE; size <= SK_SIZE; size++)
        if (scores[size] > best.score)
            best = (SkSizeGuess){size, scores[size]};
    return best;
}
