/* The groups of cells in which no digit may repeat, as people name them. */
#pragma once

#include "core/rules.h"

typedef enum {
    SK_UNIT_ROW,
    SK_UNIT_COLUMN,
    SK_UNIT_BOX,
    SK_UNIT_REGION, /* in a jigsaw, in place of the boxes */
    SK_UNIT_DIAGONAL,
    SK_UNIT_WINDOW,
    SK_UNIT_CAGE,
} SkUnitKind;

typedef struct {
    uint8_t kind;   /* an SkUnitKind */
    uint8_t number; /* from 0, among those of its kind */
} SkUnit;

SkCells sk_unit_cells(const SkRules *rules, SkUnit unit);

/* How many of the kind the rules have. */
int sk_count_units(const SkRules *rules, SkUnitKind kind);

/* What the digits of any unit but a cage add up to. */
static inline int sk_unit_total(const SkRules *rules)
{
    return sk_rules_size(rules) * (sk_rules_size(rules) + 1) / 2;
}
