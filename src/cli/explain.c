#include "cli/explain.h"

#include "cli/drawing.h"
#include "words/language.h"
#include "words/reasons.h"

static void append_sentences(GString *text, const GArray *sentences)
{
    for (guint i = 0; i < sentences->len; i++)
        g_string_append_printf(text, "  %s\n", g_array_index(sentences, SkSentence, i).text);
}

static void append_report(GString *text, const SkBoard *board, const SkDiagnosis *diagnosis,
                          const SkOptions *options)
{
    SkReveal reveal = options->reveal;
    SkReportView view = {.reveal = reveal, .no_origin = !options->why, .cannot_mark = true};
    g_autoptr(SkReport) report = sk_report_new(board, diagnosis, view);

    sk_append_drawing(text, board, &report->marks, options->colour);
    g_string_append_c(text, '\n');
    if (report->verdict == SK_VERDICT_NOT_FINISHED)
        g_string_append_printf(text, "%s\n", report->headline);
    g_string_append_printf(text, "%s\n", report->summary->str);
    if (report->origin->len)
        g_string_append_printf(text, "%s\n", report->origin->str);

    for (int repair = 0; repair < report->repairs && reveal > SK_REVEAL_COUNT; repair++) {
        g_autoptr(SkReport) way =
            sk_report_new(board, diagnosis,
                          (SkReportView){.reveal = reveal, .repair = repair, .no_origin = true});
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

static void append_paragraph(GString *text, const char *sentence)
{
    g_string_append_printf(text, "%s\n\n", sentence);
}

static void append_reasons(GString *text, const char *heading, const GArray *reasons, SkStage last)
{
    g_string_append_printf(text, "%s\n", heading);
    for (guint i = 0; i < reasons->len; i++) {
        const SkReason *reason = &g_array_index(reasons, SkReason, i);
        if (reason->stage <= last)
            g_string_append_printf(text, "  %s\n", reason->text);
    }
    g_string_append_c(text, '\n');
}

static void append_why(GString *text, const SkBoard *board, const SkDiagnosis *diagnosis)
{
    SkArgument argument;
    SkArgumentResult result = sk_argue_why(board, diagnosis, SK_ANY_CELL,
                                           (SkBudget){.steps = SK_BUDGET_REASONS}, &argument);

    if (result == SK_ARGUMENT_FOUND) {
        g_autoptr(GArray) reasons = sk_describe_why(&argument);
        g_autofree char *heading =
            g_strdup_printf(_("Why the %d in row %d, column %d is wrong"), argument.digit,
                            argument.cell / SK_SIZE + 1, argument.cell % SK_SIZE + 1);
        append_reasons(text, heading, reasons, SK_STAGE_DIGIT);
    } else if (result != SK_ARGUMENT_NOT_NEEDED) {
        append_paragraph(text, sk_describe_no_argument(result));
    } else if (diagnosis->status == SK_STATUS_WRONG && !diagnosis->has_puzzle) {
        append_paragraph(text, _("To see why a digit is wrong, give the clues with --puzzle."));
    }
}

static void append_hint(GString *text, const SkBoard *board, const SkDiagnosis *diagnosis,
                        SkReveal reveal)
{
    SkArgument argument;
    SkArgumentResult result =
        sk_argue_hint(board, (SkBudget){.steps = SK_BUDGET_REASONS}, &argument);

    if (result == SK_ARGUMENT_FOUND) {
        g_autoptr(GArray) reasons = sk_describe_hint(&argument);
        append_reasons(text, _("Hint"), reasons,
                       reveal == SK_REVEAL_DIGITS ? SK_STAGE_DIGIT : SK_STAGE_WHERE);
    } else if (result != SK_ARGUMENT_NOT_NEEDED) {
        append_paragraph(text, sk_describe_no_argument(result));
    } else if (diagnosis->status == SK_STATUS_WRONG) {
        append_paragraph(text, _("There is no hint until the mistake is mended."));
    } else if (diagnosis->status != SK_STATUS_SOLVED) {
        append_paragraph(text, _("There is no hint: that takes a grid with a digit left to find, "
                                 "and just one way to finish it."));
    }
}

void sk_explain_append(GString *text, const SkFinding *finding)
{
    g_return_if_fail(text && finding && finding->diagnosis);

    const SkBoard *board = &finding->item->entry.board;
    const SkDiagnosis *diagnosis = finding->diagnosis;
    const SkOptions *options = finding->options;

    if (diagnosis->status == SK_STATUS_UNSURE) {
        sk_append_drawing(text, board, &(SkMarks){0}, options->colour);
        g_string_append_c(text, '\n');
        append_paragraph(text, _("This is what was read. Compare it with the picture."));
        return;
    }
    append_report(text, board, diagnosis, options);
    if (options->why)
        append_why(text, board, diagnosis);
    if (options->hint)
        append_hint(text, board, diagnosis, options->hint_reveal);
}
