#include "app/grid/cell-drawing.h"

#include "app/grid/rules-drawing.h"
#include "app/widgets/helpers.h"

#include <math.h>

typedef struct {
    GtkSnapshot *snapshot;
    const SkCellSetting *setting;
    const SkPalette *palette;
    const SkCellLook *look;
    float side;
    SkDigitPlace place;
} Cell;

/* From shares of the side to whole pixels. */
static graphene_rect_t part(const Cell *cell, float x, float y, float width, float height)
{
    return GRAPHENE_RECT_INIT(roundf(x * cell->side), roundf(y * cell->side),
                              ceilf(width * cell->side), ceilf(height * cell->side));
}

/* A square about the digit's middle. */
static graphene_rect_t around_digit(const Cell *cell, float radius)
{
    return GRAPHENE_RECT_INIT((0.5F - radius) * cell->side,
                              ((float)cell->place.middle_y - radius) * cell->side,
                              2 * radius * cell->side, 2 * radius * cell->side);
}

static void fill(const Cell *cell, graphene_rect_t area, GdkRGBA colour)
{
    gtk_snapshot_append_color(cell->snapshot, &colour, &area);
}

static void fill_rounded(const Cell *cell, graphene_rect_t area, float radius, GdkRGBA colour)
{
    GskRoundedRect shape;

    gtk_snapshot_push_rounded_clip(cell->snapshot,
                                   gsk_rounded_rect_init_from_rect(&shape, &area, radius));
    fill(cell, area, colour);
    gtk_snapshot_pop(cell->snapshot);
}

static void write_digit(const Cell *cell, int digit, graphene_rect_t area, float size,
                        SkDigitStyle style, GdkRGBA colour)
{
    sk_draw_digit(cell->setting->grid, cell->snapshot, digit, &area, size * cell->side, style,
                  &colour);
}

static void fold_corner(const Cell *cell)
{
    graphene_rect_t corner = part(cell, 0.74F, 0.74F, 0.26F, 0.26F);
    cairo_t *cairo = gtk_snapshot_append_cairo(cell->snapshot, &corner);

    cairo_move_to(cairo, cell->side, corner.origin.y);
    cairo_line_to(cairo, cell->side, cell->side);
    cairo_line_to(cairo, corner.origin.x, cell->side);
    gdk_cairo_set_source_rgba(cairo, &cell->palette->amber);
    cairo_fill(cairo);
    cairo_destroy(cairo);
}

/* Tints are clear, since the lines and cages lie beneath. */
static void draw_tint(const Cell *cell)
{
    static const GdkRGBA tints[] = {
        [SK_TINT_BROKEN] = {1, 0.125F, 0.19F, 0.1F},
        [SK_TINT_IN_VIEW] = {0.125F, 0.5F, 1, 0.16F},
        [SK_TINT_UNCONFIRMED] = {0.9F, 0.6F, 0, 0.12F},
        [SK_TINT_POINTED] = {0.96F, 0.76F, 0.07F, 0.28F},
    };
    const SkCellLook *look = cell->look;
    graphene_rect_t whole = part(cell, 0, 0, 1, 1);

    if (look->tint)
        fill(cell, whole, tints[look->tint]);
    else if (look->is_clue && sk_clues_are_shaded(&cell->setting->rules))
        fill(cell, whole, sk_faded(cell->palette->print, 0.07F));

    if (look->tint == SK_TINT_UNCONFIRMED)
        fold_corner(cell);
    if (look->tint == SK_TINT_POINTED)
        sk_draw_frame(cell->snapshot, &whole, 0, 2, &cell->palette->amber);
    else if (look->is_chosen)
        sk_draw_frame(cell->snapshot, &whole, cell->side / 6, 2, &cell->palette->print);
}

/* Many marks must not make a wall: each is a light ring, and only the origin's are solid. */
static void draw_ring(const Cell *cell)
{
    graphene_rect_t ring = around_digit(cell, (float)cell->place.ring_radius);
    float radius = ring.size.width / 2;
    float line = MAX(cell->side / 40, 1.2F);
    GdkRGBA light = sk_faded(cell->palette->bad, 0.7F);

    if (cell->look->ring == SK_RING_PREMISE)
        sk_draw_frame(cell->snapshot, &ring, radius, 1.3F * line, &cell->palette->pen);
    else if (cell->look->ring == SK_RING_WRONG)
        sk_draw_frame(cell->snapshot, &ring, radius, line, &light);
    else if (cell->look->ring == SK_RING_FOREMOST)
        sk_draw_frame(cell->snapshot, &ring, radius, 2.4F * line, &cell->palette->bad);
    else if (cell->look->ring == SK_RING_ORIGIN)
        fill_rounded(cell, ring, radius, cell->palette->bad);
}

/* Each in its place in a 3×3 block, as pencil marks are. */
static void draw_notes(const Cell *cell)
{
    graphene_rect_t block = around_digit(cell, (float)cell->place.ring_radius + 0.025F);
    float step = block.size.width / 3;

    for (int digit = 1; digit <= SK_SIZE; digit++) {
        int row = (digit - 1) / 3;
        graphene_rect_t place = GRAPHENE_RECT_INIT(block.origin.x + step * (float)((digit - 1) % 3),
                                                   block.origin.y + step * (float)row, step, step);
        float size = 1.1F * step / cell->side;

        if (cell->look->struck & sk_digit_bit(digit)) {
            write_digit(cell, digit, place, size, SK_DIGIT_PLAIN, cell->palette->bad);
            fill(cell, GRAPHENE_RECT_INIT(place.origin.x, place.origin.y + step / 2, step, 1.5F),
                 cell->palette->bad);
        } else if (cell->look->candidates & sk_digit_bit(digit)) {
            write_digit(cell, digit, place, size, SK_DIGIT_BOLD, cell->palette->argued);
        }
    }
}

static GdkRGBA colour_of_digit(const SkCellLook *look, const SkPalette *palette)
{
    if (look->ring == SK_RING_ORIGIN)
        return palette->paper;
    if (look->clashes || look->ring >= SK_RING_WRONG)
        return palette->bad;
    if (look->hand == SK_HAND_FAINT)
        return sk_faded(palette->print, 0.16F);
    if (look->hand == SK_HAND_QUIET)
        return palette->quiet;
    return look->hand == SK_HAND_PEN ? palette->pen : palette->print;
}

static void draw_digit(const Cell *cell)
{
    const SkCellLook *look = cell->look;
    graphene_rect_t area = around_digit(cell, 0.5F);
    float size = (float)cell->place.size;
    bool is_bold = look->is_clue || look->clashes || look->ring >= SK_RING_FOREMOST;

    if (look->ghost) {
        write_digit(cell, look->ghost, area, size,
                    look->is_supposed ? SK_DIGIT_SLANTED : SK_DIGIT_BOLD, cell->palette->argued);
    } else if (look->digit && look->struck == sk_digit_bit(look->digit) && !look->candidates) {
        write_digit(cell, look->digit, area, size, SK_DIGIT_PLAIN, cell->palette->bad);
        fill(cell, part(cell, 0.22F, (float)cell->place.middle_y - 0.02F, 0.56F, 0.04F),
             cell->palette->bad);
    } else if (look->candidates || look->struck) {
        draw_notes(cell);
    } else if (look->digit) {
        write_digit(cell, look->digit, area, size, is_bold ? SK_DIGIT_BOLD : SK_DIGIT_PLAIN,
                    colour_of_digit(look, cell->palette));
        if (look->clashes)
            fill(cell, part(cell, 0.28F, (float)cell->place.middle_y + 0.5F * size, 0.44F, 0.04F),
                 cell->palette->bad);
    }
}

/* In the corners that a cage's sum leaves free. */
static void draw_badges(const Cell *cell)
{
    graphene_rect_t hidden = part(cell, 0.03F, 0.64F, 0.27F, 0.33F);
    graphene_rect_t added = part(cell, 0.65F, 0, 0.34F, 0.4F);

    if (cell->look->hidden) {
        fill(cell, hidden, cell->palette->paper);
        fill(cell, hidden, sk_faded(cell->palette->print, 0.1F));
        write_digit(cell, cell->look->hidden, hidden, 0.27F, SK_DIGIT_BOLD, cell->palette->print);
    }
    if (cell->look->new_digit) {
        fill_rounded(cell, added, added.size.width / 4, cell->palette->good);
        write_digit(cell, cell->look->new_digit, added, 0.31F, SK_DIGIT_BOLD, cell->palette->paper);
    }
}

void sk_draw_cell(GtkSnapshot *snapshot, const SkCellSetting *setting, const SkCellLook *look,
                  float side)
{
    Cell cell = {snapshot, setting, &setting->palette,
                 look,     side,    sk_digit_place(setting->rules.cage_count > 0)};

    draw_tint(&cell);
    draw_ring(&cell);
    draw_digit(&cell);
    draw_badges(&cell);
}
