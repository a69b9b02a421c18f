/* What the terminal's own tests cannot reach of words/table.h. */
#include "support/grids.h"
#include "words/table.h"

static void test_natural_order(void)
{
    static const char *const names[] = {
        "",
        "01",
        "1",
        "2",
        "2a",
        "10",
        "99999999999999999999",
        "100000000000000000000",
        "A",
        "a",
        "a.txt",
        "a b.txt",
        "a2.txt",
        "a10.txt",
        "a10b2",
        "a10b11",
        "e",
        "É",
        "éa",
        "eb",
        "Z",
        "\xff",
    };

    for (size_t a = 0; a < G_N_ELEMENTS(names); a++) {
        for (size_t b = 0; b < G_N_ELEMENTS(names); b++) {
            int order = sk_compare_names(names[a], names[b]);
            g_assert_cmpint((order > 0) - (order < 0), ==, (a > b) - (a < b));
        }
    }
}

static void test_doubts_come_first(void)
{
    SkBoard board = board_from(SAMPLE_NO, NULL);
    SkTableRow row = {.outcome = sk_judge(&board, (SkBudget){.steps = SK_BUDGET_FULL}),
                      .doubtful = 2};
    g_autofree char *note = sk_table_note(&row);

    g_assert_true(g_str_has_prefix(note, "2 cells may be misread. At least 1 digit"));
}

static void test_giving_up_is_said(void)
{
    static const char *const cases[][2] = {
        {STALLER_WITH_NONE, ",0,,NO,unknown,64,,,,\"Unfinished; the search gave up.\"\r\n"},
        {SAMPLE_NO, ",0,,NO,wrong,0,,,0,\"Wrong; the search gave up before it found where.\"\r\n"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        SkBoard board = board_from(cases[i][0], NULL);
        g_autoptr(GString) csv = g_string_new(NULL);

        sk_table_append_csv_row(csv, &(SkTableRow){.outcome = sk_judge(&board, (SkBudget){0})});
        g_assert_cmpstr(csv->str, ==, cases[i][1]);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/table/natural-order", test_natural_order);
    g_test_add_func("/table/doubts-come-first", test_doubts_come_first);
    g_test_add_func("/table/giving-up-is-said", test_giving_up_is_said);
    return g_test_run();
}
