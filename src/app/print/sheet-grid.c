/* Lengths are in cells, unless they are named otherwise. */
#include "app/print/sheet-grid.h"

#include "app/grid/rules-drawing.h"

#define GUTTER 0.45 /* for the row and column numbers */
#define SHADE_GREY 0.87F
#define NUMBER_GREY 0.35

/* The nine digits in one style, each laid out once. */
typedef struct {
    PangoLayout *digit[SK_SIZE];
} Face;

PangoLayout *sk_sheet_new_layout(PangoContext *fonts, double size, PangoWeight weight)
{
    g_return_val_if_fail(PANGO_IS_CONTEXT(fonts) && size > 0, NULL);

    PangoLayout *layout = pango_layout_new(fonts);
    PangoFontDescription *font = pango_font_description_from_string("Sans");

    pango_font_description_set_absolute_size(font, size * PANGO_SCALE);
    pango_font_description_set_weight(font, weight);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);
    return layout;
}

static Face face_new(PangoContext *fonts, double size, PangoWeight weight)
{
    Face face;

    for (int i = 0; i < SK_SIZE; i++) {
        face.digit[i] = sk_sheet_new_layout(fonts, size, weight);
        pango_layout_set_text(face.digit[i], &"123456789"[i], 1);
    }
    return face;
}

static void face_clear(Face *face)
{
    for (int i = 0; i < SK_SIZE; i++)
        g_object_unref(face->digit[i]);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Face, face_clear)

static void centre_digit(cairo_t *cairo, const Face *face, int digit, double x, double y)
{
    PangoRectangle ink;
    PangoRectangle line;

    if (!digit)
        return;
    pango_layout_get_extents(face->digit[digit - 1], NULL, &line);
    pango_layout_get_extents(face->digit[0], &ink, NULL); /* one baseline for all */
    cairo_move_to(cairo, x - pango_units_to_double(line.width) / 2,
                  y - pango_units_to_double(ink.y + ink.height / 2));
    pango_cairo_show_layout(cairo, face->digit[digit - 1]);
}

static void draw_mark(cairo_t *cairo, SkPaperMark mark, SkDigitPlace place)
{
    double under = place.middle_y + 0.55 * place.size;

    cairo_set_source_rgb(cairo, 0, 0, 0);
    cairo_set_line_width(cairo, 0.05);
    cairo_set_dash(cairo, (double[]){0.12, 0.07}, mark == SK_PAPER_POINTED ? 2 : 0, 0.06);
    cairo_new_path(cairo);
    if (mark == SK_PAPER_CLUE) {
        cairo_set_source_rgb(cairo, SHADE_GREY, SHADE_GREY, SHADE_GREY);
        cairo_rectangle(cairo, 0, 0, 1, 1);
    } else if (mark == SK_PAPER_CULPRIT || mark == SK_PAPER_ORIGIN || mark == SK_PAPER_POINTED) {
        cairo_arc(cairo, 0.5, place.middle_y, place.ring_radius - 0.02, 0, 2 * G_PI);
    } else if (mark == SK_PAPER_CLASH) {
        cairo_move_to(cairo, 0.25, under);
        cairo_line_to(cairo, 0.75, under);
    } else {
        cairo_rectangle(cairo, 0.6, 0, 0.4, 0.44);
    }
    if (mark == SK_PAPER_ORIGIN)
        cairo_fill_preserve(cairo);
    if (mark == SK_PAPER_CLUE || mark == SK_PAPER_NEW)
        cairo_fill(cairo);
    else
        cairo_stroke(cairo);
}

/* `wanted` has a bit for each mark. */
static void draw_marks(cairo_t *cairo, unsigned wanted, int cell, double cell_points,
                       SkDigitPlace place)
{
    int row = cell / SK_SIZE;

    cairo_save(cairo);
    cairo_scale(cairo, cell_points, cell_points);
    cairo_translate(cairo, cell % SK_SIZE, row);
    for (SkPaperMark mark = 0; mark < SK_PAPER_MARKS; mark++) {
        if (wanted & 1U << mark)
            draw_mark(cairo, mark, place);
    }
    cairo_restore(cairo);
}

static bool is_clue(const SkBoard *board, int cell)
{
    return board->clues.cell[cell] && board->clues.cell[cell] == board->digits.cell[cell];
}

static unsigned marks_of(const SkBoard *board, const SkMarks *marks, int cell)
{
    bool is_origin = sk_cells_has(&marks->origin, cell);
    bool has[SK_PAPER_MARKS] = {
        [SK_PAPER_CLUE] = is_clue(board, cell) && sk_clues_are_shaded(&board->rules),
        [SK_PAPER_ORIGIN] = is_origin,
        [SK_PAPER_CULPRIT] = !is_origin && sk_cells_has(&marks->culprits, cell),
        /* Once the wrong digits are ringed, underlines would only blame right ones. */
        [SK_PAPER_CLASH] = sk_cells_has(&marks->clashing, cell) && !sk_cells_any(marks->culprits),
        [SK_PAPER_POINTED] = sk_cells_has(&marks->pointed, cell),
        [SK_PAPER_NEW] = marks->new_digits.cell[cell] != 0,
    };
    unsigned bits = 0;

    for (int mark = 0; mark < SK_PAPER_MARKS; mark++)
        bits |= (unsigned)has[mark] << mark;
    return bits;
}

static void draw_empty_grid(cairo_t *cairo, PangoContext *fonts, const SkRules *rules,
                            double cell_points)
{
    sk_draw_rules(cairo, rules,
                  &(SkRulesStyle){
                      .cell = cell_points,
                      .thin_line = 0.3 + cell_points * 0.007,
                      .thick_line = 1.1 + cell_points * 0.04,
                      .cage_inset = 1 + cell_points * 0.07,
                      .sum_size = 2 + cell_points * 0.2,
                      .thin_colour = {0.45F, 0.45F, 0.45F, 1},
                      .thick_colour = {0, 0, 0, 1},
                      .shade = {SHADE_GREY, SHADE_GREY, SHADE_GREY, 1},
                      .fonts = fonts,
                  });
}

static void draw_numbers(cairo_t *cairo, PangoContext *fonts, int size, double cell_points)
{
    g_auto(Face) face = face_new(fonts, MIN(cell_points * 0.26, 9), PANGO_WEIGHT_NORMAL);
    double outside = -cell_points * GUTTER / 2;

    cairo_set_source_rgb(cairo, NUMBER_GREY, NUMBER_GREY, NUMBER_GREY);
    for (int number = 1; number <= size; number++) {
        centre_digit(cairo, &face, number, (number - 0.5) * cell_points, outside);
        centre_digit(cairo, &face, number, outside, (number - 0.5) * cell_points);
    }
}

unsigned sk_sheet_draw_grid(cairo_t *cairo, PangoContext *fonts, const SkBoard *board,
                            const SkMarks *marks, double side)
{
    g_return_val_if_fail(cairo && board && marks && side > 0, 0);

    SkBoard shown = sk_board_filled(board);
    SkCells cells = sk_rules_cells(&board->rules);
    SkDigitPlace place = sk_digit_place(board->rules.cage_count > 0);
    double cell_points = side / (sk_rules_size(&board->rules) + GUTTER);
    g_auto(Face) clues = face_new(fonts, cell_points * place.size, PANGO_WEIGHT_BOLD);
    g_auto(Face) entries = face_new(fonts, cell_points * place.size, PANGO_WEIGHT_NORMAL);
    g_auto(Face) corrections = face_new(fonts, cell_points * 0.38, PANGO_WEIGHT_BOLD);
    unsigned shading = 1U << SK_PAPER_CLUE;
    unsigned used = 0;

    cairo_save(cairo);
    cairo_translate(cairo, GUTTER * cell_points, GUTTER * cell_points);
    SK_FOR_EACH_CELL (cell, cells)
        draw_marks(cairo, marks_of(&shown, marks, cell) & shading, cell, cell_points, place);
    draw_empty_grid(cairo, fonts, &board->rules, cell_points);
    SK_FOR_EACH_CELL (cell, cells) {
        int row = cell / SK_SIZE;
        double x = cell % SK_SIZE * cell_points;
        double y = row * cell_points;
        unsigned own = marks_of(&shown, marks, cell);
        double grey = own & 1U << SK_PAPER_ORIGIN ? 1 : 0;
        double aside = own & 1U << SK_PAPER_NEW ? 0.06 : 0; /* out from under the corner */

        draw_marks(cairo, own & ~shading, cell, cell_points, place);
        cairo_set_source_rgb(cairo, grey, grey, grey);
        centre_digit(cairo, is_clue(&shown, cell) ? &clues : &entries, shown.digits.cell[cell],
                     x + (0.5 - aside) * cell_points, y + (place.middle_y + aside) * cell_points);
        cairo_set_source_rgb(cairo, 1, 1, 1);
        centre_digit(cairo, &corrections, marks->new_digits.cell[cell], x + 0.8 * cell_points,
                     y + 0.22 * cell_points);
        used |= own;
    }
    draw_numbers(cairo, fonts, sk_rules_size(&board->rules), cell_points);
    cairo_restore(cairo);
    return used;
}

void sk_sheet_draw_sample(cairo_t *cairo, SkPaperMark mark, double side)
{
    g_return_if_fail(cairo && mark < SK_PAPER_MARKS);

    draw_marks(cairo, 1U << mark, 0, side, sk_digit_place(false));
    cairo_set_line_width(cairo, 0.3);
    cairo_rectangle(cairo, 0, 0, side, side);
    cairo_stroke(cairo);
}
