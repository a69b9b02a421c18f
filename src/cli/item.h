/* An entry on its way from the input to the output. */
#pragma once

#include "cli/files.h"
#include "load/load.h"

typedef struct {
    const SkFile *file;
    SkEntry entry;
    bool is_warning;   /* no entry at all: `entry.error` is only to be told */
    GBytes *picture;   /* until it has been read */
    bool from_picture; /* it was read, and the next two hold */
    SkCells doubtful;
    SkPoint corners[SK_CORNERS];
    const char *remark; /* for the note in a table, or NULL */
} SkItem;

/* The item's strings last for the call only. */
typedef void (*SkItemFunc)(SkItem *item, void *data);

/* Uses up the item's picture, and gives an item for each entry in it, or for its error. `func` may
 * overwrite `item`. Any thread may call it. */
void sk_item_read_picture(SkItem *item, SkItemFunc func, void *data);

/* A sentence that names the doubtful cells, or NULL if there are none. The caller frees it. */
char *sk_item_describe_doubts(const SkItem *item);

void sk_item_clear(SkItem *item);
