/* The picture is straightened along the guess. Its level lines are then followed across it, each
 * as the smooth path that gathers the most line, and the same is done with x and y exchanged. */
#include "picture/find/lines.h"

#include "picture/find/ridges.h"

#include <math.h>

enum {
    PITCH = SK_RIDGE_PITCH,
    MARGIN = PITCH,
    STEP = SK_RIDGE_STEP,
    STEPS = SK_RIDGE_STEPS,
    CELL_STEPS = PITCH / STEP,
    REACH = 12,
    OFFSETS = 2 * REACH + 1,
    SLACK = 2,
    STRAIGHT_REACH = 4,
};

typedef struct {
    int size, steps;
    float bottom;    /* the last y */
    int box;         /* cells from one box line to the next; 1 if a small grid shows none */
    bool cropped[2]; /* the picture ends where the lines do, at their start and at their end */
    SkRidges ridges;
    /* The strength astride each inner line, where no digit reaches. */
    float crossing[SK_LINES][SK_RIDGE_SIDE];
    float path[SK_LINES][STEPS]; /* each line's y */
    /* From 0 to 1: how surely the line runs along each cell, and along one more at each end. */
    float seen[SK_LINES][SK_SIZE + 2];
    float cover[SK_LINES];  /* the mean of that inside the grid */
    float weight[SK_LINES]; /* mean strength */
} Lines;

static void follow(Lines *lines, int line)
{
    static const float bend[] = {0.5F, 0.12F, 0, 0.12F, 0.5F};
    int first = MARGIN + line * PITCH - REACH, at = REACH;
    float total[OFFSETS] = {0};
    int8_t came_from[STEPS][OFFSETS];

    for (int step = 0; step < lines->steps; step++) {
        const float *band = &lines->ridges.strength[step][first];
        bool inside = step >= CELL_STEPS && step < lines->steps - CELL_STEPS;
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
            float gain = 0.7F * band[i] / (band[i] + 2 * lines->ridges.noise) +
                         0.4F * band[i] / (strongest + lines->ridges.noise) -
                         0.008F * (float)abs(i - REACH);
            total[i] = best + (inside ? gain : 0.3F * gain);
        }
    }
    for (int i = 0; i < OFFSETS; i++)
        if (total[i] > total[at])
            at = i;
    for (int step = lines->steps - 1; step >= 0; step--) {
        lines->path[line][step] = (float)(first + at);
        at = (uint8_t)came_from[step][at];
    }
}

/* A line runs the whole side of a cell, which a digit's stroke does not. Cell 0 is the margin. */
static float sureness(const Lines *lines, const float *path, int cell)
{
    float weakest = G_MAXFLOAT;

    for (int step = cell * CELL_STEPS; step < (cell + 1) * CELL_STEPS; step++)
        weakest = MIN(weakest, lines->ridges.strength[step][(int)path[step]]);
    return sk_ridges_above_noise(&lines->ridges, weakest);
}

static void place_straight(Lines *lines, int line)
{
    float best = -G_MAXFLOAT, path[STEPS] = {0};

    for (int offset = -STRAIGHT_REACH; offset <= STRAIGHT_REACH; offset++) {
        int y = MARGIN + line * PITCH + offset;
        float gain = -0.1F * (float)abs(offset), total = 0;
        for (int step = 0; step < lines->steps; step++) {
            path[step] = (float)y;
            total += lines->ridges.strength[step][y];
        }
        for (int cell = 1; cell <= lines->size; cell++)
            gain += sureness(lines, path, cell);
        gain += 0.5F * logf(total + (float)lines->steps);
        if (gain > best) {
            best = gain;
            memcpy(lines->path[line], path, sizeof path);
        }
    }
}

static void measure_line(Lines *lines, int line)
{
    for (int cell = 0; cell < lines->size + 2; cell++)
        lines->seen[line][cell] = sureness(lines, lines->path[line], cell);
    for (int cell = 1; cell <= lines->size; cell++)
        lines->cover[line] += lines->seen[line][cell] / (float)lines->size;
    for (int step = CELL_STEPS; step < lines->steps - CELL_STEPS; step++)
        lines->weight[line] +=
            lines->ridges.strength[step][(int)lines->path[line][step]] / (float)lines->steps;
}

static float least_at_boxes(const Lines *lines, const float *values)
{
    float least = G_MAXFLOAT;

    for (int line = lines->box; line < lines->size; line += lines->box)
        least = MIN(least, values[line]);
    return least;
}

static bool shows_boxes(const Lines *lines)
{
    float heaviest = 0;

    for (int line = 1; line < lines->size; line++)
        if (line % lines->box != 0)
            heaviest = MAX(heaviest, lines->weight[line]);
    return lines->box > 1 && least_at_boxes(lines, lines->weight) > 1.1F * heaviest;
}

static void find_boxes(Lines *lines)
{
    for (lines->box = lines->size / 2; lines->box > 1; lines->box--)
        if (lines->size % lines->box == 0 && (lines->size == SK_SIZE || shows_boxes(lines)))
            break;
}

/* A line that is not there has wandered among the digits; those that are there say where it is. */
static void place_missing_lines(Lines *lines)
{
    float enough = 0.5F * least_at_boxes(lines, lines->cover);

    for (int line = 0; line <= lines->size; line++) {
        int above = line, below = line;
        while (above >= 0 && lines->cover[above] < enough)
            above--;
        while (below <= lines->size && lines->cover[below] < enough)
            below++;
        if (above == below)
            continue;
        above = above < 0 ? below : above;
        below = below > lines->size ? above : below;
        for (int step = 0; step < lines->steps; step++) {
            float from = lines->path[above][step], to = lines->path[below][step];
            float pitch = above == below ? PITCH : (to - from) / (float)(below - above);
            lines->path[line][step] = CLAMP(from + pitch * (float)(line - above), 0, lines->bottom);
        }
    }
}

/* The edge of a page or a panel often runs just outside the frame, and is stronger. Two pairs of
 * inner lines say where the frame should be, since one line may have strayed. */
static void restrain_frame(Lines *lines, int frame, int inwards)
{
    for (int step = 0; step < lines->steps; step++) {
        float second = lines->path[frame + 2 * inwards][step];
        float near = 2 * lines->path[frame + inwards][step] - second;
        float far = 2 * second - lines->path[frame + 4 * inwards][step];
        float y = CLAMP(lines->path[frame][step], MIN(near, far) - SLACK, MAX(near, far) + SLACK);
        lines->path[frame][step] = CLAMP(y, 0, lines->bottom);
    }
}

/* A faint line loses to the digits beside it, so it is kept to its place in the box. */
static void restrain_faint_lines(Lines *lines)
{
    for (int line = 1; line < lines->size; line++) {
        int first = line / lines->box * lines->box;
        if (lines->weight[line] > 0.3F * least_at_boxes(lines, lines->weight))
            continue;
        for (int step = 0; step < lines->steps; step++) {
            float from = lines->path[first][step], to = lines->path[first + lines->box][step];
            float place = from + (to - from) * (float)(line - first) / (float)lines->box;
            float y = CLAMP(lines->path[line][step], place - SLACK, place + SLACK);
            lines->path[line][step] = CLAMP(y, 0, lines->bottom);
        }
    }
}

/* How much line runs through the cells, as it does when the grid has another size. */
static float cover_between(const Lines *lines)
{
    float total = 0;

    for (int line = 0; line < lines->size; line++) {
        float most = 0;
        for (int share = 11; share <= PITCH - 11; share += 2) {
            const float *above = lines->path[line], *below = lines->path[line + 1];
            float path[STEPS] = {0}, cover = 0;
            for (int step = 0; step < lines->steps; step++)
                path[step] = above[step] + (below[step] - above[step]) * (float)share / PITCH;
            for (int cell = 1; cell < lines->size; cell++) {
                int step = (cell + 1) * CELL_STEPS;
                float onwards =
                    sk_ridges_above_noise(&lines->ridges, lines->crossing[cell][(int)path[step]]);
                cover += fminf(sureness(lines, path, cell), onwards) / (float)(lines->size - 1);
            }
            most = MAX(most, cover);
        }
        total += most;
    }
    return total / (float)lines->size;
}

/* The mean of the inner lines along one cell. */
static float cover_at(const Lines *lines, int cell)
{
    float total = 0;

    for (int line = 1; line < lines->size; line++)
        total += lines->seen[line][cell];
    return total / (float)(lines->size - 1);
}

static float unevenness(const Lines *lines)
{
    float worst = 0;

    for (int line = 1; line < lines->size; line++) {
        float total = 0;
        for (int step = CELL_STEPS; step < lines->steps - CELL_STEPS; step++)
            total += lines->path[line - 1][step] - 2 * lines->path[line][step] +
                     lines->path[line + 1][step];
        worst = MAX(worst, fabsf(total) / (float)(lines->size * CELL_STEPS * PITCH));
    }
    return worst;
}

/* Clears `certain` if there is cause. */
static float judge(const Lines *lines, bool boxes, bool *certain)
{
    float mean = 0, weakest = 1;

    for (int line = 1; line < lines->size; line++) {
        mean += lines->cover[line] / (float)(lines->size - 1);
        weakest = MIN(weakest, lines->cover[line]);
    }
    float ends = MIN(cover_at(lines, 1), cover_at(lines, lines->size));
    float beyond = MAX(lines->cropped[0] ? 0 : cover_at(lines, 0),
                       lines->cropped[1] ? 0 : cover_at(lines, lines->size + 1));
    bool goes_on = !boxes && beyond > 0.7F * mean;
    float score = 0.7F * mean + 0.3F * weakest;
    if (boxes && lines->size == SK_SIZE) /* some apps draw no other lines */
        score = MAX(score, 0.45F * least_at_boxes(lines, lines->cover));
    score += (boxes ? 0.1F : 0) + 0.05F * (lines->cover[0] + lines->cover[lines->size]) -
             0.8F * MAX(mean - ends, 0) - 0.15F * beyond - cover_between(lines) -
             2 * MAX(unevenness(lines) - 0.15F, 0);
    if (goes_on || score < 0.4F || weakest < 0.4F * mean || ends < 0.5F * mean)
        *certain = false;
    return goes_on ? 0.6F * score : score;
}

static void find_lines(Lines *lines, const SkPlane *flat, bool upright, SkLineShape shape)
{
    lines->size = flat->width / PITCH - 2;
    lines->steps = flat->width / STEP;
    lines->bottom = (float)flat->width - 1;
    sk_ridges_measure(&lines->ridges, flat, upright);
    for (int line = 1; line < lines->size; line++)
        sk_ridges_measure_step(flat, upright, MARGIN + line * PITCH - STEP / 2,
                               lines->crossing[line]);
    if (shape == SK_LINES_STRAIGHT) /* what passes for noise on a screen is its digits */
        lines->ridges.noise = MIN(lines->ridges.noise, 1.5F);
    for (int line = 0; line <= lines->size; line++) {
        if (shape == SK_LINES_STRAIGHT)
            place_straight(lines, line);
        else
            follow(lines, line);
        measure_line(lines, line);
    }
    find_boxes(lines);
    place_missing_lines(lines);
    restrain_frame(lines, 0, 1);
    restrain_frame(lines, lines->size, -1);
    restrain_faint_lines(lines);
}

/* The line's mean y near x, within the grid. */
static float height_at(const Lines *lines, int line, float x)
{
    int middle = (int)(x / STEP + 0.5F);
    float total = 0;

    for (int step = middle - 2; step < middle + 2; step++)
        total += lines->path[line][CLAMP(step, CELL_STEPS, lines->steps - CELL_STEPS - 1)];
    return total / 4 + 0.5F;
}

SkFit sk_fit_lines(const SkPyramid *pyramid, const SkMesh *guess, SkLineShape shape)
{
    SkPlane flat = sk_mesh_straighten_grey(guess, pyramid, PITCH, MARGIN);
    SkQuad picture = sk_quad_upright(0, 0, pyramid->level[0].width, pyramid->level[0].height);
    g_autofree Lines *level = g_new0(Lines, 1);
    g_autofree Lines *upright = g_new0(Lines, 1);

    find_lines(level, &flat, false, shape);
    find_lines(upright, &flat, true, shape);
    g_free(flat.shades);
    for (int end = 0; end < 2; end++) {
        double beyond = end ? guess->size + 0.2 : -0.2, middle = guess->size / 2.0;
        level->cropped[end] = !sk_quad_holds(&picture, sk_mesh_point(guess, beyond, middle));
        upright->cropped[end] = !sk_quad_holds(&picture, sk_mesh_point(guess, middle, beyond));
    }

    bool boxes = shows_boxes(level) && shows_boxes(upright);
    SkFit fit = {.mesh.size = guess->size, .certain = true};
    float score = judge(level, boxes, &fit.certain);
    fit.score = fminf(score, judge(upright, boxes, &fit.certain));
    for (int row = 0; row <= guess->size; row++) {
        for (int column = 0; column <= guess->size; column++) {
            float y = height_at(level, row, (float)(MARGIN + column * PITCH));
            float x = height_at(upright, column, y);
            y = height_at(level, row, x);
            fit.mesh.at[row][column] =
                sk_mesh_point(guess, (x - MARGIN) / PITCH, (y - MARGIN) / PITCH);
        }
    }
    return fit;
}
