#include "picture/questions.h"

#include "core/diagnosis.h"
#include "support/grids.h"

#define LIKELY 0.3F
#define REMOTE 0.0002F

/* Entries of the sample, with their right digits: 3, 6 and 3. */
enum {
    FIRST = 0,
    SECOND = 3,
    LAST = 80,
};

typedef struct {
    SkBoard board;
    SkRivals rivals;
} Page;

static Page page_of(const char *digits, const char *clues)
{
    return (Page){.board = board_from(digits, clues)};
}

static void write_cell(Page *page, int cell, int digit)
{
    page->board.digits.cell[cell] = (uint8_t)digit;
    if (page->board.clues.cell[cell])
        page->board.clues.cell[cell] = (uint8_t)digit;
}

static void read_as(Page *page, int cell, int digit, int rival, float chance)
{
    write_cell(page, cell, digit);
    sk_rivals_set(&page->rivals, cell, rival, chance);
}

static SkQuestions assert_asks(const Page *page, int count, int first, bool unsure)
{
    SkQuestions questions = sk_find_questions(&page->board, &page->rivals);

    g_assert_cmpint(sk_cells_count(&questions.ask), ==, count);
    g_assert_cmpint(questions.first, ==, first);
    g_assert_cmpint(questions.unsure, ==, unsure);
    g_assert_true(sk_cells_within(questions.ask, questions.doubtful));
    return questions;
}

static void test_digit_that_fits_is_not_asked(void)
{
    static const char *const pages[][2] = {{SAMPLE_YES, SAMPLE_PUZZLE},
                                           {SAMPLE_YES, NULL},
                                           {SAMPLE_PUZZLE, SAMPLE_PUZZLE},
                                           {SAMPLE_PUZZLE, NULL}};

    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        Page page = page_of(pages[i][0], pages[i][1]);
        read_as(&page, FIRST, 3, 8, LIKELY);
        read_as(&page, SECOND, 6, 8, REMOTE);
        SkQuestions questions = assert_asks(&page, 0, SK_NO_CELL, false);
        g_assert_cmpint(sk_cells_count(&questions.doubtful), ==, 1);
    }
}

static void test_only_a_rival_that_mends_counts(void)
{
    for (int clues = 0; clues < 2; clues++) {
        Page page = page_of(SAMPLE_YES, clues ? SAMPLE_PUZZLE : NULL);
        read_as(&page, FIRST, 8, 6, REMOTE);
        assert_asks(&page, 0, SK_NO_CELL, false);
        read_as(&page, FIRST, 8, 6, LIKELY); /* it is wrong either way, but not "the 8" */
        assert_asks(&page, 1, FIRST, false);
        read_as(&page, FIRST, 8, 3, REMOTE);
        assert_asks(&page, 1, FIRST, true);
    }
}

static void test_sure_mistake_settles_the_status(void)
{
    for (int clues = 0; clues < 2; clues++) {
        Page page = page_of(SAMPLE_YES, clues ? SAMPLE_PUZZLE : NULL);
        write_cell(&page, LAST, 1);
        read_as(&page, FIRST, 8, 3, REMOTE);
        assert_asks(&page, 1, FIRST, false);
    }
}

static void test_likeliest_mistake_comes_first(void)
{
    Page page = page_of(SAMPLE_YES, SAMPLE_PUZZLE);

    read_as(&page, FIRST, 8, 3, LIKELY);
    read_as(&page, LAST, 1, 3, REMOTE);
    assert_asks(&page, 2, LAST, true);
    sk_rivals_confirm(&page.rivals, LAST);
    assert_asks(&page, 1, FIRST, false);
}

static void test_note_taken_for_a_digit(void)
{
    Page page = page_of(SAMPLE_PUZZLE, SAMPLE_PUZZLE);

    read_as(&page, FIRST, 1, 0, REMOTE);
    assert_asks(&page, 1, FIRST, true);
}

static void test_blanks(void)
{
    Page page = page_of(SAMPLE_YES, SAMPLE_PUZZLE);

    read_as(&page, FIRST, 0, 3, LIKELY);
    assert_asks(&page, 1, FIRST, true);
    write_cell(&page, LAST, 0);
    assert_asks(&page, 0, SK_NO_CELL, false);
    read_as(&page, FIRST, 0, 8, LIKELY);
    assert_asks(&page, 1, FIRST, true);
}

static void test_many_blanks_are_blanks(void)
{
    Page page = page_of(SAMPLE_PUZZLE, SAMPLE_PUZZLE);

    for (int cell = 0; cell < SK_CELLS; cell++)
        sk_rivals_set(&page.rivals, cell, SAMPLE_YES[cell] - '0', REMOTE);
    assert_asks(&page, 0, SK_NO_CELL, false);
}

static void test_dead_end_among_several_solutions(void)
{
    Page page = page_of(TWO_WAY_PUZZLE, TWO_WAY_PUZZLE);

    read_as(&page, 1, 0, 3, LIKELY);
    assert_asks(&page, 0, SK_NO_CELL, false);
    read_as(&page, 1, 0, 1, LIKELY);
    assert_asks(&page, 1, 1, true);
}

/* Some of these leave no solution, and some just one, which is another. */
static void test_misread_clue_beside_a_mistake(void)
{
    int other_puzzles = 0;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        for (int digit = 1; digit <= SK_SIZE && SAMPLE_PUZZLE[cell] != '.'; digit++) {
            Page page = page_of(SAMPLE_YES, SAMPLE_PUZZLE);
            if (digit == SAMPLE_YES[cell] - '0')
                continue;
            write_cell(&page, LAST, 1);
            read_as(&page, cell, digit, SAMPLE_YES[cell] - '0', REMOTE);
            other_puzzles += naive_count_solutions(page.board.clues, 2) == 1;
            SkQuestions questions = sk_find_questions(&page.board, &page.rivals);
            g_assert_cmpint(questions.first, ==, cell);
        }
    }
    g_assert_cmpint(other_puzzles, >, 0);
}

static void test_unsound_rules(void)
{
    Page page = page_of(SAMPLE_YES, SAMPLE_PUZZLE);

    page.board.rules.jigsaw = true;
    read_as(&page, FIRST, 8, 3, LIKELY);
    assert_asks(&page, 0, SK_NO_CELL, false);
}

static SkStatus status_of(const SkBoard *board)
{
    SkDiagnosis diagnosis;

    sk_diagnose(board, SK_BUDGET_FULL, &diagnosis);
    return diagnosis.status;
}

/* A few misread cells, whose true digits are among their rivals, and many idle rivals. */
static Page misread(GRand *rand, const SkBoard *written)
{
    Page page = {.board = *written};
    int size = sk_rules_size(&written->rules);

    for (int i = g_rand_int_range(rand, 0, 30); i >= 0; i--) {
        int cell = sk_rules_cell_at(&written->rules, g_rand_int_range(rand, 0, size * size));
        int other = g_rand_int_range(rand, 1, size + 1), digit = written->digits.cell[cell];
        float chance = g_rand_boolean(rand) ? LIKELY : REMOTE;
        if (i < 3)
            read_as(&page, cell, other, digit, chance);
        else
            sk_rivals_set(&page.rivals, cell, other, chance);
    }
    return page;
}

/* A page that is right never has a settled fault, and true answers lead to its own status. */
static void assert_walk(GRand *rand, const SkBoard *written)
{
    Page page = misread(rand, written);
    SkStatus truth = status_of(written);
    SkQuestions questions;

    do {
        questions = sk_find_questions(&page.board, &page.rivals);
        if (!questions.unsure)
            g_assert_cmpint(status_of(&page.board), ==, truth);
        if (questions.first != SK_NO_CELL) {
            write_cell(&page, questions.first, written->digits.cell[questions.first]);
            sk_rivals_confirm(&page.rivals, questions.first);
        }
    } while (questions.first != SK_NO_CELL);
    g_assert_false(questions.unsure);
}

static void test_other_kinds(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    SkBoard small = {.rules = sk_rules_of_size(4)}, killer = board_from(SAMPLE_YES, NULL);

    for (int i = 0; i < 16; i++)
        small.digits.cell[sk_rules_cell_at(&small.rules, i)] =
            (uint8_t)("1234341243212143"[i] - '0');
    for (int cell = 0; cell + 1 < SK_CELLS; cell += cell % SK_SIZE == 6 ? 3 : 2)
        sk_rules_add_cage(&killer.rules,
                          sk_cells_union(sk_cells_only(cell), sk_cells_only(cell + 1)),
                          killer.digits.cell[cell] + killer.digits.cell[cell + 1]);
    for (int round = 0; round < 100; round++)
        assert_walk(rand, round % 2 ? &small : &killer);
}

static void test_writer_is_never_blamed(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);

    for (int round = 0; round < 600; round++) {
        SkBoard board = board_from(SAMPLE_YES, round % 3 ? SAMPLE_PUZZLE : NULL);
        for (int cell = 0; cell < SK_CELLS && round % 2; cell += 3)
            board.digits.cell[cell] = grid_from(SAMPLE_PUZZLE).cell[cell];
        assert_walk(rand, &board);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/questions/digit-that-fits-is-not-asked", test_digit_that_fits_is_not_asked);
    g_test_add_func("/questions/only-a-rival-that-mends-counts",
                    test_only_a_rival_that_mends_counts);
    g_test_add_func("/questions/sure-mistake-settles-the-status",
                    test_sure_mistake_settles_the_status);
    g_test_add_func("/questions/likeliest-mistake-comes-first", test_likeliest_mistake_comes_first);
    g_test_add_func("/questions/note-taken-for-a-digit", test_note_taken_for_a_digit);
    g_test_add_func("/questions/blanks", test_blanks);
    g_test_add_func("/questions/many-blanks-are-blanks", test_many_blanks_are_blanks);
    g_test_add_func("/questions/dead-end-among-several-solutions",
                    test_dead_end_among_several_solutions);
    g_test_add_func("/questions/misread-clue-beside-a-mistake", test_misread_clue_beside_a_mistake);
    g_test_add_func("/questions/unsound-rules", test_unsound_rules);
    g_test_add_func("/questions/writer-is-never-blamed", test_writer_is_never_blamed);
    g_test_add_func("/questions/other-kinds", test_other_kinds);
    return g_test_run();
}
