/* A grid with its pencil marks, as an argument sees it: nothing is deduced unless a step says so.
 */
#pragma once

#include "core/argument.h"
#include "core/solver.h"

enum {
    SK_CANDIDATES = SK_CELLS * SK_SIZE,
};

/* Candidates, each as cell * 9 + digit - 1. The most that a move touches is all of nine cells. */
typedef struct {
    int count;
    uint16_t candidate[SK_SIZE * SK_SIZE];
} SkCandidateList;

/* A filled cell has no candidates. */
typedef struct {
    const SkTables *tables;
    SkGrid grid;
    SkNotes notes;
    uint16_t places[SK_MAX_UNITS][SK_SIZE]; /* the same candidates, as positions for each digit */
    uint16_t held[SK_MAX_UNITS];            /* the digits that are placed */
} SkPosition;

static inline int sk_candidate(int cell, int digit)
{
    return cell * SK_SIZE + digit - 1;
}

static inline int sk_candidate_cell(int candidate)
{
    return candidate / SK_SIZE;
}

static inline int sk_candidate_digit(int candidate)
{
    return candidate % SK_SIZE + 1;
}

static inline void sk_candidate_list_add(SkCandidateList *list, int candidate)
{
    list->candidate[list->count++] = (uint16_t)candidate;
}

static inline bool sk_notes_have(const SkNotes *notes, int candidate)
{
    return notes->cell[candidate / SK_SIZE] >> (candidate % SK_SIZE) & 1;
}

static inline void sk_notes_add(SkNotes *notes, int candidate)
{
    notes->cell[candidate / SK_SIZE] |= (uint16_t)(1U << (candidate % SK_SIZE));
}

/* The grid must not repeat a digit in a unit. */
SkPosition sk_position_from(const SkGrid *grid, const SkTables *tables);
void sk_position_place(SkPosition *position, int candidate);
void sk_position_remove(SkPosition *position, int candidate);

/* The live candidates that cannot stand beside this one. */
SkCandidateList sk_position_rivals(const SkPosition *position, int candidate);

/* Whether there are just `count` candidates in its cell, or places for its digit in a unit. */
bool sk_position_is_among(const SkPosition *position, int candidate, int count);
