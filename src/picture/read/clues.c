/* On paper the clues are what is printed. A screen prints everything, and sets the clues apart
 * by their ink, their weight or their ground. Highlights use the same means, so a set of cells is
 * believed only if it makes a proper puzzle. */
#include "picture/read/clues.h"

#include "core/solver.h"
#include "core/validator.h"
#include "picture/read/print.h"

#include <math.h>

#define SAME_INK 22
#define SAME_GROUND 4

enum {
    SOLVER_STEPS = 20000,
};

typedef struct {
    const SkGrid *grid;
    const SkStyle *styles;
    const SkRules *rules;
    bool sound;
} Page;

typedef bool (*Alike)(const SkStyle *a, const SkStyle *b);

/* No proper puzzle has fewer. */
static int least_clues(const SkRules *rules)
{
    static const int with_boxes[SK_SIZE + 1] = {[4] = 4, [6] = 8, [8] = 14, [9] = SK_LEAST_CLUES};
    int size = sk_rules_size(rules);

    if (rules->cage_count)
        return 1;
    return rules->jigsaw || rules->diagonals || rules->windows ? size - 1
                                                               : MAX(with_boxes[size], 1);
}

static bool is_puzzle(const Page *page, const SkGrid *clues)
{
    SkBudget budget = {.steps = SOLVER_STEPS};
    SkGrid solution;

    if (!page->sound || sk_grid_count_filled(clues) < least_clues(page->rules))
        return false;
    return sk_count_solutions(clues, page->rules, &budget, &solution) == SK_SOLUTIONS_ONE;
}

/* How far two colours differ in anything but lightness. */
static float tint_between(const float a[3], const float b[3])
{
    float shift = sk_lightness(a) - sk_lightness(b), total = 0;

    for (int c = 0; c < 3; c++)
        total += (a[c] - b[c] - shift) * (a[c] - b[c] - shift);
    return sqrtf(total);
}

/* Lightness counts for less, since a thin stroke never reaches its ink's. */
static bool same_ink(const SkStyle *a, const SkStyle *b)
{
    return tint_between(a->ink, b->ink) +
               0.7F * fabsf(sk_lightness(a->ink) - sk_lightness(b->ink)) <
           SAME_INK;
}

static bool same_tint(const SkStyle *a, const SkStyle *b)
{
    return tint_between(a->ink, b->ink) < SAME_INK;
}

static bool same_ground(const SkStyle *a, const SkStyle *b)
{
    return tint_between(a->ground, b->ground) +
               fabsf(sk_lightness(a->ground) - sk_lightness(b->ground)) <
           SAME_GROUND;
}

/* Moves out of `rest` its first digit, and all that a chain of likenesses joins to it. */
static SkGrid take_group(const Page *page, SkGrid *rest, Alike alike)
{
    int members[SK_CELLS], count = 0;
    SkGrid group = {0};

    for (int next = -1; next < count; next++) {
        for (int cell = 0; cell < SK_CELLS; cell++) {
            if (rest->cell[cell] &&
                (next < 0 ? count == 0
                          : alike(&page->styles[members[next]], &page->styles[cell]))) {
                group.cell[cell] = rest->cell[cell];
                rest->cell[cell] = 0;
                members[count++] = cell;
            }
        }
    }
    return group;
}

static SkGrid joined(SkGrid grid, const SkGrid *more)
{
    for (int cell = 0; cell < SK_CELLS; cell++)
        grid.cell[cell] |= more->cell[cell];
    return grid;
}

static float plainness(const SkStyle *style)
{
    static const float grey[3] = {0};

    return -tint_between(style->ink, grey);
}

/* Scaled so that bold differs from regular about as much as one ink does from another. */
static float boldness(const SkStyle *style)
{
    return 90 * logf(style->stroke + 0.01F);
}

/* Clues tend to be the plainer in colour, the stronger, the bolder, and on the greyer ground. */
static float emphasis(const Page *page, const SkGrid *group)
{
    float total = 0;

    for (int cell = 0; cell < SK_CELLS; cell++) {
        const SkStyle *style = &page->styles[cell];
        float ground = sk_lightness(style->ground);
        if (group->cell[cell])
            total += fabsf(sk_lightness(style->ink) - ground) + plainness(style) + boldness(style) -
                     1.5F * fabsf(ground - 128);
    }
    return total / (float)sk_grid_count_filled(group);
}

/* Apps light up every cell with the chosen digit, which hides whether it is a clue. */
static SkGrid find_highlighted(const Page *page, SkGrid rest, Alike alike)
{
    while (sk_grid_count_filled(&rest) > 0) {
        SkGrid group = take_group(page, &rest, alike);
        unsigned digits = 0;
        for (int cell = 0; cell < SK_CELLS; cell++)
            digits |= sk_digit_bit(group.cell[cell]);
        if (sk_count_bits(digits) == 1 && sk_grid_count_filled(&group) > 1)
            return group;
    }
    return (SkGrid){0};
}

/* Narrows `clues` to the group of like cells that is most like a puzzle's. */
static void keep_group(const Page *page, SkGrid *clues, Alike alike)
{
    SkGrid rest = *clues, highlighted = find_highlighted(page, rest, alike);
    float best = -G_MAXFLOAT;

    while (sk_grid_count_filled(&rest) > 0) {
        SkGrid group = take_group(page, &rest, alike), with = joined(group, &highlighted);
        float strength = emphasis(page, &group);
        if (strength > best && (is_puzzle(page, &with) || is_puzzle(page, &group))) {
            best = strength;
            *clues = is_puzzle(page, &with) ? with : group;
        }
    }
}

/* Narrows `clues` to those with much of a trait, if they stand well apart from the rest. This
 * finds a difference that is too slight, or too blurred, to break a chain of likenesses. */
static void keep_most(const Page *page, SkGrid *clues, float (*trait)(const SkStyle *))
{
    float values[SK_CELLS], sum = 0, squares = 0, lower = 0, best = 0, border = 0, gap = 0;
    int count = 0, least = least_clues(page->rules);

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (clues->cell[cell]) {
            float value = values[count++] = trait(&page->styles[cell]);
            sum += value;
            squares += value * value;
        }
    }
    if (count <= least)
        return;
    sk_median(values, count);
    for (int low = 1; low <= count - least; low++) { /* Otsu's method */
        lower += values[low - 1];
        float apart = (sum - lower) / (float)(count - low) - lower / (float)low;
        float explained = apart * apart * (float)(low * (count - low)) / (float)count;
        if (explained > best) {
            best = explained;
            border = (values[low - 1] + values[low]) / 2;
            gap = apart;
        }
    }
    float variance = (squares - sum * sum / (float)count - best) / (float)count;
    SkGrid group = *clues;
    for (int cell = 0; cell < SK_CELLS; cell++)
        if (trait(&page->styles[cell]) < border)
            group.cell[cell] = 0;
    if (gap > SAME_INK && gap * gap > 16 * variance && is_puzzle(page, &group))
        *clues = group;
}

/* How many cells that are no clues have the same ground as some of the group. */
static int count_sharers(const Page *page, const SkGrid *clues, const SkGrid *group)
{
    int count = 0;

    SK_FOR_EACH_CELL (other, sk_rules_cells(page->rules)) {
        bool shared = false;
        for (int cell = 0; cell < SK_CELLS && !clues->cell[other] && !shared; cell++)
            shared = group->cell[cell] && same_ground(&page->styles[cell], &page->styles[other]);
        count += shared;
    }
    return count;
}

/* Narrows `clues` to those on grounds of their own. That marks them even before any entry. */
static bool keep_shaded(const Page *page, SkGrid *clues)
{
    SkGrid rest = *clues, shaded = {0};
    /* More than this is the plain ground, around a highlight. */
    int most = 2 * sk_rules_cell_count(page->rules) / 3;

    while (sk_grid_count_filled(&rest) > 0) {
        SkGrid group = take_group(page, &rest, same_ground);
        if (count_sharers(page, clues, &group) == 0)
            shaded = joined(shaded, &group);
    }
    if (sk_grid_count_filled(&shaded) > most || !is_puzzle(page, &shaded))
        keep_group(page, &shaded, same_ground);
    if (sk_grid_count_filled(&shaded) > most || !is_puzzle(page, &shaded))
        return false;
    *clues = shaded;
    return true;
}

static SkGrid clues_on_screen(const Page *page)
{
    SkGrid clues = *page->grid;

    keep_group(page, &clues, same_ink);
    keep_most(page, &clues, plainness);
    keep_most(page, &clues, boldness);
    /* A few cells in another ink may be errors in red, and not the only entries. */
    int entries = sk_grid_count_filled(page->grid) - sk_grid_count_filled(&clues);
    bool shaded = entries < 8 && keep_shaded(page, &clues);
    return entries > 0 || shaded ? clues : (SkGrid){0};
}

SkGrid sk_find_clues(const SkDigits *digits, const SkRules *rules)
{
    Page page = {&digits->grid, digits->styles, rules,
                 sk_rules_find_fault(rules).kind == SK_RULES_SOUND};
    int by_hand = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        by_hand +=
            digits->grid.cell[cell] && digits->guesses[cell].mark[SK_MARK_HANDWRITTEN] > 0.9F;
    if (digits->on_screen && by_hand < 2)
        return clues_on_screen(&page);

    SkGrid printed = sk_printed_digits(digits);
    /* A photo may be of a screen. Light changes the ground and the weight, but hardly the ink. */
    if (by_hand == 0)
        keep_group(&page, &printed, same_tint);
    int count = sk_grid_count_filled(&printed);
    /* A misread clue makes a clash or two. Many mean that this is no printed puzzle. */
    SkValidation validation = sk_validate(&printed, page.sound ? rules : &(SkRules){0});
    bool credible = count >= least_clues(rules) && count < sk_rules_cell_count(rules) &&
                    4 * sk_cells_count(&validation.clashes) < count;
    return credible ? printed : (SkGrid){0};
}
