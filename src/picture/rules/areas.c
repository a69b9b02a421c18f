#include "picture/rules/areas.h"

typedef struct {
    float strength;
    const SkBorder *border;
} Ranked;

static int weakest_first(const void *a, const void *b)
{
    const Ranked *first = a, *second = b;

    if (first->strength == second->strength)
        return (first->border > second->border) - (first->border < second->border);
    return first->strength > second->strength ? 1 : -1;
}

SkAreas sk_areas_new(const SkSurvey *survey, const float *strengths, SkMayJoin may_join,
                     const void *data)
{
    Ranked order[SK_MOST_BORDERS];
    SkAreas areas = {0};

    for (int i = 0; i < survey->count; i++) {
        order[i] = (Ranked){strengths[i], &survey->borders[i]};
        for (int side = 0; side < 2; side++)
            areas.of[order[i].border->cell[side]] = sk_cells_only(order[i].border->cell[side]);
    }
    qsort(order, (size_t)survey->count, sizeof *order, weakest_first);
    for (const Ranked *next = order; next < order + survey->count; next++) {
        SkCells a = areas.of[next->border->cell[0]], b = areas.of[next->border->cell[1]];
        if (sk_areas_part(&areas, next->border) && may_join(a, b, next->strength, data))
            SK_FOR_EACH_CELL (cell, sk_cells_union(a, b))
                areas.of[cell] = sk_cells_union(a, b);
    }
    return areas;
}
