#include "core/rules.h"

#include <assert.h>

SkRules sk_rules_of_size(int size)
{
    assert(size >= SK_SMALLEST_SIZE && size <= SK_SIZE);
    return (SkRules){.size = (uint8_t)(size % SK_SIZE)};
}

bool sk_rules_equal(const SkRules *a, const SkRules *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

void sk_rules_add(SkRules *rules, const SkRules *more)
{
    assert(rules->size == more->size);

    rules->diagonals |= more->diagonals;
    rules->windows |= more->windows;
    rules->tall_boxes = more->tall_boxes || (rules->tall_boxes && !more->jigsaw);
    if (more->jigsaw) {
        rules->jigsaw = true;
        memcpy(rules->region, more->region, sizeof rules->region);
    }
    if (more->cage_count) {
        rules->cage_count = more->cage_count;
        memcpy(rules->cage, more->cage, sizeof rules->cage);
        memcpy(rules->sum, more->sum, sizeof rules->sum);
    }
}

static SkCells square(int top, int left, int side)
{
    SkCells cells = {0};

    for (int row = top; row < top + side; row++)
        cells.band[row / 3] |= ((1U << side) - 1) << (row % 3 * SK_SIZE + left);
    return cells;
}

SkCells sk_rules_cells(const SkRules *rules)
{
    return square(0, 0, sk_rules_size(rules));
}

/* The shorter side of a box; 0 for a size that has none. */
static int box_side(int size)
{
    return size == SK_SIZE ? 3 : size % 2 == 0 ? 2 : 0;
}

static bool has_oblong_boxes(const SkRules *rules)
{
    int size = sk_rules_size(rules);

    return !rules->jigsaw && box_side(size) && box_side(size) * box_side(size) != size;
}

int sk_rules_region_of(const SkRules *rules, int cell)
{
    int size = sk_rules_size(rules);
    int side = box_side(size);

    if (rules->jigsaw)
        return rules->region[cell];
    if (!side || !sk_rules_has_cell(rules, cell))
        return 0;

    int height = rules->tall_boxes ? size / side : side;
    return cell / SK_SIZE / height * height + cell % SK_SIZE / (size / height) + 1;
}

SkCells sk_rules_region_cells(const SkRules *rules, int region)
{
    SkCells cells = {0};

    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules)) {
        if (sk_rules_region_of(rules, cell) == region)
            sk_cells_add(&cells, cell);
    }
    return cells;
}

static bool has_regions(const SkRules *rules, const uint8_t region[SK_CELLS])
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (sk_rules_region_of(rules, cell) != region[cell])
            return false;
    }
    return true;
}

void sk_rules_set_regions(SkRules *rules, const uint8_t label[SK_CELLS])
{
    uint8_t number[UINT8_MAX + 1] = {0};
    uint8_t region[SK_CELLS] = {0};
    uint8_t count = 0;

    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules)) {
        if (label[cell] && !number[label[cell]])
            number[label[cell]] = ++count;
        region[cell] = number[label[cell]];
    }

    rules->jigsaw = false;
    memset(rules->region, 0, sizeof rules->region);
    for (int tall = 0; count && tall <= has_oblong_boxes(rules); tall++) {
        rules->tall_boxes = tall;
        if (has_regions(rules, region))
            return;
    }
    rules->tall_boxes = false;
    rules->jigsaw = true;
    memcpy(rules->region, region, sizeof region);
}

SkCells sk_rules_diagonal_cells(const SkRules *rules, int diagonal)
{
    int size = sk_rules_size(rules);
    SkCells cells = {0};

    for (int row = 0; rules->diagonals && row < size; row++)
        sk_cells_add(&cells, row * SK_SIZE + (diagonal ? size - 1 - row : row));
    return cells;
}

SkCells sk_rules_window_cells(const SkRules *rules, int window)
{
    return square(1 + window / 2 * 4, 1 + window % 2 * 4, rules->windows ? 3 : 0);
}

SkCells sk_rules_cage_cells(const SkRules *rules, int cage)
{
    SkCells cells = {0};

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (rules->cage[cell] == cage)
            sk_cells_add(&cells, cell);
    }
    return cells;
}

/* In the order of their first cells, so that equal rules have equal bytes. */
static void renumber_cages(SkRules *rules)
{
    uint8_t number[SK_CELLS + 1] = {0};
    uint8_t sum[SK_CELLS] = {0};

    rules->cage_count = 0;
    for (int cell = 0; cell < SK_CELLS; cell++) {
        int old = rules->cage[cell];
        if (old && !number[old]) {
            sum[rules->cage_count] = rules->sum[old - 1];
            number[old] = ++rules->cage_count;
        }
        rules->cage[cell] = number[old];
    }
    memcpy(rules->sum, sum, sizeof sum);
}

void sk_rules_remove_cages(SkRules *rules, SkCells cells)
{
    SK_FOR_EACH_CELL (cell, cells) {
        if (!rules->cage[cell])
            continue;
        SK_FOR_EACH_CELL (member, sk_rules_cage_cells(rules, rules->cage[cell]))
            rules->cage[member] = 0;
        renumber_cages(rules);
    }
}

void sk_rules_add_cage(SkRules *rules, SkCells cells, int sum)
{
    assert(sk_cells_any(cells) && sk_cells_within(cells, sk_rules_cells(rules)));
    assert(sum >= 0 && sum <= UINT8_MAX);

    sk_rules_remove_cages(rules, cells);
    rules->sum[rules->cage_count++] = (uint8_t)sum;
    SK_FOR_EACH_CELL (cell, cells)
        rules->cage[cell] = rules->cage_count;
    renumber_cages(rules);
}

static SkRulesFault find_region_fault(const SkRules *rules)
{
    SkCells strays = sk_rules_region_cells(rules, 0);

    for (SkCells left = sk_cells_without(sk_rules_cells(rules), strays); sk_cells_any(left);) {
        SkCells cells = sk_rules_region_cells(rules, rules->region[sk_cells_first(left)]);
        if (sk_cells_count(&cells) != sk_rules_size(rules))
            return (SkRulesFault){SK_RULES_REGION_SIZE, cells};
        left = sk_cells_without(left, cells);
    }
    return (SkRulesFault){sk_cells_any(strays) ? SK_RULES_NO_REGION : SK_RULES_SOUND, strays};
}

SkRulesFault sk_rules_find_fault(const SkRules *rules)
{
    SkRulesFault fault = {.kind = SK_RULES_SOUND};

    if (rules->windows && sk_rules_size(rules) != SK_SIZE)
        fault.kind = SK_RULES_WINDOWS;
    else if (rules->tall_boxes && !has_oblong_boxes(rules))
        fault.kind = SK_RULES_TALL_BOXES;
    else if (rules->jigsaw)
        fault = find_region_fault(rules);
    else if (!box_side(sk_rules_size(rules)))
        fault.kind = SK_RULES_NO_BOXES;

    for (int cage = 1; !fault.kind && cage <= rules->cage_count; cage++) {
        if (!sk_rules_cage_sum(rules, cage))
            fault = (SkRulesFault){SK_RULES_NO_SUM, sk_rules_cage_cells(rules, cage)};
    }
    return fault;
}
