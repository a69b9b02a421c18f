#include "cli/drawing.h"

#include "core/units.h"
#include "words/language.h"

#define RULE "  +-----------+-----------+-----------+\n"

typedef struct {
    GString *text;
    SkBoard board;
    const SkMarks *marks;
    SkCells shaded;
    bool colour;
} Drawing;

/* Walls part the cells whose numbers differ. */
typedef struct {
    uint8_t number[SK_CELLS];
    bool has_sums;
} Map;

static void append_cell(const Drawing *drawing, int cell)
{
    const SkMarks *marks = drawing->marks;
    const char *brackets = sk_cells_has(&drawing->shaded, cell) ? "::" : "  ";
    const char *style = drawing->board.clues.cell[cell] ? "\033[1m" : NULL;
    int digit = drawing->board.digits.cell[cell];

    if (sk_cells_has(&marks->origin, cell)) {
        brackets = "{}";
        style = "\033[1;7;35m";
    } else if (sk_cells_has(&marks->culprits, cell)) {
        brackets = "[]";
        style = "\033[1;7;31m";
    } else if (sk_cells_has(&marks->pointed, cell)) {
        brackets = "<>";
        style = "\033[1;7m";
    } else if (sk_cells_has(&marks->clashing, cell)) {
        brackets = "()";
        style = "\033[1;31m";
    }

    bool colour = drawing->colour && style;
    g_string_append_printf(drawing->text, "%s%c%c%c%s", colour ? style : "", brackets[0],
                           digit ? '0' + digit : '.', brackets[1], colour ? "\033[m" : "");
}

/* Straight walls need no room between the cells, so a plain grid is drawn smaller. */
static void append_plain_grid(const Drawing *drawing)
{
    g_string_append(drawing->text, "     1  2  3     4  5  6     7  8  9\n");
    for (int row = 0; row < SK_SIZE; row++) {
        g_string_append_printf(drawing->text, "%s%d | ", row % 3 ? "" : RULE, row + 1);
        for (int column = 0; column < SK_SIZE; column++) {
            append_cell(drawing, row * SK_SIZE + column);
            if (column % 3 == 2)
                g_string_append(drawing->text, column < SK_SIZE - 1 ? " | " : " |\n");
        }
    }
    g_string_append(drawing->text, RULE);
}

/* -1 outside the grid. */
static int number_at(const Drawing *drawing, const Map *map, int row, int column)
{
    int size = sk_rules_size(&drawing->board.rules);

    return row < 0 || column < 0 || row >= size || column >= size
               ? -1
               : map->number[row * SK_SIZE + column];
}

/* The line above a row. A cage's sum stands in the wall above its first cell. */
static void append_walls(const Drawing *drawing, const Map *map, int row)
{
    const SkRules *rules = &drawing->board.rules;

    g_string_append(drawing->text, "  ");
    for (int column = 0; column <= sk_rules_size(rules); column++) {
        int here = number_at(drawing, map, row, column);
        int above = number_at(drawing, map, row - 1, column);
        int left = number_at(drawing, map, row, column - 1);
        int above_left = number_at(drawing, map, row - 1, column - 1);
        bool across = here != above || left != above_left;
        bool down = here != left || above != above_left;

        g_string_append(drawing->text, across && down ? "+" : across ? "-" : down ? "|" : " ");
        if (column == sk_rules_size(rules))
            break;

        gsize start = drawing->text->len;
        if (map->has_sums && here > 0 &&
            sk_cells_first(sk_rules_cage_cells(rules, here)) == row * SK_SIZE + column)
            g_string_append_printf(drawing->text, "%d", sk_rules_cage_sum(rules, here));
        while (drawing->text->len < start + 3)
            g_string_append_c(drawing->text, here != above ? '-' : ' ');
    }
}

static void append_row(const Drawing *drawing, const Map *map, int row)
{
    g_string_append_printf(drawing->text, "%d |", row + 1);
    for (int column = 0; column < sk_rules_size(&drawing->board.rules); column++) {
        bool wall =
            number_at(drawing, map, row, column) != number_at(drawing, map, row, column + 1);

        append_cell(drawing, row * SK_SIZE + column);
        g_string_append_c(drawing->text, wall ? '|' : ' ');
    }
}

/* Cages cross regions, and both in one drawing cannot be told apart, so they stand side by side. */
static void append_walled_grids(const Drawing *drawing)
{
    const SkRules *rules = &drawing->board.rules;
    int size = sk_rules_size(rules);
    int count = rules->cage_count ? 2 : 1;
    Map maps[2] = {[1].has_sums = true};

    for (int cell = 0; cell < SK_CELLS; cell++) {
        maps[0].number[cell] = (uint8_t)sk_rules_region_of(rules, cell);
        maps[1].number[cell] = rules->cage[cell];
    }
    for (int i = 0; i < count; i++) {
        g_string_append(drawing->text, i ? "     " : " ");
        for (int column = 0; column < size; column++)
            g_string_append_printf(drawing->text, "   %d", column + 1);
    }
    for (int line = 0; line <= 2 * size; line++) {
        for (int i = 0; i < count; i++) {
            g_string_append(drawing->text, i ? "  " : "\n");
            (line % 2 ? append_row : append_walls)(drawing, &maps[i], line / 2);
        }
    }
    g_string_append_c(drawing->text, '\n');
}

static void append_key(const Drawing *drawing, gsize start)
{
    const SkRules *rules = &drawing->board.rules;
    g_autofree char *drawn = g_strdup(drawing->text->str + start);
    const struct {
        bool applies;
        const char *sentence;
    } lines[] = {
        {rules->cage_count > 0,
         _("The cages are on the right, each with its sum above its first cell.")},
        {rules->diagonals, _(": : marks the diagonals, which each hold every digit once.")},
        {rules->windows, _(": : marks the windows, which each hold every digit once.")},
        {sk_cells_any(drawing->marks->origin),
         _("{ } marks a wrong digit with which it probably began.")},
        {!sk_cells_within(drawing->marks->culprits, drawing->marks->origin),
         sk_board_has_puzzle(&drawing->board) ? _("[ ] marks a digit to change.")
                                              : _("[ ] marks a digit that may be wrong.")},
        {strchr(drawn, '<') != NULL, _("< > marks a cell to look at.")},
        {strchr(drawn, '(') != NULL, _("( ) marks a digit that clashes.")},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        if (lines[i].applies)
            g_string_append_printf(drawing->text, "  %s\n", lines[i].sentence);
    }
}

void sk_append_drawing(GString *text, const SkBoard *board, const SkMarks *marks, bool colour)
{
    g_return_if_fail(text && board && marks);

    Drawing drawing = {text, sk_board_filled(board), marks, .colour = colour};
    gsize start = text->len;

    for (SkUnit unit = {SK_UNIT_DIAGONAL, 0}; unit.kind <= SK_UNIT_WINDOW; unit.kind++) {
        for (unit.number = 0; unit.number < sk_count_units(&board->rules, unit.kind); unit.number++)
            drawing.shaded = sk_cells_union(drawing.shaded, sk_unit_cells(&board->rules, unit));
    }
    if (sk_rules_are_plain(&board->rules))
        append_plain_grid(&drawing);
    else
        append_walled_grids(&drawing);
    append_key(&drawing, start);
}
