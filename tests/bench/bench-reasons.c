/* Takes three files of puzzles, one to a line: easy, intermediate and expert. With none, it has
 * qqwing make them. */
#include "../core/mistakes.h"
#include "core/origin.h"
#include "core/reasons.h"
#include "support/timings.h"

#include <stdio.h>
#include <time.h>

enum {
    LEVELS = 3,
    GUESSES_EACH = 4,
    BRIEF = 5,
    FEW_WRONG = 5,
    EXIT_SKIPPED = 77,
};

typedef struct {
    const char *what;
    GArray *timings;
    int found;
    int brief;
    int steps;
    int longest;
    int gave_up;
} Tally;

static const SkBudget BUDGET = {.steps = SK_BUDGET_REASONS};

static gint64 cpu_time(void)
{
    return (gint64)clock() * G_USEC_PER_SEC / CLOCKS_PER_SEC;
}

static void count(Tally *tally, gint64 taken, SkArgumentResult result, const SkArgument *argument)
{
    if (!tally->timings)
        tally->timings = g_array_new(FALSE, FALSE, sizeof(gint64));
    g_array_append_val(tally->timings, taken);
    tally->gave_up += result == SK_ARGUMENT_GAVE_UP;
    if (result == SK_ARGUMENT_FOUND) {
        tally->found++;
        tally->brief += argument->count <= BRIEF;
        tally->steps += argument->count;
        tally->longest = MAX(tally->longest, argument->count);
    }
}

static void report(Tally *tally)
{
    if (!tally->timings)
        return;

    double all = tally->timings->len;
    report_timings(tally->what, tally->timings);
    printf("    found %.2f%%, in %d steps or fewer %.2f%%; mean %.1f steps, longest %d; "
           "out of budget: %d\n",
           100 * tally->found / all, BRIEF, 100 * tally->brief / all,
           (double)tally->steps / tally->found, tally->longest, tally->gave_up);
    g_array_unref(tally->timings);
}

static void measure_why(const SkBoard *board, int cell, Tally *tally, Tally *if_no_clash,
                        Tally *if_few_wrong)
{
    SkDiagnosis diagnosis;
    SkArgument argument;

    sk_diagnose(board, SK_BUDGET_FULL, &diagnosis);
    if (cell != SK_ANY_CELL) {
        while (!sk_cells_has(&diagnosis.impossible, cell))
            cell = (cell + 1) % SK_CELLS;
    }

    gint64 start = cpu_time();
    SkArgumentResult result = sk_argue_why(board, &diagnosis, cell, BUDGET, &argument);
    gint64 taken = cpu_time() - start;

    count(tally, taken, result, &argument);
    if (if_no_clash && (result != SK_ARGUMENT_FOUND || argument.count > 0))
        count(if_no_clash, taken, result, &argument);
    if (if_few_wrong && sk_cells_count(&diagnosis.impossible) <= FEW_WRONG)
        count(if_few_wrong, taken, result, &argument);
}

typedef struct {
    const char *what;
    int tried, named;
    int with_size[SK_CELLS];
} Origins;

static void measure_origin(const SkBoard *board, int guess, Origins *origins)
{
    SkDiagnosis diagnosis;

    sk_diagnose(board, SK_BUDGET_FULL, &diagnosis);
    if (sk_cells_count(&diagnosis.impossible) < 3)
        return;

    SkOrigin origin = sk_find_origin(board, &diagnosis);
    origins->tried++;
    origins->named += sk_cells_has(&origin.cells, guess);
    origins->with_size[sk_cells_count(&origin.cells)]++;
}

static void report_origins(const Origins *origins)
{
    int median = 0;

    for (int fewer = origins->with_size[0]; 2 * fewer <= origins->tried && origins->tried;)
        fewer += origins->with_size[++median];
    printf("%s: has the guess in %d of %d, among a median of %d cells\n", origins->what,
           origins->named, origins->tried, median);
}

/* Solves the puzzle by singles, asking for a hint each time that they run out. */
static void measure_hints(SkBoard board, Tally *tally)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    SkArgument argument;

    for (;;) {
        fill_singles(rand, &board.digits, SK_CELLS);
        if (sk_grid_count_filled(&board.digits) == SK_CELLS)
            return;

        gint64 start = cpu_time();
        SkArgumentResult result = sk_argue_hint(&board, BUDGET, &argument);
        count(tally, cpu_time() - start, result, &argument);
        if (result != SK_ARGUMENT_FOUND)
            return;
        board.digits.cell[argument.cell] = (uint8_t)argument.digit;
    }
}

static char **read_puzzles(const char *file, const char *level)
{
    g_autofree char *command =
        g_strconcat("qqwing --generate 400 --one-line --difficulty ", level, NULL);
    g_autofree char *text = NULL;
    g_autoptr(GError) error = NULL;

    if (file ? g_file_get_contents(file, &text, NULL, &error)
             : g_spawn_command_line_sync(command, &text, NULL, NULL, &error))
        return g_strsplit(g_strstrip(text), "\n", -1);
    fprintf(stderr, "%s\n", error->message);
    return NULL;
}

int main(int argc, char **argv)
{
    static const char *const levels[LEVELS] = {"easy", "intermediate", "expert"};
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    Tally easiest[] = {{.what = "Why, after an early guess"},
                       {.what = "Why, after a guess when stuck"}};
    Tally no_clash = {.what = "Why, where no right digit clashes with a wrong one"};
    Tally few_wrong = {.what = "Why, where at most five digits are wrong"};
    Tally chosen = {.what = "Why, a wrong digit chosen at random"};
    Origins origins[GUESSES_EACH] = {{.what = "Origin, after an early guess"},
                                     {.what = "The same, finished"},
                                     {.what = "Origin, after a guess when stuck"},
                                     {.what = "The same, finished"}};
    Tally hints = {.what = "Hint, where singles run out"};

    for (int level = 0; level < LEVELS; level++) {
        g_auto(GStrv) lines = read_puzzles(argc > LEVELS ? argv[level + 1] : NULL, levels[level]);
        if (!lines)
            return EXIT_SKIPPED;
        for (char **line = lines; *line; line++) {
            SkBoard board = board_from(*line, *line);
            measure_hints(board, &hints);
            for (int guess = 0; guess < GUESSES_EACH; guess++) {
                int guessed;
                board.digits =
                    answer_with_wrong_guess(rand, &board.clues, guess / 2, guess % 2, &guessed);
                measure_origin(&board, guessed, &origins[guess]);
                measure_why(&board, SK_ANY_CELL, &easiest[guess / 2], &no_clash, &few_wrong);
                measure_why(&board, g_rand_int_range(rand, 0, SK_CELLS), &chosen, NULL, NULL);
            }
        }
    }
    report(&easiest[0]);
    report(&easiest[1]);
    report(&no_clash);
    report(&few_wrong);
    report(&chosen);
    report(&hints);
    for (int i = 0; i < GUESSES_EACH; i++)
        report_origins(&origins[i]);
    return 0;
}
