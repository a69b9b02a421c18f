/* A list's rows in words, for the window and the mark sheet, and as lines of a saved list. */
#pragma once

#include "load/saved-list.h"
#include "model/list/rows.h"

#define SK_BETWEEN_TOTALS " · "

typedef enum {
    SK_TEXT_NAME,
    SK_TEXT_VERDICT,
    SK_TEXT_BLANKS,
    SK_TEXT_WRONG,
    SK_TEXT_NOTE,
    SK_ROW_TEXTS,
} SkRowText;

typedef struct {
    char *texts[SK_ROW_TEXTS];
} SkRowTexts;

/* `item` is the row's, or what sk_rows_judge() gives for it. */
SkRowTexts sk_rows_describe(const SkRows *rows, guint row, const SkListItem *item);
void sk_row_texts_clear(SkRowTexts *texts);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(SkRowTexts, sk_row_texts_clear)

/* From how many rows have each grade. The caller frees it. */
char *sk_describe_totals(const guint *grades);

/* Pictures within the folder, which may be NULL, are named relative to it. `item` is NULL and
 * `key` is set in a draft, which needs no results; `shown` then may replace the row's board. */
void sk_rows_append_csv(const SkRows *rows, guint row, const SkListItem *item, GFile *folder,
                        const char *key, const SkBoard *shown, GString *csv);
