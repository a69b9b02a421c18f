/* Keeps a text on disk for as long as a window needs it, and finds those that a dead program left
 * there. docs/formats.md describes the files. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct SkDrafts SkDrafts;

/* `failure` is a cause such as "the disk is full", or NULL. After one, it tries every few seconds.
 */
typedef void (*SkDraftWritten)(void *data, const char *failure);

/* False if the text makes no sense. */
typedef bool (*SkDraftRestore)(void *data, const char *text, GBytes *picture);

SkDrafts *sk_drafts_new(SkDraftWritten written, void *data);

/* Writes what is pending, and leaves the draft to be recovered. */
void sk_drafts_free(SkDrafts *self);

/* It is written a moment later. NULL removes the draft. A picture is optional, and is written once.
 */
void sk_drafts_keep(SkDrafts *self, const char *text, GBytes *picture);

/* Takes over a draft that no running window owns. False if there is none. Call it first. */
bool sk_drafts_recover(SkDrafts *self, SkDraftRestore restore);

/* The folder for drafts and other state. The caller frees the result. */
char *sk_state_path(const char *name);
