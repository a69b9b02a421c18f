/* Turns a file, be it text or a picture, into items. */
#pragma once

#include "cli/item.h"

typedef struct {
    /* Takes over the item's picture, which is not yet read. Its strings last for the call only. */
    void (*item)(SkItem *item, void *data);
    /* Optional; as in SkReaderOptions. */
    void (*verdicts)(const SkFile *file, const bool *solved, size_t count, void *data);
    /* As in SkInputOptions. */
    void (*wait)(int descriptor, void *data);
    bool keep_source;
    SkFieldChoice fields; /* as in SkReaderOptions, like the next */
    const SkRules *rules;
    void *data;
} SkLoading;

/* Gives at least one item or verdict, if only an error. */
void sk_load_file(const SkFile *file, const SkLoading *loading);
