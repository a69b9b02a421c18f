/* An outcome as a row of a table: the terminal's --table and --csv, and the window's list. */
#pragma once

#include "core/outcome.h"

#include <glib.h>

/* It owns none of its strings. */
typedef struct {
    const char *file;   /* any bytes; NULL for pasted text */
    gint64 line;        /* 0 for a picture, or a file that could not be read */
    const char *name;   /* the entry's title or id, printable; or NULL */
    const char *error;  /* a printable cause; or NULL, and then there is an outcome */
    const char *remark; /* a sentence to end the note with, or NULL */
    SkOutcome outcome;
    int doubtful; /* cells of a picture that may have been misread */
} SkTableRow;

typedef enum {
    SK_FIELD_FILE,
    SK_FIELD_LINE,
    SK_FIELD_NAME,
    SK_FIELD_VERDICT,
    SK_FIELD_STATUS,
    SK_FIELD_BLANKS,
    SK_FIELD_WRONG,
    SK_FIELD_CELLS,
    SK_FIELD_SOLUTIONS,
    SK_FIELD_NOTE,
    SK_FIELDS,
} SkField;

/* Words that programs read, and so never translated: "file", "bad-clues". */
const char *sk_field_name(SkField field);
const char *sk_status_name(SkStatus status);

/* Appends printable text; nothing where the value is unknown. Only the note is translated. */
void sk_table_append_field(GString *text, const SkTableRow *row, SkField field);

/* A short sentence or two for people, empty for a plain YES. The caller frees it. */
char *sk_table_note(const SkTableRow *row);

/* Lines of RFC 4180 CSV. What a spreadsheet would run as a formula gets a ' in front. */
void sk_table_append_csv_header(GString *csv);
void sk_table_append_csv_row(GString *csv, const SkTableRow *row);

/* One more field of the same kind, without a comma. */
void sk_table_append_csv_text(GString *csv, const char *text);

/* Natural order, the same in every locale: 2 comes before 10, and case and accents count last.
 * Like strcmp(), it takes any bytes, and gives 0 only for equal names. */
int sk_compare_names(const char *a, const char *b);
