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

/* The rectangle that a line of this width covers, so many cells across and down from a corner. */
static graphene_rect_t cover(const SkRulesStyle *style, int row, int column, Step length,
                             double width)
{
    return GRAPHENE_RECT_INIT(
        (float)(column * style->cell - width / 2), (float)(row * style->cell - width / 2),
        (float)(length.across * style->cell + width), (float)(length.down * style->cell + width));
}

void sk_draw_rules_lines(const SkRules *rules, const SkRulesStyle *style, SkFillFunc fill,
                         void *data)
{
    int size = sk_rules_size(rules);

    for (int window = 0; rules->windows && window < 4; window++) {
        int corner = sk_cells_first(sk_rules_window_cells(rules, window));
        fill(data, cover(style, row_of(corner), column_of(corner), (Step){3, 3}, 0), style->shade);
    }
    for (int line = 1; line < size; line++) {
        fill(data, cover(style, line, 0, (Step){size, 0}, style->thin_line), style->thin_colour);
        fill(data, cover(style, 0, line, (Step){0, size}, style->thin_line), style->thin_colour);
    }
    for (int edge = 0; edge <= size; edge += size) {
        fill(data, cover(style, edge, 0, (Step){size, 0}, style->thick_line), style->thick_colour);
        fill(data, cover(style, 0, edge, (Step){0, size}, style->thick_line), style->thick_colour);
    }
    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules)) {
        for (int down = 0; down <= 1; down++) {
            int next = neighbour(rules, cell, (Step){!down, down});
            if (next != SK_NO_CELL &&
                sk_rules_region_of(rules, next) != sk_rules_region_of(rules, cell))
                fill(data,
                     cover(style, row_of(next), column_of(next), (Step){down, !down},
                           style->thick_line),
                     style->thick_colour);
        }
    }
}

/* A cell at a time, so that redrawing one cell need not draw them all. */
static void draw_diagonals(cairo_t *cairo, const SkRules *rules, const SkRulesStyle *style)
{
    double side = sk_rules_size(rules) * style->cell;

    gdk_cairo_set_source_rgba(cairo, &style->thin_colour);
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
    double corner = style->cage_inset - style->thin_line / 2;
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
    return GRAPHENE_SIZE_INIT(
        (float)(round(pango_units_to_double(line.width) * scale) + style->thin_line),
        (float)(height + 2 * style->thin_line));
}

static void draw_cages(cairo_t *cairo, const SkRules *rules, const SkRulesStyle *style)
{
    static const Step sides[] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

    gdk_cairo_set_source_rgba(cairo, &style->thick_colour);
    cairo_set_line_width(cairo, style->thin_line);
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

void sk_draw_rules_extras(cairo_t *cairo, const SkRules *rules, const SkRulesStyle *style)
{
    cairo_save(cairo);
    cairo_new_path(cairo);
    cairo_set_line_cap(cairo, CAIRO_LINE_CAP_BUTT);
    draw_diagonals(cairo, rules, style);
    draw_cages(cairo, rules, style);
    cairo_restore(cairo);
}

static void fill_with_cairo(void *cairo, graphene_rect_t area, GdkRGBA colour)
{
    gdk_cairo_set_source_rgba(cairo, &colour);
    cairo_rectangle(cairo, area.origin.x, area.origin.y, area.size.width, area.size.height);
    cairo_fill(cairo);
}

void sk_draw_rules(cairo_t *cairo, const SkRules *rules, const SkRulesStyle *style)
{
    g_return_if_fail(cairo && rules && style && style->cell > 0);

    cairo_save(cairo);
    cairo_new_path(cairo);
    sk_draw_rules_lines(rules, style, fill_with_cairo, cairo);
    sk_draw_rules_extras(cairo, rules, style);
    cairo_restore(cairo);
}
