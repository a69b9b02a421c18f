/* Lengths are in cells, unless they are named otherwise. */
#include "app/print/sheet-grid.h"

#include "core/cells.h"

#define GUTTER 0.45 /* for the row and column numbers */
#define CLUE_GREY 0.87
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
    PangoRectangle mark;
    PangoRectangle line;

    if (!digit)
        return;
    pango_layout_get_extents(face->digit[digit - 1], NULL, &line);
    pango_layout_get_extents(face->digit[0], &mark, NULL); /* one baseline for all */
    cairo_move_to(cairo, x - pango_units_to_double(line.width) / 2,
                  y - pango_units_to_double(mark.y + mark.height / 2));
    pango_cairo_show_layout(cairo, face->digit[digit - 1]);
}

static void draw_ink(cairo_t *cairo, SkPaperMark mark, double x, double y, double cell_points)
{
    cairo_save(cairo);
    cairo_translate(cairo, x, y);
    cairo_scale(cairo, cell_points, cell_points);
    cairo_set_line_width(cairo, 0.05);
    cairo_new_path(cairo);
    if (mark == SK_PAPER_CLUE) {
        cairo_set_source_rgb(cairo, CLUE_GREY, CLUE_GREY, CLUE_GREY);
        cairo_rectangle(cairo, 0, 0, 1, 1);
        cairo_fill(cairo);
    } else if (mark == SK_PAPER_CULPRIT) {
        cairo_arc(cairo, 0.5, 0.5, 0.39, 0, 2 * G_PI);
    } else if (mark == SK_PAPER_CLASH) {
        cairo_move_to(cairo, 0.25, 0.82);
        cairo_line_to(cairo, 0.75, 0.82);
    } else if (mark == SK_PAPER_POINTED) {
        cairo_set_dash(cairo, (double[]){0.12, 0.07}, 2, 0.06);
        cairo_rectangle(cairo, 0.12, 0.12, 0.76, 0.76);
    } else {
        cairo_rectangle(cairo, 0.6, 0, 0.4, 0.44);
        cairo_fill(cairo);
    }
    cairo_stroke(cairo);
    cairo_restore(cairo);
}

static unsigned inks_of(const SkBoard *board, const SkMarks *marks, int cell)
{
    bool has[SK_PAPER_MARKS] = {
        [SK_PAPER_CLUE] =
            board->clues.cell[cell] && board->clues.cell[cell] == board->digits.cell[cell],
        [SK_PAPER_CULPRIT] = sk_cells_has(&marks->culprits, cell),
        /* Once the wrong digits are ringed, underlines would only blame right ones. */
        [SK_PAPER_CLASH] = sk_cells_has(&marks->clashing, cell) && !sk_cells_any(marks->culprits),
        [SK_PAPER_POINTED] = sk_cells_has(&marks->pointed, cell),
        [SK_PAPER_NEW] = marks->new_digits.cell[cell] != 0,
    };
    unsigned used_marks = 0;

    for (int mark = 0; mark < SK_PAPER_MARKS; mark++)
        used_marks |= (unsigned)has[mark] << mark;
    return used_marks;
}

static void draw_lines(cairo_t *cairo, double cell_points)
{
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_SQUARE);
    for (int line = 0; line <= SK_SIZE; line++) {
        cairo_set_line_width(cairo, line % 3 ? 0.5 : 1 + cell_points * 0.035);
        cairo_move_to(cairo, line * cell_points, 0);
        cairo_rel_line_to(cairo, 0, SK_SIZE * cell_points);
        cairo_move_to(cairo, 0, line * cell_points);
        cairo_rel_line_to(cairo, SK_SIZE * cell_points, 0);
        cairo_stroke(cairo);
    }
}

static void draw_numbers(cairo_t *cairo, PangoContext *fonts, double cell_points)
{
    g_auto(Face) face = face_new(fonts, MIN(cell_points * 0.26, 9), PANGO_WEIGHT_NORMAL);
    double outside = -cell_points * GUTTER / 2;

    cairo_set_source_rgb(cairo, NUMBER_GREY, NUMBER_GREY, NUMBER_GREY);
    for (int number = 1; number <= SK_SIZE; number++) {
        centre_digit(cairo, &face, number, (number - 0.5) * cell_points, outside);
        centre_digit(cairo, &face, number, outside, (number - 0.5) * cell_points);
    }
}

unsigned sk_sheet_draw_grid(cairo_t *cairo, PangoContext *fonts, const SkBoard *board,
                            const SkMarks *marks, double side)
{
    g_return_val_if_fail(cairo && board && marks && side > 0, 0);

    SkBoard shown = sk_board_filled(board);
    double cell_points = side / (SK_SIZE + GUTTER);
    g_auto(Face) clues = face_new(fonts, cell_points * 0.58, PANGO_WEIGHT_BOLD);
    g_auto(Face) entries = face_new(fonts, cell_points * 0.58, PANGO_WEIGHT_NORMAL);
    g_auto(Face) corrections = face_new(fonts, cell_points * 0.38, PANGO_WEIGHT_BOLD);
    unsigned used = 0;

    cairo_save(cairo);
    cairo_translate(cairo, GUTTER * cell_points, GUTTER * cell_points);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        int row = cell / SK_SIZE;
        double x = cell % SK_SIZE * cell_points;
        double y = row * cell_points;
        unsigned used_marks = inks_of(&shown, marks, cell);
        bool corrected = used_marks & 1U << SK_PAPER_NEW;
        double aside = corrected ? 0.07 : 0; /* out from under the corner */

        cairo_set_source_rgb(cairo, 0, 0, 0);
        for (SkPaperMark mark = 0; mark < SK_PAPER_MARKS; mark++) {
            if (used_marks & 1U << mark)
                draw_ink(cairo, mark, x, y, cell_points);
        }
        centre_digit(cairo, used_marks & 1U << SK_PAPER_CLUE ? &clues : &entries,
                     shown.digits.cell[cell], x + (0.5 - aside) * cell_points,
                     y + (0.5 + aside) * cell_points);
        if (corrected) {
            cairo_set_source_rgb(cairo, 1, 1, 1);
            centre_digit(cairo, &corrections, marks->new_digits.cell[cell], x + 0.8 * cell_points,
                         y + 0.22 * cell_points);
        }
        used |= used_marks;
    }
    cairo_set_source_rgb(cairo, 0, 0, 0);
    draw_lines(cairo, cell_points);
    draw_numbers(cairo, fonts, cell_points);
    cairo_restore(cairo);
    return used;
}

void sk_sheet_draw_sample(cairo_t *cairo, SkPaperMark mark, double side)
{
    g_return_if_fail(cairo && mark < SK_PAPER_MARKS);

    draw_ink(cairo, mark, 0, 0, side);
    cairo_set_line_width(cairo, 0.3);
    cairo_rectangle(cairo, 0, 0, side, side);
    cairo_stroke(cairo);
}
