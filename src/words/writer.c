#include "words/writer.h"

static char cell_char(uint8_t digit)
{
    return (char)(digit ? '0' + digit : '.');
}

void sk_append_cells(GString *text, const SkGrid *grid, const SkRules *rules)
{
    int size = sk_rules_size(rules);
    char cells[SK_CELLS];

    for (int cell = 0; cell < SK_CELLS; cell++)
        cells[cell] = cell_char(grid->cell[cell]);
    for (gssize row = 1; size < SK_SIZE && row < size; row++)
        memmove(cells + row * size, cells + row * SK_SIZE, (size_t)size);
    g_string_append_len(text, cells, sk_rules_cell_count(rules));
}

static void append_rows(GString *text, const SkGrid *grid, const SkRules *rules, bool tabs)
{
    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules)) {
        if (grid->cell[cell] || !tabs)
            g_string_append_c(text, cell_char(grid->cell[cell]));
        if (cell % SK_SIZE == sk_rules_size(rules) - 1)
            g_string_append_c(text, '\n');
        else if (tabs)
            g_string_append_c(text, '\t');
    }
}

char sk_region_letter(const SkRules *rules, int cell)
{
    int region = sk_rules_region_of(rules, cell);

    return (char)(region ? 'A' + region - 1 : '.');
}

static void append_regions(GString *text, const SkRules *rules)
{
    g_string_append(text, "[Regions]\n");
    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules)) {
        g_string_append_c(text, sk_region_letter(rules, cell));
        if (cell % SK_SIZE == sk_rules_size(rules) - 1)
            g_string_append_c(text, '\n');
    }
}

static void append_cages(GString *text, const SkRules *rules)
{
    g_string_append(text, "[Cages]\n");
    for (int cage = 1; cage <= rules->cage_count; cage++) {
        g_string_append_printf(text, "%d", sk_rules_cage_sum(rules, cage));
        SK_FOR_EACH_CELL (cell, sk_rules_cage_cells(rules, cage))
            g_string_append_printf(text, " r%dc%d", cell / SK_SIZE + 1, cell % SK_SIZE + 1);
        g_string_append_c(text, '\n');
    }
}

static void append_rules(GString *text, const SkRules *rules)
{
    if (rules->tall_boxes || rules->diagonals || rules->windows)
        g_string_append_printf(text, "[Rules]\n%s%s%s", rules->tall_boxes ? "tall-boxes\n" : "",
                               rules->diagonals ? "diagonals\n" : "",
                               rules->windows ? "windows\n" : "");
    if (rules->jigsaw)
        append_regions(text, rules);
    if (rules->cage_count)
        append_cages(text, rules);
}

char *sk_write_board(const SkBoard *board, SkLayout layout)
{
    const SkRules *rules = &board->rules;
    GString *text = g_string_new(NULL);
    bool has_clues = sk_board_has_clues(board);

    if (layout == SK_LAYOUT_LINE && sk_rules_are_plain(rules)) {
        if (has_clues) {
            sk_append_cells(text, &board->clues, rules);
            g_string_append_c(text, ',');
        }
        sk_append_cells(text, &board->digits, rules);
        g_string_append_c(text, '\n');
        return g_string_free(text, FALSE);
    }

    append_rules(text, rules);
    if (has_clues) {
        g_string_append(text, "[Puzzle]\n");
        append_rows(text, &board->clues, rules, layout == SK_LAYOUT_TABS);
    }
    if (has_clues || !sk_rules_are_plain(rules))
        g_string_append(text, "[State]\n");
    append_rows(text, &board->digits, rules, layout == SK_LAYOUT_TABS);
    return g_string_free(text, FALSE);
}

static bool is_same_character(char found, char saved)
{
    return saved && (found == saved || (found == '0' && saved == '.'));
}

bool sk_is_saved_form(const SkBoard *board, const char *bytes, size_t length)
{
    g_autofree char *saved = sk_write_board(board, SK_LAYOUT_ROWS);
    const char *expected = saved;

    /* The kind of line end, the last one, and 0 for a blank carry no meaning. */
    while (length > 0 && (bytes[length - 1] == '\n' || bytes[length - 1] == '\r'))
        length--;
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] != '\r' && !is_same_character(bytes[at], *expected++))
            return false;
    }
    return g_str_equal(expected, "\n");
}
