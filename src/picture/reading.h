/* Reads the grid on one mesh: its digits, its rules and its clues. */
#pragma once

#include "core/board.h"
#include "picture/entries.h"
#include "picture/questions.h"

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

/* How much what was read is like a Sudoku. */
typedef enum {
    SK_PROOF_NONE,     /* a crossword, say, or a wrong outline */
    SK_PROOF_POSSIBLE, /* enough, if the lines are certain */
    SK_PROOF_ENOUGH,
} SkProof;

typedef struct {
    SkPictureReading reading;
    SkGridUse use;
    SkProof proof;
} SkMeshReading;

/* `rules` are confirmed ones, or NULL for those that are drawn. */
SkMeshReading sk_read_mesh(const SkPicture *picture, const SkMesh *mesh, const SkRules *rules);
