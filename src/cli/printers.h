/* The ways to print entries: one printer for each SkPrint. */
#pragma once

#include "cli/columns.h"
#include "cli/finding.h"

typedef struct {
    gint64 entries;
    gint64 of_kind[SK_KINDS]; /* without a diagnosis, only solved, unsure and error */
} SkTotals;

/* What a printer keeps from one entry to the next. */
typedef struct {
    GString *text; /* the output */
    const GArray *files;
    SkTotals totals;    /* of the entries that --only lets through */
    SkColumns *columns; /* of --table */
    gint64 left_out;    /* of --table */
    char *header;       /* of --extract: the last one printed, or else the first one seen */
    bool header_printed;
    const char *warning; /* that `place` has about its entry; the caller takes it */
} SkPage;

/* Any function may be NULL. `format` runs in any thread, and the others in order. */
typedef struct {
    bool diagnoses;
    bool keeps_source;
    bool writes_seldom;
    void (*begin)(SkPage *page);
    void (*format)(GString *text, const SkFinding *finding);
    /* Takes every entry, with what `format` made of it: nothing, if --only leaves it out.
     * By default that is appended. */
    void (*place)(SkPage *page, const SkItem *item, const char *text, size_t length);
    void (*pause)(SkPage *page); /* the input has stalled, so hold nothing back */
    void (*end)(SkPage *page);
} SkPrinter;

const SkPrinter *sk_printer_for(SkPrint print);

/* What SK_PRINT_VERDICTS prints, for a whole stretch. `label` may be NULL. */
void sk_append_verdicts(GString *text, const char *label, const bool *solved, size_t count);
