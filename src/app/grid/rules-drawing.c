#include "app/grid/rules-drawing.h"

#include <math.h>

typedef struct {
    int across;
    int down;
} Step;

SkDigitPlace sk_digit_place(bool among_cages)
{
    return among_cages ? (SkDigitPlace){0.48, 0.57, 0.31} : (SkDigitPlace){0.58, 0.5, 0.41};
}

static int row_of(int cell)
{
    return cell / SK_SIZE;
}

static int column_of(int cell)
{
    return cell % SK_SIZE;
}

/* SK_NO_CELL beyond the edge. */
static int neighbour(const SkRules *rules, int cell, Step step)
{
    int row = row_of(cell) + step.down;
    int column = column_of(cell) + step.across;

    return MIN(row, column) < 0 || MAX(row, column) >= sk_rules_size(rules)
               ? SK_NO_CELL
               : row * SK_SIZE + column;
}

static void shade_windows(cairo_t *cairo, const SkRules *rules, const SkRulesStyle *style)
{
    for (int window = 0; rules->windows && window < 4; window++) {
        int corner = sk_cells_first(sk_rules_window_cells(rules, window));
        cairo_rectangle(cairo, column_of(corner) * style->cell, row_of(corner) * style->cell,
                        3 * style->cell, 3 * style->cell);
    }
    gdk_cairo_set_source_rgba(cairo, &style->shade);
    cairo_fill(cairo);
}

static void draw_thin_lines(cairo_t *cairo, const SkRules *rules, const SkRulesStyle *style)
{
    double side = sk_rules_size(rules) * style->cell;

    gdk_cairo_set_source_rgba(cairo, &style->thin_colour);
    cairo_set_line_width(cairo, style->thin_line);
    for (int line = 1; line < sk_rules_size(rules); line++) {
        cairo_move_to(cairo, line * style->cell, 0);
        cairo_rel_line_to(cairo, 0, side);
        cairo_move_to(cairo, 0, line * style->cell);
        cairo_rel_line_to(cairo, side, 0);
    }
    cairo_stroke(cairo);

    /* A cell at a time, so that redrawing one cell need not draw them all. */
    cairo_set_line_width(cairo, 1.5 * style->thin_line);
    for (int row = 0; rules->diagonals && row < sk_rules_size(rules); row++) {
        cairo_move_to(cairo, row * style->cell, row * style->cell);
        cairo_rel_line_to(cairo, style->cell, style->cell);
        cairo_stroke(cairo);
        cairo_move_to(cairo, side - row * style->cell, row * style->cell);
        cairo_rel_line_to(cairo, -style->cell, style->cell);
        cairo_stroke(cairo);
    }
}

static void draw_thick_lines(cairo_t *cairo, const SkRules *rules, const SkRulesStyle *style)
{
    double side = sk_rules_size(rules) * style->cell;

    cairo_rectangle(cairo, 0, 0, side, side);
    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules)) {
        for (int down = 0; down <= 1; down++) {
            int next = neighbour(rules, cell, (Step){!down, down});
            if (next == SK_NO_CELL ||
                sk_rules_region_of(rules, next) == sk_rules_region_of(rules, cell))
                continue;
            cairo_move_to(cairo, column_of(next) * style->cell, row_of(next) * style->cell);
            cairo_rel_line_to(cairo, down * style->cell, !down * style->cell);
        }
    }
    gdk_cairo_set_source_rgba(cairo, &style->thick_colour);
    cairo_set_line_width(cairo, style->thick_line);
    cairo_stroke(cairo);
}

static bool shares_cage(const SkRules *rules, int cell, Step step)
{
    int other = neighbour(rules, cell, step);

    return other != SK_NO_CELL && rules->cage[other] == rules->cage[cell];
}

/* How far short of the cell's edge the outline on its `out` side ends, going `along`: it turns
 * inwards there, runs on into the next cell, or turns outwards beyond it. */
static double shortfall(const SkRules *rules, int cell, Step out, Step along, double inset)
{
    if (!shares_cage(rules, cell, along))
        return inset;
    return shares_cage(rules, cell, (Step){out.across + along.across, out.down + along.down})
               ? -inset
               : 0;
}

/* `sum` is the room that a sum takes from the top left corner. */
static void outline_side(cairo_t *cairo, const SkRules *rules, const SkRulesStyle *style, int cell,
                         Step out, graphene_size_t sum)
{
    bool level = out.down != 0;
    bool is_near = out.across + out.down < 0;
    double inset = style->cage_inset;
    double start = (level ? column_of(cell) : row_of(cell)) * style->cell;
    double at = (level ? row_of(cell) : column_of(cell)) * style->cell +
                (is_near ? inset : style->cell - inset);
    double from = start + shortfall(rules, cell, out, (Step){-level, -!level}, inset) +
                  (is_near ? level ? sum.width : sum.height : 0) - style->thin_line / 2;
    double to = start + style->cell - shortfall(rules, cell, out, (Step){level, !level}, inset) +
                style->thin_line / 2;

    /* Counted from the grid's edge, the dashes run on evenly from cell to cell. */
    cairo_set_dash(cairo, (double[]){3 * style->thin_line, 2 * style->thin_line}, 2,
                   from + style->thin_line / 2);
    cairo_move_to(cairo, level ? from : at, level ? at : from);
    cairo_line_to(cairo, level ? to : at, level ? at : to);
    cairo_stroke(cairo);
}

/* Returns the room that it takes. */
static graphene_size_t draw_sum(cairo_t *cairo, const SkRulesStyle *style, int cell, int sum)
{
    g_autoptr(PangoLayout) layout = pango_layout_new(style->fonts);
    g_autofree char *text = sum ? g_strdup_printf("%d", sum) : g_strdup("?");
    double corner = style->cage_inset - 1.5 * style->thin_line;
    PangoRectangle ink;
    PangoRectangle line;

    pango_layout_set_text(layout, text, -1);
    pango_layout_get_extents(layout, &ink, &line);

    double scale = style->sum_size / pango_units_to_double(line.height);
    double height = round(pango_units_to_double(ink.height) * scale);
    cairo_save(cairo);
    cairo_translate(cairo, column_of(cell) * style->cell + corner,
                    row_of(cell) * style->cell + corner + height);
    cairo_scale(cairo, scale, scale);
    cairo_move_to(cairo, 0, 0);
    pango_cairo_show_layout_line(cairo, pango_layout_get_line_readonly(layout, 0));
    cairo_restore(cairo);
    cairo_new_path(cairo);
    return GRAPHENE_SIZE_INIT((float)round(pango_units_to_double(line.width) * scale),
                              (float)(height + style->thin_line));
}

static void draw_cages(cairo_t *cairo, const SkRules *rules, const SkRulesStyle *style)
{
    static const Step sides[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

    gdk_cairo_set_source_rgba(cairo, &style->thick_colour);
    cairo_set_line_width(cairo, style->thin_line);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    for (int cage = 1; cage <= rules->cage_count; cage++) {
        SkCells cells = sk_rules_cage_cells(rules, cage);
        graphene_size_t sum =
            draw_sum(cairo, style, sk_cells_first(cells), sk_rules_cage_sum(rules, cage));

        SK_FOR_EACH_CELL (cell, cells) {
            for (size_t side = 0; side < G_N_ELEMENTS(sides); side++) {
                if (!shares_cage(rules, cell, sides[side]))
                    outline_side(cairo, rules, style, cell, sides[side], sum);
            }
            sum = GRAPHENE_SIZE_INIT_ZERO;
        }
    }
}

void sk_draw_rules(cairo_t *cairo, const SkRules *rules, const SkRulesStyle *style)
{
    g_return_if_fail(cairo && rules && style && style->cell > 0);

    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_SQUARE);
    shade_windows(cairo, rules, style);
    draw_thin_lines(cairo, rules, style);
    draw_thick_lines(cairo, rules, style);
    draw_cages(cairo, rules, style);
    cairo_restore(cairo);
}
