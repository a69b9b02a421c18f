/* Reads the Sudokus in a photo or a screenshot: bytes -> SkPicture -> SkPictureReadings.
 * Any thread may call these, and several may read one picture at once. docs/pictures.md gives
 * the method. */
#pragma once

#include "core/board.h"
#include "picture/decode.h"
#include "picture/mesh.h"
#include "picture/questions.h"

#include <stdatomic.h>

/* One grid of a picture, as a plain value. */
typedef struct {
    /* `digits` holds all that is written, clues included. `clues` is empty unless the picture
     * tells them from the entries; in a photo, print is always a clue. `rules` is what is drawn,
     * and is sound unless `ask_rules` is set. */
    SkBoard board;
    SkRivals rivals;
    SkQuestions questions;
    bool ask_rules;              /* no verdict may be given until someone confirms the rules */
    bool is_entry;               /* to be checked; not so a printed key beside the solver's grid */
    int grids;                   /* how many whole Sudokus the picture shows */
    SkPoint corners[SK_CORNERS]; /* clockwise, from the outer corner of row 1, column 1 */
    SkMesh mesh;                 /* for sk_picture_straighten() */
} SkPictureReading;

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
