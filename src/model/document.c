#include "model/document.h"

static void go_to(SkDocument *document, guint step)
{
    document->now = step;
    document->typed = g_array_index(document->history, SkBoard, step);
    document->board = sk_board_filled(&document->typed);
}

void sk_document_clear(SkDocument *document)
{
    g_clear_pointer(&document->history, g_array_unref);
    g_clear_object(&document->file);
    g_clear_object(&document->collection);
}

void sk_document_start(SkDocument *document, const SkBoard *saved, GFile *file,
                       SkCollection *collection, guint index)
{
    SkDocument fresh = {
        .saved = *saved, .history = g_array_new(FALSE, FALSE, sizeof(SkBoard)), .index = index};
    SkBoard bare = sk_board_bare(saved);

    g_set_object(&fresh.file, file);
    g_set_object(&fresh.collection, collection);
    g_array_append_val(fresh.history, bare);
    sk_document_clear(document);
    *document = fresh;
    go_to(document, 0);
}

bool sk_document_edit(SkDocument *document, const SkBoard *board)
{
    SkBoard shown = sk_board_filled(board);

    if (sk_board_equal(&shown, &document->board))
        return false;
    g_array_set_size(document->history, document->now + 1);
    g_array_append_vals(document->history, board, 1);
    go_to(document, document->now + 1);
    return true;
}

bool sk_document_can_travel(const SkDocument *document, int steps)
{
    return document->now + (guint)steps < document->history->len;
}

void sk_document_travel(SkDocument *document, int steps)
{
    g_return_if_fail(sk_document_can_travel(document, steps));
    go_to(document, document->now + (guint)steps);
}

/* The choice of a size, with nothing written yet, is no work to lose. */
bool sk_document_is_modified(const SkDocument *document)
{
    SkBoard saved = sk_board_filled(&document->saved);

    return !sk_board_equal(&document->board, &saved) &&
           !(sk_board_is_empty(&document->board) && sk_board_is_empty(&saved));
}

GFile *sk_document_get_origin(const SkDocument *document)
{
    return document->file || !document->collection ? document->file : document->collection->file;
}
