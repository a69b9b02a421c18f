#include "model/printout.h"

#include "model/files/storage.h"
#include "model/picture.h"
#include "model/rules-guide.h"
#include "model/verdict.h"
#include "words/language.h"

struct SkPrintout {
    char *title;
    char *totals;
    SkPaperHelp help;
    SkRows *rows; /* NULL for the one grid, which the rest describes */
    GArray *order;
    SkEntry entry;
    char *error;
    SkReportView view;
    SkPictureReading reading;
};

SkPaperHelp sk_printout_usual_help(const SkState *state)
{
    if (!sk_cells_any(sk_state_get_marked(state)))
        return SK_PAPER_VERDICT;
    return sk_cells_any(sk_verdict_get_veiled(state)) ? SK_PAPER_WHERE : SK_PAPER_DIGITS;
}

static char *name_grid(const SkState *state)
{
    GFile *origin = sk_document_get_origin(&state->document);

    if (state->list)
        return sk_rows_name(state->list->rows, state->row);
    return origin ? sk_storage_name(origin) : g_strdup(_("Untitled"));
}

static char *count_up(const SkPrintout *printout)
{
    guint grades[SK_GRADE_UNKNOWN + 1] = {0};

    for (guint i = 0; i < printout->order->len; i++)
        grades[sk_item_get_grade(
            sk_rows_get(printout->rows, g_array_index(printout->order, guint32, i)))]++;
    return grades[SK_GRADE_UNKNOWN] ? g_strdup("") : sk_describe_totals(grades);
}

SkPrintout *sk_printout_new(const SkState *state, bool whole_list, SkPaperHelp help)
{
    g_return_val_if_fail(state->list || !whole_list, NULL);

    SkPrintout *printout = g_new0(SkPrintout, 1);
    printout->help = help;
    if (whole_list) {
        printout->rows = sk_rows_copy(state->list->rows);
        printout->order = g_array_copy(state->list->order);
        g_autoptr(GFile) origin = sk_rows_get_origin(printout->rows);
        printout->title = sk_storage_name(origin);
        printout->totals = help == SK_PAPER_MARK_SHEET ? count_up(printout) : NULL;
        return printout;
    }

    printout->title = name_grid(state);
    printout->entry.board = state->document.board;
    printout->reading = sk_picture_get_reading(state);
    if (sk_state_is_unreadable(state))
        printout->entry.error = printout->error = g_strdup(sk_state_get_entry(state).error);
    if (sk_state_get_verdict(state))
        printout->view = state->findings.view;
    return printout;
}

void sk_printout_free(SkPrintout *printout)
{
    g_clear_pointer(&printout->rows, sk_rows_free);
    g_clear_pointer(&printout->order, g_array_unref);
    g_free(printout->title);
    g_free(printout->totals);
    g_free(printout->error);
    g_free(printout);
}

guint sk_printout_count(const SkPrintout *printout)
{
    return printout->order ? printout->order->len : 1;
}

const char *sk_printout_get_title(const SkPrintout *printout)
{
    return printout->title;
}

const char *sk_printout_get_totals(const SkPrintout *printout)
{
    return printout->totals;
}

SkRowTexts sk_printout_describe(const SkPrintout *printout, guint index)
{
    guint row = g_array_index(printout->order, guint32, index);
    SkListItem item = sk_rows_judge(printout->rows, row, &(SkStop){0});

    return sk_rows_describe(printout->rows, row, &item);
}

/* A guess is never acted on, and a miscopied grid is no pupil's mistake. */
static int erase_wrong(SkBoard *board, const SkDiagnosis *diagnosis, bool no_slip)
{
    if (diagnosis->slip.kind != SK_SLIP_NONE && !no_slip)
        return 0;
    SK_FOR_EACH_CELL (cell, diagnosis->impossible)
        board->digits.cell[cell] = board->clues.cell[cell];
    return sk_cells_count(&diagnosis->impossible);
}

static SkReport *report_on(SkBoard *board, SkPaperHelp help, SkReportView view)
{
    SkDiagnosis diagnosis;

    sk_diagnose(board, SK_BUDGET_FULL, &diagnosis);
    int erased = help == SK_PAPER_ERASED ? erase_wrong(board, &diagnosis, view.no_slip) : 0;
    if (erased)
        sk_diagnose(board, SK_BUDGET_FULL, &diagnosis);

    view.searching = false;
    view.unveiled = (SkCells){0};
    view.reveal = help == SK_PAPER_DIGITS  ? SK_REVEAL_DIGITS
                  : help == SK_PAPER_WHERE ? SK_REVEAL_WHERE
                                           : SK_REVEAL_COUNT;
    SkReport *report = sk_report_new(board, &diagnosis, view);
    if (erased)
        sk_append_sentence(
            report->summary,
            PLURAL("%d wrong digit was erased.", "%d wrong digits were erased.", erased), erased);
    return report;
}

SkPrintoutPage sk_printout_make_page(const SkPrintout *printout, guint index)
{
    g_return_val_if_fail(printout && index < sk_printout_count(printout), (SkPrintoutPage){0});

    const SkRows *rows = printout->rows;
    guint row = rows ? g_array_index(printout->order, guint32, index) : 0;
    SkEntry entry = rows ? sk_rows_get_entry(rows, row) : printout->entry;
    SkPictureReading room;
    const SkPictureReading *reading =
        rows ? sk_rows_get_doubts(rows, row, &room) : &printout->reading;
    SkPrintoutPage page = {.name = rows ? sk_rows_name(rows, row) : g_strdup(printout->title),
                           .board = entry.board};

    if (entry.error) {
        page.error = g_strdup_printf(_("This could not be read: %s."), entry.error);
        return page;
    }
    if ((page.error = sk_rules_guide_unfinished(&page.board.rules)))
        return page;
    SkListItem item = {0};
    sk_item_judge(&item, &page.board, reading, &(SkStop){0});
    if (sk_item_get_grade(&item) == SK_GRADE_UNSURE) {
        page.error = g_strdup(_("UNSURE: the reading of the picture is still to be confirmed."));
        return page;
    }
    page.report = report_on(&page.board, printout->help, printout->view);
    if (item.doubtful)
        sk_append_sentence(page.report->summary,
                           PLURAL("%d cell may be misread from the picture.",
                                  "%d cells may be misread from the picture.", item.doubtful),
                           item.doubtful);
    return page;
}
