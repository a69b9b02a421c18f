/* An entry on its way from the input to the output. */
#pragma once

#include "cli/files.h"
#include "load/load.h"

typedef struct {
    const SkFile *file;
    SkEntry entry;
    bool is_warning;           /* no entry at all: `entry.error` is only to be told */
    GBytes *picture;           /* until it has been read */
    SkPictureReading *reading; /* from then on; NULL for text */
    int unchecked_grids;       /* of the picture, with its first entry */
    const char *remark;        /* for the note in a table, or NULL */
} SkItem;

/* The item's strings last for the call only. It takes over the rest, for sk_item_clear(). */
typedef void (*SkItemFunc)(SkItem *item, void *data);

/* Uses up the item's picture, and gives an item for each entry in it, or for its error. `func` may
 * overwrite `item`. Any thread may call it. */
void sk_item_read_picture(SkItem *item, SkItemFunc func, void *data);

/* Whether it is from a picture, and its verdict depends on how that is read. */
static inline bool sk_item_is_unsure(const SkItem *item)
{
    return item->reading && (item->reading->ask_rules || item->reading->questions.unsure);
}

/* Sentences on what its verdict assumes about a picture, or NULL. The caller frees them. */
char *sk_item_describe_doubts(const SkItem *item, bool solved);

void sk_item_clear(SkItem *item);
