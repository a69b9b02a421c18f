#include "picture/read/habits.h"
#include "support/grids.h"

/* The first cell holds a 3, which is the one in question. */
static void write_page(SkGuess *guesses)
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        int digit = SAMPLE_YES[cell] - '0';
        guesses[cell] = (SkGuess){.mark[SK_MARK_HANDWRITTEN] = 1};
        guesses[cell].digit[digit] = guesses[cell].features[digit] = 1;
    }
    guesses[0].digit[3] = 0.4F;
    guesses[0].digit[8] = 0.6F;
}

static void give_look(SkGuess *guess, int feature)
{
    memset(guess->features, 0, sizeof guess->features);
    guess->features[feature] = 1;
}

static void test_lookalikes_decide(void)
{
    SkGuess guesses[SK_CELLS];

    write_page(guesses);
    sk_habits_apply(guesses);
    g_assert_cmpint(sk_guess_digit(&guesses[0]), ==, 3);
    g_assert_cmpfloat(guesses[0].digit[8], >=, 0.1F);
}

static void test_looks_outweigh_the_rules(void)
{
    SkGuess guesses[SK_CELLS];

    write_page(guesses);
    guesses[0].digit[3] = 0.6F;
    guesses[0].digit[8] = 0.4F;
    give_look(&guesses[0], 8);
    sk_habits_apply(guesses);
    g_assert_cmpint(sk_guess_digit(&guesses[0]), ==, 8);
}

static void test_lookalikes_take_no_doubt_away(void)
{
    SkGuess guesses[SK_CELLS];

    write_page(guesses);
    guesses[0].digit[3] = 0.9F;
    guesses[0].digit[8] = 0.1F;
    sk_habits_apply(guesses);
    g_assert_cmpfloat(guesses[0].digit[8], >=, 0.1F);
}

static void test_no_lookalike(void)
{
    SkGuess guesses[SK_CELLS];

    write_page(guesses);
    give_look(&guesses[0], 20);
    sk_habits_apply(guesses);
    g_assert_cmpfloat_with_epsilon(guesses[0].digit[8], 0.6, 0.001);
}

static void test_print_has_no_say(void)
{
    SkGuess guesses[SK_CELLS];

    write_page(guesses);
    for (int cell = 1; cell < SK_CELLS; cell++) {
        if (SAMPLE_YES[cell] == '3') {
            guesses[cell].mark[SK_MARK_PRINTED] = 1;
            guesses[cell].mark[SK_MARK_HANDWRITTEN] = 0;
        }
    }
    sk_habits_apply(guesses);
    g_assert_cmpint(sk_guess_digit(&guesses[0]), ==, 8);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/habits/lookalikes-decide", test_lookalikes_decide);
    g_test_add_func("/habits/looks-outweigh-the-rules", test_looks_outweigh_the_rules);
    g_test_add_func("/habits/no-doubt-taken-away", test_lookalikes_take_no_doubt_away);
    g_test_add_func("/habits/no-lookalike", test_no_lookalike);
    g_test_add_func("/habits/print-has-no-say", test_print_has_no_say);
    return g_test_run();
}
