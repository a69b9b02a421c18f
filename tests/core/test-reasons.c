#include "mistakes.h"
#include "referee.h"
#include "words/reasons.h"

/* Needs chains within chains, which the rules do not reach. */
#define BEYOND_THE_RULES                                                                           \
    "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."

static const SkBudget BUDGET = {.steps = SK_BUDGET_REASONS};

typedef struct {
    int rules[SK_RULE_TRIAL + 1];
    int hidden_subsets;
    int several_trials;
} Seen;

static int rounds(int usual)
{
    return g_test_thorough() ? 20 * usual : usual;
}

static SkArgumentResult why(const SkBoard *board, int cell, SkBudget budget, SkArgument *argument)
{
    SkDiagnosis diagnosis;

    sk_diagnose(board, SK_BUDGET_FULL, &diagnosis);
    return sk_argue_why(board, &diagnosis, cell, budget, argument);
}

/* A sentence for each step and two more for each trial, with marks that agree with the solution. */
static void assert_told(const SkArgument *argument, bool is_hint, const SkGrid *solution,
                        int trials)
{
    g_autoptr(GArray) reasons = is_hint ? sk_describe_hint(argument) : sk_describe_why(argument);
    int last = (int)reasons->len - 1;

    g_assert_cmpint(last + 1, >=, argument->count + 2 * trials + 2 * is_hint);
    for (int i = 0; i <= last; i++) {
        const SkReason *reason = &g_array_index(reasons, SkReason, i);
        const SkReasonMarks *marks = &reason->marks;
        SkStage stage = i == 0 ? SK_STAGE_WHERE : i == last ? SK_STAGE_DIGIT : SK_STAGE_REASONING;

        g_assert_cmpint(reason->stage, ==, is_hint ? stage : SK_STAGE_REASONING);
        g_assert_cmpint(marks->placed.cell[argument->cell] != 0, ==, is_hint && i == last);
        g_assert_true(i < last || sk_cells_has(&marks->conclusion, argument->cell));
        for (int cell = 0; cell < SK_CELLS; cell++) {
            g_assert_false(marks->candidates.cell[cell] & marks->struck.cell[cell]);
            g_assert_true(!marks->placed.cell[cell] ||
                          marks->placed.cell[cell] == solution->cell[cell]);
        }
    }
}

/* Returns the number of trials. */
static int assert_sound(const SkArgument *argument, bool is_hint, const SkGrid *solution,
                        Seen *seen)
{
    int trials = 0;

    g_assert_true(referee_accepts(argument, is_hint, -1));
    g_assert_cmpint(solution->cell[argument->cell] == argument->digit, ==, is_hint);
    for (int i = 0; i < argument->count; i++) {
        g_assert_false(referee_accepts(argument, is_hint, i));
        seen->rules[argument->steps[i].rule]++;
        seen->hidden_subsets += argument->steps[i].hidden;
        trials += argument->steps[i].rule == SK_RULE_TRIAL;
    }
    for (int i = 0; i < argument->count; i += 1 + argument->steps[i].inner) {
        const SkStep *step = &argument->steps[i];
        bool places = step->rule <= SK_RULE_LAST_PLACE;
        g_assert_true(!places || solution->cell[step->cell] == step->digit);
        g_assert_true(!places || is_hint || step->cell != argument->cell);
        for (int cell = 0; cell < SK_CELLS; cell++)
            g_assert_false(step->removed.cell[cell] & sk_digit_bit(solution->cell[cell]));
    }
    seen->several_trials += trials > 1;
    assert_told(argument, is_hint, solution, trials);
    return trials;
}

static void assert_all_were_seen(const Seen *seen)
{
    for (SkRule rule = SK_RULE_LAST_DIGIT; rule <= SK_RULE_TRIAL; rule++)
        g_assert_cmpint(seen->rules[rule] > 0, ==, rule != SK_RULE_CAGE && rule != SK_RULE_REST);
    g_assert_cmpint(seen->hidden_subsets, >, 0);
    g_assert_cmpint(seen->several_trials, >, 0);
}

static void assert_starts_from_what_is_right(const SkArgument *argument, const SkBoard *board,
                                             const SkGrid *solution)
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        int digit = board->digits.cell[cell];
        bool right = digit == solution->cell[cell];
        g_assert_cmpint(argument->start.cell[cell], ==, right ? digit : board->clues.cell[cell]);
        g_assert_cmpint(sk_cells_has(&argument->set_aside, cell), ==, digit && !right);
    }
    g_assert_cmpint(argument->digit, ==, board->digits.cell[argument->cell]);
}

static int random_wrong_cell(GRand *rand, const SkGrid *answer, const SkGrid *solution)
{
    for (;;) {
        int cell = g_rand_int_range(rand, 0, SK_CELLS);
        if (answer->cell[cell] && answer->cell[cell] != solution->cell[cell])
            return cell;
    }
}

static void test_why_is_sound(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(11);
    const int count = rounds(400);
    Seen seen = {0};
    int explained[2] = {0};
    int brief = 0;

    for (int round = 0; round < count; round++) {
        SkGrid solution = random_solution(rand);
        SkBoard board = {.clues = random_puzzle(rand, &solution)};
        SkArgument argument;

        board.digits =
            answer_with_wrong_guess(rand, &board.clues, round / 2 % 2, round % 2, &(int){0});
        for (int chosen = 0; chosen < 2; chosen++) {
            int cell = chosen ? random_wrong_cell(rand, &board.digits, &solution) : SK_ANY_CELL;
            if (why(&board, cell, BUDGET, &argument) != SK_ARGUMENT_FOUND)
                continue;
            g_assert_true(!chosen || argument.cell == cell);
            assert_starts_from_what_is_right(&argument, &board, &solution);
            assert_sound(&argument, false, &solution, &seen);
            explained[chosen]++;
            brief += !chosen && argument.count <= 5;
        }
    }
    g_assert_cmpfloat(100.0 * explained[0] / count, >=, 99);
    g_assert_cmpfloat(100.0 * explained[1] / count, >=, 98);
    g_test_message("%.2f%% in five steps or fewer", 100.0 * brief / count);
    g_assert_cmpfloat(100.0 * brief / count, >=, 90);
    assert_all_were_seen(&seen);
}

/* Taking the easiest step each time gives six to eight steps for these. */
static void test_why_is_brief(void)
{
    static const char *const cases[][2] = {
        {"6.78....92159...7.8..75....1765.8.9.3...17..5.....97.1...37.91.7.129....963185427",
         "..78....92159...7.8..75....1765.8.9.3...17..5.....97.1...37.91.7.129....9.318.427"},
        {"...521..6596748312821...45724...657...5.7.1.91....5624..8.5.261.........9..3...4.",
         "...521..6596748312821...457.4...657...5.7.1.91....5624..8.5.261.........9..3...4."},
        {"316.29....72.6893..897...2685124736924.9.68.569.85.2..92537.6..768.92.53134685792",
         "316.29....72.6893..897...2685124736924.9.68.569.85.2...2537.6..768.92.53.34685..2"},
    };
    Seen seen = {0};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SkBoard board = board_from(cases[i][0], cases[i][1]);
        SkGrid solution = solution_of(&board.clues);
        SkArgument argument;
        int fewest = SK_MAX_STEPS;

        for (int cell = 0; cell < SK_CELLS; cell++) {
            if (why(&board, cell, BUDGET, &argument) != SK_ARGUMENT_FOUND)
                continue;
            assert_sound(&argument, false, &solution, &seen);
            fewest = MIN(fewest, argument.count);
        }
        g_assert_cmpint(fewest, <=, 5);
    }
}

/* Here a step is idle only once a later pattern is seen to be a single. */
static void test_no_step_is_idle(void)
{
    const char *clues =
        "..1.....8.85.42.1...71...4...8691....7....12.1..237.....4...5.161.9.........1..3.";
    SkBoard board = board_from(clues, clues);
    SkGrid solution = solution_of(&board.clues);
    SkArgument argument;

    board.digits.cell[12] = 7;
    g_assert_cmpint(why(&board, 12, BUDGET, &argument), ==, SK_ARGUMENT_FOUND);
    assert_sound(&argument, false, &solution, &(Seen){0});
}

static void test_hints_are_sound(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(12);
    Seen seen = {0};
    int stuck = 0;
    int hinted = 0;

    for (int round = 0; round < rounds(100); round++) {
        SkGrid solution = random_solution(rand);
        SkGrid puzzle = random_puzzle(rand, &solution);
        SkBoard board = {.digits = puzzle, .clues = round % 2 ? puzzle : (SkGrid){{0}}};
        SkArgument argument;

        g_assert_cmpint(sk_argue_hint(&board, BUDGET, &argument), ==, SK_ARGUMENT_FOUND);
        assert_sound(&argument, true, &solution, &seen);

        for (;; hinted++) {
            fill_singles(rand, &board.digits, SK_CELLS);
            if (sk_grid_equal(&board.digits, &solution))
                break;
            stuck++;
            if (sk_argue_hint(&board, BUDGET, &argument) != SK_ARGUMENT_FOUND)
                break;
            g_assert_true(sk_grid_equal(&argument.start, &board.digits));
            g_assert_cmpint(argument.steps[argument.count - 1].cell, ==, argument.cell);
            if (assert_sound(&argument, true, &solution, &seen) > 0)
                g_assert_false(referee_can_place_plainly(&board.digits));
            board.digits.cell[argument.cell] = (uint8_t)argument.digit;
        }
    }
    g_assert_cmpfloat(100.0 * hinted / stuck, >=, 99);
    assert_all_were_seen(&seen);
}

static void test_loose_clues(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(13);
    Seen seen = {0};
    int argued = 0;

    for (int round = 0; round < 200; round++) {
        SkGrid solution = random_solution(rand);
        SkBoard board = {.digits = solution, .clues = solution};
        SkArgument argument;

        keep_cells(rand, &board.clues, 36);
        keep_cells(rand, &board.digits, 20);
        board = sk_board_filled(&board);
        make_wrong_guesses(rand, &board.digits, &solution, 1);
        if (naive_count_solutions(board.clues, 2) < 2 ||
            why(&board, SK_ANY_CELL, BUDGET, &argument) != SK_ARGUMENT_FOUND)
            continue;

        /* It may rest only on what is right in every solution. */
        g_assert_cmpint(naive_count_solutions(argument.start, 500), ==,
                        naive_count_solutions(board.clues, 500));
        assert_sound(&argument, false, &solution, &seen);
        argued++;
    }
    g_assert_cmpint(argued, >, 30);
}

static void test_nothing_to_explain(void)
{
    static const struct {
        const char *digits;
        const char *clues;
        bool has_why;
        bool has_hint;
    } cases[] = {
        {SAMPLE_YES, SAMPLE_PUZZLE, false, false},
        {SAMPLE_PUZZLE, SAMPLE_PUZZLE, false, true},
        {SAMPLE_PUZZLE, NULL, false, true},
        {SAMPLE_NO, NULL, false, false},
        {SAMPLE_NO, SAMPLE_PUZZLE, true, false},
        {DEAD_END, NULL, false, false},
        {DEAD_END, DEAD_END, false, false},
        {TWO_WAY_PUZZLE, TWO_WAY_PUZZLE, false, false},
        /* The entries settle what the clues leave open. */
        {".3...............................................................................",
         TWO_WAY_PUZZLE, false, true},
    };
    SkArgument argument;

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SkBoard board = board_from(cases[i].digits, cases[i].clues);
        g_assert_cmpint(why(&board, SK_ANY_CELL, BUDGET, &argument), ==,
                        cases[i].has_why ? SK_ARGUMENT_FOUND : SK_ARGUMENT_NOT_NEEDED);
        g_assert_cmpint(sk_argue_hint(&board, BUDGET, &argument), ==,
                        cases[i].has_hint ? SK_ARGUMENT_FOUND : SK_ARGUMENT_NOT_NEEDED);
    }

    SkBoard board = board_from(SAMPLE_YES, SAMPLE_PUZZLE);
    board.digits.cell[0] = 1;
    g_assert_cmpint(why(&board, 3, BUDGET, &argument), ==, SK_ARGUMENT_NOT_NEEDED);
    g_assert_cmpint(why(&board, 0, BUDGET, &argument), ==, SK_ARGUMENT_FOUND);
    g_assert_cmpint(argument.count, ==, 0);
}

static void test_giving_up(void)
{
    SkBoard hard = board_from(BEYOND_THE_RULES, NULL);
    SkBoard easy = board_from(SAMPLE_PUZZLE, NULL);
    atomic_bool cancelled = true;
    SkArgument argument;

    g_assert_cmpint(sk_argue_hint(&hard, (SkBudget){.steps = G_MAXINT}, &argument), ==,
                    SK_ARGUMENT_NOT_FOUND);
    g_assert_cmpint(sk_argue_hint(&hard, (SkBudget){.steps = 1000}, &argument), ==,
                    SK_ARGUMENT_GAVE_UP);
    g_assert_cmpint(sk_argue_hint(&easy, (SkBudget){G_MAXINT, &cancelled}, &argument), ==,
                    SK_ARGUMENT_GAVE_UP);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/reasons/nothing-to-explain", test_nothing_to_explain);
    g_test_add_func("/reasons/giving-up", test_giving_up);
    g_test_add_func("/reasons/loose-clues", test_loose_clues);
    g_test_add_func("/reasons/why-is-sound", test_why_is_sound);
    g_test_add_func("/reasons/why-is-brief", test_why_is_brief);
    g_test_add_func("/reasons/no-step-is-idle", test_no_step_is_idle);
    g_test_add_func("/reasons/hints-are-sound", test_hints_are_sound);
    return g_test_run();
}
