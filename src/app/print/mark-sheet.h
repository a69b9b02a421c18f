/* Draws a list as a table of names and results. */
#pragma once

#include "app/print/paper.h"
#include "model/list/texts.h"

enum {
    SK_MARK_SHEET_ROWS = 40, /* to a page: a large class */
};

typedef struct {
    const char *title;
    const char *totals;
    guint count;
    SkRowTexts (*describe)(guint index, void *data);
    void *data;
} SkMarkSheet;

void sk_mark_sheet_draw(const SkPaper *page, const SkMarkSheet *sheet, guint number, SkArea area);
