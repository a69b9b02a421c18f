/* Bytes become entries, be they text or a picture. Any thread may call this. */
#pragma once

#include "picture/picture.h"
#include "read/reader.h"

enum {
    SK_PICTURE_MAX_BYTES = 256 << 20,
};

typedef struct {
    /* Its `entry` gets every entry, of which there is at least one. Its `data` goes to each of the
     * functions here. */
    SkReaderOptions reader;
    /* Optional. Comes before the entries of a picture that could be decoded. It takes over the
     * pixels. `readings` is as from sk_picture_read(): NULL if there is no grid. */
    void (*picture)(SkPicture *picture, GArray *readings, void *data);
    /* Optional; another thread sets it to end the work early, and the entries are then void. */
    const atomic_bool *cancelled;
} SkLoadOptions;

/* An entry of a picture is on line 0, and stands for the reading at the same position. Its rules
 * are sound unless that reading has `ask_rules`. */
void sk_load(GBytes *bytes, const SkLoadOptions *options);
