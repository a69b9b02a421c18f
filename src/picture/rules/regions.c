#include "picture/rules/regions.h"

#include "picture/rules/areas.h"

/* How much stronger than the other borders those of regions are, at least. */
#define HEAVIER 1.15F
#define MUCH_HEAVIER 1.6F
/* Added to each strength, so that noise makes no great ratio. */
#define LEAST_WEIGHT 0.05F
#define LEAST_CONTRAST 0.015F

/* How well some regions explain the borders' strengths. */
typedef struct {
    SkRules rules;
    float ratio;   /* of the usual strength between regions to that within them */
    float misfits; /* the share of borders that are more like the other sort */
} Layout;

static Layout layout_of(const SkSurvey *survey, const float *strengths, SkRules rules)
{
    float sorts[2][SK_MOST_BORDERS];
    int counts[2] = {0}, misfits = 0;

    for (int i = 0; i < survey->count; i++) {
        const int *cell = survey->borders[i].cell;
        int wall = sk_rules_region_of(&rules, cell[0]) != sk_rules_region_of(&rules, cell[1]);
        sorts[wall][counts[wall]++] = strengths[i];
    }
    float open = sk_quantile(sorts[0], counts[0], 0.5F);
    float wall = sk_quantile(sorts[1], counts[1], 0.5F);
    if (open <= 0 || wall < HEAVIER * open)
        return (Layout){rules, 1, 1};

    /* The best threshold, since tints differ from each other by unlike amounts. */
    misfits = survey->count;
    for (int at = 0; at < counts[1]; at++) {
        int wrong = 0;
        for (int sort = 0; sort < 2; sort++)
            for (int i = 0; i < counts[sort]; i++)
                wrong += (sorts[sort][i] >= sorts[1][at]) != sort;
        misfits = MIN(misfits, wrong);
    }
    return (Layout){rules, wall / open, (float)misfits / (float)survey->count};
}

static Layout best_boxes(const SkSurvey *survey, const float *strengths)
{
    SkRules rules = sk_rules_of_size(survey->size);
    Layout wide = layout_of(survey, strengths, rules);

    rules.tall_boxes = true;
    if (sk_rules_find_fault(&rules).kind != SK_RULES_SOUND)
        return wide;
    Layout tall = layout_of(survey, strengths, rules);
    return tall.misfits < wide.misfits ? tall : wide;
}

static bool fits_in_region(SkCells a, SkCells b, float strength, const void *size)
{
    return sk_cells_count(&a) + sk_cells_count(&b) <= *(const int *)size;
}

static Layout best_regions(const SkSurvey *survey, const float *strengths)
{
    SkAreas areas = sk_areas_new(survey, strengths, fits_in_region, &survey->size);
    SkRules rules = sk_rules_of_size(survey->size);
    uint8_t labels[SK_CELLS] = {0};
    int parted[2] = {0};

    /* Ruled paper and a shaken camera make all the lines that run one way heavier. */
    for (const SkBorder *border = survey->borders; border < survey->borders + survey->count;
         border++)
        parted[border->cell[1] - border->cell[0] == 1] += sk_areas_part(&areas, border);
    if (parted[0] == 0 || parted[1] == 0)
        return (Layout){rules, 1, 1};
    SK_FOR_EACH_CELL (cell, sk_rules_cells(&rules))
        labels[cell] = (uint8_t)(sk_cells_first(areas.of[cell]) + 1);
    sk_rules_set_regions(&rules, labels);
    return layout_of(survey, strengths, rules);
}

static bool is_sound(const Layout *layout)
{
    return sk_rules_find_fault(&layout->rules).kind == SK_RULES_SOUND;
}

/* Noise hardly ever cuts a grid into regions of the right size, so a few misfits do no harm. */
static bool is_convincing(const Layout *layout)
{
    return is_sound(layout) && layout->misfits < 0.07F;
}

static SkSight adopt(const Layout *layout, SkRules *rules)
{
    *rules = layout->rules;
    return layout->misfits < 0.025F ? SK_SIGHT_CLEAR : SK_SIGHT_FAINT;
}

SkSight sk_find_regions(const SkSurvey *survey, SkRules *rules)
{
    float weights[SK_MOST_BORDERS], contrasts[SK_MOST_BORDERS];

    for (int i = 0; i < survey->count; i++) {
        weights[i] = survey->borders[i].weight + LEAST_WEIGHT;
        contrasts[i] = sk_border_contrast(&survey->borders[i]) + LEAST_CONTRAST;
    }
    Layout boxes = best_boxes(survey, weights), lined = best_regions(survey, weights);
    if (is_convincing(&lined) && lined.misfits < boxes.misfits)
        return adopt(&lined, rules);
    if (is_convincing(&boxes))
        return adopt(&boxes, rules);

    Layout tinted = best_regions(survey, contrasts);
    if (is_convincing(&tinted) && tinted.ratio > MUCH_HEAVIER)
        return adopt(&tinted, rules);

    /* Heavy lines that are no boxes, and yet make no regions; or a size that has no boxes. */
    bool irregular = lined.ratio > MUCH_HEAVIER && lined.misfits < 0.1F && boxes.misfits > 0.2F;
    if (irregular || !is_sound(&boxes)) {
        *rules = (tinted.misfits < lined.misfits && !irregular ? tinted : lined).rules;
        return SK_SIGHT_DOUBTFUL;
    }
    *rules = boxes.misfits < 0.2F ? boxes.rules : sk_rules_of_size(survey->size);
    return SK_SIGHT_FAINT;
}
