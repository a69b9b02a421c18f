#include "picture/read/likeness.h"

#include <math.h>

enum {
    WIDTH = 32,
    HEIGHT = 44,
    ROW_STEP = 2, /* every other row is enough */
    COUNT = WIDTH * HEIGHT / ROW_STEP,
    SLACK = 2,    /* how far one digit is moved to fit another */
    FARTHEST = 8, /* from the middle of the cell */
    MOVES = 2 * SLACK + 1,
};

G_STATIC_ASSERT(HEIGHT / 2 + SLACK + FARTHEST <= SK_PICTURE_CELL_PIXELS / 2 + SK_SHEET_MARGIN);

/* The shades around a digit. */
typedef struct {
    int16_t shade[HEIGHT + 2 * SLACK][WIDTH + 2 * SLACK];
} Surround;

/* A part of those, less their mean. */
typedef struct {
    int16_t shade[COUNT];
    float length;
} Window;

static Surround surround_of(const SkDigits *digits, int cell)
{
    const SkStyle *style = &digits->styles[cell];
    ptrdiff_t left =
        (SK_PICTURE_CELL_PIXELS - WIDTH) / 2 - SLACK + CLAMP((int)style->x, -FARTHEST, FARTHEST);
    ptrdiff_t top =
        (SK_PICTURE_CELL_PIXELS - HEIGHT) / 2 - SLACK + CLAMP((int)style->y, -FARTHEST, FARTHEST);
    Surround surround;

    for (int y = 0; y < HEIGHT + 2 * SLACK; y++) {
        const uint8_t *pixel =
            sk_sheet_cell(&digits->sheet, cell) + (top + y) * digits->sheet.stride + 3 * left;
        for (int x = 0; x < WIDTH + 2 * SLACK; x++, pixel += 3)
            surround.shade[y][x] = (int16_t)(pixel[0] + pixel[1] + pixel[2]);
    }
    return surround;
}

static int product(const Window *a, const Window *b)
{
    int sum = 0;

    for (int i = 0; i < COUNT; i++)
        sum += a->shade[i] * b->shade[i];
    return sum;
}

static Window window_of(const Surround *surround, int left, int top)
{
    Window window;
    int sum = 0;

    for (ptrdiff_t y = 0; y < HEIGHT / ROW_STEP; y++)
        memcpy(window.shade + y * WIDTH, &surround->shade[top + y * ROW_STEP][left],
               WIDTH * sizeof *window.shade);
    for (int i = 0; i < COUNT; i++)
        sum += window.shade[i];
    for (int i = 0; i < COUNT; i++)
        window.shade[i] = (int16_t)(window.shade[i] - sum / COUNT);
    window.length = sqrtf((float)product(&window, &window) + 1);
    return window;
}

SkLikeness *sk_likeness_new(const SkDigits *digits)
{
    SkLikeness *likeness = g_new0(SkLikeness, 1);
    g_autofree Window *centred = g_new(Window, SK_CELLS);

    for (int a = 0; a < SK_CELLS; a++) {
        if (!digits->grid.cell[a])
            continue;
        Surround surround = surround_of(digits, a);
        centred[a] = window_of(&surround, SLACK, SLACK);
        for (int move = 0; move < MOVES * MOVES; move++) {
            Window moved = window_of(&surround, move % MOVES, move / MOVES);
            for (int b = 0; b < a; b++) {
                if (digits->grid.cell[b] != digits->grid.cell[a])
                    continue;
                float fit = (float)product(&moved, &centred[b]) / moved.length / centred[b].length;
                likeness->between[a][b] = likeness->between[b][a] =
                    MAX(likeness->between[a][b], fit);
            }
        }
    }
    return likeness;
}
