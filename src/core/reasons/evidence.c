#include "core/reasons/evidence.h"

#include "core/reasons/arithmetic.h"

static void add_to_pattern(SkStep *step, int candidate)
{
    step->cell = sk_candidate_cell(candidate);
    step->digit = sk_candidate_digit(candidate);
    step->digits |= sk_digit_bit(step->digit);
    sk_cells_add(&step->cells, step->cell);
    sk_notes_add(&step->pattern, candidate);
}

static void describe_sum(const SkPosition *position, const SkSum *sum, SkStep *step)
{
    SkFillings fillings = sk_sum_fillings_in(position, sum);

    step->unit = sum->unit;
    step->total = sum->total;
    step->cells = sk_cells_without(sum->cells, sk_filled_cells(&position->grid));
    for (int i = 0; i < sum->count; i++) {
        if (position->grid.cell[sum->cell[i]])
            continue;
        step->pattern.cell[sum->cell[i]] = fillings.digits[i];
        step->digits |= fillings.digits[i];
    }
}

void sk_describe_move(const SkPosition *position, SkMove move, SkStep *step)
{
    const SkTables *tables = position->tables;

    if (move.view == SK_VIEW_SUM) {
        describe_sum(position, &tables->sum[move.table], step);
        return;
    }
    for (unsigned items = move.items; items; items &= items - 1) {
        for (unsigned slots = move.slots; slots; slots &= slots - 1) {
            int candidate =
                sk_move_candidate_at(tables, move, __builtin_ctz(items), __builtin_ctz(slots));
            if (sk_notes_have(&position->notes, candidate))
                add_to_pattern(step, candidate);
        }
    }
    if (move.rule == SK_RULE_FISH) {
        step->unit.kind = move.view == SK_VIEW_ROWS ? SK_UNIT_ROW : SK_UNIT_COLUMN;
    } else {
        step->unit = tables->unit[move.table];
        step->cover = tables->unit[move.cover];
    }
    step->hidden = move.rule == SK_RULE_SUBSET && move.view == SK_VIEW_DIGITS;
}

static bool rules_out(const SkPosition *position, int filled, int candidate)
{
    return position->grid.cell[filled] == sk_candidate_digit(candidate) &&
           sk_cells_has(&position->tables->peers[filled], sk_candidate_cell(candidate));
}

static bool was_possible(const SkPosition *position, const SkGrid *start, int candidate)
{
    bool possible = !start->cell[sk_candidate_cell(candidate)];

    SK_FOR_EACH_CELL (peer, position->tables->peers[sk_candidate_cell(candidate)])
        possible &= start->cell[peer] != sk_candidate_digit(candidate);
    return possible;
}

/* The filled cell that rules out most of the candidates, or SK_NO_CELL. */
static int find_best_witness(const SkPosition *position, const SkCandidateList *candidates)
{
    int best = SK_NO_CELL;
    int most = 0;

    SK_FOR_EACH_CELL (filled, sk_filled_cells(&position->grid)) {
        int count = 0;
        for (int i = 0; i < candidates->count; i++)
            count += rules_out(position, filled, candidates->candidate[i]);
        if (count > most) {
            best = filled;
            most = count;
        }
    }
    return best;
}

SkCells sk_find_premises(const SkPosition *position, const SkGrid *start, SkMove move)
{
    SkCandidateList needs = sk_move_needs(position, move, NULL);
    SkCandidateList left = {0};
    SkCells premises = {0};

    for (int i = 0; i < needs.count; i++) {
        int cell = sk_candidate_cell(needs.candidate[i]);
        if (!position->grid.cell[cell])
            sk_candidate_list_add(&left, needs.candidate[i]);
        else if (move.view == SK_VIEW_SUM || was_possible(position, start, needs.candidate[i]))
            sk_cells_add(&premises, cell);
    }
    for (int best; (best = find_best_witness(position, &left)) != SK_NO_CELL;) {
        sk_cells_add(&premises, best);
        for (int i = left.count - 1; i >= 0; i--) {
            if (rules_out(position, best, left.candidate[i]))
                left.candidate[i] = left.candidate[--left.count];
        }
    }
    return premises;
}
