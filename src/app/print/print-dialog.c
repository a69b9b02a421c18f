#include "app/print/print-dialog.h"

#include "app/file-chooser.h"
#include "app/print/print.h"
#include "app/widgets/helpers.h"
#include "model/handout.h"
#include "model/saving.h"
#include "words/language.h"

#define WAITING "sk-handout" /* on the window, while a name is being chosen */

static const char *const help_buttons[] = {
    [SK_PAPER_VERDICT] = "verdict",
    [SK_PAPER_WHERE] = "where",
    [SK_PAPER_DIGITS] = "digits",
    [SK_PAPER_ERASED] = "erased",
};

static void fill_sheet(guint index, SkSheet *sheet, void *handout)
{
    SkHandoutPage page = sk_handout_make_page(handout, index);

    *sheet = (SkSheet){page.name, page.board, page.report, page.error};
}

/* Takes the handout. */
static SkSheets sheets_of(SkHandout *handout)
{
    return (SkSheets){sk_handout_get_title(handout), sk_handout_count(handout), fill_sheet, handout,
                      (GDestroyNotify)sk_handout_free};
}

static void report(SkDialogue *dialogue, GAsyncResult *result, bool is_pdf)
{
    g_autoptr(GError) error = NULL;

    if (sk_print_finish(result, &error))
        sk_dialogue_notice(dialogue, is_pdf ? _("The PDF was saved.") : _("Sent to the printer."));
    else if (!g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        sk_dialogue_notice(dialogue,
                           is_pdf ? _("Could not save the PDF: %s.") : _("Could not print: %s."),
                           error->message);
    g_object_unref(dialogue);
}

static void on_printed(GObject *source, GAsyncResult *result, void *dialogue)
{
    report(dialogue, result, false);
}

static void on_saved(GObject *source, GAsyncResult *result, void *dialogue)
{
    report(dialogue, result, true);
}

static void on_name_chosen(GtkWindow *window, GFile *file)
{
    SkHandout *handout = g_object_steal_data(G_OBJECT(window), WAITING);

    if (!file) {
        sk_handout_free(handout);
        return;
    }

    SkSheets sheets = sheets_of(handout);
    sk_print_to_pdf_async(window, &sheets, file, on_saved, g_object_ref(sk_dialogue_of(window)));
}

static bool is_active(GtkBuilder *builder, const char *name)
{
    return gtk_check_button_get_active(GTK_CHECK_BUTTON(gtk_builder_get_object(builder, name)));
}

static void on_button(GObject *button, GtkBuilder *builder)
{
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    GtkWindow *window = gtk_window_get_transient_for(dialog);
    const SkDesk *desk = sk_session_get_desk(sk_session_of(window));
    bool is_pdf = button == gtk_builder_get_object(builder, "pdf");
    bool whole_list =
        is_active(builder, "all") && desk->results && sk_results_get_order(desk->results)->len > 0;
    SkPaperHelp help = SK_PAPER_VERDICT;

    while (help < SK_PAPER_ERASED && !is_active(builder, help_buttons[help]))
        help++;
    gtk_window_destroy(dialog);

    SkHandout *handout = sk_handout_new(desk, whole_list, help);
    if (is_pdf) {
        g_autofree char *name = sk_saving_suggest_name(desk, whole_list, ".pdf");
        g_object_set_data_full(G_OBJECT(window), WAITING, handout, (GDestroyNotify)sk_handout_free);
        sk_file_chooser_show(window,
                             &(SkChoice){SK_CHOOSE_OTHER_NAME, _("Save as PDF"),
                                         sk_document_get_origin(desk->document), name},
                             on_name_chosen, NULL);
    } else {
        SkSheets sheets = sheets_of(handout);
        sk_print_async(window, &sheets, on_printed, g_object_ref(desk->dialogue));
    }
}

void sk_print_dialog_show(GtkWindow *window)
{
    const SkDesk *desk = sk_session_get_desk(sk_session_of(window));
    GtkBuilder *builder = gtk_builder_new_from_resource("/sudokode/print.ui");
    GtkWindow *dialog = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    guint count = desk->results ? sk_results_get_order(desk->results)->len : 0;
    g_autofree char *all = g_strdup_printf(
        PLURAL("The %u grid in the _list", "All %u grids in the _list", count), count);

    g_object_set(gtk_builder_get_object(builder, "scope"), "visible", count > 0, NULL);
    g_object_set(gtk_builder_get_object(builder, "all"), "label", all, NULL);
    g_object_set(gtk_builder_get_object(builder, help_buttons[sk_handout_usual_help(desk)]),
                 "active", TRUE, NULL);
    g_signal_connect(gtk_builder_get_object(builder, "pdf"), "clicked", G_CALLBACK(on_button),
                     builder);
    g_signal_connect(gtk_builder_get_object(builder, "print"), "clicked", G_CALLBACK(on_button),
                     builder);
    g_signal_connect_swapped(dialog, "unrealize", G_CALLBACK(g_object_unref), builder);
    gtk_window_set_transient_for(dialog, window);
    gtk_window_present(dialog);
}
