/* Sends sheets to a printer or a PDF file, while the window goes on working.
 *
 * Both calls copy `sheets`, which must not be empty, and free its data in the main thread when they
 * end. Its `fill` is called for one sheet at a time, in a worker thread: give it a copy of what it
 * needs, which no edit can change. */
#pragma once

#include "app/print/sheet.h"

#include <gtk/gtk.h>

/* Asks for a printer, and prints. */
void sk_print_async(GtkWindow *parent, const SkSheets *sheets, GAsyncReadyCallback done,
                    void *data);

/* On failure an old file is whole. A long job shows its progress over `parent`, which may be NULL,
 * and can be cancelled there. */
void sk_print_to_pdf_async(GtkWindow *parent, const SkSheets *sheets, GFile *file,
                           GAsyncReadyCallback done, void *data);

/* For both; the source object is NULL. The error is the cause alone, or G_IO_ERROR_CANCELLED. After
 * a preview it is false, with no error. */
bool sk_print_finish(GAsyncResult *result, GError **error);
