#include "app/print/print.h"

#include "load/results.h"
#include "model/files/storage.h"
#include "words/language.h"

#include <cairo-pdf.h>

enum {
    MARGIN_POINTS = 36,
    PROGRESS_MS = 400,
    SENDING_MS = 50,
};

typedef struct {
    SkSheets sheets;
    char *title;
    GApplication *application; /* held, so that closing the window cuts nothing short */
    GCancellable *cancellable;
    guint timer;

    /* For a printer. */
    GtkPrintOperation *operation;
    GtkPrintOperationResult result;
    GtkPrintContext *context; /* of the page being drawn */
    int page;
    bool is_preview;

    /* For a PDF. */
    GFile *file;
    double paper_width, paper_height;
    int pages_done;    /* atomic */
    GtkWindow *parent; /* weak */
    GtkWindow *dialog; /* weak */
    GtkProgressBar *bar;
} Job;

static GTask *start_job(const SkSheets *sheets, GAsyncReadyCallback done, void *data)
{
    GTask *task = g_task_new(NULL, NULL, done, data);
    Job *job = g_new0(Job, 1);

    job->sheets = *sheets;
    job->sheets.title = job->title = sk_sheet_printable(sheets->title ? sheets->title : "Sudokode");
    job->cancellable = g_cancellable_new();
    g_task_set_task_data(task, job, NULL);
    return task;
}

/* Not while a dialog waits for an answer, which would hold up a logout. */
static void hold_application(Job *job)
{
    if (g_set_object(&job->application, g_application_get_default()))
        g_application_hold(job->application);
}

/* In the main thread, with no worker left. Takes the task and the error. */
static void end_job(GTask *task, GError *error)
{
    Job *job = g_task_get_task_data(task);

    g_clear_handle_id(&job->timer, g_source_remove);
    g_clear_weak_pointer(&job->parent);
    if (job->dialog) {
        GtkWindow *dialog = job->dialog;

        g_clear_weak_pointer(&job->dialog);
        gtk_window_destroy(dialog);
    }
    if (job->sheets.destroy)
        job->sheets.destroy(job->sheets.data);
    if (error)
        g_task_return_error(task, error);
    else
        g_task_return_boolean(task, !job->is_preview);
    if (job->application)
        g_application_release(job->application);
    g_clear_object(&job->application);
    g_clear_object(&job->operation);
    g_clear_object(&job->file);
    g_object_unref(job->cancellable);
    g_free(job->title);
    g_free(job);
    g_object_unref(task);
}

static void run_in_worker(void *source, Job *job, GTaskThreadFunc work, GAsyncReadyCallback done,
                          void *data)
{
    g_autoptr(GTask) worker = g_task_new(source, NULL, done, data);

    g_task_set_task_data(worker, job, NULL);
    g_task_run_in_thread(worker, work);
}

static void draw_for_printer(GTask *worker, void *operation, void *data, GCancellable *unused)
{
    const Job *job = data;

    sk_sheets_draw_page(
        &job->sheets, (guint)job->page, gtk_print_context_get_cairo_context(job->context),
        gtk_print_context_get_width(job->context), gtk_print_context_get_height(job->context));
    g_task_return_boolean(worker, TRUE);
}

static void on_page_drawn(GObject *operation, GAsyncResult *result, void *data)
{
    gtk_print_operation_draw_page_finish(GTK_PRINT_OPERATION(operation));
}

/* By this the PDF is known among a class's answers. Later versions would compress it. */
static void sign(cairo_surface_t *pdf)
{
    cairo_pdf_surface_restrict_to_version(pdf, CAIRO_PDF_VERSION_1_4);
    cairo_pdf_surface_set_metadata(pdf, CAIRO_PDF_METADATA_CREATOR, SK_PDF_CREATOR);
}

static gboolean on_preview(Job *job)
{
    job->is_preview = true;
    return FALSE; /* GTK shows it */
}

static void on_draw_page(GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
    cairo_surface_t *surface = cairo_get_target(gtk_print_context_get_cairo_context(context));

    if (!job->context && cairo_surface_get_type(surface) == CAIRO_SURFACE_TYPE_PDF)
        sign(surface);
    job->context = context;
    job->page = page;
    gtk_print_operation_set_defer_drawing(operation);
    run_in_worker(operation, job, draw_for_printer, on_page_drawn, NULL);
}

/* What the user chose last, for as long as the program runs. */
static GtkPrintSettings *settings;

/* "done" comes before the pages have been sent, and a failure to send them has no signal. */
static gboolean await_sending(void *task)
{
    Job *job = g_task_get_task_data(task);
    GtkPrintStatus status = gtk_print_operation_get_status(job->operation);
    bool in_use = g_atomic_int_get(&G_OBJECT(job->operation)->ref_count) > 1;
    GError *error = NULL;

    if (job->result == GTK_PRINT_OPERATION_RESULT_CANCEL)
        error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_CANCELLED, _("it was cancelled"));
    else if (job->result == GTK_PRINT_OPERATION_RESULT_ERROR ||
             status == GTK_PRINT_STATUS_FINISHED_ABORTED)
        gtk_print_operation_get_error(job->operation, &error);
    else if (status != GTK_PRINT_STATUS_FINISHED && in_use)
        return G_SOURCE_CONTINUE;
    else
        g_set_object(&settings, gtk_print_operation_get_print_settings(job->operation));
    end_job(task, error);
    return G_SOURCE_REMOVE;
}

static void on_done(GtkPrintOperation *operation, GtkPrintOperationResult result, GTask *task)
{
    Job *job = g_task_get_task_data(task);

    job->result = result;
    if (!job->timer)
        job->timer = g_timeout_add(SENDING_MS, await_sending, task);
}

void sk_print_async(GtkWindow *parent, const SkSheets *sheets, GAsyncReadyCallback done, void *data)
{
    g_return_if_fail(GTK_IS_WINDOW(parent) && sheets && sheets->count > 0 && sheets->fill);

    GTask *task = start_job(sheets, done, data);
    Job *job = g_task_get_task_data(task);
    GtkPrintOperation *operation = gtk_print_operation_new();

    job->operation = operation;
    gtk_print_operation_set_job_name(operation, job->title);
    gtk_print_operation_set_n_pages(operation, (int)sk_sheets_count_pages(sheets));
    gtk_print_operation_set_print_settings(operation, settings);
    gtk_print_operation_set_unit(operation, GTK_UNIT_POINTS);
    gtk_print_operation_set_embed_page_setup(operation, TRUE);
    gtk_print_operation_set_show_progress(operation, TRUE);
    gtk_print_operation_set_allow_async(operation, TRUE);
    g_signal_connect_swapped(operation, "begin-print", G_CALLBACK(hold_application), job);
    g_signal_connect_swapped(operation, "preview", G_CALLBACK(on_preview), job);
    g_signal_connect(operation, "draw-page", G_CALLBACK(on_draw_page), job);
    g_signal_connect(operation, "done", G_CALLBACK(on_done), task);
    gtk_print_operation_run(operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}

static cairo_status_t collect(void *pdf, const unsigned char *bytes, unsigned length)
{
    g_string_append_len(pdf, (const char *)bytes, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t draw_pdf(Job *job, GString *pdf)
{
    cairo_surface_t *surface =
        cairo_pdf_surface_create_for_stream(collect, pdf, job->paper_width, job->paper_height);
    cairo_t *cairo = cairo_create(surface);
    guint pages = sk_sheets_count_pages(&job->sheets);

    cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, job->title);
    sign(surface);
    cairo_translate(cairo, MARGIN_POINTS, MARGIN_POINTS);
    for (guint page = 0; page < pages && !g_cancellable_is_cancelled(job->cancellable); page++) {
        sk_sheets_draw_page(&job->sheets, page, cairo, job->paper_width - 2 * MARGIN_POINTS,
                            job->paper_height - 2 * MARGIN_POINTS);
        cairo_show_page(cairo);
        g_atomic_int_inc(&job->pages_done);
    }
    cairo_surface_finish(surface);

    cairo_status_t status =
        cairo_status(cairo) ? cairo_status(cairo) : cairo_surface_status(surface);
    cairo_destroy(cairo);
    cairo_surface_destroy(surface);
    return status;
}

static void write_pdf(GTask *worker, void *source, void *data, GCancellable *unused)
{
    Job *job = data;
    g_autoptr(GString) pdf = g_string_new(NULL);
    cairo_status_t status = draw_pdf(job, pdf);
    GError *error = NULL;

    if (status != CAIRO_STATUS_SUCCESS)
        error = g_error_new_literal(G_IO_ERROR, G_IO_ERROR_FAILED, cairo_status_to_string(status));
    else if (!g_cancellable_set_error_if_cancelled(job->cancellable, &error))
        sk_storage_save(job->file, pdf->str, pdf->len, &error);
    g_task_return_pointer(worker, error, NULL);
}

static void on_pdf_written(GObject *source, GAsyncResult *result, void *task)
{
    end_job(task, g_task_propagate_pointer(G_TASK(result), NULL));
}

/* However the dialog goes, by its button or with its parent, that cancels the job. */
static void show_progress(Job *job)
{
    GtkWidget *dialog = g_object_new(GTK_TYPE_WINDOW, "title", _("Saving as PDF"), "transient-for",
                                     job->parent, "modal", TRUE, "destroy-with-parent", TRUE,
                                     "resizable", FALSE, "default-width", 320, NULL);
    GtkWidget *box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                  18, "margin-top", 18, "margin-bottom", 18, "margin-start", 18,
                                  "margin-end", 18, NULL);
    GtkWidget *cancel = gtk_button_new_with_mnemonic(_("_Cancel"));

    job->bar = g_object_new(GTK_TYPE_PROGRESS_BAR, "show-text", TRUE, NULL);
    gtk_widget_set_halign(cancel, GTK_ALIGN_END);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(job->bar));
    gtk_box_append(GTK_BOX(box), cancel);
    gtk_window_set_child(GTK_WINDOW(dialog), box);
    g_signal_connect_swapped(cancel, "clicked", G_CALLBACK(gtk_window_destroy), dialog);
    g_signal_connect_object(dialog, "unrealize", G_CALLBACK(g_cancellable_cancel), job->cancellable,
                            G_CONNECT_SWAPPED);
    g_set_weak_pointer(&job->dialog, GTK_WINDOW(dialog));
    gtk_window_present(job->dialog);
}

static gboolean on_progress(void *data)
{
    Job *job = data;
    guint pages = sk_sheets_count_pages(&job->sheets);
    guint page = MIN((guint)g_atomic_int_get(&job->pages_done) + 1, pages);
    g_autofree char *text = g_strdup_printf(_("Page %u of %u"), page, pages);

    if (g_cancellable_is_cancelled(job->cancellable))
        return G_SOURCE_CONTINUE;
    if (!job->dialog)
        show_progress(job);
    gtk_progress_bar_set_fraction(job->bar, (double)(page - 1) / pages);
    gtk_progress_bar_set_text(job->bar, text);
    return G_SOURCE_CONTINUE;
}

void sk_print_to_pdf_async(GtkWindow *parent, const SkSheets *sheets, GFile *file,
                           GAsyncReadyCallback done, void *data)
{
    g_return_if_fail(sheets && sheets->count > 0 && sheets->fill && G_IS_FILE(file));

    GTask *task = start_job(sheets, done, data);
    Job *job = g_task_get_task_data(task);
    g_autoptr(GtkPaperSize) paper = gtk_paper_size_new(NULL); /* the locale's */

    hold_application(job);
    job->file = g_object_ref(file);
    job->paper_width = gtk_paper_size_get_width(paper, GTK_UNIT_POINTS);
    job->paper_height = gtk_paper_size_get_height(paper, GTK_UNIT_POINTS);
    if (g_set_weak_pointer(&job->parent, parent))
        job->timer = g_timeout_add(PROGRESS_MS, on_progress, job);
    run_in_worker(NULL, job, write_pdf, on_pdf_written, task);
}

bool sk_print_finish(GAsyncResult *result, GError **error)
{
    g_return_val_if_fail(g_task_is_valid(result, NULL), false);
    return g_task_propagate_boolean(G_TASK(result), error);
}
