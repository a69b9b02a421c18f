/* Draws a list as a table of names and results. */
#pragma once

#include "app/print/sheet.h"

enum {
    SK_MARK_SHEET_ROWS = 40, /* to a page: a large class */
};

void sk_mark_sheet_draw(const SkPaper *page, const SkSheets *sheets, guint number, SkArea area);
