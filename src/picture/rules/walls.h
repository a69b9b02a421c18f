/* Which borders may part cages, by the outlines along them or by the tints to each side. */
#pragma once

#include "core/cells.h"
#include "picture/rules/survey.h"

/* A border's strength is 1 for the usual wall of a cage. */
typedef struct {
    float open; /* below this, a border shows no wall */
    float strength[SK_MOST_BORDERS];
    float side[SK_MOST_BORDERS][2]; /* the same, as each of the two cells shows it */
} SkWalls;

/* Each is false if the grid shows nothing of the kind. */
bool sk_walls_from_outlines(const SkSurvey *survey, SkWalls *walls);
bool sk_walls_from_tints(const SkSurvey *survey, SkWalls *walls);

/* Cells that are in no cage have walls only on their neighbours' side. */
bool sk_walls_enclose(const SkSurvey *survey, const SkWalls *walls, SkCells area);
