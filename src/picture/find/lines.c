/* The picture is straightened along the guess. Ten level lines are then followed across it, each
 * as the smooth path that gathers the most line, and the same is done with x and y exchanged. */
#include "picture/find/lines.h"

#include <math.h>

enum {
    PITCH = 32,
    MARGIN = PITCH,
    SIDE = SK_SIZE * PITCH + 2 * MARGIN,
    STEP = 8, /* pixels along a line that are judged together */
    STEPS = SIDE / STEP,
    CELL_STEPS = PITCH / STEP,
    REACH = 12,
    OFFSETS = 2 * REACH + 1,
    SLACK = 2,
    STRAIGHT_REACH = 4,
    FLANK = 3, /* a line differs from what lies this far to each side */
};

typedef struct {
    float strength[STEPS][SIDE];
    float crossing[SK_LINES][SIDE]; /* the same astride each inner line, where no digit reaches */
    float noise;
    float path[SK_LINES][STEPS]; /* each line's y */
    /* From 0 to 1: how surely the line runs along each cell, and along one more at each end. */
    float seen[SK_LINES][SK_SIZE + 2];
    float cover[SK_LINES];  /* the mean of that inside the grid */
    float weight[SK_LINES]; /* mean strength */
} Lines;

/* How much each y looks like a line, over the STEP pixels from `start`. */
static void measure_ridges(const SkPlane *flat, bool upright, int start, float *strength)
{
    int along = upright ? SIDE : 1, across = upright ? 1 : SIDE;
    int sums[SIDE] = {0}, smooth[SIDE] = {0};

    for (int x = start; x < start + STEP; x++)
        for (int y = 0; y < SIDE; y++)
            sums[y] += flat->shades[x * along + y * across];
    for (int y = 1; y < SIDE - 1; y++)
        smooth[y] = sums[y - 1] + 2 * sums[y] + sums[y + 1];
    for (int y = FLANK + 1; y < SIDE - FLANK - 1; y++)
        strength[y] =
            (float)abs(2 * smooth[y] - smooth[y - FLANK] - smooth[y + FLANK]) / (4 * STEP);
}

static void measure_strength(Lines *lines, const SkPlane *flat, bool upright)
{
    int histogram[256] = {0}, level = 0;

    for (int line = 1; line < SK_SIZE; line++)
        measure_ridges(flat, upright, MARGIN + line * PITCH - STEP / 2, lines->crossing[line]);
    for (int step = 0; step < STEPS; step++) {
        measure_ridges(flat, upright, step * STEP, lines->strength[step]);
        for (int y = FLANK + 1; y < SIDE - FLANK - 1; y++)
            histogram[MIN((int)(lines->strength[step][y] * STEP), 255)]++;
    }
    for (int below = 0; level < 255 && below < STEPS * SIDE / 3; level++)
        below += histogram[level];
    lines->noise = 0.8F + 1.5F * (float)level / STEP;
}

static void follow(Lines *lines, int line)
{
    static const float bend[] = {0.5F, 0.12F, 0, 0.12F, 0.5F};
    int first = MARGIN + line * PITCH - REACH, at = REACH;
    float total[OFFSETS] = {0};
    int8_t came_from[STEPS][OFFSETS];

    for (int step = 0; step < STEPS; step++) {
        const float *band = &lines->strength[step][first];
        bool inside = step >= CELL_STEPS && step < STEPS - CELL_STEPS;
        float before[OFFSETS], strongest = 0;
        memcpy(before, total, sizeof total);
        for (int i = 0; i < OFFSETS; i++)
            strongest = MAX(strongest, band[i]);
        for (int i = 0; i < OFFSETS; i++) {
            float best = -G_MAXFLOAT;
            for (int j = MAX(i - 2, 0); j <= MIN(i + 2, OFFSETS - 1); j++) {
                if (before[j] - bend[j - i + 2] > best) {
                    best = before[j] - bend[j - i + 2];
                    came_from[step][i] = (int8_t)j;
                }
            }
            /* The first term favours what is unbroken; the second, a line's middle. */
            float gain = 0.7F * band[i] / (band[i] + 2 * lines->noise) +
                         0.4F * band[i] / (strongest + lines->noise) -
                         0.008F * (float)abs(i - REACH);
            total[i] = best + (inside ? gain : 0.3F * gain);
        }
    }
    for (int i = 0; i < OFFSETS; i++)
        if (total[i] > total[at])
            at = i;
    for (int step = STEPS - 1; step >= 0; step--) {
        lines->path[line][step] = (float)(first + at);
        at = (uint8_t)came_from[step][at];
    }
}

static float above_noise(const Lines *lines, float strength)
{
    return strength * strength / (strength * strength + lines->noise * lines->noise);
}

/* A line runs the whole side of a cell, which a digit's stroke does not. Cell 0 is the margin. */
static float sureness(const Lines *lines, const float *path, int cell)
{
    float weakest = G_MAXFLOAT;

    for (int step = cell * CELL_STEPS; step < (cell + 1) * CELL_STEPS; step++)
        weakest = MIN(weakest, lines->strength[step][(int)path[step]]);
    return above_noise(lines, weakest);
}

static void place_straight(Lines *lines, int line)
{
    float best = -G_MAXFLOAT, path[STEPS];

    for (int offset = -STRAIGHT_REACH; offset <= STRAIGHT_REACH; offset++) {
        int y = MARGIN + line * PITCH + offset;
        float gain = -0.1F * (float)abs(offset), total = 0;
        for (int step = 0; step < STEPS; step++) {
            path[step] = (float)y;
            total += lines->strength[step][y];
        }
        for (int cell = 1; cell <= SK_SIZE; cell++)
            gain += sureness(lines, path, cell);
        gain += 0.5F * logf(total + STEPS);
        if (gain > best) {
            best = gain;
            memcpy(lines->path[line], path, sizeof path);
        }
    }
}

static void measure_line(Lines *lines, int line)
{
    for (int cell = 0; cell < SK_SIZE + 2; cell++)
        lines->seen[line][cell] = sureness(lines, lines->path[line], cell);
    for (int cell = 1; cell <= SK_SIZE; cell++)
        lines->cover[line] += lines->seen[line][cell] / SK_SIZE;
    for (int step = CELL_STEPS; step < STEPS - CELL_STEPS; step++)
        lines->weight[line] += lines->strength[step][(int)lines->path[line][step]] / STEPS;
}

/* A line that is not there has wandered among the digits; those that are there say where it is. */
static void place_missing_lines(Lines *lines)
{
    float enough = 0.5F * MIN(lines->cover[3], lines->cover[6]);

    for (int line = 0; line < SK_LINES; line++) {
        int above = line, below = line;
        while (above >= 0 && lines->cover[above] < enough)
            above--;
        while (below < SK_LINES && lines->cover[below] < enough)
            below++;
        if (above == below)
            continue;
        above = above < 0 ? below : above;
        below = below == SK_LINES ? above : below;
        for (int step = 0; step < STEPS; step++) {
            float from = lines->path[above][step], to = lines->path[below][step];
            float pitch = above == below ? PITCH : (to - from) / (float)(below - above);
            lines->path[line][step] = CLAMP(from + pitch * (float)(line - above), 0, SIDE - 1);
        }
    }
}

/* The edge of a page or a panel often runs just outside the frame, and is stronger. Two pairs of
 * inner lines say where the frame should be, since one line may have strayed. */
static void restrain_frame(Lines *lines, int frame, int inwards)
{
    for (int step = 0; step < STEPS; step++) {
        float second = lines->path[frame + 2 * inwards][step];
        float near = 2 * lines->path[frame + inwards][step] - second;
        float far = 2 * second - lines->path[frame + 4 * inwards][step];
        float y = CLAMP(lines->path[frame][step], MIN(near, far) - SLACK, MAX(near, far) + SLACK);
        lines->path[frame][step] = CLAMP(y, 0, SIDE - 1);
    }
}

/* A faint line loses to the digits beside it, so it is kept to its third of the box. */
static void restrain_faint_lines(Lines *lines)
{
    for (int line = 1; line < SK_SIZE; line++) {
        int first = line / 3 * 3;
        if (lines->weight[line] > 0.3F * MIN(lines->weight[3], lines->weight[6]))
            continue;
        for (int step = 0; step < STEPS; step++) {
            float from = lines->path[first][step], to = lines->path[first + 3][step];
            float third = from + (to - from) * (float)(line - first) / 3;
            float y = CLAMP(lines->path[line][step], third - SLACK, third + SLACK);
            lines->path[line][step] = CLAMP(y, 0, SIDE - 1);
        }
    }
}

/* How much line runs through the cells, as it does when the grid has another size. */
static float cover_between(const Lines *lines)
{
    float total = 0;

    for (int line = 0; line < SK_SIZE; line++) {
        float most = 0;
        for (int share = 11; share <= PITCH - 11; share += 2) {
            const float *above = lines->path[line], *below = lines->path[line + 1];
            float path[STEPS], cover = 0;
            for (int step = 0; step < STEPS; step++)
                path[step] = above[step] + (below[step] - above[step]) * (float)share / PITCH;
            for (int cell = 1; cell < SK_SIZE; cell++) {
                int step = (cell + 1) * CELL_STEPS;
                float onwards = above_noise(lines, lines->crossing[cell][(int)path[step]]);
                cover += fminf(sureness(lines, path, cell), onwards) / (SK_SIZE - 1);
            }
            most = MAX(most, cover);
        }
        total += most;
    }
    return total / SK_SIZE;
}

/* The mean of the inner lines along one cell. */
static float cover_at(const Lines *lines, int cell)
{
    float total = 0;

    for (int line = 1; line < SK_SIZE; line++)
        total += lines->seen[line][cell];
    return total / (SK_SIZE - 1);
}

static bool shows_boxes(const Lines *lines)
{
    float heaviest = 0;

    for (int line = 1; line < SK_SIZE; line++)
        if (line % 3 != 0)
            heaviest = MAX(heaviest, lines->weight[line]);
    return MIN(lines->weight[3], lines->weight[6]) > 1.1F * heaviest;
}

static float unevenness(const Lines *lines)
{
    float worst = 0;

    for (int line = 1; line < SK_SIZE; line++) {
        float total = 0;
        for (int step = CELL_STEPS; step < STEPS - CELL_STEPS; step++)
            total += lines->path[line - 1][step] - 2 * lines->path[line][step] +
                     lines->path[line + 1][step];
        worst = MAX(worst, fabsf(total) / (SK_SIZE * CELL_STEPS * PITCH));
    }
    return worst;
}

/* Clears `certain` if there is cause. */
static float judge(const Lines *lines, bool boxes, bool *certain)
{
    float mean = 0, weakest = 1;

    for (int line = 1; line < SK_SIZE; line++) {
        mean += lines->cover[line] / (SK_SIZE - 1);
        weakest = MIN(weakest, lines->cover[line]);
    }
    float ends = MIN(cover_at(lines, 1), cover_at(lines, SK_SIZE));
    float beyond = MAX(cover_at(lines, 0), cover_at(lines, SK_SIZE + 1));
    bool goes_on = !boxes && beyond > 0.7F * mean;
    float score = 0.7F * mean + 0.3F * weakest;
    if (boxes) /* some apps draw no other lines */
        score = MAX(score, 0.45F * MIN(lines->cover[3], lines->cover[6])) + 0.1F;
    score += 0.05F * (lines->cover[0] + lines->cover[SK_SIZE]) - 0.8F * MAX(mean - ends, 0) -
             0.15F * beyond - cover_between(lines) - 2 * MAX(unevenness(lines) - 0.15F, 0);
    if (goes_on || score < 0.4F || weakest < 0.4F * mean || ends < 0.5F * mean)
        *certain = false;
    return goes_on ? 0.6F * score : score;
}

static void find_lines(Lines *lines, const SkPlane *flat, bool upright, SkLineShape shape)
{
    measure_strength(lines, flat, upright);
    if (shape == SK_LINES_STRAIGHT) /* what passes for noise on a screen is its digits */
        lines->noise = MIN(lines->noise, 1.5F);
    for (int line = 0; line < SK_LINES; line++) {
        if (shape == SK_LINES_STRAIGHT)
            place_straight(lines, line);
        else
            follow(lines, line);
        measure_line(lines, line);
    }
    place_missing_lines(lines);
    restrain_frame(lines, 0, 1);
    restrain_frame(lines, SK_SIZE, -1);
    restrain_faint_lines(lines);
}

/* The line's mean y near x, within the grid. */
static float height_at(const Lines *lines, int line, float x)
{
    int middle = (int)(x / STEP + 0.5F);
    float total = 0;

    for (int step = middle - 2; step < middle + 2; step++)
        total += lines->path[line][CLAMP(step, CELL_STEPS, STEPS - CELL_STEPS - 1)];
    return total / 4 + 0.5F;
}

SkFit sk_fit_lines(const SkPyramid *pyramid, const SkMesh *guess, SkLineShape shape)
{
    SkPlane flat = sk_mesh_straighten_grey(guess, pyramid, PITCH, MARGIN);
    g_autofree Lines *level = g_new0(Lines, 1);
    g_autofree Lines *upright = g_new0(Lines, 1);

    find_lines(level, &flat, false, shape);
    find_lines(upright, &flat, true, shape);
    g_free(flat.shades);

    bool boxes = shows_boxes(level) && shows_boxes(upright);
    SkFit fit = {.mesh.size = guess->size, .certain = true};
    float score = judge(level, boxes, &fit.certain);
    fit.score = fminf(score, judge(upright, boxes, &fit.certain));
    for (int row = 0; row < SK_LINES; row++) {
        for (int column = 0; column < SK_LINES; column++) {
            float y = height_at(level, row, (float)(MARGIN + column * PITCH));
            float x = height_at(upright, column, y);
            y = height_at(level, row, x);
            fit.mesh.at[row][column] =
                sk_mesh_point(guess, (x - MARGIN) / PITCH, (y - MARGIN) / PITCH);
        }
    }
    return fit;
}
