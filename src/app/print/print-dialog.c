#include "app/print/print-dialog.h"

#include "app/file-chooser.h"
#include "app/print/print.h"
#include "app/widgets/helpers.h"
#include "model/files/saving.h"
#include "model/printout.h"
#include "words/language.h"

#define WAITING "sk-printout" /* on the window, while a name is being chosen */

static const char *const help_buttons[] = {
    [SK_PAPER_VERDICT] = "verdict",
    [SK_PAPER_WHERE] = "where",
    [SK_PAPER_DIGITS] = "digits",
    [SK_PAPER_ERASED] = "erased",
};

static void fill_sheet(guint index, SkSheet *sheet, void *printout)
{
    SkPrintoutPage page = sk_printout_make_page(printout, index);

    *sheet = (SkSheet){page.name, page.board, page.report, page.error};
}

static SkRowTexts describe_row(guint index, void *printout)
{
    return sk_printout_describe(printout, index);
}

/* Takes the printout. */
static SkSheets sheets_of(SkPrintout *printout)
{
    const char *totals = sk_printout_get_totals(printout);

    return (SkSheets){
        sk_printout_get_title(printout),  sk_printout_count(printout),  fill_sheet, printout,
        (GDestroyNotify)sk_printout_free, totals ? describe_row : NULL, totals};
}

static void report(SkSession *session, GAsyncResult *result, bool is_pdf)
{
    g_autoptr(GError) error = NULL;

    if (sk_print_finish(result, &error)) {
        sk_session_notice(session, is_pdf ? _("The PDF was saved.") : _("Sent to the printer."));
    } else if (error && !g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
        g_autofree char *notice = g_strdup_printf(
            is_pdf ? _("Could not save the PDF: %s.") : _("Could not print: %s."), error->message);
        sk_session_notice(session, notice);
    }
    g_object_unref(session);
}

static void on_printed(GObject *source, GAsyncResult *result, void *session)
{
    report(session, result, false);
}

static void on_saved(GObject *source, GAsyncResult *result, void *session)
{
    report(session, result, true);
}

static void on_name_chosen(GtkWindow *window, GFile *file)
{
    SkPrintout *printout = g_object_steal_data(G_OBJECT(window), WAITING);

    if (!file) {
        sk_printout_free(printout);
        return;
    }

    SkSheets sheets = sheets_of(printout);
    sk_print_to_pdf_async(window, &sheets, file, on_saved, g_object_ref(sk_session_of(window)));
}

static bool is_active(GtkBuilder *builder, const char *name)
{
    return gtk_check_button_get_active(GTK_CHECK_BUTTON(gtk_builder_get_object(builder, name)));
}

static void on_button(GObject *button, GtkBuilder *builder)
{
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    GtkWindow *window = gtk_window_get_transient_for(dialog);
    const SkState *state = sk_session_get_state(sk_session_of(window));
    bool is_pdf = button == gtk_builder_get_object(builder, "pdf");
    bool whole_list = !is_active(builder, "one") && state->list && state->list->order->len > 0;
    SkPaperHelp help = SK_PAPER_VERDICT;

    while (help < SK_PAPER_ERASED && !is_active(builder, help_buttons[help]))
        help++;
    if (whole_list && is_active(builder, "marks"))
        help = SK_PAPER_MARK_SHEET;
    gtk_window_destroy(dialog);

    SkPrintout *printout = sk_printout_new(state, whole_list, help);
    if (is_pdf) {
        g_autofree char *name = sk_saving_suggest_name(state, whole_list, ".pdf");
        g_object_set_data_full(G_OBJECT(window), WAITING, printout,
                               (GDestroyNotify)sk_printout_free);
        sk_file_chooser_show(window,
                             &(SkChoice){SK_CHOOSE_OTHER_NAME, _("Save as PDF"),
                                         sk_document_get_origin(&state->document), name},
                             on_name_chosen, NULL);
    } else {
        SkSheets sheets = sheets_of(printout);
        sk_print_async(window, &sheets, on_printed, g_object_ref(sk_session_of(window)));
    }
}

void sk_print_dialog_show(GtkWindow *window)
{
    const SkState *state = sk_session_get_state(sk_session_of(window));
    GtkBuilder *builder = gtk_builder_new_from_resource("/sudokode/print.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    guint count = state->list ? state->list->order->len : 0;
    g_autofree char *all = g_strdup_printf(
        PLURAL("The %u grid in the _list", "All %u grids in the _list", count), count);

    g_object_set(gtk_builder_get_object(builder, "scope"), "visible", count > 0, NULL);
    g_object_set(gtk_builder_get_object(builder, "all"), "label", all, NULL);
    g_object_set(gtk_builder_get_object(builder, help_buttons[sk_printout_usual_help(state)]),
                 "active", TRUE, NULL);
    g_signal_connect(gtk_builder_get_object(builder, "pdf"), "clicked", G_CALLBACK(on_button),
                     builder);
    g_signal_connect(gtk_builder_get_object(builder, "print"), "clicked", G_CALLBACK(on_button),
                     builder);
    g_signal_connect_swapped(dialog, "unrealize", G_CALLBACK(g_object_unref), builder);
    gtk_window_set_transient_for(dialog, window);
    gtk_window_present(dialog);
}
