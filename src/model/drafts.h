/* Keeps a document's unsaved work on disk, and brings back what a dead program left there.
 * It emits "failed", once, if drafts cannot be written. docs/formats.md describes the files. */
#pragma once

#include "model/document.h"

G_DECLARE_FINAL_TYPE(SkDrafts, sk_drafts, SK, DRAFTS, GObject)

/* Dropping the last reference writes what is pending, and leaves the draft to be recovered. */
SkDrafts *sk_drafts_new(SkDocument *document);

/* Puts into the document a draft that no running window owns. False if there is none. */
bool sk_drafts_recover(SkDrafts *self);

/* The folder for drafts and other state. The caller frees the result. */
char *sk_state_path(const char *name);
