/* Any board, in any layout and decoration, reads back the same; with a cell more or less, it is
 * refused. */
#include "support/grids.h"
#include "support/transcript.h"
#include "words/writer.h"

typedef struct {
    const char *name;
    const char *top;
    const char *row_start; /* @ stands for the row's letter */
    const char *between_cells;
    const char *between_boxes;
    const char *row_end;
    const char *between_rows;
    const char *between_bands;
    const char *bottom;
    const char *blanks; /* the choices, separated by slashes */
    const char *after_digit;
} Layout;

#define ANY "./0/_/*/x/X/?/-"
#define RULE "+-------+-------+-------+\n"

static const Layout layouts[] = {
    {"packed", "", "", "", "", "", "\n", "", "", ANY, ""},
    {"spaced", "", "", " ", " ", "", "\n", "", "", ANY, ""},
    {"triplets", "", "", "", " ", "", "\n", "\n", "", ANY, ""},
    {"bars", "", "", "", "|", "", "\n", "---+---+---\n", "", "./0/X", ""},
    {"frame", RULE, "| ", " ", " | ", " |", "\n", RULE, "\n" RULE, ANY, ""},
    {"unicode-frame", "┌───┬───┬───┐\n", "│", "", "│", "│", "\n", "├───┼───┼───┤\n",
     "\n└───┴───┴───┘", "./0/_", ""},
    {"line", "", "", "", "", "", "", "", "", ANY, ""},
    {"spaced-line", "", "", " ", " ", "", " ", "", "", "./0", ""},
    {"nine-groups", "", "", "", "", "", " ", "", "", "./0/_", ""},
    {"rated-line", "id77 ", "", "", "", "", "", "", " 7.2 # hard", "./0", ""},
    {"link", "https://example.org/play?grid=", "", "", "", "", "", "", "&level=2", "./0", ""},
    {"commas", "", "", ",", ",", "", "\n", "", "", "/./0", ""},
    {"semicolons", "", "", ";", ";", "", "\n", "", "", "/0", ""},
    {"tabs", "", "", "\t", "\t", "", "\n", "", "", "/./0", ""},
    {"labelled-table", ",1,2,3,4,5,6,7,8,9\n", "@,", ",", ",", "", "\n", "", "", "/0", ""},
    {"markdown", "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|-|-|-|-|-|-|-|-|-|-|\n", "| @ | ",
     " | ", " | ", " |", "\n", "", "", " /.", ""},
    {"json", "[", "[", ",", ",", "]", ",", "", "]", "0/null/\"\"/\".\"", ""},
    {"python", "board = [\n", "  [", ", ", ", ", "]", ",\n", "", ",\n]", "0/None", ""},
    {"c", "int grid[9][9] = {\n", "  {", ", ", ", ", "}", ",\n", "", "\n};", "0", ""},
    {"flat-list", "[", "", ", ", ", ", "", ",\n", "", "]", "0/null", ""},
    {"pandas", "", "", ",", ",", "", "\n", "", "", "/0.0", ".0"},
    {"exponents", "", "", ",", ",", "", "\n", "", "", "/0E+00", "E+00"},
    {"numpy", "", "", " ", " ", "", "\n", "", "", "0.000000000000000000e+00",
     ".000000000000000000e+00"},
};

static const char *const titles[] = {
    "",
    "Tuesday 22/12/2026, no. 4711\n",
    "# 123456789\n\n",
    "% it's \"hard\" <b>&amp;</b>\n",
    "// %s %n \x1b[31m\n",
    "R\xe4tsel 12\n",
    "1\n",
};

/* The cell `odd` is written `times` times, and every other once. */
static GString *lay_out(GRand *rand, const Layout *layout, const SkGrid *grid, int odd, int times)
{
    g_auto(GStrv) blanks = g_strsplit(layout->blanks, "/", 0);
    const char *blank = blanks[g_rand_int_range(rand, 0, (int)g_strv_length(blanks))];
    GString *text = g_string_new(titles[g_rand_int_range(rand, 0, G_N_ELEMENTS(titles))]);

    g_string_append(text, layout->top);
    for (int row = 0; row < 9; row++) {
        int written = 0;

        if (row > 0)
            g_string_append_printf(text, "%s%s", layout->between_rows,
                                   row % 3 ? "" : layout->between_bands);
        for (const char *at = layout->row_start; *at; at++)
            g_string_append_c(text, *at == '@' ? (char)('A' + row) : *at);
        for (int cell = row * 9; cell < row * 9 + 9; cell++) {
            for (int copy = 0; copy < (cell == odd ? times : 1); copy++, written++) {
                if (written)
                    g_string_append(text, cell % 3 || copy ? layout->between_cells
                                                           : layout->between_boxes);
                if (grid->cell[cell])
                    g_string_append_printf(text, "%d%s", grid->cell[cell], layout->after_digit);
                else
                    g_string_append(text, blank);
            }
        }
        g_string_append(text, layout->row_end);
    }
    g_string_append_printf(text, "%s%s", layout->bottom, g_rand_boolean(rand) ? "\n" : "");
    return text;
}

static char *read_in_some_encoding(GRand *rand, GString *text)
{
    static const char *const line_ends[] = {"\n", "\r\n", "\r"};
    static const char *const encodings[] = {"UTF-8", "UTF-16LE", "UTF-16BE"};
    size_t piece = (size_t)g_rand_int_range(rand, 1, 300);

    g_string_replace(text, "\n", line_ends[g_rand_int_range(rand, 0, 3)], 0);
    if (g_rand_boolean(rand) || !g_utf8_validate(text->str, -1, NULL))
        return transcribe(text->str, text->len, piece, WAY_BOARDS);

    gsize length = 0;
    g_string_prepend(text, "\xef\xbb\xbf");
    g_autofree char *bytes = g_convert(text->str, -1, encodings[g_rand_int_range(rand, 0, 3)],
                                       "UTF-8", NULL, &length, NULL);
    return transcribe(bytes, length, piece, WAY_BOARDS);
}

static SkGrid any_grid(GRand *rand)
{
    SkGrid grid = g_rand_boolean(rand) ? random_solution(rand) : random_digits(rand);

    keep_cells(rand, &grid, g_rand_int_range(rand, 0, 4) ? g_rand_int_range(rand, 17, 81) : 81);
    return grid;
}

static void test_reads_back(const void *layout)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(12);

    for (int round = 0; round < 2000; round++) {
        SkBoard board = {.digits = any_grid(rand)};
        g_autoptr(GString) text = lay_out(rand, layout, &board.digits, -1, 1);
        g_autofree char *expected = sk_write_board(&board, SK_LAYOUT_LINE);
        g_autofree char *found = read_in_some_encoding(rand, text);

        if (!g_str_equal(found, expected))
            g_error("%s\nwas read as\n%s", text->str, found);
    }
}

static void test_refuses_a_cell_more_or_less(const void *layout)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(13);

    for (int round = 0; round < 2000; round++) {
        SkGrid grid = any_grid(rand);
        g_autoptr(GString) text =
            lay_out(rand, layout, &grid, g_rand_int_range(rand, 0, SK_CELLS), round % 2 * 2);
        g_autofree char *found = read_in_some_encoding(rand, text);

        if (g_regex_match_simple("^[.1-9]{81}", found, G_REGEX_MULTILINE, 0))
            g_error("%s\nwas read as\n%s", text->str, found);
    }
}

static void test_what_is_written(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(14);

    for (int round = 0; round < 9000; round++) {
        SkBoard board = {.digits = random_digits(rand), .clues = random_digits(rand)};
        SkLayout layout = (SkLayout)(round % 3);

        keep_cells(rand, &board.digits, round / 3 % 82);
        keep_cells(rand, &board.clues, g_rand_boolean(rand) ? 0 : g_rand_int_range(rand, 0, 82));
        board = sk_board_filled(&board);

        g_autofree char *text = sk_write_board(&board, layout);
        g_autofree char *expected = sk_write_board(&board, SK_LAYOUT_LINE);
        g_autofree char *found = transcribe(text, strlen(text), SIZE_MAX, WAY_BOARDS);
        g_assert_cmpstr(found, ==, expected);
        g_assert_cmpint(sk_is_saved_form(&board, text, strlen(text)), ==, layout == SK_LAYOUT_ROWS);
    }
}

/* Regions that are rows shifted along, and cages of neighbours. */
static SkRules any_rules(GRand *rand)
{
    int size = g_rand_int_range(rand, SK_SMALLEST_SIZE, SK_SIZE + 1);
    SkRules rules = sk_rules_of_size(size);
    int shift = g_rand_int_range(rand, 0, size);
    uint8_t label[SK_CELLS] = {0};

    SK_FOR_EACH_CELL (cell, sk_rules_cells(&rules))
        label[cell] = (uint8_t)((sk_rules_index_of(&rules, cell) + shift) / size % size + 1);
    if (size == 5 || size == 7 || g_rand_boolean(rand))
        sk_rules_set_regions(&rules, label);
    else
        rules.tall_boxes = (size == 6 || size == 8) && g_rand_boolean(rand);
    rules.diagonals = g_rand_boolean(rand);
    rules.windows = size == SK_SIZE && g_rand_boolean(rand);
    for (int cages = g_rand_int_range(rand, -9, 9); cages > 0; cages--) {
        int cell = sk_rules_cell_at(&rules, g_rand_int_range(rand, 0, size * size - size));
        sk_rules_add_cage(&rules,
                          sk_cells_union(sk_cells_only(cell), sk_cells_only(cell + SK_SIZE)),
                          g_rand_int_range(rand, 3, 18));
    }
    return rules;
}

static void test_every_kind_that_is_written(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(15);

    for (int round = 0; round < 30000; round++) {
        SkBoard board = {.rules = any_rules(rand)};
        double clues = g_rand_double_range(rand, -0.3, 0.8);
        double digits = g_rand_double_range(rand, -0.2, 1.2);

        SK_FOR_EACH_CELL (cell, sk_rules_cells(&board.rules)) {
            uint8_t digit = (uint8_t)g_rand_int_range(rand, 1, sk_rules_size(&board.rules) + 1);
            board.clues.cell[cell] = g_rand_double(rand) < clues ? digit : 0;
            board.digits.cell[cell] = g_rand_double(rand) < digits ? digit : 0;
        }

        g_autofree char *text = sk_write_board(&board, (SkLayout)(round % 3));
        g_autofree char *expected = sk_write_board(&board, SK_LAYOUT_LINE);
        g_autofree char *found = transcribe(text, strlen(text), SIZE_MAX, WAY_BOARDS);
        if (!g_str_equal(found, expected))
            g_error("%s\nwas read as\n%s", text, found);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(layouts); i++) {
        g_autofree char *reads = g_strconcat("/layouts/reads-back/", layouts[i].name, NULL);
        g_autofree char *refuses = g_strconcat("/layouts/refuses/", layouts[i].name, NULL);
        g_test_add_data_func(reads, &layouts[i], test_reads_back);
        g_test_add_data_func(refuses, &layouts[i], test_refuses_a_cell_more_or_less);
    }
    g_test_add_func("/layouts/what-is-written", test_what_is_written);
    g_test_add_func("/layouts/every-kind-that-is-written", test_every_kind_that_is_written);
    return g_test_run();
}
