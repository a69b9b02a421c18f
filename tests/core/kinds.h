/* Puzzles of every kind, and their rules written the slow, plain way to judge by. But for making
 * puzzles, nothing here shares code with the search: it reads only the fields of SkRules. */
#pragma once

#include "support/grids.h"

typedef struct {
    const char *name;
    int size;
    bool tall_boxes, jigsaw, diagonals, windows, cages;
} Kind;

extern const Kind KINDS[];
extern const int KIND_COUNT;

/* A house holds each digit once: the rows, the columns, the regions, and then any others. */
typedef struct {
    SkRules rules;
    int size;
    int houses;
    bool in[33][81];
    bool sees[81][81];
} Naive;

Naive naive_new(const SkRules *rules);
bool naive_has_cell(const Naive *naive, int cell);

/* The digit repeats, or leaves its cage unable to reach its sum with any digits at all. */
bool naive_forbids(const Naive *naive, const SkGrid *grid, int cell, int digit);

bool naive_accepts(const Naive *naive, const SkGrid *grid);
int naive_count(const Naive *naive, SkGrid grid, int limit);

/* Random rules of the kind, with a solution as the digits and no clues. */
SkBoard random_solved(GRand *rand, const Kind *kind);

/* The same, with few clues, but enough that a short search finds their one solution. */
SkBoard random_answered(GRand *rand, const Kind *kind);

int random_cell(GRand *rand, const SkRules *rules);
void change_a_digit(GRand *rand, SkGrid *grid, const SkRules *rules, int cell);

/* From the clues: up to `steps` right digits, singles where there are any, then a wrong guess where
 * the choice is narrowest, then all the singles that follow. Returns the guess's cell, or -1. */
int solve_with_a_wrong_guess(GRand *rand, SkBoard *board, const SkGrid *solution, int steps);
