/* Diagnoses, reasons and hints on puzzles that Simon Tatham's Solo makes. Arguments name its kinds,
 * such as 3x3k, or files of its game IDs. */
#include "../core/kinds.h"
#include "core/origin.h"
#include "core/reasons.h"
#include "read/reader.h"
#include "support/timings.h"

#include <stdio.h>
#include <time.h>

enum {
    PUZZLES = 200,
    EXIT_SKIPPED = 77,
};

typedef struct {
    GRand *rand;
    GArray *timings;
    GArray *origin_sizes;
    int puzzles, gave_up, whys, asked_why, why_steps, hints, asked_hint, hint_steps, named;
} Tally;

static const SkBudget BUDGET = {.steps = SK_BUDGET_REASONS};

static void diagnose(Tally *tally, const SkBoard *board, SkDiagnosis *diagnosis)
{
    clock_t start = clock();

    sk_diagnose(board, SK_BUDGET_FULL, diagnosis);
    gint64 taken = (gint64)(clock() - start) * G_USEC_PER_SEC / CLOCKS_PER_SEC;
    g_array_append_val(tally->timings, taken);
    tally->gave_up += diagnosis->gave_up;
}

static void measure_wrong(Tally *tally, const SkBoard *board, int guess)
{
    SkDiagnosis diagnosis;
    SkArgument argument;

    diagnose(tally, board, &diagnosis);
    tally->asked_why++;
    if (sk_argue_why(board, &diagnosis, SK_ANY_CELL, BUDGET, &argument) == SK_ARGUMENT_FOUND) {
        tally->whys++;
        tally->why_steps += argument.count;
    }
    if (guess >= 0 && sk_cells_count(&diagnosis.impossible) >= 3) {
        SkOrigin origin = sk_find_origin(board, &diagnosis);
        int size = sk_cells_count(&origin.cells);
        g_array_append_val(tally->origin_sizes, size);
        tally->named += sk_cells_has(&origin.cells, guess);
    }
}

static void measure_hint(Tally *tally, const SkBoard *board)
{
    SkArgument argument;

    tally->asked_hint++;
    if (sk_argue_hint(board, BUDGET, &argument) == SK_ARGUMENT_FOUND) {
        tally->hints++;
        tally->hint_steps += argument.count;
    }
}

/* A hint at the start; a wrong guess; and a full grid with typos. */
static void measure(const SkEntry *entry, void *data)
{
    Tally *tally = data;
    SkBoard board = {.clues = sk_board_filled(&entry->board).digits, .rules = entry->board.rules};
    int size = sk_rules_size(&board.rules);
    SkGrid solution;

    if (entry->error)
        return;
    g_assert_cmpint(
        sk_count_solutions(&board.clues, &board.rules, &(SkBudget){.steps = G_MAXINT}, &solution),
        ==, SK_SOLUTIONS_ONE);
    tally->puzzles++;
    measure_hint(tally, &board);

    int guess = solve_with_a_wrong_guess(tally->rand, &board, &solution,
                                         g_rand_int_range(tally->rand, 0, size * size / 4));
    if (guess >= 0)
        measure_wrong(tally, &board, guess);

    board.digits = solution;
    while (sk_grid_equal(&board.digits, &solution)) {
        for (int i = 0; i < 3; i++)
            change_a_digit(tally->rand, &board.digits, &board.rules,
                           random_cell(tally->rand, &board.rules));
    }
    SkDiagnosis diagnosis;
    diagnose(tally, &board, &diagnosis);
}

/* One at a time, because Solo now and then stops on an assertion of its own. */
static bool generate(const char *kind, GString *ids)
{
    for (int seed = 1, made = 0; made < PUZZLES && seed < 2 * PUZZLES; seed++) {
        g_autofree char *command =
            g_strdup_printf("/usr/games/sgt-solo --generate 1 '%s#%d'", kind, seed);
        g_autofree char *id = NULL;
        g_autofree char *complaint = NULL;

        if (!g_spawn_command_line_sync(command, &id, &complaint, NULL, NULL))
            return false;
        g_string_append(ids, id);
        made += *id != '\0';
    }
    return true;
}

static int by_size(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static void report(const char *kind, const Tally *tally)
{
    guint origins = tally->origin_sizes->len;

    report_timings(kind, tally->timings);
    printf(
        "    %d puzzles; out of budget: %d; Why? %.1f%% in %.1f steps; Hint %.1f%% in %.1f steps\n",
        tally->puzzles, tally->gave_up, 100.0 * tally->whys / tally->asked_why,
        (double)tally->why_steps / tally->whys, 100.0 * tally->hints / tally->asked_hint,
        (double)tally->hint_steps / tally->hints);
    g_array_sort(tally->origin_sizes, by_size);
    if (origins)
        printf("    the origin has the guess in %d of %u, among a median of %d cells\n",
               tally->named, origins, g_array_index(tally->origin_sizes, int, origins / 2));
}

int main(int argc, char **argv)
{
    static const char *const usual[] = {"2x2", "2x3",  "2x4",  "3x3da", "3x3x",   "6j", "9j",
                                        "9jx", "2x3k", "3x3k", "3x3xk", "3x3kdu", NULL};

    for (const char *const *kind = argc > 1 ? (const char *const *)argv + 1 : usual; *kind;
         kind++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(1);
        g_autoptr(GArray) timings = g_array_new(FALSE, FALSE, sizeof(gint64));
        g_autoptr(GArray) origin_sizes = g_array_new(FALSE, FALSE, sizeof(int));
        g_autofree char *stored = NULL;
        g_autoptr(GString) ids =
            g_string_new(g_file_get_contents(*kind, &stored, NULL, NULL) ? stored : "");
        Tally tally = {rand, timings, .origin_sizes = origin_sizes};
        g_autoptr(SkReader) reader =
            sk_reader_new(&(SkReaderOptions){.entry = measure, .data = &tally});

        if (!stored && !generate(*kind, ids))
            return EXIT_SKIPPED;
        sk_reader_feed(reader, ids->str, ids->len);
        sk_reader_finish(reader);
        report(*kind, &tally);
    }
    return 0;
}
