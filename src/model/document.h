/* The board being worked on, its history and its file. Only the document holds digits. */
#pragma once

#include "model/files/collection.h"

typedef struct {
    SkBoard board;   /* what is shown, checked and saved: clues fill the cells left blank */
    SkBoard typed;   /* without that filling; edits start here, so a clue leaves no digit behind */
    SkBoard saved;   /* as it was last opened or saved, or as the list has it */
    GArray *history; /* of SkBoard; undo is an index into it */
    guint now;
    GFile *file;              /* where Save writes; NULL if it must ask for a name */
    SkCollection *collection; /* what was opened, if that holds more than Save would write */
    guint index;              /* of its entry */
} SkDocument;

/* Starts a new history, from the board as saved. The file and the collection may be NULL. */
void sk_document_start(SkDocument *document, const SkBoard *saved, GFile *file,
                       SkCollection *collection, guint index);
void sk_document_clear(SkDocument *document);

/* One undo step. False, and no step, if it would look the same. */
bool sk_document_edit(SkDocument *document, const SkBoard *board);

/* Undo is -1, and redo 1. */
bool sk_document_can_travel(const SkDocument *document, int steps);
void sk_document_travel(SkDocument *document, int steps);

bool sk_document_is_modified(const SkDocument *document);

/* The file to name in the title, or NULL. */
GFile *sk_document_get_origin(const SkDocument *document);
