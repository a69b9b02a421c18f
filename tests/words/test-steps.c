/* The sentences of arguments, word for word. */
#include "words/reasons.h"
#include "words/steps.h"

/* These count from 1, as the sentences do. */
#define CELL(row, column) (((row)-1) * SK_SIZE + (column)-1)
#define ROW(number) (1U << ((number)-1))
#define COLUMN(number) (ROW(number) << SK_SIZE)
#define BOX(number) (COLUMN(number) << SK_SIZE)

static void assert_says(char *sentence, const char *expected)
{
    g_assert_cmpstr(sentence, ==, expected);
    g_free(sentence);
}

/* Inside a trial, the sentence is the same after "Then". */
static void assert_step(const SkStep *step, const char *expected)
{
    g_autofree char *supposing =
        g_strdup_printf("Then %c%s", g_ascii_tolower(expected[0]), expected + 1);

    assert_says(sk_word_step(step, false), expected);
    assert_says(sk_word_step(step, true), supposing);
}

static void test_singles(void)
{
    SkStep step = {.rule = SK_RULE_LAST_DIGIT, .cell = CELL(6, 4), .digit = 3};

    assert_step(&step, "The only digit left for row 6, column 4 is 3.");
    assert_says(sk_word_where_to_look(&step), "Look at row 6, column 4.");
    assert_says(sk_word_single_unnamed(&step, false),
                "Only one digit is left for row 6, column 4: the other eight are in its row, "
                "column or box.");
    assert_says(sk_word_single_unnamed(&step, true),
                "That leaves only one digit for row 6, column 4.");

    step.rule = SK_RULE_LAST_PLACE;
    step.units = ROW(6);
    assert_step(&step, "The only place for 3 in row 6 is in column 4.");
    assert_says(sk_word_single_unnamed(&step, false),
                "One of the digits missing from row 6 fits only in column 4.");
    step.units = COLUMN(4);
    assert_step(&step, "The only place for 3 in column 4 is in row 6.");
    step.units = BOX(5);
    assert_step(&step, "The only place for 3 in the centre box is in row 6, column 4.");
    assert_says(sk_word_where_to_look(&step), "Look at the centre box.");
    assert_says(sk_word_single_unnamed(&step, true),
                "Now one of the digits missing from the centre box fits only in row 6, column 4.");
    assert_says(sk_word_digit(step.cell, step.digit), "Row 6, column 4 is 3.");
}

static void assert_cover(SkRule rule, uint32_t units, uint32_t cover, const char *expected)
{
    assert_step(&(SkStep){.rule = rule, .digit = 6, .units = units, .cover = cover}, expected);
}

static void test_locked_and_fish(void)
{
    assert_cover(
        SK_RULE_LOCKED, ROW(7), BOX(8),
        "In row 7, the 6 must be in the bottom-middle box, so that box has no 6 outside row 7.");
    assert_cover(
        SK_RULE_LOCKED, BOX(3), COLUMN(9),
        "In the top-right box, the 6 must be in column 9, so column 9 has no 6 outside that box.");
    assert_cover(SK_RULE_FISH, ROW(3) | ROW(9), COLUMN(2) | COLUMN(8),
                 "In rows 3 and 9, the 6 fits only in columns 2 and 8, so those columns have no 6 "
                 "outside rows 3 and 9.");
    assert_cover(SK_RULE_FISH, COLUMN(1) | COLUMN(4) | COLUMN(7), ROW(2) | ROW(5) | ROW(8),
                 "In columns 1, 4 and 7, the 6 fits only in rows 2, 5 and 8, so those rows have no "
                 "6 outside columns 1, 4 and 7.");
}

static void assert_pair(bool hidden, uint32_t unit, int first, int second, const char *expected)
{
    SkStep step = {.rule = SK_RULE_SUBSET,
                   .hidden = hidden,
                   .units = unit,
                   .digits = sk_digit_bit(2) | sk_digit_bit(7)};

    sk_cells_add(&step.cells, first);
    sk_cells_add(&step.cells, second);
    assert_step(&step, expected);
}

static void test_subsets(void)
{
    assert_pair(false, ROW(3), CELL(3, 1), CELL(3, 4),
                "In row 3, the cells in columns 1 and 4 can hold only 2 and 7, so those digits go "
                "nowhere else in that row.");
    assert_pair(false, BOX(1), CELL(1, 3), CELL(3, 3),
                "In the top-left box, the cells in rows 1 and 3 of column 3 can hold only 2 and 7, "
                "so those digits go nowhere else in that box.");
    assert_pair(true, COLUMN(5), CELL(1, 5), CELL(9, 5),
                "In column 5, the digits 2 and 7 fit only in rows 1 and 9, so those cells can hold "
                "nothing else.");
    assert_pair(true, BOX(5), CELL(4, 4), CELL(6, 5),
                "In the centre box, the digits 2 and 7 fit only in row 4 column 4 and row 6 column "
                "5, so those cells can hold nothing else.");
}

static void assert_why(const SkArgument *argument, const char *expected)
{
    g_autoptr(GArray) reasons = sk_describe_why(argument);
    g_autoptr(GString) told = g_string_new(NULL);

    for (guint i = 0; i < reasons->len; i++)
        g_string_append_printf(told, "%s%s", i ? " " : "",
                               g_array_index(reasons, SkReason, i).text);
    g_assert_cmpstr(told->str, ==, expected);
}

static void test_trials(void)
{
    SkArgument argument = {.cell = CELL(5, 2), .digit = 4, .count = 1};
    SkStep *trial = argument.steps;

    *trial = (SkStep){.rule = SK_RULE_TRIAL, .cell = CELL(5, 2), .digit = 4};
    assert_says(sk_word_where_to_look(trial),
                "Look at row 5, column 2, and try out the digits it could take.");

    trial->dead_end = (SkDeadEnd){.cell = CELL(5, 7)};
    assert_why(&argument, "Suppose row 5, column 2 were 4. Then row 5, column 7 has no digit left. "
                          "So row 5, column 2 is not 4.");
    trial->dead_end = (SkDeadEnd){.cell = -1, .unit = sk_cell_unit(0, SK_BOX), .digit = 4};
    assert_why(&argument, "Suppose row 5, column 2 were 4. Then there is no place left for 4 in "
                          "the top-left box. So row 5, column 2 is not 4.");
    trial->dead_end =
        (SkDeadEnd){.cell = -1, .unit = sk_cell_unit(trial->cell, SK_ROW), .digit = 9};
    assert_why(&argument, "Suppose row 5, column 2 were 4. But another digit needs that cell: it "
                          "has no other place in row 5. So row 5, column 2 is not 4.");
}

static void test_clashes(void)
{
    SkArgument argument = {.cell = CELL(5, 2), .digit = 4};

    argument.start.cell[CELL(4, 1)] = 4;
    assert_why(
        &argument,
        "The 4 of the middle-left box belongs in row 4, column 1, so row 5, column 2 is not 4.");
    argument.start.cell[CELL(5, 9)] = 4;
    assert_why(&argument, "The 4 of row 5 belongs in column 9, so row 5, column 2 is not 4.");
    argument.start.cell[CELL(5, 2)] = 8;
    assert_why(&argument, "The clue in row 5, column 2 is 8.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/steps/singles", test_singles);
    g_test_add_func("/steps/locked-and-fish", test_locked_and_fish);
    g_test_add_func("/steps/subsets", test_subsets);
    g_test_add_func("/steps/trials", test_trials);
    g_test_add_func("/steps/clashes", test_clashes);
    return g_test_run();
}
