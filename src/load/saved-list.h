/* A list as the window saves it: the table of results, with further columns from which each row
 * can be judged again. docs/formats.md describes it, and results.h knows it by its first line. */
#pragma once

#include "picture/picture.h"
#include "read/reader.h"
#include "words/table.h"

enum {
    SK_SAVED_LIST_MAX_BYTES = 256 << 20,
};

/* It owns nothing, and each pointer may be NULL. */
typedef struct {
    SkEntry entry; /* without the puzzle; its rules may be unfinished, and its line is the list's */
    SkBoard puzzle; /* that was given to all; all zeros if none was */
    const char *file;
    gint64 line;                     /* in that file */
    const char *picture;             /* a URI, which may be relative to the list's */
    const char *checksum;            /* of that picture */
    const SkPictureReading *reading; /* only its board, rivals, ask_rules and corners count */
    const char *key;                 /* in a draft: of the entry that this row corrects */
} SkSavedRow;

void sk_saved_list_append_header(GString *csv, bool for_draft);

/* The file, the line and the name are taken from `result`. */
void sk_saved_list_append_row(GString *csv, const SkTableRow *result, const SkSavedRow *row);

typedef void (*SkSavedRowFunc)(const SkSavedRow *row, void *data);

/* Gives at least one row, if only an error. False if the text has columns that were skipped. */
bool sk_saved_list_read(GBytes *bytes, SkSavedRowFunc func, void *data);
