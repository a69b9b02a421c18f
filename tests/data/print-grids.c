/* Usage: print-grids HELP PDF FILE...
 * Puts every grid of the files on paper, as the window does. HELP is none, count, where or digits.
 * POINT_AT in the environment is the number of a cell to point at.
 * With a display it does so over a window, and a PDF of "-" asks for a printer. */
#include "app/print/print.h"
#include "read/reader.h"

#include <locale.h>
#include <stdio.h>

typedef struct {
    GArray *sheets; /* of SkSheet, without their reports */
    const char *path;
    int reveal; /* -1 for no verdict */
    int status; /* -1 until the end */
} Run;

static void take_entry(const SkEntry *entry, void *data)
{
    Run *run = data;
    SkSheet sheet = {.name = g_path_get_basename(run->path),
                     .board = sk_board_filled(&entry->board),
                     .error = g_strdup(entry->error)};

    g_array_append_val(run->sheets, sheet);
}

static void fill(guint index, SkSheet *sheet, void *data)
{
    const Run *run = data;
    const SkSheet *read = &g_array_index(run->sheets, SkSheet, index);
    SkDiagnosis diagnosis;

    g_assert_false(g_main_context_is_owner(NULL));
    *sheet = (SkSheet){
        .name = g_strdup(read->name), .board = read->board, .error = g_strdup(read->error)};
    if (run->reveal >= 0 && !read->error) {
        sk_diagnose(&read->board, SK_BUDGET_QUICK, &diagnosis);
        sheet->report = sk_report_new(&read->board, &diagnosis,
                                      (SkReportView){.reveal = (SkReveal)run->reveal});
        if (g_getenv("POINT_AT"))
            sk_cells_add(&sheet->report->marks.pointed,
                         (int)g_ascii_strtoll(g_getenv("POINT_AT"), NULL, 10));
    }
}

static void clear_sheet(void *sheet)
{
    g_free(((SkSheet *)sheet)->name);
    g_free(((SkSheet *)sheet)->error);
}

static void forget_sheets(void *run)
{
    g_clear_pointer(&((Run *)run)->sheets, g_array_unref);
}

static void on_done(GObject *source, GAsyncResult *result, void *data)
{
    Run *run = data;
    g_autoptr(GError) error = NULL;

    g_assert_null(run->sheets);
    run->status = !sk_print_finish(result, &error);
    if (error)
        puts(g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ? "cancelled"
                                                                      : error->message);
}

int main(int argc, char **argv)
{
    static const char *const helps[] = {"count", "where", "digits"};
    Run run = {.sheets = g_array_new(FALSE, FALSE, sizeof(SkSheet)), .reveal = -1, .status = -1};
    GtkWindow *window = NULL;

    g_assert_cmpint(argc, >, 3);
    setlocale(LC_ALL, "");
    signal(SIGXFSZ, SIG_IGN);
    g_array_set_clear_func(run.sheets, clear_sheet);
    for (int reveal = 0; reveal <= SK_REVEAL_DIGITS; reveal++) {
        if (g_str_equal(argv[1], helps[reveal]))
            run.reveal = reveal;
    }
    for (int i = 3; i < argc; i++) {
        g_autofree char *text = NULL;
        gsize length = 0;

        run.path = argv[i];
        g_assert_true(g_file_get_contents(run.path, &text, &length, NULL));

        g_autoptr(SkReader) reader =
            sk_reader_new(&(SkReaderOptions){.entry = take_entry, .data = &run});
        sk_reader_feed(reader, text, length);
        sk_reader_finish(reader);
    }
    if (g_getenv("DISPLAY")) {
        gtk_init();
        window = GTK_WINDOW(gtk_window_new());
        gtk_window_present(window);
    }

    SkSheets sheets = {.title = strrchr(run.path, '/') ? strrchr(run.path, '/') + 1 : run.path,
                       .count = run.sheets->len,
                       .fill = fill,
                       .data = &run,
                       .destroy = forget_sheets};
    g_autoptr(GFile) file = g_file_new_for_commandline_arg(argv[2]);
    if (g_str_equal(argv[2], "-"))
        sk_print_async(window, &sheets, on_done, &run);
    else
        sk_print_to_pdf_async(window, &sheets, file, on_done, &run);
    while (run.status < 0)
        g_main_context_iteration(NULL, TRUE);
    return run.status;
}
