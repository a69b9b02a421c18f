#include "cli/explain.h"

#include "text/words.h"

#define RULE "  +-----------+-----------+-----------+\n"

static void append_cell(GString *text, const SkBoard *board, const SkMarks *marks, int cell,
                        bool colour)
{
    const char *brackets = "  ";
    const char *style = board->clues.cell[cell] ? "\033[1m" : NULL;
    int digit = board->digits.cell[cell];

    if (sk_cells_has(&marks->culprits, cell)) {
        brackets = "[]";
        style = "\033[1;7;31m";
    } else if (sk_cells_has(&marks->clashing, cell)) {
        brackets = "()";
        style = "\033[1;31m";
    }
    colour = colour && style;
    g_string_append_printf(text, "%s%c%c%c%s", colour ? style : "", brackets[0],
                           digit ? '0' + digit : '.', brackets[1], colour ? "\033[m" : "");
}

static void append_grid(GString *text, const SkBoard *board, const SkMarks *marks, bool colour)
{
    size_t start = text->len;

    g_string_append(text, "     1  2  3     4  5  6     7  8  9\n");
    for (int row = 0; row < SK_SIZE; row++) {
        g_string_append_printf(text, "%s%d | ", row % 3 ? "" : RULE, row + 1);
        for (int column = 0; column < SK_SIZE; column++) {
            append_cell(text, board, marks, row * SK_SIZE + column, colour);
            if (column % 3 == 2)
                g_string_append(text, column < SK_SIZE - 1 ? " | " : " |\n");
        }
    }
    g_string_append(text, RULE);
    bool shows_clash = strchr(text->str + start, '(') != NULL;
    if (sk_cells_count(&marks->culprits))
        g_string_append_printf(text, "  %s\n", _("[ ] marks a digit to change."));
    if (shows_clash)
        g_string_append_printf(text, "  %s\n", _("( ) marks a digit that clashes."));
}

static void append_sentences(GString *text, const GArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++)
        g_string_append_printf(text, "  %s\n", g_array_index(sentences, SkSentence, i).text);
}

void sk_explain_append(GString *text, const SkBoard *board, SkReveal reveal, bool colour)
{
    SkDiagnosis diagnosis;

    sk_diagnose(board, SK_BUDGET_FULL, &diagnosis);
    g_autoptr(SkReport) report = sk_report_new(board, &diagnosis, (SkReportView){.reveal = reveal});

    append_grid(text, board, &report->marks, colour);
    g_string_append_c(text, '\n');
    if (report->verdict == SK_VERDICT_NOT_FINISHED)
        g_string_append_printf(text, "%s\n", report->headline);
    g_string_append_printf(text, "%s\n", report->summary->str);

    for (int repair = 0; repair < report->repairs && reveal > SK_REVEAL_COUNT; repair++) {
        g_autoptr(SkReport) way =
            sk_report_new(board, &diagnosis, (SkReportView){.reveal = reveal, .repair = repair});
        if (report->repairs > 1) {
            g_string_append_printf(text, _("Way %d of %d"), repair + 1, report->repairs);
            g_string_append_c(text, '\n');
        }
        append_sentences(text, way->changes);
    }
    if (report->faults->len && report->changes->len)
        g_string_append_c(text, '\n');
    append_sentences(text, report->faults);
    g_string_append_c(text, '\n');
}
