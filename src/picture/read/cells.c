#include "picture/read/cells.h"

#include <math.h>

enum {
    PITCH = SK_PICTURE_CELL_PIXELS,
    SIDE = SK_PATCH_SIDE,
    INSET = 7, /* keeps the lines out of a patch's middle */
    CORNER_MARGIN = 3,
};

G_STATIC_ASSERT(2 * (PITCH + 2 * SK_SHEET_MARGIN) == 5 * SIDE && PITCH == 2 * SIDE);

typedef struct {
    float at[SIDE][SIDE][3];
} Colours;

SkImage sk_sheet_new(const SkImage *image, const SkMesh *mesh)
{
    return sk_mesh_straighten(mesh, image, PITCH, SK_SHEET_MARGIN);
}

const uint8_t *sk_sheet_cell(const SkImage *sheet, int cell)
{
    ptrdiff_t x = SK_SHEET_MARGIN + cell % SK_SIZE * PITCH;
    ptrdiff_t y = SK_SHEET_MARGIN + cell / SK_SIZE * PITCH;

    return sheet->pixels + y * sheet->stride + 3 * x;
}

/* Five pixels become two, which share the one in the middle. */
static void shrink(const uint8_t *corner, ptrdiff_t stride, Colours *colours)
{
    for (int y = 0; y < SIDE; y++) {
        const uint8_t *shared = corner + (y / 2 * 5 + 2) * stride;
        ptrdiff_t away = y % 2 ? stride : -stride;
        int sums[SIDE / 2 * 5 * 3];
        for (size_t i = 0; i < G_N_ELEMENTS(sums); i++)
            sums[i] = shared[i] + 2 * ((shared + away)[i] + (shared + 2 * away)[i]);
        for (int x = 0; x < SIDE; x++) {
            int at = 3 * (x / 2 * 5 + 2), next = x % 2 ? 3 : -3;
            for (int c = 0; c < 3; c++, at++)
                colours->at[y][x][c] =
                    (float)(sums[at] + 2 * (sums[at + next] + sums[at + 2 * next])) / 25;
        }
    }
}

/* The mix of red, green and blue that varies most in the middle. In plain grey, a red digit on a
 * dark highlight would vanish. */
static void find_axis(const Colours *colours, float mean[3], float axis[3])
{
    const float count = (SIDE - 2 * INSET) * (SIDE - 2 * INSET);
    float spread[3][3] = {{0}};

    for (int y = INSET; y < SIDE - INSET; y++)
        for (int x = INSET; x < SIDE - INSET; x++)
            for (int c = 0; c < 3; c++)
                mean[c] += colours->at[y][x][c] / count;
    for (int y = INSET; y < SIDE - INSET; y++)
        for (int x = INSET; x < SIDE - INSET; x++)
            for (int i = 0; i < 3; i++)
                for (int j = 0; j < 3; j++)
                    spread[i][j] +=
                        (colours->at[y][x][i] - mean[i]) * (colours->at[y][x][j] - mean[j]) / count;
    for (int round = 0; round < 3; round++) {
        float next[3], length = 0;
        for (int i = 0; i < 3; i++) {
            /* The first term keeps it grey where there is only noise. */
            next[i] = 12 + spread[i][0] * axis[0] + spread[i][1] * axis[1] + spread[i][2] * axis[2];
            length += next[i] * next[i];
        }
        for (int i = 0; i < 3; i++)
            axis[i] = next[i] / sqrtf(3 * length + 1e-6F);
    }
}

static SkPatch flattened(const Colours *colours)
{
    float mean[3] = {0}, axis[3] = {0.3F, 0.5F, 0.2F};
    SkPatch patch;

    find_axis(colours, mean, axis);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            float shade = (mean[0] + mean[1] + mean[2]) / 3 + 0.5F;
            for (int c = 0; c < 3; c++)
                shade += axis[c] * (colours->at[y][x][c] - mean[c]);
            patch.shade[y][x] = (uint8_t)CLAMP(shade, 0, 255);
        }
    }
    return patch;
}

SkPatch sk_patch_cut(const SkImage *sheet, int cell)
{
    Colours colours;

    shrink(sk_sheet_cell(sheet, cell) - (ptrdiff_t)SK_SHEET_MARGIN * (sheet->stride + 3),
           sheet->stride, &colours);
    return flattened(&colours);
}

SkPatch sk_patch_cut_close(const SkImage *sheet, int cell, int right, int down)
{
    ptrdiff_t stride = sheet->stride;
    const uint8_t *corner = sk_sheet_cell(sheet, cell) + down * stride + 3 * (ptrdiff_t)right;
    Colours colours;

    for (ptrdiff_t y = 0; y < SIDE; y++) {
        for (ptrdiff_t x = 0; x < SIDE; x++) {
            const uint8_t *p = corner + 2 * (y * stride + 3 * x);
            for (int c = 0; c < 3; c++, p++)
                colours.at[y][x][c] = (float)(p[0] + p[3] + p[stride] + p[stride + 3]) / 4;
        }
    }
    return flattened(&colours);
}

/* Five pixels become four. */
SkPatch sk_patch_cut_corner(const SkImage *sheet, int cell)
{
    ptrdiff_t stride = sheet->stride;
    const uint8_t *corner = sk_sheet_cell(sheet, cell) - CORNER_MARGIN * (stride + 3);
    Colours colours;

    for (ptrdiff_t y = 0; y < SIDE; y++) {
        for (ptrdiff_t x = 0; x < SIDE; x++) {
            const uint8_t *p = corner + (y + y / 4) * stride + 3 * (x + x / 4);
            int right = 1 + (int)x % 4, below = 1 + (int)y % 4;
            for (int c = 0; c < 3; c++, p++) {
                int upper = (5 - right) * p[0] + right * p[3];
                int lower = (5 - right) * p[stride] + right * p[stride + 3];
                colours.at[y][x][c] = (float)((5 - below) * upper + below * lower) / 25;
            }
        }
    }
    return flattened(&colours);
}

SkPatch sk_patch_turned(const SkPatch *patch)
{
    SkPatch turned;

    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            turned.shade[y][x] = patch->shade[SIDE - 1 - x][y];
    return turned;
}
