#include "publisher.h"

#include <math.h>

#define ANY(rand, list) (list)[g_rand_int_range(rand, 0, G_N_ELEMENTS(list))]

static bool chance(GRand *rand, double share)
{
    return g_rand_double(rand) < share;
}

Style random_style(GRand *rand, const SkRules *rules, bool paper)
{
    static const char *const fonts[] = {"sans-serif", "serif", "monospace"};
    static const unsigned shadings[] = {0xd8d8d8, 0xc0c0c0, 0xcfe0f4, 0xf4e0b8, 0xe4e4e4};
    static const unsigned thin_lines[] = {0x202020, 0x202020, 0x707070, 0xb0b4c0};
    static const Look app = {
        .paper = 0xffffff, .line = 0x344861, .clue = 0x202830, .entry = 0x0072e3};
    static const Look dark = {
        .paper = 0x1c1c20, .line = 0xc8c8d0, .clue = 0xf0f0f0, .entry = 0x70a0ff};
    double smaller = sk_rules_size(rules) < 7 ? 0.75 : 1;
    Style style = {.look = paper ? newspaper : app};

    style.thin_line = ANY(rand, thin_lines);
    style.shading = ANY(rand, shadings);
    style.thin = smaller * g_rand_double_range(rand, 0.012, 0.025);
    style.thick = style.thin * g_rand_double_range(rand, 2, 3.5);
    style.tinted_regions = rules->jigsaw && !rules->windows && chance(rand, 0.4);
    style.tinted_cages =
        rules->cage_count && !rules->jigsaw && !rules->windows && chance(rand, 0.25);
    style.ruled_diagonals = chance(rand, 0.4) || style.tinted_regions || style.tinted_cages;
    style.inset = style.thick / 2 + g_rand_double_range(rand, 0.04, 0.08);
    style.dash = chance(rand, 0.15) ? 0 : g_rand_double_range(rand, 0.035, 0.08);
    style.sum_size = g_rand_double_range(rand, 0.2, 0.28);
    style.font = ANY(rand, fonts);
    if (style.tinted_regions && chance(rand, 0.4)) {
        style.thick = style.thin;
        style.look.line = style.thin_line;
    }
    if (style.tinted_regions || style.tinted_cages)
        return style;
    if (!paper && chance(rand, 0.3)) {
        style.look = dark;
        style.thin_line = 0x505058;
        style.shading = 0x343c4c;
    }
    if (!rules->windows && !rules->diagonals && !rules->jigsaw)
        style.decor = (Decor)g_rand_int_range(rand, 0, paper ? DECOR_CURSOR : DECOR_CURSOR + 1);
    return style;
}

static void move_into(cairo_t *cr, int cell)
{
    int row = cell / SK_SIZE;

    cairo_save(cr);
    cairo_translate(cr, cell % SK_SIZE, row);
}

static void fill_cells(cairo_t *cr, SkCells cells, unsigned colour)
{
    use_colour(cr, colour);
    SK_FOR_EACH_CELL (cell, cells) {
        move_into(cr, cell);
        cairo_rectangle(cr, 0, 0, 1, 1);
        cairo_restore(cr);
    }
    cairo_fill(cr);
}

/* Whether the cell so far right of this one, and so far down, is one of them. */
static bool holds(SkCells cells, int cell, int right, int down)
{
    int row = cell / SK_SIZE + down, column = cell % SK_SIZE + right;

    return row >= 0 && row < SK_SIZE && column >= 0 && column < SK_SIZE &&
           sk_cells_has(&cells, row * SK_SIZE + column);
}

/* Each area gets the first tint that none of its neighbours has. */
static void tint_areas(cairo_t *cr, const SkRules *rules, int count,
                       SkCells (*area)(const SkRules *, int))
{
    static const unsigned tints[] = {0xfdf6b0, 0xc6e2f8, 0xf8cfd4, 0xcdebc5,
                                     0xdccff0, 0xffdcb0, 0xffffff};
    SkCells tinted[G_N_ELEMENTS(tints)] = {0};

    for (int i = 1; i <= count; i++) {
        for (size_t tint = 0; tint < G_N_ELEMENTS(tints); tint++) {
            bool touches = false;
            SK_FOR_EACH_CELL (cell, area(rules, i))
                for (int way = -1; way <= 1; way += 2)
                    touches |=
                        holds(tinted[tint], cell, way, 0) || holds(tinted[tint], cell, 0, way);
            if (!touches) {
                tinted[tint] = sk_cells_union(tinted[tint], area(rules, i));
                fill_cells(cr, area(rules, i), tints[tint]);
                break;
            }
        }
    }
}

static SkCells decorated_cells(GRand *rand, const SkBoard *board, Decor decor)
{
    const SkRules *rules = &board->rules;
    int cursor = sk_rules_cell_at(rules, g_rand_int_range(rand, 0, sk_rules_cell_count(rules)));
    int parity = g_rand_boolean(rand);
    SkCells cells = {0};

    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules)) {
        int box = sk_rules_region_of(rules, cell);
        if ((decor == DECOR_SHADED_BOXES && box % 2 == parity) ||
            (decor == DECOR_SHADED_CLUES && board->clues.cell[cell]) ||
            (decor == DECOR_CURSOR &&
             (cell / SK_SIZE == cursor / SK_SIZE || cell % SK_SIZE == cursor % SK_SIZE ||
              box == sk_rules_region_of(rules, cursor))))
            sk_cells_add(&cells, cell);
    }
    return cells;
}

static void draw_grounds(cairo_t *cr, GRand *rand, const SkBoard *board, const Style *style)
{
    const SkRules *rules = &board->rules;

    if (style->tinted_regions)
        tint_areas(cr, rules, sk_rules_size(rules), sk_rules_region_cells);
    if (style->tinted_cages)
        tint_areas(cr, rules, rules->cage_count, sk_rules_cage_cells);
    fill_cells(cr, decorated_cells(rand, board, style->decor), style->shading);
    for (int window = 0; window < 4; window++)
        fill_cells(cr, sk_rules_window_cells(rules, window), style->shading);
    for (int diagonal = 0; diagonal < 2 && !style->ruled_diagonals; diagonal++)
        fill_cells(cr, sk_rules_diagonal_cells(rules, diagonal), style->shading);
}

/* Adds to the path a line that runs `inset` inside the edge of the cells. */
static void trace_outline(cairo_t *cr, SkCells cells, double inset)
{
    static const int ways[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

    SK_FOR_EACH_CELL (cell, cells) {
        move_into(cr, cell);
        for (int way = 0; way < 4; way++) {
            int x = ways[way][0], y = ways[way][1];
            for (int end = -1; end <= 1 && !holds(cells, cell, x, y); end += 2) {
                int right = -y * end, down = x * end;
                double reach = !holds(cells, cell, right, down)          ? 0.5 - inset
                               : holds(cells, cell, x + right, y + down) ? 0.5 + inset
                                                                         : 0.5;
                (end < 0 ? cairo_move_to : cairo_line_to)(cr,
                                                          0.5 + x * (0.5 - inset) + right * reach,
                                                          0.5 + y * (0.5 - inset) + down * reach);
            }
        }
        cairo_restore(cr);
    }
}

static void stroke(cairo_t *cr, unsigned colour, double width, double dash)
{
    use_colour(cr, colour);
    cairo_set_line_width(cr, width);
    cairo_set_line_cap(cr, dash > 0 ? CAIRO_LINE_CAP_BUTT : CAIRO_LINE_CAP_SQUARE);
    cairo_set_dash(cr, &dash, dash > 0, 0);
    cairo_stroke(cr);
    cairo_set_dash(cr, NULL, 0, 0);
}

static void draw_rulings(cairo_t *cr, const SkRules *rules, const Style *style)
{
    int size = sk_rules_size(rules);

    for (int diagonal = 0; diagonal < 2 && rules->diagonals && style->ruled_diagonals; diagonal++) {
        cairo_move_to(cr, diagonal * size, 0);
        cairo_line_to(cr, !diagonal * size, size);
    }
    stroke(cr, 0x909098, style->thin, 0);
    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules))
        trace_outline(cr, sk_cells_only(cell), 0);
    stroke(cr, style->thin_line, style->thin, 0);
    for (int region = 1; region <= size; region++)
        trace_outline(cr, sk_rules_region_cells(rules, region), 0);
    stroke(cr, style->look.line, style->thick, 0);
}

/* The outline is left out around each sum. */
static void draw_cage(cairo_t *cr, const SkRules *rules, int cage, const Style *style)
{
    SkCells cells = sk_rules_cage_cells(rules, cage);
    g_autofree char *sum = g_strdup_printf("%d", sk_rules_cage_sum(rules, cage));
    double corner = style->thick / 2 + 0.04;
    cairo_text_extents_t ink;

    cairo_save(cr);
    move_into(cr, sk_cells_first(cells));
    cairo_select_font_face(cr, style->font, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
    cairo_set_font_size(cr, style->sum_size);
    cairo_text_extents(cr, sum, &ink);
    use_colour(cr, style->look.clue);
    cairo_move_to(cr, corner, corner + ink.height);
    cairo_show_text(cr, sum);
    cairo_new_path(cr);
    cairo_rectangle(cr, 0, 0, corner + ink.x_advance + 0.02, corner + ink.height + 0.04);
    cairo_rectangle(cr, -SK_SIZE, -SK_SIZE, 2 * SK_SIZE, 2 * SK_SIZE);
    cairo_restore(cr);
    cairo_set_fill_rule(cr, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_clip(cr);
    if (!style->tinted_cages)
        trace_outline(cr, cells, style->inset);
    stroke(cr, style->look.line, style->dash > 0 ? 0.018 : 0.012, style->dash);
    cairo_restore(cr);
}

cairo_surface_t *draw_puzzle(GRand *rand, const SkBoard *board, const Style *style)
{
    const double usual_pitch = (double)PAGE_GRID / SK_SIZE;
    const SkRules *rules = &board->rules;
    double pitch = (double)PAGE_GRID / sk_rules_size(rules);
    double digit_scale = (rules->cage_count ? 0.85 : 1) / usual_pitch;
    cairo_t *cr = start_page(style->look.paper);

    cairo_translate(cr, PAGE_MARGIN, PAGE_MARGIN);
    cairo_scale(cr, pitch, pitch);
    draw_grounds(cr, rand, board, style);
    draw_rulings(cr, rules, style);
    for (int cage = 1; cage <= rules->cage_count; cage++)
        draw_cage(cr, rules, cage, style);
    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules)) {
        move_into(cr, cell);
        cairo_translate(cr, 0.5, rules->cage_count ? 0.55 : 0.5);
        cairo_scale(cr, digit_scale, digit_scale);
        draw_digit(cr, rand, board, cell, &style->look, (SkPoint){0, 0});
        cairo_restore(cr);
    }
    return finish_page(cr);
}

Camera random_camera(GRand *rand)
{
    int side = g_rand_int_range(rand, 700, 1200),
        turns = chance(rand, 0.25) ? g_rand_int_range(rand, 1, 4) : 0;
    double tilt = g_rand_double_range(rand, -0.15, 0.15) + turns * G_PI / 2;
    Camera camera = {.width = side, .height = side};

    camera.curl = g_rand_double_range(rand, -0.2, 0.2);
    camera.shadow = g_rand_double_range(rand, 0, 0.4);
    for (int i = 0; i < SK_CORNERS; i++) {
        double angle = tilt + (i - 1.5) * G_PI / 2,
               reach = side * g_rand_double_range(rand, 0.5, 0.58);
        camera.corners[i] =
            (SkPoint){side / 2.0 + reach * cos(angle), side / 2.0 + reach * sin(angle)};
    }
    return camera;
}
