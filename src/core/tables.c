#include "core/tables.h"

#include <assert.h>
#include <stddef.h>

static void add_peers(SkTables *tables, SkCells cells)
{
    SK_FOR_EACH_CELL (cell, cells)
        tables->peers[cell] =
            sk_cells_union(tables->peers[cell], sk_cells_without(cells, sk_cells_only(cell)));
}

static void add_unit(SkTables *tables, SkUnit unit, SkCells cells)
{
    int index = tables->unit_count++;
    int position = 0;

    tables->unit[index] = unit;
    tables->unit_cells[index] = cells;
    add_peers(tables, cells);
    SK_FOR_EACH_CELL (cell, cells) {
        SkUnitsOfCell *units = &tables->units_of[cell];

        for (int i = 0; i < units->count; i++) {
            tables->overlap[index][units->unit[i]] |= (uint16_t)(1U << position);
            tables->overlap[units->unit[i]][index] |= (uint16_t)(1U << units->position[i]);
        }
        units->unit[units->count] = (uint8_t)index;
        units->position[units->count++] = (uint8_t)position;
        tables->member[index][position++] = (uint8_t)cell;
    }
}

static void add_sum(SkTables *tables, SkUnit unit, SkCells cells, int total)
{
    SkSum sum = sk_sum_new(unit, cells, total, tables->size);

    tables->unfillable |= sum.set_count == 0;
    if (sk_cells_any(cells))
        tables->sum[tables->sum_count++] = sum;
}

/* Takes the cages that lie inside the cells away from them, and returns what those add up to. */
static int take_cages(const SkTables *tables, SkCells *cells)
{
    int total = 0;

    for (const SkSum *cage = tables->sum; cage < tables->sum + tables->cage_count; cage++) {
        if (sk_cells_within(cage->cells, *cells)) {
            *cells = sk_cells_without(*cells, cage->cells);
            total += cage->total;
        }
    }
    return total;
}

static void add_sums(SkTables *tables, const SkRules *rules)
{
    for (int cage = 0; cage < rules->cage_count; cage++) {
        SkUnit unit = {SK_UNIT_CAGE, (uint8_t)cage};
        SkCells cells = sk_unit_cells(rules, unit);

        add_peers(tables, cells);
        add_sum(tables, unit, cells, sk_rules_cage_sum(rules, cage + 1));
    }
    tables->cage_count = rules->cage_count;

    for (int unit = 0; unit < tables->unit_count; unit++) {
        SkCells rest = tables->unit_cells[unit];
        int caged = take_cages(tables, &rest);
        if (caged)
            add_sum(tables, tables->unit[unit], rest, sk_unit_total(rules) - caged);
    }

    /* One miscopied sum shows here at once, and in a search only at its very end. */
    SkCells uncaged = tables->cells;
    int caged = take_cages(tables, &uncaged);
    tables->unfillable |= !sk_cells_any(uncaged) && caged != tables->size * sk_unit_total(rules);
}

static void build(const SkRules *rules, SkTables *tables)
{
    assert(sk_rules_find_fault(rules).kind == SK_RULES_SOUND);

    memset(tables, 0, offsetof(SkTables, sum));
    tables->plain = sk_rules_are_plain(rules);
    tables->size = sk_rules_size(rules);
    tables->digits = (1U << tables->size) - 1;
    tables->cells = sk_rules_cells(rules);
    tables->step_cost = tables->plain ? 1 : rules->cage_count ? 4 : 2;
    for (SkUnitKind kind = SK_UNIT_ROW; kind < SK_UNIT_CAGE; kind++) {
        for (int number = 0; number < sk_count_units(rules, kind); number++) {
            SkUnit unit = {(uint8_t)kind, (uint8_t)number};
            add_unit(tables, unit, sk_unit_cells(rules, unit));
        }
    }
    add_sums(tables, rules);
}

/* Building tables takes longer than solving a plain puzzle. These never change once main() runs. */
static SkTables plain_tables;

__attribute__((constructor)) static void build_plain_tables(void)
{
    build(&(SkRules){0}, &plain_tables);
}

const SkTables *sk_tables_for(const SkRules *rules, SkTables *room)
{
    if (sk_rules_are_plain(rules))
        return &plain_tables;
    build(rules, room);
    return room;
}
