#include "picture/rules/cages.h"

#include "picture/read/sums.h"
#include "picture/rules/areas.h"

#define LEAST_OUTLINE 0.035F
#define LEAST_TINT 0.04F
#define ONE_SIDE 0.25F /* of the usual wall's strength */
#define NEVER 0.001F
#define SURE_SUMS 0.95F
#define LIKELY_SUMS 0.02F

/* A border's strength is 1 for the usual wall of a cage. */
typedef struct {
    float open; /* below this, a border is no wall even between two sums */
    float strength[SK_MOST_BORDERS];
    float side[SK_MOST_BORDERS][2]; /* the same, as each of the two cells shows it */
    SkCells summed;                 /* the cells that show a sum */
} Walls;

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

static bool find_outlines(const SkSurvey *survey, Walls *walls)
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
    walls->open = ONE_SIDE;
    for (int i = 0; i < survey->count; i++) {
        walls->strength[i] = (walls->strength[i] - bare) / usual;
        for (int side = 0; side < 2; side++)
            walls->side[i][side] = (walls->side[i][side] - bare) / usual;
    }
    return true;
}

static bool find_tints(const SkSurvey *survey, Walls *walls)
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

typedef struct {
    SkCells summed;
    float open, wall; /* between these strengths, a border is a wall if it parts two sums */
} Limits;

static bool is_one_cage(SkCells a, SkCells b, float strength, const void *data)
{
    const Limits *limits = data;
    bool two_sums = sk_cells_any(sk_cells_common(a, limits->summed)) &&
                    sk_cells_any(sk_cells_common(b, limits->summed));

    return strength < (two_sums ? limits->open : limits->wall);
}

/* Cells that are in no cage have walls only on their neighbours' side. */
static bool is_outlined(const SkSurvey *survey, const Walls *walls, SkCells area)
{
    int balance = 0;

    for (int i = 0; i < survey->count; i++) {
        const int *cell = survey->borders[i].cell;
        int inside = sk_cells_has(&area, cell[1]);
        if (sk_cells_has(&area, cell[0]) != inside)
            balance += walls->side[i][inside] > ONE_SIDE ? 1 : -1;
    }
    return balance >= 0;
}

/* The likeliest sum that so many different digits can have. Returns its chance. */
static float read_sum(const SkSumGuess *guesses, SkCells cage, int size, int *sum)
{
    int count = sk_cells_count(&cage), least = count * (count + 1) / 2;
    float best = -1, chance = 0;

    SK_FOR_EACH_CELL (cell, cage) {
        /* Elsewhere than in the first cell, it is more likely a note. */
        float trust = cell == sk_cells_first(cage) ? 1 : 0.1F;
        for (int value = least; value <= least + count * (size - count); value++) {
            if (trust * guesses[cell].chance[value] > best) {
                chance = guesses[cell].chance[value];
                best = trust * chance;
                *sum = value;
            }
        }
    }
    return chance;
}

/* What came of taking some walls for those of cages. */
typedef struct {
    SkRules rules;
    int areas, summed; /* how many could be cages, and how many of those show a sum */
    int total, covered;
    int flaws;
    float chance; /* that every sum is read rightly */
} Cages;

static Cages gather(const SkSurvey *survey, const Walls *walls, const SkSumGuess *guesses,
                    const SkRules *rules, float wall)
{
    Cages cages = {.rules = *rules, .chance = 1};
    Limits limits = {walls->summed, walls->open, wall};
    SkAreas areas = sk_areas_new(survey, walls->strength, is_one_cage, &limits);
    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules)) {
        SkCells area = areas.of[cell];
        int count = sk_cells_count(&area), sum = 0;
        SkCells sums = sk_cells_common(area, limits.summed);
        bool has_sum = sk_cells_any(sums);
        if (cell != sk_cells_first(area) || !(has_sum || is_outlined(survey, walls, area)))
            continue;
        if (count > survey->size) {
            cages.flaws++;
            continue;
        }
        float chance = read_sum(guesses, area, survey->size, &sum);
        cages.chance *= chance;
        cages.flaws += sk_cells_count(&sums) > 1;
        sk_rules_add_cage(&cages.rules, area, sum);
        cages.areas++;
        cages.summed += has_sum;
        cages.total += sum;
        cages.covered += count;
    }
    return cages;
}

/* Where cages fill the grid, their sums must add up to its total, which no one misreading lets
 * them do. Elsewhere each must be beyond doubt. */
static SkSight sight_of(const Cages *cages, int size)
{
    bool believed = cages->covered < size * size ? cages->chance > SURE_SUMS
                                                 : cages->chance > LIKELY_SUMS &&
                                                       2 * cages->total == size * size * (size + 1);

    return believed && cages->flaws == 0 ? SK_SIGHT_FAINT : SK_SIGHT_DOUBTFUL;
}

/* A sum stands in a corner of its cage, and may hide a part of the two walls there. What looks like
 * one where there are no walls is the inner bend of an outline, or a note. */
static void place_sums(const SkSurvey *survey, const SkSumGuess *guesses, Walls *walls)
{
    SkCells cornered = {0};

    walls->summed = (SkCells){0};
    for (int i = 0; i < survey->count; i++)
        if (walls->strength[i] >= walls->open)
            sk_cells_add(&cornered, survey->borders[i].cell[1]);
    for (int cell = 0; cell < SK_CELLS; cell++)
        if (sk_guess_sum(&guesses[cell]) > 0 &&
            (cell < SK_SIZE || cell % SK_SIZE == 0 || sk_cells_has(&cornered, cell)))
            sk_cells_add(&walls->summed, cell);
    for (int i = 0; i < survey->count; i++) {
        int cell = survey->borders[i].cell[1];
        if (sk_cells_has(&walls->summed, cell) && guesses[cell].chance[0] < NEVER)
            walls->strength[i] = MAX(walls->strength[i], walls->open);
    }
}

static Cages best_cages(const SkSurvey *survey, Walls *walls, const SkSumGuess *guesses,
                        const SkRules *rules)
{
    static const float thresholds[] = {0.45F, 0.3F, 0.8F};

    place_sums(survey, guesses, walls);
    Cages best = gather(survey, walls, guesses, rules, 0.6F);

    for (size_t i = 0;
         i < G_N_ELEMENTS(thresholds) && sight_of(&best, survey->size) == SK_SIGHT_DOUBTFUL; i++) {
        Cages other = gather(survey, walls, guesses, rules, thresholds[i]);
        if (sight_of(&other, survey->size) != SK_SIGHT_DOUBTFUL)
            best = other;
    }
    return best;
}

SkSight sk_find_cages(const SkSurvey *survey, const SkImage *sheet, SkRules *rules, int *sums)
{
    Walls outlines, tints;
    bool outlined = find_outlines(survey, &outlines), tinted = find_tints(survey, &tints);
    g_autofree SkSumGuess *guesses = g_new0(SkSumGuess, SK_CELLS);
    Cages cages = {0}, by_tint = {0};

    if (outlined || tinted)
        sk_sums_read(sheet, sk_rules_cells(rules), guesses);
    if (outlined)
        cages = best_cages(survey, &outlines, guesses, rules);
    if (tinted)
        by_tint = best_cages(survey, &tints, guesses, rules);
    /* Tints are often something else, so they count only with their sums. */
    if (by_tint.summed > cages.summed && 3 * by_tint.summed > 2 * by_tint.areas)
        cages = by_tint;

    bool killer = cages.summed >= survey->size / 2 && 2 * cages.summed > cages.areas;
    bool unreadable = cages.areas > survey->size &&
                      3 * cages.covered > 2 * survey->size * survey->size &&
                      2 * cages.covered > 3 * cages.areas;
    *sums = killer ? cages.summed : 0;
    if (!killer && !unreadable)
        return SK_SIGHT_CLEAR;
    *rules = cages.rules;
    return killer ? sight_of(&cages, survey->size) : SK_SIGHT_DOUBTFUL;
}
