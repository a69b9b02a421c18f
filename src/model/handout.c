#include "model/handout.h"

#include "core/cells.h"
#include "model/storage.h"
#include "words/language.h"

struct SkHandout {
    char *title;
    SkPaperHelp help;
    SkRoster *roster; /* NULL for the one grid, which the rest describes */
    GArray *order;
    SkEntry entry;
    char *error;
    SkReportView view;
    int doubtful;
};

SkPaperHelp sk_handout_usual_help(const SkDesk *desk)
{
    if (!sk_cells_any(sk_check_get_marked(desk->check)))
        return SK_PAPER_VERDICT;
    return sk_cells_any(sk_check_get_veiled(desk->check)) ? SK_PAPER_WHERE : SK_PAPER_DIGITS;
}

static char *name_list(const SkRoster *roster)
{
    GFile *first = sk_collection_get_file(roster->sources->pdata[0]);
    g_autoptr(GFile) folder = roster->several_files ? g_file_get_parent(first) : NULL;

    return sk_storage_name(folder ? folder : first);
}

static char *name_grid(const SkDesk *desk)
{
    GFile *origin = sk_document_get_origin(desk->document);

    if (desk->results)
        return sk_roster_name(sk_results_get_roster(desk->results), desk->row);
    return origin ? sk_storage_name(origin) : g_strdup(_("Untitled"));
}

SkHandout *sk_handout_new(const SkDesk *desk, bool whole_list, SkPaperHelp help)
{
    g_return_val_if_fail(desk && (desk->results || !whole_list), NULL);

    SkHandout *handout = g_new0(SkHandout, 1);
    handout->help = help;
    if (whole_list) {
        handout->roster = sk_roster_copy(sk_results_get_roster(desk->results));
        handout->order = g_array_copy((GArray *)sk_results_get_order(desk->results));
        handout->title = name_list(handout->roster);
        return handout;
    }

    SkCells unconfirmed = sk_review_get_unconfirmed(desk->review);
    handout->title = name_grid(desk);
    handout->entry.board = *sk_document_get_board(desk->document);
    handout->doubtful = sk_cells_count(&unconfirmed);
    if (sk_desk_shows_damage(desk))
        handout->entry.error = handout->error =
            g_strdup(sk_document_get_damage(desk->document).error);
    if (sk_check_get_report(desk->check))
        handout->view = sk_check_get_view(desk->check);
    return handout;
}

void sk_handout_free(SkHandout *handout)
{
    g_clear_pointer(&handout->roster, sk_roster_free);
    g_clear_pointer(&handout->order, g_array_unref);
    g_free(handout->title);
    g_free(handout->error);
    g_free(handout);
}

guint sk_handout_count(const SkHandout *handout)
{
    return handout->order ? handout->order->len : 1;
}

const char *sk_handout_get_title(const SkHandout *handout)
{
    return handout->title;
}

/* A guess is never acted on, and a miscopied grid is no pupil's mistake. */
static int erase_wrong(SkBoard *board, const SkDiagnosis *diagnosis, bool no_slip)
{
    if (diagnosis->slip.kind != SK_SLIP_NONE && !no_slip)
        return 0;
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (sk_cells_has(&diagnosis->impossible, cell))
            board->digits.cell[cell] = board->clues.cell[cell];
    }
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

SkHandoutPage sk_handout_make_page(const SkHandout *handout, guint index)
{
    g_return_val_if_fail(handout && index < sk_handout_count(handout), (SkHandoutPage){0});

    const SkRoster *roster = handout->roster;
    guint row = roster ? g_array_index(handout->order, guint32, index) : 0;
    SkEntry entry = roster ? sk_roster_get_entry(roster, row) : handout->entry;
    int doubtful = roster ? sk_roster_get_row(roster, row)->doubtful : handout->doubtful;
    SkHandoutPage page = {.name = roster ? sk_roster_name(roster, row) : g_strdup(handout->title),
                          .board = entry.board};

    if (entry.error) {
        page.error = g_strdup_printf(_("This could not be read: %s."), entry.error);
        return page;
    }
    page.report = report_on(&page.board, handout->help, handout->view);
    if (doubtful)
        sk_append_sentence(page.report->summary,
                           PLURAL("%d cell may be misread from the picture.",
                                  "%d cells may be misread from the picture.", doubtful),
                           doubtful);
    return page;
}
