#include "user.h"
#include "words/writer.h"

/* With the diagonals these have one solution, and without them several. */
#define X_CLUES "31.7..92....3..1.6.7..8........4.7.............8.9........1..5.7.6..8....21..5.34"
#define X_ANSWER "315764928482359176679281345193546782567823491248197563834912657756438219921675834"

enum {
    OMITTED = AT(1, 4), /* a clue of GUESS_CLUES without which they have several solutions */
};

static int count_marked(User *user)
{
    return sk_cells_count(&card_of(user)->marks.culprits);
}

static int count_unveiled(User *user)
{
    return sk_grid_count_filled(&card_of(user)->marks.new_digits);
}

static User *after_a_wrong_guess(void)
{
    User *user = user_new();

    enter(user, GUESS_CLUES, GUESS_ANSWER "\n");
    assert_says(user, "NO", "11 digits are wrong");
    g_assert_cmpint(count_marked(user), ==, 0);
    g_assert_false(sk_session_can(user->session, SK_DO_SHOW_DIGIT));
    take(user, SK_DO_SHOW_WHERE);
    g_assert_cmpint(count_marked(user), ==, 11);
    return user;
}

static void test_it_is_printed(void)
{
    g_autoptr(User) user = user_new();

    type(user, GUESS_ANSWER "\n");
    assert_says(user, "NO", "Mark the printed digits");
    take(user, SK_DO_SHOW_WHERE);
    assert_says(user, "NO", "in row 5, column 1, printed");
    g_assert_false(sk_session_can(user->session, SK_DO_ERASE_WRONG));
    take(user, SK_DO_IT_IS_PRINTED);
    g_assert_cmpint(board_of(user)->clues.cell[AT(5, 1)], ==, 9);

    /* One solution is no sign that all are marked: a click may have gone astray. */
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (GUESS_CLUES[cell] != '.' && cell != AT(5, 1))
            press(user, SK_DO_CLICK, cell);
    }
    assert_says(user, "Enter the puzzle’s clues", "one solution");
    assert_shows(user, GUESS_ANSWER, GUESS_CLUES);
    take(user, SK_DO_NEXT_STEP);
    assert_says(user, "NO", "11 digits are wrong");
    g_assert_cmpint(user->state->cursor.layer, ==, SK_LAYER_ANSWER);
}

static void test_erase_is_one_step(void)
{
    g_autoptr(User) user = after_a_wrong_guess();
    int filled = sk_grid_count_filled(&board_of(user)->digits);

    take(user, SK_DO_ERASE_WRONG);
    g_assert_cmpint(sk_grid_count_filled(&board_of(user)->digits), ==, filled - 11);
    assert_says(user, "Not finished", "Every digit so far is right");
    take(user, SK_DO_UNDO);
    assert_shows(user, GUESS_ANSWER, GUESS_CLUES);
}

static void test_one_digit_at_a_time(void)
{
    g_autoptr(User) user = after_a_wrong_guess();

    g_assert_false(sk_session_can(user->session, SK_DO_SHOW_ALL));
    sk_session_apply(user->session, sk_command(SK_DO_CLICK, AT(5, 7)));
    take(user, SK_DO_SHOW_DIGIT);
    g_assert_cmpint(count_unveiled(user), ==, 1);
    assert_says(user, "NO", "Change row 5, column 7 from 8 to");
    g_assert_false(sk_session_can(user->session, SK_DO_APPLY));
    take(user, SK_DO_SHOW_ALL);
    g_assert_cmpint(count_unveiled(user), ==, 11);
    take(user, SK_DO_APPLY);
    assert_says(user, "Not finished", "Every digit so far is right");
}

static void test_marks_outlast_an_edit(void)
{
    g_autoptr(User) user = after_a_wrong_guess();

    move_to(user, AT(5, 7));
    type(user, ".");
    g_assert_cmpint(count_marked(user), ==, 10);
    g_assert_cmpint(card_of(user)->next, ==, SK_DO_CHECK);
    assert_says(user, "Keep going", "10 marked digits");
    type(user, "\n");
    g_assert_cmpint(count_marked(user), ==, 0);

    take(user, SK_DO_SHOW_WHERE);
    move_to(user, 0);
    take(user, SK_DO_TOGGLE_CLUE);
    g_assert_cmpint(count_marked(user), ==, 0);
}

static void test_clashes_step_back(void)
{
    g_autoptr(User) user = user_new();

    type(user, SAMPLE_NO "\n");
    g_assert_true(sk_cells_any(card_of(user)->marks.in_broken_unit));
    g_assert_cmpint(card_of(user)->next, ==, SK_DO_SHOW_WHERE);
    take(user, SK_DO_NEXT_STEP);
    g_assert_false(sk_cells_any(card_of(user)->marks.in_broken_unit));
    g_assert_false(sk_cells_any(card_of(user)->marks.clashing));
    g_assert_cmpuint(card_of(user)->sentences->len, ==, 0);
}

static void test_apply_takes_the_way_on_show(void)
{
    g_autofree char *first_kept = with(SPARSE_CLASH, SK_CELLS - 1, '.');
    g_autoptr(User) user = user_new();

    type(user, SPARSE_CLASH "\n");
    take(user, SK_DO_SHOW_WHERE);
    take(user, SK_DO_SHOW_DIGIT);
    take(user, SK_DO_TURN_ON);
    g_assert_false(sk_session_can(user->session, SK_DO_APPLY));
    take(user, SK_DO_SHOW_DIGIT);
    take(user, SK_DO_APPLY);
    assert_shows(user, first_kept, NULL);
}

static void test_why(void)
{
    g_autoptr(User) user = after_a_wrong_guess();

    sk_session_apply(user->session, sk_command(SK_DO_CLICK, AT(8, 1)));
    take(user, SK_DO_EXPLAIN);
    g_assert_true(card_of(user)->has_reason);
    g_assert_cmpint(sk_cells_next(card_of(user)->marks.culprits, 0), ==, AT(8, 1));
    while (sk_session_can(user->session, SK_DO_TURN_ON)) {
        assert_holds_words(user->heard->str, card_of(user)->text->str);
        type(user, "\n");
    }
    assert_says(user, "Why?", "8, column 1");
    type(user, "\n");
    g_assert_cmpint(count_marked(user), ==, 11);
}

static void test_hint_comes_in_steps(void)
{
    g_autoptr(User) user = user_new();

    enter(user, SAMPLE_PUZZLE, "\n");
    take(user, SK_DO_HINT);
    g_assert_cmpint(card_of(user)->pages, >, 1);
    g_assert_false(sk_session_can(user->session, SK_DO_SHOW_DIGIT));
    for (int i = 0; i < 9; i++)
        type(user, "\n");
    g_assert_cmpint(card_of(user)->next, ==, SK_DO_SHOW_DIGIT);
    take(user, SK_DO_SHOW_DIGIT);
    assert_shows(user, SAMPLE_PUZZLE, NULL);
    g_assert_true(sk_cells_has(&card_of(user)->reason.conclusion, cursor_of(user)));
    take(user, SK_DO_FILL_IN);
    g_assert_cmpint(sk_grid_count_filled(&board_of(user)->digits), ==,
                    sk_grid_count_filled(&board_of(user)->clues) + 1);
    assert_says(user, "Not finished", "Every digit so far is right");
}

static void test_one_cell(void)
{
    static const struct {
        const char *clues;
        int cell;
        const char *says;
    } cases[] = {
        {GUESS_CLUES, AT(1, 1), "7 in row 1, column 1 is right"},
        {GUESS_CLUES, AT(1, 7), "3 in row 1, column 7 is wrong"},
        {GUESS_CLUES, AT(1, 4), "is a clue"},
        {GUESS_CLUES, AT(1, 2), "is empty"},
        {"...8", AT(1, 7), "several solutions"},
        {NULL, AT(1, 7), "Only the puzzle’s clues can tell"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(User) user = user_new();
        enter(user, cases[i].clues, GUESS_ANSWER);
        move_to(user, cases[i].cell);
        take(user, SK_DO_CHECK_CELL);
        assert_says(user, "This cell", cases[i].says);
        g_assert_cmpint(count_marked(user), ==, 0);
        type(user, "1");
        g_assert_true(i == 2 || !card_of(user)->has_reason);
    }
}

static void test_mend(void)
{
    g_autoptr(GString) skipped = g_string_erase(g_string_new(SAMPLE_YES), 13, 1);
    g_autoptr(GString) doubled = g_string_insert_c(g_string_new(SAMPLE_YES), 13, SAMPLE_YES[13]);
    g_autoptr(User) user = user_new();
    g_autoptr(User) other = user_new();

    type(user, g_string_append_c(skipped, '\n')->str);
    assert_says(user, "NO", "missing at row 2, column 5");
    g_assert_false(sk_cells_any(card_of(user)->marks.clashing));
    take(user, SK_DO_MEND);
    g_assert_cmpint(cursor_of(user), ==, 13);
    type(user, "3\n");
    assert_says(user, "YES", "");

    type(other, g_string_append_c(doubled, '\n')->str);
    g_assert_false(sk_cells_any(card_of(other)->marks.clashing));
    take(other, SK_DO_DENY_SLIP);
    g_assert_true(sk_cells_any(card_of(other)->marks.clashing));
    type(other, "\n");
    take(other, SK_DO_MEND);
    type(other, "7\n");
    assert_says(other, "YES", "");
}

static void test_mend_the_clues(void)
{
    g_autoptr(GString) skipped = g_string_erase(g_string_new(SAMPLE_PUZZLE), 5, 1);
    g_autoptr(User) user = user_new();

    type(user, SAMPLE_YES);
    enter(user, skipped->str, "\n");
    take(user, SK_DO_MEND);
    type(user, "8\n");
    assert_shows(user, SAMPLE_YES, SAMPLE_PUZZLE);
    assert_says(user, "YES", "");
}

static void test_a_miscopied_clue(void)
{
    g_autofree char *miscopied = with(SAMPLE_PUZZLE, AT(1, 2), '1');
    g_autoptr(User) user = user_new();

    type(user, SAMPLE_YES);
    enter(user, miscopied, "\n");
    assert_says(user, "NO", "only at row 1, column 2");
    take(user, SK_DO_GO_TO_CLUE);
    sk_session_apply(user->session, sk_command(SK_DO_CLICK, AT(1, 2)));
    type(user, "5\n");
    assert_shows(user, SAMPLE_YES, SAMPLE_PUZZLE);
}

static void test_two_solutions(void)
{
    g_autoptr(User) user = user_new();
    SkBoard first = board_from(TWO_WAY_FIRST, NULL);
    SkBoard second = board_from(TWO_WAY_SECOND, NULL);
    SkCells differing = sk_board_differences(&first, &second);

    enter(user, TWO_WAY_PUZZLE, TWO_WAY_FIRST "\n");
    take(user, SK_DO_SHOW_AMBIGUITY);
    g_assert_cmpint(sk_cells_count(&card_of(user)->reason.conclusion), ==, 4);
    g_assert_false(sk_cells_any(sk_cells_without(differing, card_of(user)->reason.conclusion)));
}

static void test_too_few_clues_prove_nothing(void)
{
    g_autoptr(User) user = user_new();

    type(user, GUESS_ANSWER "\n");
    take(user, SK_DO_SHOW_WHERE);
    take(user, SK_DO_IT_IS_PRINTED);
    type(user, "\n");
    take(user, SK_DO_SHOW_WHERE);
    take(user, SK_DO_SHOW_DIGIT);
    assert_says(user, "NO", "unless it is printed");
    g_assert_true(sk_session_can(user->session, SK_DO_IT_IS_PRINTED));
}

static void test_mend_keeps_keys_typed_over_clues(void)
{
    g_autoptr(GString) skipped = g_string_erase(g_string_new(SAMPLE_YES), 13, 1);
    g_autofree char *mended = with(SAMPLE_YES, 13, '.');
    g_autoptr(User) user = user_new();

    enter(user, SAMPLE_PUZZLE, g_string_append_c(skipped, '\n')->str);
    take(user, SK_DO_MEND);
    assert_shows(user, mended, SAMPLE_PUZZLE);
    g_assert_null(user->state->notice);
}

static void test_each_way_has_its_own_digits(void)
{
    /* Two of a rectangle's four corners are exchanged, so either pair may be the wrong one. */
    g_autoptr(GString) mixed =
        g_string_overwrite_len(g_string_new(TWO_WAY_FIRST), 0, TWO_WAY_SECOND, SK_SIZE);
    g_autoptr(User) user = user_new();

    type(user, g_string_append_c(mixed, '\n')->str);
    take(user, SK_DO_SHOW_WHERE);
    take(user, SK_DO_SHOW_DIGIT);
    take(user, SK_DO_TURN_ON);
    take(user, SK_DO_TURN_BACK);
    g_assert_cmpint(count_unveiled(user), ==, 0);
    take(user, SK_DO_TURN_ON);
    take(user, SK_DO_SHOW_DIGIT);
    take(user, SK_DO_SHOW_DIGIT);
    take(user, SK_DO_APPLY);
    assert_says(user, "YES", "");
}

static void test_another_grid_has_no_marks(void)
{
    g_autoptr(GFile) file = scratch_file("same.txt", SAMPLE_NO);
    g_autoptr(User) user = user_new();

    open_file(user, file);
    type(user, "\n");
    take(user, SK_DO_SHOW_WHERE);
    open_file(user, file);
    g_assert_cmpint(count_marked(user), ==, 0);
}

static void test_why_keeps_to_the_marked_digits(void)
{
    g_autoptr(User) user = after_a_wrong_guess();

    move_to(user, AT(1, 2));
    type(user, "8"); /* a plain clash, and so the easiest to explain */
    take(user, SK_DO_WHY);
    g_assert_false(sk_cells_has(&card_of(user)->marks.culprits, AT(1, 2)));
}

static void test_each_suspect_clue_in_turn(void)
{
    g_autoptr(User) user = user_new();

    enter(user, "55", "\n");
    take(user, SK_DO_GO_TO_CLUE);
    int first = cursor_of(user);
    take(user, SK_DO_GO_TO_CLUE);
    g_assert_cmpint(cursor_of(user), ==, 1 - first);
}

static void test_a_verdict_never_hides_the_clues_guidance(void)
{
    g_autoptr(User) user = after_a_wrong_guess();

    press(user, SK_DO_SET_LAYER, SK_LAYER_CLUES);
    assert_says(user, "Enter the puzzle’s clues", "one solution");
    press(user, SK_DO_SET_LAYER, SK_LAYER_ANSWER);
    g_assert_cmpint(count_marked(user), ==, 11);
}

static void test_apply_is_one_step(void)
{
    g_autoptr(User) user = user_new();

    type(user, SAMPLE_NO "\n");
    take(user, SK_DO_SHOW_WHERE);
    while (sk_session_can(user->session, SK_DO_SHOW_DIGIT))
        take(user, SK_DO_SHOW_DIGIT);
    take(user, SK_DO_APPLY);
    assert_says(user, "YES", "");
    take(user, SK_DO_UNDO);
    assert_shows(user, SAMPLE_NO, NULL);
    g_assert_cmpint(user->state->mode, ==, SK_MODE_TYPING);
}

static void test_a_long_search_is_never_stale(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(15);
    g_autoptr(GString) noise = g_string_new(NULL);
    g_autoptr(User) overtaken = user_new();
    g_autoptr(User) patient = user_new();
    SkGrid digits = random_digits(rand);

    sk_append_cells(noise, &digits, &(SkRules){0});
    type(overtaken, noise->str);
    press(overtaken, SK_DO_ENTER, 0);
    assert_says(overtaken, "NO", "Looking more closely");
    press(overtaken, SK_DO_DELETE, 0);

    /* Two more searches, one after the other, outlast the first. */
    type(patient, g_string_append_c(noise, '\n')->str);
    type(patient, "\n");
    assert_says(patient, "NO", "gave up");
    g_assert_cmpint(overtaken->state->mode, ==, SK_MODE_TYPING);
}

static void test_the_blue_button_leads_the_way(void)
{
    g_autoptr(User) user = user_new();

    enter(user, GUESS_CLUES, GUESS_ANSWER);
    g_assert_cmpint(card_of(user)->next, ==, SK_DO_CHECK);
    take(user, SK_DO_NEXT_STEP);
    g_assert_cmpint(card_of(user)->next, ==, SK_DO_SHOW_WHERE);
    take(user, SK_DO_NEXT_STEP);
    g_assert_cmpint(card_of(user)->next, ==, SK_DO_WHY);
    take(user, SK_DO_NEXT_STEP);
    while (card_of(user)->next == SK_DO_TURN_ON)
        take(user, SK_DO_NEXT_STEP);
    g_assert_cmpint(card_of(user)->next, ==, SK_DO_ERASE_WRONG);
    g_assert_cmpint(card_of(user)->corner, ==, SK_DO_TURN_ON);
    take(user, SK_DO_NEXT_STEP);
    assert_says(user, "Not finished", "Every digit so far is right");
    g_assert_cmpint(card_of(user)->next, ==, SK_DO_HINT);
}

static void test_why_starts_where_it_began(void)
{
    g_autoptr(User) user = user_new();

    enter(user, GUESS_CLUES, GUESS_ANSWER "\n");
    move_to(user, AT(8, 1)); /* a wrong digit, but chosen before any was marked */
    take(user, SK_DO_SHOW_WHERE);
    assert_says(user, "NO", "probably began");
    assert_holds_words(user->heard->str, "is wrong.");
    g_assert_cmpuint(card_of(user)->sentences->len, ==, 0);

    SkCells origin = card_of(user)->marks.origin;
    g_assert_true(sk_cells_any(origin) && !sk_cells_has(&origin, AT(8, 1)));
    take(user, SK_DO_WHY);
    g_assert_true(sk_cells_within(card_of(user)->marks.culprits, origin));
    g_assert_true(sk_cells_any(card_of(user)->marks.culprits));
}

static void test_an_argument_stays_on_the_card(void)
{
    g_autoptr(User) user = after_a_wrong_guess();

    press(user, SK_DO_CLICK, AT(8, 1));
    take(user, SK_DO_WHY);
    g_autofree char *first = g_strdup(card_of(user)->text->str);
    type(user, "\n\n");
    press(user, SK_DO_TURN_TO, 0);
    assert_says(user, "Why?", first);
    g_assert_cmpuint(card_of(user)->sentences->len, ==, 3);
    press(user, SK_DO_TURN_TO, 99);
    g_assert_cmpint(card_of(user)->page, ==, 2);
}

static void test_enters_too_many_keep_the_marks(void)
{
    g_autoptr(User) user = after_a_wrong_guess();

    take(user, SK_DO_WHY);
    g_assert_true(sk_session_can(user->session, SK_DO_ERASE_WRONG));
    for (int left = card_of(user)->pages + 3; left > 0; left--)
        type(user, "\n");
    g_assert_cmpint(count_marked(user), ==, 11);
}

static void test_a_dead_end_asks_for_the_clues(void)
{
    g_autoptr(User) user = user_new();

    type(user, GUESS_ANSWER "\n");
    g_assert_cmpint(card_of(user)->next, ==, SK_DO_MARK_PRINTED);
    take(user, SK_DO_NEXT_STEP);
    assert_says(user, "Enter the puzzle’s clues", "Click each digit");
    assert_shows(user, GUESS_ANSWER, "");
}

static void test_an_omitted_clue(void)
{
    g_autofree char *clues = with(GUESS_CLUES, OMITTED, '.');
    g_autoptr(User) user = user_new();

    enter(user, clues, "\n");
    g_assert_true(sk_cells_has(&card_of(user)->marks.pointed, OMITTED));
    take(user, SK_DO_NEXT_STEP);
    type(user, (char[]){GUESS_CLUES[OMITTED], '\n', 0});
    assert_shows(user, NULL, GUESS_CLUES);
    g_assert_cmpint(card_of(user)->next, ==, SK_DO_HINT);
}

static void test_is_it_a_sudoku_x(void)
{
    g_autoptr(User) agreeing = user_new();
    g_autoptr(User) declining = user_new();

    enter(agreeing, X_CLUES, X_ANSWER "\n\n");
    assert_says(agreeing, "Is this a Sudoku X?", "diagonals");
    g_assert_null(strstr(agreeing->heard->str, "YES"));
    take(agreeing, SK_DO_ACCEPT);
    assert_says(agreeing, "YES", "only solution");
    g_assert_true(board_of(agreeing)->rules.diagonals);

    enter(declining, X_CLUES, X_ANSWER "\n");
    take(declining, SK_DO_REJECT);
    type(declining, "\n");
    assert_says(declining, "YES", "");
    g_assert_true(sk_rules_are_plain(&board_of(declining)->rules));
}

static void test_does_it_have_windows(void)
{
    g_autoptr(User) user = user_new();

    enter(user, ".1..56......9......8.721....2...7..66.7...8.91..8...2....489.6......5......21..5.",
          "219356478756948231384721695823197546647352819195864723571489362932675184468213957\n");
    assert_says(user, "Does it have windows?", "four shaded windows");
    take(user, SK_DO_ACCEPT);
    assert_says(user, "NO", "2 digits are wrong");
    g_assert_true(board_of(user)->rules.windows && !board_of(user)->rules.diagonals);
}

static void test_a_killer_gets_reasons(void)
{
    g_autoptr(User) user = user_new();

    paste(user, KILLER);
    type(user, "21\n");
    take(user, SK_DO_SHOW_WHERE);
    take(user, SK_DO_WHY);
    g_assert_cmpint(count_marked(user), ==, 1);
    take(user, SK_DO_ERASE_WRONG);
    type(user, KILLER_ANSWER "\n");
    assert_says(user, "YES", "");
}

static void test_too_few_clues_lead_somewhere(void)
{
    g_autoptr(User) user = user_new();

    enter(user, "123", "\n");
    g_assert_cmpint(card_of(user)->next, ==, SK_DO_SHOW_AMBIGUITY);
}

int main(int argc, char **argv)
{
    start_isolated_tests(&argc, &argv);
    g_test_add_func("/help/it-is-printed", test_it_is_printed);
    g_test_add_func("/help/erase-is-one-step", test_erase_is_one_step);
    g_test_add_func("/help/one-digit-at-a-time", test_one_digit_at_a_time);
    g_test_add_func("/help/marks-outlast-an-edit", test_marks_outlast_an_edit);
    g_test_add_func("/help/clashes-step-back", test_clashes_step_back);
    g_test_add_func("/help/apply-takes-the-way-on-show", test_apply_takes_the_way_on_show);
    g_test_add_func("/help/one-cell", test_one_cell);
    g_test_add_func("/help/mend", test_mend);
    g_test_add_func("/help/mend-the-clues", test_mend_the_clues);
    g_test_add_func("/help/a-miscopied-clue", test_a_miscopied_clue);
    g_test_add_func("/help/two-solutions", test_two_solutions);
    g_test_add_func("/help/why", test_why);
    g_test_add_func("/help/hint-comes-in-steps", test_hint_comes_in_steps);
    g_test_add_func("/help/too-few-clues-prove-nothing", test_too_few_clues_prove_nothing);
    g_test_add_func("/help/mend-keeps-keys-typed-over-clues",
                    test_mend_keeps_keys_typed_over_clues);
    g_test_add_func("/help/each-way-has-its-own-digits", test_each_way_has_its_own_digits);
    g_test_add_func("/help/another-grid-has-no-marks", test_another_grid_has_no_marks);
    g_test_add_func("/help/why-keeps-to-the-marked-digits", test_why_keeps_to_the_marked_digits);
    g_test_add_func("/help/each-suspect-clue-in-turn", test_each_suspect_clue_in_turn);
    g_test_add_func("/help/a-verdict-never-hides-the-clues-guidance",
                    test_a_verdict_never_hides_the_clues_guidance);
    g_test_add_func("/help/apply-is-one-step", test_apply_is_one_step);
    g_test_add_func("/help/a-long-search-is-never-stale", test_a_long_search_is_never_stale);
    g_test_add_func("/help/the-blue-button-leads-the-way", test_the_blue_button_leads_the_way);
    g_test_add_func("/help/why-starts-where-it-began", test_why_starts_where_it_began);
    g_test_add_func("/help/an-argument-stays-on-the-card", test_an_argument_stays_on_the_card);
    g_test_add_func("/help/enters-too-many-keep-the-marks", test_enters_too_many_keep_the_marks);
    g_test_add_func("/help/a-dead-end-asks-for-the-clues", test_a_dead_end_asks_for_the_clues);
    g_test_add_func("/help/an-omitted-clue", test_an_omitted_clue);
    g_test_add_func("/help/is-it-a-sudoku-x", test_is_it_a_sudoku_x);
    g_test_add_func("/help/does-it-have-windows", test_does_it_have_windows);
    g_test_add_func("/help/a-killer-gets-reasons", test_a_killer_gets_reasons);
    g_test_add_func("/help/too-few-clues-lead-somewhere", test_too_few_clues_lead_somewhere);
    return g_test_run();
}
