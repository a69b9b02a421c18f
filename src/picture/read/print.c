/* The network sees one cell at a time, and a neat hand can fool it. But a page's printed digits
 * all share one ink, one size and one place in the cell, and those of one value are copies of each
 * other. So each cell is also compared with those that seem printed, and with the rest. */
#include "picture/read/print.h"

#include "picture/read/likeness.h"

#include <math.h>

enum {
    TRAITS = 6,
    ROUNDS = 3,
    LEAST_EXAMPLES = 6,
};

/* Evidence is a natural logarithm of odds. */
#define MOST_FROM_NETWORK 7
#define SURE 3.0F
#define MOST_FROM_TRAIT 4
#define MOST_FROM_COPY 6

/* How much each trait varies in even the cleanest print. */
static const float least_spread[TRAITS] = {0.05F, 0.03F, 0.08F, 1.2F, 1.5F, 1.5F};
#define SYMMETRIC 0.85F /* of the clues have one opposite */
#define LEAST_COPY_SPREAD 0.3F
#define HAND_SPREAD 1.3F /* times as much, at least */

static float trait_of(const SkStyle *style, int trait)
{
    float red = style->ink[0] / (style->ground[0] + 1),
          blue = style->ink[2] / (style->ground[2] + 1);
    float traits[TRAITS] = {
        sk_style_darkness(style),
        blue - red,
        logf(style->stroke + 1),
        style->height,
        style->x,
        style->y,
    };

    return traits[trait];
}

typedef struct {
    float middle, spread; /* no spread if there are too few examples */
} Range;

/* Of the values, one for each cell, of the printed digits or of the others. NAN is unknown. */
static Range range_of(const float *all, const SkGrid *printed, bool print, float least)
{
    float values[SK_CELLS];
    int count = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        if (!isnan(all[cell]) && (printed->cell[cell] != 0) == print)
            values[count++] = all[cell];
    if (count < LEAST_EXAMPLES)
        return (Range){0};
    float middle = sk_median(values, count);
    for (int i = 0; i < count; i++)
        values[i] = fabsf(values[i] - middle);
    return (Range){middle, fmaxf(1.5F * sk_median(values, count), least)};
}

/* Student's distribution, whose long tails forgive a smudge or a crease. */
static float likelihood(Range range, float value)
{
    float distance = (value - range.middle) / range.spread;

    return -logf(range.spread) - 2.5F * logf(1 + distance * distance / 4);
}

static float evidence_from(float value, Range print, Range hand, float most)
{
    float odds = likelihood(print, value) - likelihood(hand, value);

    return CLAMP(odds, -most, most);
}

static void weigh_trait(const SkDigits *digits, const SkGrid *printed, int trait, float *evidence)
{
    float values[SK_CELLS];

    for (int cell = 0; cell < SK_CELLS; cell++)
        values[cell] = digits->grid.cell[cell] ? trait_of(&digits->styles[cell], trait) : NAN;
    Range print = range_of(values, printed, true, least_spread[trait]);
    Range hand = range_of(values, printed, false, HAND_SPREAD * least_spread[trait]);
    if (print.spread == 0)
        return;
    if (hand.spread == 0)
        hand = (Range){print.middle, 3 * print.spread};
    for (int cell = 0; cell < SK_CELLS; cell++)
        if (!isnan(values[cell]))
            evidence[cell] += evidence_from(values[cell], print, hand, MOST_FROM_TRAIT);
}

/* How like the cell is to the nearest printed digit of its value; 0 if there is none. */
static float best_copy(const SkLikeness *likeness, const SkGrid *printed, int cell)
{
    float best = 0;

    for (int other = 0; other < SK_CELLS; other++)
        if (printed->cell[other])
            best = MAX(best, likeness->between[cell][other]);
    return best;
}

/* A crease spoils a copy too, so this only counts on a page that has handwriting. */
static void weigh_copies(const SkLikeness *likeness, const SkGrid *printed, float *evidence)
{
    float flaws[SK_CELLS];

    for (int cell = 0; cell < SK_CELLS; cell++) {
        float best = best_copy(likeness, printed, cell);
        flaws[cell] = best > 0 ? logf(1.005F - best) : NAN;
    }
    Range print = range_of(flaws, printed, true, LEAST_COPY_SPREAD);
    Range hand = range_of(flaws, printed, false, LEAST_COPY_SPREAD);
    if (print.spread == 0 || hand.spread == 0 || hand.middle <= print.middle)
        return;
    for (int cell = 0; cell < SK_CELLS; cell++)
        if (!isnan(flaws[cell]))
            evidence[cell] += evidence_from(CLAMP(flaws[cell], print.middle, hand.middle), print,
                                            hand, MOST_FROM_COPY);
}

/* Most puzzles have the same pattern of clues upside down. Where this one does, opposite cells
 * speak for each other. */
static void weigh_symmetry(const SkDigits *digits, const SkGrid *printed, float *evidence)
{
    float opposite[SK_CELLS] = {0};
    int paired = 0, last = (digits->mesh.size - 1) * (SK_SIZE + 1);

    SK_FOR_EACH_CELL (cell, sk_digits_cells(digits)) {
        int other = last - cell;
        paired += printed->cell[cell] && printed->cell[other];
        opposite[cell] = digits->grid.cell[other] ? evidence[other] : -MOST_FROM_TRAIT;
    }
    if (paired < LEAST_EXAMPLES || (float)paired < SYMMETRIC * (float)sk_grid_count_filled(printed))
        return;
    for (int cell = 0; cell < SK_CELLS; cell++)
        evidence[cell] += CLAMP(opposite[cell], -MOST_FROM_TRAIT, MOST_FROM_TRAIT);
}

static float network_evidence(const SkGuess *guess)
{
    float odds =
        logf((guess->mark[SK_MARK_PRINTED] + 1e-9F) / (guess->mark[SK_MARK_HANDWRITTEN] + 1e-9F));

    return CLAMP(odds, -MOST_FROM_NETWORK, MOST_FROM_NETWORK);
}

/* Of the digits that the network is sure of, the best copies: as many as any puzzle has. */
static SkGrid surely_printed(const SkDigits *digits, const SkLikeness *likeness)
{
    SkGrid sure = {0}, best = {0};
    float copies[SK_CELLS];

    for (int cell = 0; cell < SK_CELLS; cell++)
        if (network_evidence(&digits->guesses[cell]) > SURE)
            sure.cell[cell] = digits->grid.cell[cell];
    for (int cell = 0; cell < SK_CELLS; cell++)
        copies[cell] = sure.cell[cell] ? best_copy(likeness, &sure, cell) : 0;
    for (int cell = 0; cell < SK_CELLS; cell++) {
        int better = 0;
        for (int other = 0; other < SK_CELLS; other++)
            better += copies[other] > copies[cell];
        best.cell[cell] = better < digits->mesh.size * digits->mesh.size * SK_LEAST_CLUES / SK_CELLS
                              ? sure.cell[cell]
                              : 0;
    }
    return best;
}

SkGrid sk_printed_digits(const SkDigits *digits)
{
    g_autofree SkLikeness *likeness = sk_likeness_new(digits);
    SkGrid printed = surely_printed(digits, likeness);

    for (int round = 0; round < ROUNDS; round++) {
        float evidence[SK_CELLS];
        for (int cell = 0; cell < SK_CELLS; cell++)
            evidence[cell] = network_evidence(&digits->guesses[cell]);
        for (int trait = 0; trait < TRAITS; trait++)
            weigh_trait(digits, &printed, trait, evidence);
        weigh_copies(likeness, &printed, evidence);
        weigh_symmetry(digits, &printed, evidence);
        for (int cell = 0; cell < SK_CELLS; cell++)
            printed.cell[cell] = evidence[cell] > 0 ? digits->grid.cell[cell] : 0;
    }
    return printed;
}
