/* Reads the Sudokus in a photo or a screenshot: bytes -> SkPicture -> SkPictureReadings.
 * Any thread may call these, and several may read one picture at once. docs/pictures.md gives
 * the method. */
#pragma once

#include "picture/decode.h"
#include "picture/reading.h"

#include <stdatomic.h>

/* A SkPictureReading for every whole grid. The entries come first, and there is at least one.
 * `cancelled` may be NULL; another thread sets it to end the reading early. On failure it gives
 * NULL, with NO_GRID or CANCELLED. */
GArray *sk_picture_read(const SkPicture *picture, const atomic_bool *cancelled, GError **error);

/* Reads whatever lies between four corners, in any order, however little it looks like a grid.
 * With NULL for `rules`, they are read from the picture, and so is the size. Otherwise they are
 * sound rules that someone has confirmed. */
SkPictureReading sk_picture_read_between(const SkPicture *picture, const SkPoint *corners,
                                         const SkRules *rules);

/* The grid, straightened and upright, in which each cell is a square of SK_PICTURE_CELL_PIXELS.
 * Release it with sk_image_clear(). */
SkImage sk_picture_straighten(const SkPicture *picture, const SkPictureReading *reading);
