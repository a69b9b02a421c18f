#include "core/units.h"

SkCells sk_unit_cells(const SkRules *rules, SkUnit unit)
{
    SkCells line = {0};

    switch (unit.kind) {
    case SK_UNIT_BOX:
    case SK_UNIT_REGION:
        return sk_rules_region_cells(rules, unit.number + 1);
    case SK_UNIT_DIAGONAL:
        return sk_rules_diagonal_cells(rules, unit.number);
    case SK_UNIT_WINDOW:
        return sk_rules_window_cells(rules, unit.number);
    case SK_UNIT_CAGE:
        return sk_rules_cage_cells(rules, unit.number + 1);
    default:
        for (int along = 0; along < sk_rules_size(rules); along++)
            sk_cells_add(&line, unit.kind == SK_UNIT_ROW ? unit.number * SK_SIZE + along
                                                         : along * SK_SIZE + unit.number);
        return line;
    }
}

int sk_count_units(const SkRules *rules, SkUnitKind kind)
{
    switch (kind) {
    case SK_UNIT_BOX:
        return rules->jigsaw ? 0 : sk_rules_size(rules);
    case SK_UNIT_REGION:
        return rules->jigsaw ? sk_rules_size(rules) : 0;
    case SK_UNIT_DIAGONAL:
        return rules->diagonals ? 2 : 0;
    case SK_UNIT_WINDOW:
        return rules->windows ? 4 : 0;
    case SK_UNIT_CAGE:
        return rules->cage_count;
    default:
        return sk_rules_size(rules);
    }
}
