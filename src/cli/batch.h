/* Items that one thread judges and formats in one go. */
#pragma once

#include "cli/duplicates.h"
#include "cli/printers.h"

enum {
    SK_BATCH_MAX = 256,
};

/* What holds for a whole run, and so may be read by any thread. */
typedef struct {
    const SkOptions *options;
    const SkPrinter *printer;
    bool names_files;
    SkBoard puzzle; /* if there is a puzzle file */
} SkRun;

typedef struct {
    SkItem item;
    unsigned kinds; /* a bit for each SkKind, as far as the run needs to know */
    bool shown;     /* --only lets it through */
    SkSuggestion suggested;
    SkFingerprint fingerprint; /* if duplicates are sought */
    size_t start, length;      /* within the batch's text */
} SkResult;

typedef struct {
    int count;
    size_t weight;       /* bytes that its items hold */
    gint64 microseconds; /* that it took to judge */
    GStringChunk *strings;
    GString *text;
    SkResult results[SK_BATCH_MAX];
} SkBatch;

SkBatch *sk_batch_new(void);
void sk_batch_empty(SkBatch *batch);
void sk_batch_free(SkBatch *batch);

/* Copies the item's strings, and takes over the rest. There must be room, and a picture must
 * have the batch to itself, as it may give several entries. */
void sk_batch_add(SkBatch *batch, const SkItem *item);

/* Fills in every result. */
void sk_batch_judge(SkBatch *batch, const SkRun *run);

/* Judges one result again, now that the order of the input has shown it to be a duplicate. */
void sk_batch_mark_duplicate(SkBatch *batch, SkResult *result, const SkRun *run,
                             const char *remark);
