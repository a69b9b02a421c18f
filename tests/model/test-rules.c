#include "user.h"

#include "words/writer.h"

/* Cells are written as row and column: 11 is the first. The list ends with 0. */
#define DRAG(user, ...) drag(user, (int[]){__VA_ARGS__, 0})

static void drag(User *user, const int *places)
{
    for (const int *place = places; *place; place++)
        press(user, place == places ? SK_DO_CLICK : SK_DO_DRAG, AT(*place / 10, *place % 10));
}

static const char letters[] = "rldu";
static const int steps[] = {1, -1, SK_SIZE, -SK_SIZE};

/* Shift and the arrows, by their letters. */
static void extend(User *user, const char *arrows)
{
    for (; *arrows; arrows++) {
        press(user, SK_DO_EXTEND, cursor_of(user) + steps[strchr(letters, *arrows) - letters]);
    }
}

static User *drawing(int size, SkRuleChoice what)
{
    User *user = user_new();

    press(user, SK_DO_SET_SIZE, size);
    press(user, SK_DO_CHOOSE_RULE, (int)what);
    return user;
}

/* As they are saved. */
static void assert_rules(User *user, const char *expected)
{
    g_autofree char *text = sk_write_board(&(SkBoard){.rules = board_of(user)->rules}, 0);
    char *end = strstr(text, "[State]");

    *(end ? end : text) = '\0';
    g_assert_cmpstr(text, ==, expected);
}

static void test_a_gesture_and_a_number(void)
{
    g_autoptr(User) user = drawing(9, SK_RULE_CAGES);

    DRAG(user, 11, 12);
    assert_says(user, "Draw the cages", "from 3 to 17");
    type(user, "10");
    DRAG(user, 13, 14, 24, 14, 15);
    type(user, "30");
    DRAG(user, 99);
    type(user, "7");
    assert_rules(user, "[Cages]\n10 r1c1 r1c2\n30 r1c3 r1c4 r1c5 r2c4\n7 r9c9\n");
    assert_shows(user, "", "");

    take(user, SK_DO_UNDO);
    take(user, SK_DO_UNDO);
    assert_rules(user, "[Cages]\n10 r1c1 r1c2\n");
    take(user, SK_DO_REDO);
    assert_rules(user, "[Cages]\n10 r1c1 r1c2\n30 r1c3 r1c4 r1c5 r2c4\n");
    g_assert_cmpstr(card_of(user)->headline, ==, "Draw the cages");
}

static void test_a_killer_by_keyboard(void)
{
    static const char *const cages[][2] = {{"r", "3"}, {"d", "7"}, {"d", "6"},  {"", "3"},
                                           {"d", "7"}, {"d", "6"}, {"rd", "6"}, {"r", "5"}};
    g_autoptr(User) user = drawing(4, SK_RULE_CAGES);

    for (size_t i = 0; i < G_N_ELEMENTS(cages); i++) {
        extend(user, cages[i][0]);
        type(user, cages[i][1]);
    }
    assert_says(user, "Draw the cages", "add up to 43");
    DRAG(user, 13);
    type(user, "8");
    assert_says(user, "Draw the cages", "from 3 to 7");
    type(user, "4");
    assert_says(user, "Draw the cages", "Every cell is in a cage");
    type(user, "\n" KILLER_ANSWER "\n");
    settle(user);
    g_assert_cmpstr(card_of(user)->headline, ==, "YES");
}

static void test_a_sum_is_corrected(void)
{
    g_autoptr(User) user = drawing(9, SK_RULE_CAGES);

    extend(user, "r");
    type(user, "12\b13");
    assert_rules(user, "[Cages]\n13 r1c1 r1c2\n");
    DRAG(user, 12);
    type(user, "9");
    assert_rules(user, "[Cages]\n9 r1c1 r1c2\n");
    take(user, SK_DO_UNDO);
    assert_rules(user, "[Cages]\n13 r1c1 r1c2\n");
}

static void test_a_sum_that_cannot_be(void)
{
    g_autoptr(User) user = drawing(9, SK_RULE_CAGES);

    extend(user, "r");
    type(user, "19");
    g_assert_cmpint(sk_rules_cage_sum(&board_of(user)->rules, 1), ==, 0);

    /* As an input method sends it. */
    for (const char *digit = "16"; *digit; digit++) {
        move_to(user, cursor_of(user));
        press(user, SK_DO_WRITE, *digit - '0');
    }
    assert_rules(user, "[Cages]\n16 r1c1 r1c2\n");
}

static void test_erase_takes_all_in_turn(void)
{
    g_autoptr(User) user = drawing(9, SK_RULE_CAGES);

    DRAG(user, 11, 12, 22);
    type(user, "9\b\b\b\b");
    g_assert_true(sk_rules_are_plain(&board_of(user)->rules));
}

static void test_nothing_is_drawn_while_typing(void)
{
    g_autoptr(User) user = user_new();

    DRAG(user, 11, 12);
    extend(user, "d");
    g_assert_cmpint(cursor_of(user), ==, AT(2, 1));
    g_assert_true(sk_rules_are_plain(&board_of(user)->rules));
}

static void test_a_border_is_moved(void)
{
    g_autoptr(User) user = drawing(9, SK_RULE_CAGES);

    DRAG(user, 11, 12, 13);
    type(user, "8");
    DRAG(user, 14, 15);
    type(user, "15");
    DRAG(user, 14, 13, 31);
    assert_rules(user, "[Cages]\n8 r1c1 r1c2\n15 r1c3 r1c4 r1c5\n");
    press(user, SK_DO_DELETE, 0);
    assert_rules(user, "[Cages]\n8 r1c1 r1c2\n");
    press(user, SK_DO_CHOOSE_RULE, SK_RULE_NO_CAGES);
    g_assert_true(sk_rules_are_plain(&board_of(user)->rules));
}

static void test_regions(void)
{
    g_autoptr(User) user = drawing(4, SK_RULE_REGIONS);

    extend(user, "dd");
    assert_says(user, "Draw the regions", "has 3 cells, and needs 4");
    extend(user, "d");
    g_assert_cmpint(cursor_of(user), ==, AT(1, 2));
    DRAG(user, 12, 13, 14, 24, 34);
    type(user, "\b");
    DRAG(user, 22, 23, 33, 34);
    assert_rules(user, "[Regions]\nABBB\nACCB\nADCC\nADDD\n");
    assert_says(user, "Draw the regions", "complete");

    type(user, "\n1");
    assert_shows(user, "1", "");
    press(user, SK_DO_CHOOSE_RULE, SK_RULE_NO_REGIONS);
    assert_rules(user, "");
}

static void test_no_region_drawn(void)
{
    g_autoptr(User) user = drawing(9, SK_RULE_REGIONS);

    take(user, SK_DO_DISMISS);
    g_assert_true(sk_rules_are_plain(&board_of(user)->rules));
    g_assert_cmpint(user->state->mode, ==, SK_MODE_TYPING);

    press(user, SK_DO_SET_SIZE, 7);
    take(user, SK_DO_DISMISS);
    assert_says(user, "The rules are not finished", "49 cells are in no region");
}

static void test_unfinished_rules(void)
{
    static const SkVerb ways_out[] = {SK_DO_CHECK, SK_DO_ENTER, SK_DO_DISMISS, SK_DO_SET_LAYER};
    g_autoptr(User) user = user_new();

    type(user, SAMPLE_YES);
    press(user, SK_DO_CHOOSE_RULE, SK_RULE_CAGES);
    DRAG(user, 55, 56);
    for (size_t i = 0; i < G_N_ELEMENTS(ways_out); i++) {
        move_to(user, 0);
        take(user, ways_out[i]);
        assert_says(user, "The rules are not finished", "row 5, column 5 has no sum");
        g_assert_null(sk_state_get_verdict(user->state));
    }
    g_assert_false(sk_session_can(user->session, SK_DO_CHECK_CELL));
    take(user, SK_DO_SAVE);
    g_assert_null(user->asked);
    assert_notice(user, "Finish the rules");

    type(user, "16");
    take(user, SK_DO_CHECK);
    g_assert_cmpstr(card_of(user)->headline, ==, "YES");
}

static void test_a_draft_keeps_unfinished_rules(void)
{
    g_autoptr(User) user = user_new();

    press(user, SK_DO_SET_SIZE, 5);
    DRAG(user, 11, 12, 22);
    SkBoard board = *board_of(user);
    g_clear_pointer(&user, user_free);

    user = user_new();
    g_assert_true(sk_session_recover(user->session));
    g_assert_true(sk_board_equal(board_of(user), &board));
    g_assert_cmpint(user->state->mode, ==, SK_MODE_REGIONS);
}

static void test_another_size(void)
{
    g_autoptr(User) user = user_new();

    enter(user, SAMPLE_PUZZLE, SAMPLE_YES);
    press(user, SK_DO_CHOOSE_RULE, SK_RULE_WINDOWS);
    press(user, SK_DO_CHOOSE_RULE, SK_RULE_DIAGONALS);
    SkBoard before = *board_of(user);

    press(user, SK_DO_SET_SIZE, 6);
    press(user, SK_DO_CHOOSE_RULE, SK_RULE_WINDOWS);
    assert_rules(user, "[Rules]\ndiagonals\n");
    assert_shows(user, "35.64.21653..4..125214.64631.....325", NULL);
    take(user, SK_DO_UNDO);
    g_assert_true(sk_board_equal(board_of(user), &before));
}

/* Whatever is pressed, the rules are sound or the editor is open, and Undo leads back. */
static void test_any_order(void)
{
    static const SkVerb verbs[] = {
        SK_DO_EXTEND, SK_DO_EXTEND, SK_DO_DRAG,      SK_DO_DRAG,        SK_DO_WRITE,
        SK_DO_WRITE,  SK_DO_CLICK,  SK_DO_BACKSPACE, SK_DO_DELETE,      SK_DO_UNDO,
        SK_DO_REDO,   SK_DO_ENTER,  SK_DO_DISMISS,   SK_DO_CHOOSE_RULE, SK_DO_SET_SIZE,
    };
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(User) user = user_new();

    for (int turn = 0; turn < 20000; turn++) {
        SkVerb verb = verbs[g_rand_int_range(rand, 0, (int)G_N_ELEMENTS(verbs) - (turn % 8 > 0))];
        int step = steps[g_rand_int_range(rand, 0, 4)];
        bool is_cell = verb == SK_DO_EXTEND || verb == SK_DO_DRAG || verb == SK_DO_CLICK;

        press(user, verb,
              is_cell
                  ? CLAMP(cursor_of(user) + step, 0, SK_CELLS - 1)
                  : g_rand_int_range(rand, 0, verb == SK_DO_CHOOSE_RULE ? SK_RULE_CHOICES : 10));
        g_assert_true(sk_rules_has_cell(&board_of(user)->rules, cursor_of(user)));
        g_assert_true(user->state->mode == SK_MODE_REGIONS || user->state->mode == SK_MODE_CAGES ||
                      sk_rules_find_fault(&board_of(user)->rules).kind == SK_RULES_SOUND);
    }
    while (sk_session_can(user->session, SK_DO_UNDO))
        press(user, SK_DO_UNDO, 0);
    g_assert_true(sk_board_equal(board_of(user), &(SkBoard){0}));
}

#define ROWS_AS_REGIONS "[Regions]\nAAAA\nBBBB\nCCCC\nDDDD\n"
#define SMALL_ANSWER "1234\n3412\n4321\n2143\n"

static User *with_a_cage_that_has_no_sum(void)
{
    User *user = drawing(4, SK_RULE_CAGES);

    DRAG(user, 11, 12);
    return user;
}

static void test_unfinished_rules_are_not_handed_on(void)
{
    static const char *const texts[] = {ROWS_AS_REGIONS "[State]\n" SMALL_ANSWER,
                                        "[State]\n" SMALL_ANSWER "[State]\n" SMALL_ANSWER};

    for (size_t i = 0; i < G_N_ELEMENTS(texts); i++) {
        g_autoptr(GFile) file = scratch_file("answer.txt", texts[i]);
        g_autoptr(GPtrArray) files = g_ptr_array_new();
        g_autoptr(User) user = with_a_cage_that_has_no_sum();

        for (size_t copies = 0; copies <= i; copies++)
            g_ptr_array_add(files, file);
        sk_session_apply(user->session, (SkCommand){SK_DO_OPEN, .files = files});
        settle(user);
        answer(user, "Save this grid", SK_ANSWER_DESTROY);
        g_assert_null(user->asked);
        take(user, SK_DO_CHECK);
        assert_says(user, "YES", "");
    }
}

static void test_unfinished_rules_outlast_a_paste(void)
{
    g_autoptr(User) user = with_a_cage_that_has_no_sum();

    paste(user, SMALL_ANSWER);
    take(user, SK_DO_CHECK);
    assert_says(user, "The rules are not finished", "no sum");
    assert_shows(user, KILLER_ANSWER, "");
}

static void test_a_puzzle_replaces_unfinished_rules(void)
{
    g_autoptr(GFile) file = scratch_file("x.sdk", "[Rules]\ndiagonals\n[Puzzle]\n1...\n....\n"
                                                  "....\n....\n");
    g_autoptr(User) user = user_new();

    paste(user, SMALL_ANSWER);
    press(user, SK_DO_CHOOSE_RULE, SK_RULE_CAGES);
    DRAG(user, 11, 12);
    take(user, SK_DO_OPEN_CLUES);
    choose(user, "Clues", file);
    assert_rules(user, "[Rules]\ndiagonals\n");
    assert_shows(user, KILLER_ANSWER, "1");
}

static void test_a_refused_sum_is_told_and_makes_no_cage(void)
{
    g_autoptr(User) user = drawing(6, SK_RULE_CAGES);

    extend(user, "r");
    type(user, "77");
    assert_rules(user, "[Cages]\n7 r1c1 r1c2\n");
    extend(user, "r");
    type(user, "13");
    assert_says(user, "Draw the cages", "cannot add up to 13");
    type(user, "5");
    g_assert_null(strstr(card_of(user)->text->str, "cannot"));
}

static void test_the_last_region_needs_no_sums(void)
{
    g_autoptr(User) user = with_a_cage_that_has_no_sum();

    press(user, SK_DO_CHOOSE_RULE, SK_RULE_REGIONS);
    extend(user, "rrrrrrrrr");
    assert_rules(user, ROWS_AS_REGIONS "[Cages]\n0 r1c1 r1c2\n");
}

int main(int argc, char **argv)
{
    start_isolated_tests(&argc, &argv);
    g_test_add_func("/rules/a-gesture-and-a-number", test_a_gesture_and_a_number);
    g_test_add_func("/rules/a-killer-by-keyboard", test_a_killer_by_keyboard);
    g_test_add_func("/rules/a-sum-is-corrected", test_a_sum_is_corrected);
    g_test_add_func("/rules/a-sum-that-cannot-be", test_a_sum_that_cannot_be);
    g_test_add_func("/rules/erase-takes-all-in-turn", test_erase_takes_all_in_turn);
    g_test_add_func("/rules/nothing-is-drawn-while-typing", test_nothing_is_drawn_while_typing);
    g_test_add_func("/rules/a-border-is-moved", test_a_border_is_moved);
    g_test_add_func("/rules/regions", test_regions);
    g_test_add_func("/rules/no-region-drawn", test_no_region_drawn);
    g_test_add_func("/rules/unfinished", test_unfinished_rules);
    g_test_add_func("/rules/a-draft-keeps-unfinished-rules", test_a_draft_keeps_unfinished_rules);
    g_test_add_func("/rules/another-size", test_another_size);
    g_test_add_func("/rules/any-order", test_any_order);
    g_test_add_func("/rules/unfinished-rules-are-not-handed-on",
                    test_unfinished_rules_are_not_handed_on);
    g_test_add_func("/rules/unfinished-rules-outlast-a-paste",
                    test_unfinished_rules_outlast_a_paste);
    g_test_add_func("/rules/a-puzzle-replaces-unfinished-rules",
                    test_a_puzzle_replaces_unfinished_rules);
    g_test_add_func("/rules/a-refused-sum-is-told-and-makes-no-cage",
                    test_a_refused_sum_is_told_and_makes_no_cage);
    g_test_add_func("/rules/the-last-region-needs-no-sums", test_the_last_region_needs_no_sums);
    return g_test_run();
}
