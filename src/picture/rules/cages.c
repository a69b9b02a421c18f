#include "picture/rules/cages.h"

#include "picture/rules/areas.h"
#include "picture/rules/total.h"
#include "picture/rules/walls.h"

#define NEVER 0.001F
#define POSSIBLE 0.1F
#define LIKELY 0.8F
#define BELIEVED 0.95

/* All that tells where one cage ends and the next begins. */
typedef struct {
    const SkSurvey *survey;
    const SkSumGuess *guesses;
    SkWalls walls;
    SkCells summed, surely_summed;
    float wall; /* from this strength on, a border is one even with no sum behind it */
} Signs;

/* What came of following them. */
typedef struct {
    SkRules rules;
    int summed, covered; /* how many cages show a sum, and how many cells are in one */
    SkSight sight;
} Cages;

/* A sum stands in a corner of its cage, and may hide a part of the two walls there. What looks like
 * one where there are no walls is the inner bend of an outline, or a note. */
static void place_sums(Signs *signs)
{
    const SkSurvey *survey = signs->survey;
    SkWalls *walls = &signs->walls;
    SkCells cornered = {0};

    for (int i = 0; i < survey->count; i++)
        if (walls->strength[i] >= walls->open)
            sk_cells_add(&cornered, survey->borders[i].cell[1]);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (sk_guess_sum(&signs->guesses[cell]) == 0 ||
            (cell >= SK_SIZE && cell % SK_SIZE > 0 && !sk_cells_has(&cornered, cell)))
            continue;
        sk_cells_add(&signs->summed, cell);
        if (signs->guesses[cell].chance[0] < NEVER)
            sk_cells_add(&signs->surely_summed, cell);
    }
    for (int i = 0; i < survey->count; i++)
        if (sk_cells_has(&signs->surely_summed, survey->borders[i].cell[1]))
            walls->strength[i] = MAX(walls->strength[i], walls->open);
}

static bool each_has(SkCells a, SkCells b, SkCells cells)
{
    return sk_cells_any(sk_cells_common(a, cells)) && sk_cells_any(sk_cells_common(b, cells));
}

static bool is_one_cage(SkCells a, SkCells b, float strength, const void *data)
{
    const Signs *signs = data;

    return !each_has(a, b, signs->surely_summed) &&
           strength < (each_has(a, b, signs->summed) ? signs->walls.open : signs->wall);
}

/* The chances of those sums that so many different digits can have. */
static SkSumGuess guess_for(const Signs *signs, SkCells cage)
{
    int count = sk_cells_count(&cage), least = count * (count + 1) / 2;
    SkCells summed = sk_cells_common(cage, signs->summed);
    const SkSumGuess *read = &signs->guesses[sk_cells_first(sk_cells_any(summed) ? summed : cage)];
    SkSumGuess guess = {0};

    for (int sum = least; sum <= least + count * (signs->survey->size - count); sum++)
        guess.chance[sum] = read->chance[sum] + G_MINFLOAT;
    return guess;
}

/* Whether two sums part cells between which no wall was seen. */
static bool lacks_wall(const Signs *signs, const SkAreas *areas)
{
    for (int i = 0; i < signs->survey->count; i++)
        if (signs->walls.strength[i] < signs->walls.open &&
            sk_areas_part(areas, &signs->survey->borders[i]))
            return true;
    return false;
}

/* The total may choose between two readings of a sum. It must not make one up, nor one that hides
 * a wall. */
static bool is_made_up(const Signs *signs, const SkRules *rules, const SkSumGuess *guesses)
{
    for (int i = 0; i < signs->survey->count; i++) {
        const int *cell = signs->survey->borders[i].cell;
        for (int side = 0; side < 2; side++) {
            int cage = rules->cage[cell[side]];
            bool hidden =
                cage == rules->cage[cell[!side]] && signs->walls.strength[i] >= signs->walls.open;
            if (cage && guesses[cage - 1].chance[sk_rules_cage_sum(rules, cage)] <
                            (hidden ? LIKELY : POSSIBLE))
                return true;
        }
    }
    return false;
}

static Cages gather(const Signs *signs, const SkRules *rules)
{
    SkAreas areas = sk_areas_new(signs->survey, signs->walls.strength, is_one_cage, signs);
    Cages cages = {.rules = *rules};
    SkSumGuess guesses[SK_CELLS];
    int size = sk_rules_size(rules);
    bool flawed = lacks_wall(signs, &areas);
    double chance = 1;

    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules)) {
        SkCells area = areas.of[cell], summed = sk_cells_common(area, signs->summed);
        if (cell != sk_cells_first(area) ||
            !(sk_cells_any(summed) || sk_walls_enclose(signs->survey, &signs->walls, area)))
            continue;
        flawed = flawed || sk_cells_count(&summed) > 1 || sk_cells_count(&area) > size;
        if (sk_cells_count(&area) > size)
            continue;
        SkSumGuess guess = guesses[cages.rules.cage_count] = guess_for(signs, area);
        chance *= guess.chance[sk_guess_sum(&guess)];
        sk_rules_add_cage(&cages.rules, area, sk_guess_sum(&guess));
        cages.summed += sk_cells_any(summed);
        cages.covered += sk_cells_count(&area);
    }
    if (cages.covered == size * size)
        chance = sk_settle_sums(guesses, cages.rules.cage_count, size * size * (size + 1) / 2,
                                cages.rules.sum);
    flawed = flawed || is_made_up(signs, &cages.rules, guesses);
    cages.sight = chance > BELIEVED && !flawed ? SK_SIGHT_FAINT : SK_SIGHT_DOUBTFUL;
    return cages;
}

static Cages best_cages(Signs *signs, const SkRules *rules)
{
    static const float walls[] = {0.6F, 0.45F, 0.3F, 0.8F};
    Cages first = {0};

    place_sums(signs);
    for (size_t i = 0; i < G_N_ELEMENTS(walls); i++) {
        signs->wall = walls[i];
        Cages cages = gather(signs, rules);
        if (cages.sight != SK_SIGHT_DOUBTFUL)
            return cages;
        first = i == 0 ? cages : first;
    }
    return first;
}

SkSight sk_find_cages(const SkSurvey *survey, const SkImage *sheet, SkRules *rules, int *sums)
{
    g_autofree SkSumGuess *guesses = g_new0(SkSumGuess, SK_CELLS);
    Signs outlines = {.survey = survey, .guesses = guesses}, tints = outlines;
    bool outlined = sk_walls_from_outlines(survey, &outlines.walls);
    bool tinted = sk_walls_from_tints(survey, &tints.walls);

    if (outlined || tinted)
        sk_sums_read(sheet, sk_rules_cells(rules), guesses);
    Cages cages = outlined ? best_cages(&outlines, rules) : (Cages){0};
    Cages by_tint = tinted ? best_cages(&tints, rules) : (Cages){0};
    /* Tints are often something else, so they count only with their sums. */
    if (by_tint.summed > cages.summed && 3 * by_tint.summed > 2 * by_tint.rules.cage_count)
        cages = by_tint;

    int size = survey->size, count = cages.rules.cage_count;
    bool killer = cages.summed >= size / 2 && 2 * cages.summed > count;
    bool unreadable = 2 * count > 3 * size && 3 * cages.covered > 2 * size * size &&
                      2 * cages.covered > 3 * count;
    *sums = killer ? cages.summed : 0;
    if (!killer && !unreadable)
        return SK_SIGHT_CLEAR;
    *rules = cages.rules;
    return killer ? cages.sight : SK_SIGHT_DOUBTFUL;
}
