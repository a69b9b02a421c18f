/* Reads a Sudoku from a photo or a screenshot: bytes -> SkPicture -> SkPictureReading.
 * Any thread may call these, and several may read one picture at once. docs/pictures.md gives
 * the method. */
#pragma once

#include "core/board.h"
#include "picture/decode.h"

#include <stdatomic.h>

/* A plain value. */
typedef struct {
    /* `digits` holds all that is written, clues included. `clues` is empty unless the picture
     * tells them from the entries; in a photo, print is always a clue. */
    SkBoard board;
    SkCells doubtful;
    SkPoint corners[SK_CORNERS]; /* clockwise, from the outer corner of row 1, column 1 */
} SkPictureReading;

typedef struct {
    /* NULL to find the grid. Otherwise its four corners, in any order; whatever lies between them
     * is then read, however little it looks like a grid. */
    const SkPoint *corners;
    const atomic_bool *cancelled; /* or NULL; another thread sets it to end the reading early */
    /* Optional. On success it gets the grid, straightened and upright, in which each cell is a
     * square of SK_PICTURE_CELL_PIXELS. Release it with sk_image_clear(). */
    SkImage *straightened;
} SkPictureOptions;

/* `options` may be NULL. Fails only with NO_GRID or CANCELLED, and then writes nothing. */
bool sk_picture_read(const SkPicture *picture, const SkPictureOptions *options,
                     SkPictureReading *reading, GError **error);
