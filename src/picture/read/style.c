#include "picture/read/style.h"

#include <math.h>

/* The middle of a cell, clear of its lines and inside any round highlight. */
enum {
    WIDTH = 36,
    HEIGHT = 46,
    LEFT = (SK_PICTURE_CELL_PIXELS - WIDTH) / 2,
    TOP = (SK_PICTURE_CELL_PIXELS - HEIGHT) / 2,
    INK_PIXELS = 24, /* the core of the strokes */
    FARTHEST = 3 * 255,
};

typedef struct {
    uint8_t colour[HEIGHT][WIDTH][3];
    int contrast[HEIGHT][WIDTH]; /* with the ground */
} Middle;

/* The median around the edge, which even a bold digit leaves mostly bare. */
static void measure_ground(const Middle *middle, SkStyle *style)
{
    for (int c = 0; c < 3; c++) {
        int histogram[256] = {0}, count = 0, shade = 0;
        for (int y = 0; y < HEIGHT; y++) {
            for (int x = 0; x < WIDTH; x++) {
                bool edge = x < 5 || x >= WIDTH - 5 || y < 2 || y >= HEIGHT - 2;
                histogram[middle->colour[y][x][c]] += edge;
                count += edge;
            }
        }
        for (int below = histogram[0]; 2 * below < count; below += histogram[shade])
            shade++;
        style->ground[c] = (float)shade;
    }
}

/* Returns the contrast of the ink. */
static int measure_ink(Middle *middle, SkStyle *style)
{
    int histogram[FARTHEST + 1] = {0}, least = FARTHEST, count;

    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            middle->contrast[y][x] = 0;
            for (int c = 0; c < 3; c++)
                middle->contrast[y][x] += abs(middle->colour[y][x][c] - (int)style->ground[c]);
            histogram[middle->contrast[y][x]]++;
        }
    }
    for (count = histogram[least]; count < INK_PIXELS; count += histogram[least])
        least--;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            for (int c = 0; c < 3 && middle->contrast[y][x] >= least; c++)
                style->ink[c] += (float)middle->colour[y][x][c] / (float)count;
    style->flat = 5 * histogram[0] > 2 * WIDTH * HEIGHT;
    return least;
}

/* A stroke's width is twice its area over its outline. */
static float measure_stroke(const Middle *middle, int ink)
{
    float area = 0, outline = 1;

    for (int y = 1; y < HEIGHT; y++) {
        for (int x = 1; x < WIDTH; x++) {
            int here = CLAMP(middle->contrast[y][x], ink / 8, ink);
            int across = here - CLAMP(middle->contrast[y][x - 1], ink / 8, ink);
            int down = here - CLAMP(middle->contrast[y - 1][x], ink / 8, ink);
            int above_noise = here - ink / 8;
            area += (float)above_noise;
            outline += sqrtf((float)(across * across + down * down));
        }
    }
    return 2 * area / outline;
}

static void measure_bounds(const Middle *middle, int ink, SkStyle *style)
{
    int left = WIDTH, right = 0, top = HEIGHT, bottom = 0;

    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            if (2 * middle->contrast[y][x] >= ink) {
                left = MIN(left, x);
                right = MAX(right, x + 1);
                top = MIN(top, y);
                bottom = y + 1;
            }
        }
    }
    style->height = (float)(bottom - top);
    style->x = (float)(left + right - WIDTH) / 2;
    style->y = (float)(top + bottom - HEIGHT) / 2;
}

SkStyle sk_style_measure(const SkImage *sheet, int cell)
{
    const uint8_t *corner = sk_sheet_cell(sheet, cell) + (ptrdiff_t)3 * LEFT;
    SkStyle style = {0};
    Middle middle;

    for (ptrdiff_t y = 0; y < HEIGHT; y++)
        memcpy(middle.colour[y], corner + (TOP + y) * sheet->stride, sizeof middle.colour[y]);
    measure_ground(&middle, &style);
    int ink = measure_ink(&middle, &style);
    style.stroke = measure_stroke(&middle, ink);
    measure_bounds(&middle, ink, &style);
    return style;
}

float sk_style_darkness(const SkStyle *style)
{
    float ground = sk_lightness(style->ground), ink = sk_lightness(style->ink);

    return fabsf(ground - ink) / (MAX(ground, ink) + 1);
}

static int ascending(const void *a, const void *b)
{
    float first = *(const float *)a, second = *(const float *)b;

    return (first > second) - (first < second);
}

float sk_median(float *values, int count)
{
    qsort(values, (size_t)count, sizeof *values, ascending);
    return values[count / 2];
}
