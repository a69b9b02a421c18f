/* Aligns the rows of --table in flat memory. It holds back the first rows to measure them; if more
 * follow, or the input stalls, it settles on widths that leave room for any others. */
#pragma once

#include "words/table.h"

typedef struct SkColumns SkColumns;

/* Appends the row's fields in the form that sk_columns_add() takes. Any thread may call it. */
void sk_columns_format(GString *fields, const SkTableRow *row);

/* `files` is the array of every SkFile that a row may name. */
SkColumns *sk_columns_new(const GArray *files);

/* These append to `text` whatever is ready, starting with the headings. */
void sk_columns_add(SkColumns *columns, GString *text, const char *fields, size_t length);
void sk_columns_release(SkColumns *columns, GString *text);

/* Also frees the columns. */
void sk_columns_finish(SkColumns *columns, GString *text);
