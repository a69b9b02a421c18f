/* Groups cells into areas by taking away the borders between them, the weakest first. */
#pragma once

#include "core/cells.h"
#include "picture/rules/survey.h"

typedef struct {
    SkCells of[SK_CELLS]; /* the area that holds each cell */
} SkAreas;

/* Whether two areas may be joined across a border of this strength. */
typedef bool (*SkMayJoin)(SkCells a, SkCells b, float strength, const void *data);

/* `strengths` has one for each border. */
SkAreas sk_areas_new(const SkSurvey *survey, const float *strengths, SkMayJoin may_join,
                     const void *data);

static inline bool sk_areas_part(const SkAreas *areas, const SkBorder *border)
{
    return !sk_cells_has(&areas->of[border->cell[0]], border->cell[1]);
}
