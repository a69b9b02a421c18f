#include "picture/rules/survey.h"

#include "core/rules.h"
#include "picture/read/style.h"

#include <math.h>

enum {
    PITCH = SK_PICTURE_CELL_PIXELS,
    /* A border is judged in parts, each longer than a dash and its gap. Handwriting and sums only
     * add ink, and seldom to every part. */
    PARTS = 3,
    PART = 15,
    START = (PITCH - PARTS * PART) / 2,
    MOST_SHIFT = 7,
    SHIFTS = 2 * MOST_SHIFT + 1,
    USUAL_INSET = 9, /* at most */
    REACH = MOST_SHIFT + SK_DEEPEST_INSET + 3,
    ACROSS = 2 * REACH + 1,
    WIDEST_LINE = 7,    /* to each side */
    DARKEST_PAPER = 90, /* on a dark screen, ink is no share of the ground */
    BAND_START = 7,
    BAND_END = 22,
    SPOKE_START = 7,
    SPOKE_PART = 6,
    SPOKE_SHIFT = 3,
    SPOKE_FLANK = 4,
    SPOKE_REACH = SPOKE_SHIFT + SPOKE_FLANK,
};

typedef struct {
    int colour[3];
    float scale; /* from a sum of three differences to ink */
} Ground;

typedef struct {
    int left, top, right, bottom;
} Part;

/* Across a border, in the part that has the least. */
typedef struct {
    float ink[ACROSS];
    float dashes[ACROSS]; /* how much the ink comes and goes along the border */
    float solid[ACROSS];  /* the ink that does not */
    float middle[SHIFTS];
} Profile;

static bool is_upright(const SkBorder *border)
{
    return border->cell[1] == border->cell[0] + 1;
}

static const uint8_t *pixel_at(const SkImage *sheet, int cell, int x, int y)
{
    return sk_sheet_cell(sheet, cell) + (ptrdiff_t)y * sheet->stride + (ptrdiff_t)3 * x;
}

/* The median over a part of the cell, most of which is bare. */
static Ground ground_of(const SkImage *sheet, int cell, Part part)
{
    uint16_t histogram[3][256] = {{0}};
    int count = 0, total = 0;
    Ground ground = {0};

    for (int y = part.top; y < part.bottom; y += 3)
        for (int x = part.left; x < part.right; x += 3, count++)
            for (int c = 0; c < 3; c++)
                histogram[c][pixel_at(sheet, cell, x, y)[c]]++;
    for (int c = 0; c < 3; c++) {
        for (int below = histogram[c][0]; 2 * below < count;)
            below += histogram[c][++ground.colour[c]];
        total += ground.colour[c];
    }
    ground.scale = 1 / (float)MAX(total, 3 * DARKEST_PAPER);
    return ground;
}

/* Close to the border, so that the edge of a shadow makes little difference across it. */
static Ground ground_beside(const SkImage *sheet, const SkBorder *border, int side)
{
    int from = side ? BAND_START : PITCH - BAND_END, to = from + BAND_END - BAND_START;

    return ground_of(sheet, border->cell[side],
                     is_upright(border) ? (Part){from, START, to, PITCH - START}
                                        : (Part){START, from, PITCH - START, to});
}

/* Of the mean of `count` pixels, given their sums. */
static float ink_of(const int sums[3], int count, const Ground *ground)
{
    int total = 0;

    for (int c = 0; c < 3; c++)
        total += abs(sums[c] - count * ground->colour[c]);
    return (float)total * ground->scale / (float)count;
}

static Profile profile_of(const SkImage *sheet, const SkBorder *border, const Ground grounds[2])
{
    const Ground *first = &grounds[0], *second = &grounds[1];
    bool upright = is_upright(border);
    ptrdiff_t along = upright ? sheet->stride : 3, across = upright ? 3 : sheet->stride;
    Profile profile;

    for (int i = 0; i < ACROSS; i++) {
        const uint8_t *pixel =
            sk_sheet_cell(sheet, border->cell[1]) + START * along + (i - REACH) * across;
        profile.ink[i] = profile.solid[i] = profile.dashes[i] = G_MAXFLOAT;
        for (int part = 0; part < PARTS; part++) {
            int sums[3] = {0}, changes = 0;
            for (int t = 0; t < PART; t++, pixel += along) {
                for (int c = 0; c < 3; c++)
                    sums[c] += pixel[c];
                changes += abs(pixel[1] - (pixel + 2 * along)[1]);
            }
            float ink = MIN(ink_of(sums, PART, first), ink_of(sums, PART, second));
            float dashes = 3 * (float)changes * (i < REACH ? first : second)->scale / PART;
            profile.ink[i] = MIN(profile.ink[i], ink);
            profile.solid[i] = MIN(profile.solid[i], MAX(ink - dashes, 0));
            profile.dashes[i] = MIN(profile.dashes[i], dashes);
        }
    }
    return profile;
}

/* How much each place looks like the line's middle, as shares of 1. The line may be fainter than
 * the outlines to each side of it; but it is unbroken, and they are symmetric about it. */
static void weigh_middles(Profile *profile, bool centred)
{
    float sum = 0.01F;

    for (int shift = 0; shift < SHIFTS; shift++) {
        int at = REACH - MOST_SHIFT + shift;
        const float *ink = &profile->ink[at];
        float total = ink[0] / 2 + 2 * profile->solid[at];
        for (int d = 1; d <= SK_DEEPEST_INSET; d++)
            total += (d <= USUAL_INSET ? MIN(ink[-d], ink[d]) : 0) - fabsf(ink[-d] - ink[d]) / 6;
        profile->middle[shift] =
            MAX(total, 0) * (1 - (centred ? 0.15F : 0.03F) * (float)abs(shift - MOST_SHIFT));
        sum += profile->middle[shift];
    }
    for (int shift = 0; shift < SHIFTS; shift++)
        profile->middle[shift] /= sum;
}

/* The other borders along the line have a say, most of all those with one clear middle. */
static int find_middle(const Profile *line, int count, int place)
{
    float totals[SHIFTS] = {0};
    int best = MOST_SHIFT;

    for (int shift = 0; shift < SHIFTS; shift++)
        for (int i = 0; i < count; i++)
            totals[shift] += line[i].middle[shift] / (float)(1 + abs(i - place));
    for (int shift = 0; shift < SHIFTS; shift++)
        best = totals[shift] > totals[best] ? shift : best;
    return REACH - MOST_SHIFT + best;
}

static float least_of(const float *values, ptrdiff_t step, int from, int to)
{
    float least = G_MAXFLOAT;

    for (int d = from; d <= to; d++)
        least = MIN(least, values[d * step]);
    return least;
}

/* From the line's middle into one of the cells. */
static void measure_side(const Profile *profile, int middle, int side, SkBorder *border)
{
    const float *ink = &profile->ink[middle], *dashes = &profile->dashes[middle];
    ptrdiff_t step = side ? 1 : -1;
    float bare = least_of(ink, step, 1, SK_DEEPEST_INSET);
    float grain = least_of(dashes, step, 1, SK_DEEPEST_INSET);

    border->weight += MAX(ink[0] - bare, 0) / 2;
    for (int d = 1; d <= WIDEST_LINE; d++) {
        if (d > 1 && ink[d * step] > 1.25F * least_of(ink, step, 1, d - 1) + 0.01F)
            break; /* an outline begins */
        border->weight += ink[d * step] - bare;
    }
    for (int d = 2; d <= SK_DEEPEST_INSET; d++) {
        float around = MAX(least_of(ink, step, 0, d), least_of(ink, step, d, d + 3));
        border->outline[side][d] = (ink[d * step] - around + dashes[d * step] - grain) / 2;
    }
}

/* The borders on the near side of a column or a row. */
static void add_line(SkSurvey *survey, const SkImage *sheet, int line, bool upright)
{
    SkBorder *borders = &survey->borders[survey->count];
    Profile profiles[SK_SIZE];

    for (int i = 0; i < survey->size; i++) {
        int cell = upright ? i * SK_SIZE + line : line * SK_SIZE + i;
        borders[i] = (SkBorder){.cell = {cell - (upright ? 1 : SK_SIZE), cell}};
        Ground grounds[] = {ground_beside(sheet, &borders[i], 0),
                            ground_beside(sheet, &borders[i], 1)};
        for (int c = 0; c < 3; c++) {
            int first = grounds[0].colour[c], second = grounds[1].colour[c];
            borders[i].tint[c] =
                (float)(second - first) / (float)MAX(DARKEST_PAPER, MAX(first, second));
        }
        profiles[i] = profile_of(sheet, &borders[i], grounds);
        weigh_middles(&profiles[i], survey->centred);
    }
    for (int i = 0; i < survey->size; i++) {
        int middle = find_middle(profiles, survey->size, i);
        borders[i].shift = (float)(middle - REACH) + 0.5F;
        measure_side(&profiles[i], middle, 0, &borders[i]);
        measure_side(&profiles[i], middle, 1, &borders[i]);
    }
    survey->count += survey->size;
}

/* The pixel so far across and down from a corner of the cell, going inwards. */
static const uint8_t *from_corner(const SkImage *sheet, int cell, int corner, int x, int y)
{
    return pixel_at(sheet, cell, corner == 1 || corner == 2 ? PITCH - 1 - x : x,
                    corner >= 2 ? PITCH - 1 - y : y);
}

static float measure_spoke(const SkImage *sheet, int cell, int corner, const Ground *ground)
{
    float ink[2 * SPOKE_REACH + 1], most = 0;

    for (int i = 0; i <= 2 * SPOKE_REACH; i++) {
        int sums[2][3] = {{0}}, right = (i + 1) / 2 - SPOKE_REACH / 2 - 1;
        for (int t = 0; t < 2 * SPOKE_PART; t++) {
            int x = SPOKE_START + t + right;
            const uint8_t *pixel = from_corner(sheet, cell, corner, x, x - i + SPOKE_REACH);
            for (int c = 0; c < 3; c++)
                sums[t / SPOKE_PART][c] += pixel[c];
        }
        ink[i] = MIN(ink_of(sums[0], SPOKE_PART, ground), ink_of(sums[1], SPOKE_PART, ground));
    }
    for (int i = SPOKE_FLANK; i <= SPOKE_REACH + SPOKE_SHIFT; i++)
        most = MAX(most, ink[i] - MAX(ink[i - SPOKE_FLANK], ink[i + SPOKE_FLANK]));
    return most;
}

SkSurvey *sk_survey_new(const SkImage *sheet, int size, bool centred)
{
    SkSurvey *survey = g_new0(SkSurvey, 1);
    SkRules rules = sk_rules_of_size(size);

    survey->size = size;
    survey->centred = centred;
    SK_FOR_EACH_CELL (cell, sk_rules_cells(&rules)) {
        Ground ground = ground_of(sheet, cell, (Part){START, START, PITCH - START, PITCH - START});
        for (int corner = 0; corner < SK_CORNERS; corner++)
            survey->spoke[cell][corner] = measure_spoke(sheet, cell, corner, &ground);
    }
    for (int line = 1; line < size; line++) {
        add_line(survey, sheet, line, false);
        add_line(survey, sheet, line, true);
    }
    return survey;
}

SkMesh sk_survey_centre_mesh(const SkSurvey *survey, const SkMesh *mesh)
{
    double shifts[2][SK_LINES][SK_LINES] = {0};
    SkMesh centred = *mesh;
    int size = mesh->size;

    for (const SkBorder *border = survey->borders; border < survey->borders + survey->count;
         border++) {
        int row = border->cell[1] / SK_SIZE, column = border->cell[1] % SK_SIZE;
        int upright = is_upright(border);
        for (int end = 0; end < 2; end++) {
            bool on_frame = ((upright ? row : column) + end) % size == 0;
            shifts[upright][row + end * upright][column + end * !upright] +=
                border->shift / (on_frame ? 1.0 : 2.0) / PITCH;
        }
    }
    /* The frame is not measured. It moves as much as the lines within it do on average. */
    for (int place = 0; place <= size; place++) {
        for (int line = 1; line < size; line++) {
            shifts[1][place][0] = shifts[1][place][size] += shifts[1][place][line] / (size - 1);
            shifts[0][0][place] = shifts[0][size][place] += shifts[0][line][place] / (size - 1);
        }
    }
    for (int row = 0; row <= size; row++)
        for (int column = 0; column <= size; column++)
            centred.at[row][column] =
                sk_mesh_point(mesh, column + shifts[1][row][column], row + shifts[0][row][column]);
    return centred;
}

float sk_border_contrast(const SkBorder *border)
{
    const float *tint = border->tint;
    float light = (tint[0] + tint[1] + tint[2]) / 3, colour = 0;

    /* A shadow changes the light, but hardly the colour. */
    for (int c = 0; c < 3; c++)
        colour += fabsf(tint[c] - light);
    return colour + fabsf(light) / 2;
}

float sk_quantile(const float *values, int count, float share)
{
    g_autofree float *sorted = g_memdup2(values, (size_t)count * sizeof *values);

    if (count == 0)
        return 0;
    sk_median(sorted, count);
    return sorted[(int)(share * (float)(count - 1) + 0.5F)];
}
