/* The sentences of arguments, word for word. */
#include "words/hints.h"
#include "words/reasons.h"
#include "words/steps.h"
#include "words/sums.h"

/* These count from 1, as the sentences do. */
#define CELL(row, column) (((row)-1) * SK_SIZE + (column)-1)
#define UNIT(kind, number) ((SkUnit){SK_UNIT_##kind, (number)-1})

static const SkRules RULES = {.diagonals = true, .windows = true};

static void assert_says(char *sentence, const char *expected)
{
    g_assert_cmpstr(sentence, ==, expected);
    g_free(sentence);
}

static void assert_single(const SkStep *step, const char *expected)
{
    g_autofree char *supposing =
        g_strdup_printf("Then %c%s", g_ascii_tolower(expected[0]), expected + 1);

    assert_says(sk_word_step(&RULES, step, false), expected);
    assert_says(sk_word_step(&RULES, step, true), supposing);
}

static void test_singles(void)
{
    SkStep step = {.rule = SK_RULE_LAST_DIGIT, .cell = CELL(6, 4), .digit = 3};
    SkCells empty = sk_rules_cells(&RULES);

    assert_single(&step, "The only digit left for row 6, column 4 is 3.");
    assert_says(sk_word_hint_place(&RULES, &step), "Look at row 6, column 4.");
    assert_says(sk_word_single_unnamed(&RULES, &step, empty, true),
                "That leaves only one digit for row 6, column 4.");

    step.rule = SK_RULE_LAST_PLACE;
    step.unit = UNIT(ROW, 6);
    assert_single(&step, "The only place for 3 in row 6 is in column 4.");
    assert_says(sk_word_single_unnamed(&RULES, &step, empty, false),
                "One of the digits that row 6 lacks fits only in column 4.");
    step.unit = UNIT(COLUMN, 4);
    assert_single(&step, "The only place for 3 in column 4 is in row 6.");
    step.unit = UNIT(DIAGONAL, 2);
    assert_single(&step,
                  "Row 6, column 4 is the only place for 3 on the diagonal from the top right.");
    step.unit = UNIT(WINDOW, 3);
    assert_says(sk_word_hint_place(&RULES, &step), "Look at the window at row 6, column 2.");
    step.unit = UNIT(BOX, 5);
    assert_single(&step, "Row 6, column 4 is the only place for 3 in its box.");
    assert_says(sk_word_single_unnamed(&RULES, &step, sk_cells_only(step.cell), false),
                "The centre box has one cell left.");
}

static void test_boxes_of_other_sizes(void)
{
    static const struct {
        SkRules rules;
        uint8_t box;
        const char *expected;
    } cases[] = {
        {{.size = 4}, 1, "Look at the top-right box."},
        {{.size = 6}, 2, "Look at the middle-left box."},
        {{.size = 6, .tall_boxes = true}, 4, "Look at the bottom-middle box."},
        {{.size = 8}, 3, "Look at the box at row 3, column 5."},
        {{.size = 8}, 7, "Look at the bottom-right box."},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SkStep step = {.rule = SK_RULE_LAST_PLACE, .unit = {SK_UNIT_BOX, cases[i].box}};
        assert_says(sk_word_hint_place(&cases[i].rules, &step), cases[i].expected);
    }
}

static void assert_pattern(SkStep step, int first, int second, const char *expected)
{
    step.cell = first;
    step.digit = 6;
    step.digits = sk_digit_bit(2) | sk_digit_bit(7);
    step.cells = sk_cells_union(sk_cells_only(first), sk_cells_only(second));
    assert_says(sk_word_step(&RULES, &step, false), expected);
}

static void test_patterns(void)
{
    assert_pattern((SkStep){SK_RULE_LOCKED, .unit = UNIT(ROW, 7), .cover = UNIT(BOX, 8)},
                   CELL(7, 4), CELL(7, 6),
                   "Look at row 7. There the 6 fits only in the same box as row 7, column 4, so "
                   "the rest of that box has no 6.");
    assert_pattern((SkStep){SK_RULE_LOCKED, .unit = UNIT(BOX, 3), .cover = UNIT(COLUMN, 9)},
                   CELL(1, 9), CELL(2, 9),
                   "Look at the top-right box. There the 6 fits only in column 9, so the rest of "
                   "column 9 has no 6.");
    assert_pattern((SkStep){SK_RULE_FISH, .unit.kind = SK_UNIT_ROW}, CELL(3, 2), CELL(9, 8),
                   "In rows 3 and 9, the 6 fits only in columns 2 and 8, so those columns have no "
                   "6 in any other row.");
    assert_pattern((SkStep){SK_RULE_SUBSET, .unit = UNIT(ROW, 3)}, CELL(3, 1), CELL(3, 4),
                   "In row 3, the cells in columns 1 and 4 can hold only 2 and 7, so those digits "
                   "go nowhere else in that row.");
    assert_pattern((SkStep){SK_RULE_SUBSET, .unit = UNIT(COLUMN, 5), .hidden = true}, CELL(1, 5),
                   CELL(9, 5),
                   "In column 5, the digits 2 and 7 fit only in rows 1 and 9, so those cells can "
                   "hold nothing else.");
    assert_pattern((SkStep){SK_RULE_SUBSET, .unit = UNIT(BOX, 5), .hidden = true}, CELL(4, 4),
                   CELL(6, 5),
                   "Look at the centre box. There the digits 2 and 7 fit only in these cells, "
                   "which can therefore hold nothing else: row 4, column 4; row 6, column 5.");
}

static void test_sums(void)
{
    SkRules rules = {0};
    SkStep step = {SK_RULE_CAGE,   .unit = UNIT(CAGE, 1),     .cells = {{3}},        .total = 17,
                   .digits = 0600, .pattern = {{0600, 0600}}, .removed = {{0014, 0}}};

    sk_rules_add_cage(&rules, step.cells, 17);
    assert_says(sk_word_sum(&rules, &step, SK_NO_CELL),
                "For its cage to add up to 17, row 1, column 1 must be 8 or 9.");
    assert_says(sk_word_sum(&rules, &step, 0),
                "For its cage to add up to 17, row 1, column 1 cannot be 3 or 4.");
    step.removed.cell[1] = 1;
    assert_says(sk_word_sum(&rules, &step, SK_NO_CELL),
                "To add up to 17, the cage at row 1, column 1 needs 8 and 9 in its empty cells.");
    assert_says(sk_word_sum_fails(&rules, &step),
                "But then the cage at row 1, column 1 cannot add up to 17.");

    step.rule = SK_RULE_REST;
    step.unit = UNIT(ROW, 1);
    assert_says(sk_word_sum_settles(&rules, &step, 1, 0),
                "Look at row 1. All the digits there add up to 45, and the cages that lie wholly "
                "inside take 28. That leaves only one digit for row 1, column 2.");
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
    trial->dead_end = (SkDeadEnd){.cell = CELL(5, 7)};
    assert_why(&argument,
               "It takes 2 steps to show that row 5, column 2 cannot be 4. Suppose row 5, column 2 "
               "were 4. But then row 5, column 7 has no digit left. So row 5, column 2 is not 4.");
    trial->dead_end = (SkDeadEnd){SK_NO_CELL, UNIT(COLUMN, 2), 9};
    assert_why(
        &argument,
        "It takes 2 steps to show that row 5, column 2 cannot be 4. Suppose row 5, column 2 were "
        "4. But then column 2 has no place left for its 9. So row 5, column 2 is not 4.");
}

static void test_clashes(void)
{
    SkArgument argument = {.cell = CELL(5, 2), .digit = 4};

    argument.start.cell[CELL(4, 1)] = 4;
    assert_why(&argument,
               "Row 5, column 2 cannot be 4. The same box already has its 4, in row 4, column 1.");
    argument.start.cell[CELL(5, 9)] = 4;
    assert_why(&argument, "Row 5, column 2 cannot be 4. Row 5 already has its 4, in column 9.");
    argument.start.cell[CELL(5, 2)] = 8;
    assert_why(&argument, "The clue in row 5, column 2 is 8.");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/steps/singles", test_singles);
    g_test_add_func("/steps/boxes-of-other-sizes", test_boxes_of_other_sizes);
    g_test_add_func("/steps/patterns", test_patterns);
    g_test_add_func("/steps/sums", test_sums);
    g_test_add_func("/steps/trials", test_trials);
    g_test_add_func("/steps/clashes", test_clashes);
    return g_test_run();
}
