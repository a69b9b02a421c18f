#include "support/grids.h"
#include "words/printable.h"
#include "words/report.h"

static SkReport *report_on(const char *digits, const char *clues, SkReveal reveal, long steps)
{
    SkBoard board = board_from(digits, clues);
    SkDiagnosis diagnosis;

    sk_diagnose(&board, steps, &diagnosis);
    return sk_report_new(&board, &diagnosis, (SkReportView){.reveal = reveal});
}

static const char *sentence(const GArray *sentences, guint index)
{
    g_assert_cmpuint(index, <, sentences->len);
    return g_array_index(sentences, SkSentence, index).text;
}

static void test_spoilers_come_in_steps(void)
{
    g_autoptr(SkReport) count = report_on(SAMPLE_NO, NULL, SK_REVEAL_COUNT, SK_BUDGET_FULL);
    g_autoptr(SkReport) where = report_on(SAMPLE_NO, NULL, SK_REVEAL_WHERE, SK_BUDGET_FULL);
    g_autoptr(SkReport) digits = report_on(SAMPLE_NO, NULL, SK_REVEAL_DIGITS, SK_BUDGET_FULL);

    g_assert_cmpstr(sentence(count->faults, 0), ==, "Row 7 has two 6s and no 4");
    g_assert_cmpstr(sentence(count->faults, 2), ==, "The bottom-left box has two 6s and no 4");
    g_assert_cmpuint(count->changes->len, ==, 0);
    g_assert_cmpint(sk_cells_count(&count->marks.culprits), ==, 0);

    g_assert_cmpstr(sentence(where->changes, 0), ==, "Look at row 7, column 1");
    g_assert_cmpint(sk_grid_count_filled(&where->marks.new_digits), ==, 0);

    g_assert_cmpstr(sentence(digits->changes, 0), ==,
                    "Change row 7, column 1 from 6 to 4, unless it is printed");
}

static void test_summaries(void)
{
    static const struct {
        const char *digits;
        const char *clues;
        long steps;
        const char *headline;
        const char *says;
    } cases[] = {
        {SAMPLE_YES, SAMPLE_PUZZLE, SK_BUDGET_FULL, "YES", "only solution"},
        {TWO_WAY_SECOND, TWO_WAY_PUZZLE, SK_BUDGET_FULL, "YES", "more than one solution"},
        {SAMPLE_NO, NULL, SK_BUDGET_FULL, "NO", "If this is a slip, changing one digit"},
        {TWO_WAY_FIRST, SAMPLE_PUZZLE, SK_BUDGET_FULL, "NO", "some other puzzle"},
        {DEAD_END, NULL, SK_BUDGET_FULL, "NO", "Nothing clashes yet, but this cannot be finished."},
        {DEAD_END, NULL, SK_BUDGET_FULL, "NO", "Mark the printed digits"},
        {SPARSE_CLASH, NULL, SK_BUDGET_FULL, "NO", "2 equally small ways"},
        {SPARSE_CLASH, NULL, SK_BUDGET_FULL, "NO", "That is a guess"},
        {CLASHING_CLUES, CLASHING_CLUES, SK_BUDGET_FULL, "NO", "clues have no solution"},
        {SAMPLE_PUZZLE, NULL, SK_BUDGET_FULL, "Not finished", "in exactly one way"},
        {TWO_WAY_PUZZLE, NULL, SK_BUDGET_FULL, "Not finished", "in more than one way"},
        {STALLER_WITH_NONE, NULL, 3, "Not finished", "gave up"},
        {SPARSE_CLASH, NULL, 3, "NO", "gave up"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(SkReport) report =
            report_on(cases[i].digits, cases[i].clues, SK_REVEAL_COUNT, cases[i].steps);
        g_assert_cmpstr(report->headline, ==, cases[i].headline);
        if (!strstr(report->summary->str, cases[i].says))
            g_error("\"%s\" lacks \"%s\"", report->summary->str, cases[i].says);
    }
}

static void test_printable(void)
{
    g_autofree char *shown = sk_printable("é \x1b[1m \xff \xe2\x80\xae %s <b>\n", -1);

    g_assert_cmpstr(shown, ==, "é \\x1b[1m \\xff \\u202e %s <b>\\x0a");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/report/spoilers-come-in-steps", test_spoilers_come_in_steps);
    g_test_add_func("/report/summaries", test_summaries);
    g_test_add_func("/report/printable", test_printable);
    return g_test_run();
}
