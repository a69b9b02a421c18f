/* What goes on paper: the grid on show, or all of the list, with the help that the user chose.
 * It is a copy, so a worker can read it while the state changes. */
#pragma once

#include "model/list/texts.h"
#include "model/state.h"

typedef enum {
    SK_PAPER_VERDICT, /* as Check leaves it */
    SK_PAPER_WHERE,
    SK_PAPER_DIGITS,
    SK_PAPER_ERASED,     /* without the digits that are proved wrong: a sheet to go on with */
    SK_PAPER_MARK_SHEET, /* for the whole list: no grids, but a line for each */
} SkPaperHelp;

typedef struct {
    char *name;
    SkBoard board;
    SkReport *report; /* NULL if there is an error */
    char *error;
} SkPrintoutPage;

typedef struct SkPrintout SkPrintout;

/* The help that is on screen now. */
SkPaperHelp sk_printout_usual_help(const SkState *state);

/* With `whole_list` there must be a list, and not an empty one. */
SkPrintout *sk_printout_new(const SkState *state, bool whole_list, SkPaperHelp help);
void sk_printout_free(SkPrintout *printout);

guint sk_printout_count(const SkPrintout *printout);
const char *sk_printout_get_title(const SkPrintout *printout);

/* NULL unless it is a mark sheet; empty while not every row is judged. */
const char *sk_printout_get_totals(const SkPrintout *printout);

/* Slow. The index must be below the count. The caller owns all that the page points to. */
SkPrintoutPage sk_printout_make_page(const SkPrintout *printout, guint index);
SkRowTexts sk_printout_describe(const SkPrintout *printout, guint index);
