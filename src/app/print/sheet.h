/* Draws grids for paper, in black and white. It knows nothing of printers or widgets. */
#pragma once

#include "app/print/paper.h"
#include "model/list/texts.h"
#include "words/report.h"

/* One grid on paper. Whoever fills it in hands over all that it points to. */
typedef struct {
    char *name; /* may be NULL */
    SkBoard board;
    SkReport *report; /* all of it is drawn; NULL for a clean sheet with no verdict */
    char *error;      /* if set, this sentence stands in place of the grid */
} SkSheet;

/* Fills in a zeroed sheet. It may be asked for the same one again. */
typedef void (*SkSheetFunc)(guint index, SkSheet *sheet, void *data);

typedef struct {
    const char *title; /* of the whole: a file's or a folder's name */
    guint count;
    SkSheetFunc fill;
    void *data;
    GDestroyNotify destroy; /* of `data`; may be NULL */

    /* If this is set, there are no grids but a mark sheet, with a line for each. */
    SkRowTexts (*describe)(guint index, void *data);
    const char *totals;
} SkSheets;

guint sk_sheets_count_pages(const SkSheets *sheets);

/* Draws one page, counted from 0, within (0, 0, width, height). Any thread may call it. */
void sk_sheets_draw_page(const SkSheets *sheets, guint number, cairo_t *cairo, double width,
                         double height);
