/* Puzzles, and the mistakes that people make in solving and copying them. */
#pragma once

#include "core/slips.h"
#include "support/grids.h"

/* A puzzle with one solution and no clue to spare. */
SkGrid random_puzzle(GRand *rand, const SkGrid *solution);
SkGrid solution_of(const SkGrid *puzzle);

/* Fills in singles in random order, up to `most` of them, whether or not the grid is right. */
void fill_singles(GRand *rand, SkGrid *grid, int most);

/* Fills in up to 20 singles, or `when_stuck` all there are unless they solve it. Then guesses wrong
 * where the choice is narrowest, and writes down all that follows. To `finish` is to fill the cells
 * left over with whatever clashes least. */
SkGrid answer_with_wrong_guess(GRand *rand, const SkGrid *puzzle, bool when_stuck, bool finish,
                               int *guess);

/* What is copied from a random puzzle. */
typedef struct {
    SkLayer layer; /* the one with the mistakes */
    int entries;   /* cells of the solution that the answer has, besides any that are clues */
    int typos;
    bool has_clues;
} Copying;

typedef struct {
    SkBoard board; /* as the window checks it, with the clues filled in */
    SkGrid meant;  /* the layer without the slip */
    SkSlipKind kind;
    SkLayer layer;
    int cell;
} Slipped;

SkBoard copy_with_typos(GRand *rand, Copying copying);

/* Types the layer key by key, as the window takes it. `which` counts through the 81 keys that can
 * be skipped and the 81 that can be doubled. */
Slipped copy_with_slip(GRand *rand, Copying copying, int which);

/* Where the slip that was found lists the true cell, or -1. */
int rank_of_slip(const Slipped *slipped, const SkSlip *slip);
