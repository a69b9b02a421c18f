#include "picture/rules/walls.h"

#define LEAST_OUTLINE 0.035F
#define LEAST_TINT 0.04F
#define FAINTEST 0.25F /* of the usual outline */

static float outline_near(const SkBorder *border, int side, int inset)
{
    float most = 0;

    for (int d = MAX(inset - 2, 0); d <= MIN(inset + 2, SK_DEEPEST_INSET); d++)
        most = MAX(most, border->outline[side][d]);
    return most;
}

/* All the outlines of a page lie equally far inside their cells. */
static int find_inset(const SkSurvey *survey)
{
    float totals[SK_DEEPEST_INSET + 1] = {0};
    int best = 0;

    for (int d = 0; d <= SK_DEEPEST_INSET; d++) {
        for (int i = 0; i < survey->count; i++)
            totals[d] += survey->borders[i].outline[0][d] + survey->borders[i].outline[1][d];
        best = totals[d] > totals[best] ? d : best;
    }
    return best;
}

bool sk_walls_from_outlines(const SkSurvey *survey, SkWalls *walls)
{
    int inset = find_inset(survey), count = 0;
    float strong[SK_MOST_BORDERS];

    for (int i = 0; i < survey->count; i++) {
        float *side = walls->side[i];
        side[0] = outline_near(&survey->borders[i], 0, inset);
        side[1] = outline_near(&survey->borders[i], 1, inset);
        walls->strength[i] = MAX(side[0], side[1]);
    }
    float bare = sk_quantile(walls->strength, survey->count, 0.1F);
    float high = sk_quantile(walls->strength, survey->count, 0.88F);
    for (int i = 0; i < survey->count; i++)
        if (walls->strength[i] - bare > 0.4F * (high - bare))
            strong[count++] = walls->strength[i];
    float usual = sk_quantile(strong, count, 0.5F) - bare;
    if (usual < LEAST_OUTLINE || usual < bare)
        return false;
    walls->open = FAINTEST;
    for (int i = 0; i < survey->count; i++) {
        walls->strength[i] = (walls->strength[i] - bare) / usual;
        for (int side = 0; side < 2; side++)
            walls->side[i][side] = (walls->side[i][side] - bare) / usual;
    }
    return true;
}

bool sk_walls_from_tints(const SkSurvey *survey, SkWalls *walls)
{
    float strong[SK_MOST_BORDERS];
    int count = 0;

    for (int i = 0; i < survey->count; i++)
        walls->strength[i] = sk_border_contrast(&survey->borders[i]);
    float least = LEAST_TINT + 3 * sk_quantile(walls->strength, survey->count, 0.15F);
    for (int i = 0; i < survey->count; i++)
        if (walls->strength[i] > least)
            strong[count++] = walls->strength[i];
    if (3 * count < survey->count)
        return false;
    float usual = sk_quantile(strong, count, 0.5F);
    walls->open = least / usual / 2;
    for (int i = 0; i < survey->count; i++) {
        walls->strength[i] /= usual;
        walls->side[i][0] = walls->side[i][1] = 1;
    }
    return true;
}

bool sk_walls_enclose(const SkSurvey *survey, const SkWalls *walls, SkCells area)
{
    int balance = 0;

    for (int i = 0; i < survey->count; i++) {
        const int *cell = survey->borders[i].cell;
        int inside = sk_cells_has(&area, cell[1]);
        if (sk_cells_has(&area, cell[0]) != inside)
            balance += walls->side[i][inside] > FAINTEST ? 1 : -1;
    }
    return balance >= 0;
}
