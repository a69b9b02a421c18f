#include "picture/rules/extras.h"

#include <math.h>

#define LEAST_SHADING 0.02F
#define LEAST_SPOKE 0.025F
/* The share of the places that must show a unit. A cursor's row, column and box may hide some. */
#define MOSTLY 0.85F
#define PARTLY 0.65F

static float product(const float a[3], const float b[3])
{
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

/* The share of the borders around `cells` at which they stand out, all in one way, less what
 * stands out as much elsewhere. Neighbours are compared, so that a shadow does not matter. */
static float shading_of(const SkSurvey *survey, SkCells cells, SkCells ignored)
{
    float steps[3][SK_MOST_BORDERS], usual[3];
    const SkBorder *others[SK_MOST_BORDERS];
    int count = 0, other_count = 0, shown = 0, strays = 0;

    for (const SkBorder *border = survey->borders; border < survey->borders + survey->count;
         border++) {
        int inwards = sk_cells_has(&cells, border->cell[1]) - sk_cells_has(&cells, border->cell[0]);
        if (sk_cells_has(&ignored, border->cell[0]) || sk_cells_has(&ignored, border->cell[1]))
            continue;
        for (int c = 0; c < 3; c++)
            steps[c][count] = (float)inwards * border->tint[c];
        if (inwards)
            count++;
        else
            others[other_count++] = border;
    }
    for (int c = 0; c < 3; c++)
        usual[c] = sk_quantile(steps[c], count, 0.5F);
    float square = product(usual, usual);
    if (count == 0 || square < 3 * LEAST_SHADING * LEAST_SHADING)
        return 0;
    for (int i = 0; i < count; i++)
        shown += product(usual, (float[]){steps[0][i], steps[1][i], steps[2][i]}) > square / 3;
    for (int i = 0; i < other_count; i++)
        strays += fabsf(product(usual, others[i]->tint)) > square * 2 / 3;
    return (float)shown / (float)count - (float)strays / (float)MAX(other_count, 1) / 2;
}

/* The share of a diagonal along which a line runs. */
static float line_along(const SkSurvey *survey, SkCells cells, int diagonal)
{
    SkRules rules = sk_rules_of_size(survey->size);
    float elsewhere[2 * SK_CELLS];
    int count = 0, shown = 0;

    SK_FOR_EACH_CELL (cell, sk_cells_without(sk_rules_cells(&rules), cells))
        for (int corner = diagonal; corner < SK_CORNERS; corner += 2)
            elsewhere[count++] = survey->spoke[cell][corner];
    float least = MAX(LEAST_SPOKE, 2 * sk_quantile(elsewhere, count, 0.6F));
    SK_FOR_EACH_CELL (cell, cells)
        for (int corner = diagonal; corner < SK_CORNERS; corner += 2)
            shown += survey->spoke[cell][corner] > least;
    return (float)shown / (float)(2 * survey->size);
}

static SkSight sight_of(float share)
{
    return share > PARTLY && share < MOSTLY ? SK_SIGHT_FAINT : SK_SIGHT_CLEAR;
}

SkSight sk_find_extra_units(const SkSurvey *survey, SkRules *rules)
{
    SkRules all = sk_rules_of_size(survey->size);
    SkCells windows = {0}, diagonals[2];
    float shown[2];

    all.diagonals = true;
    all.windows = survey->size == SK_SIZE;
    for (int window = 0; window < 4; window++)
        windows = sk_cells_union(windows, sk_rules_window_cells(&all, window));
    for (int i = 0; i < 2; i++)
        diagonals[i] = sk_rules_diagonal_cells(&all, i);

    float shaded = shading_of(survey, windows, (SkCells){0});
    rules->windows = shaded > PARTLY;
    for (int i = 0; i < 2; i++) {
        SkCells ignored = sk_cells_union(sk_cells_without(diagonals[!i], diagonals[i]),
                                         rules->windows ? windows : (SkCells){0});
        shown[i] =
            fmaxf(shading_of(survey, diagonals[i], ignored), line_along(survey, diagonals[i], i));
    }
    float both = (shown[0] + shown[1]) / 2;
    rules->diagonals = both > PARTLY && MIN(shown[0], shown[1]) > 0.5F;
    if (!rules->diagonals && MAX(shown[0], shown[1]) > 0.95F)
        return SK_SIGHT_DOUBTFUL; /* one diagonal alone is a rule that cannot be checked */
    return MAX(sight_of(shaded), sight_of(rules->diagonals ? both : 0));
}
