/* The order of writing is not known, so it is played again: each wrong digit in turn is taken as
 * the guess, and then every entry that is a last digit or a last place is written in. */
#include "core/origin.h"

#include "core/reasons/arithmetic.h"

#include <assert.h>

/* In a killer, a cell's digits are those that its cage allows. */
static SkPosition narrowed_by_cages(SkPosition position)
{
    const SkTables *tables = position.tables;

    for (const SkSum *cage = tables->sum; cage < tables->sum + tables->cage_count; cage++) {
        SkCandidateList unused =
            sk_sum_removes(&position, cage, sk_sum_open_cells(&position, cage), tables->digits);
        for (int i = 0; i < unused.count; i++)
            sk_position_remove(&position, unused.candidate[i]);
    }
    return position;
}

/* It may be gone itself: whoever wrote it had not yet seen that its cage must fail. */
static bool has_no_rival(const SkPosition *position, int candidate)
{
    return sk_position_is_among(position, candidate, sk_notes_have(&position->notes, candidate));
}

/* Writes in all of the entries that follow, and returns those that do not. */
static SkCells follow(SkPosition *position, const SkGrid *digits, SkCells entries)
{
    for (bool progress = true; progress;) {
        SkPosition narrowed = narrowed_by_cages(*position);

        progress = false;
        SK_FOR_EACH_CELL (cell, entries) {
            int candidate = sk_candidate(cell, digits->cell[cell]);
            if (sk_notes_have(&position->notes, candidate) &&
                (has_no_rival(position, candidate) || has_no_rival(&narrowed, candidate))) {
                sk_position_place(position, candidate);
                entries = sk_cells_without(entries, sk_cells_only(cell));
                progress = true;
            }
        }
    }
    return entries;
}

static SkOrigin find_from(const SkPosition *start, const SkGrid *digits, SkCells wrong)
{
    SkCells entries = sk_cells_without(sk_filled_cells(digits), sk_filled_cells(&start->grid));
    SkNotes choices = narrowed_by_cages(*start).notes;
    SkOrigin origin = {0};
    int best = 0;

    SK_FOR_EACH_CELL (cell, wrong) {
        int candidate = sk_candidate(cell, digits->cell[cell]);
        if (!sk_notes_have(&start->notes, candidate))
            continue;

        SkPosition guessed = *start;
        sk_position_place(&guessed, candidate);
        SkCells others = sk_cells_without(entries, sk_cells_only(cell));
        SkCells followers =
            sk_cells_common(wrong, sk_cells_without(others, follow(&guessed, digits, others)));
        int count = sk_cells_count(&followers);

        /* Of those that force as many, people guess where the choice is narrowest. */
        int score = count * (SK_SIZE + 1) -
                    sk_count_bits(choices.cell[cell] | sk_digit_bit(digits->cell[cell]));
        if (score > best) {
            origin = (SkOrigin){.followers = count};
            best = score;
        }
        if (score == best)
            sk_cells_add(&origin.cells, cell);
    }
    return origin;
}

SkOrigin sk_find_origin(const SkBoard *board, const SkDiagnosis *diagnosis)
{
    assert(board && diagnosis);

    SkCells wrong = sk_cells_without(diagnosis->impossible, diagnosis->overwritten);
    if (sk_cells_count(&wrong) < 2)
        return (SkOrigin){0};

    SkTables room;
    SkPosition position = sk_position_from(&board->clues, sk_tables_for(&board->rules, &room));
    SkCells entries =
        sk_cells_without(sk_filled_cells(&board->digits), sk_filled_cells(&board->clues));
    SkCells harder = follow(&position, &board->digits, sk_cells_without(entries, wrong));
    SkOrigin origin = find_from(&position, &board->digits, wrong);

    /* Singles never reach the place of the guess if the solver knew more, as any solver of a killer
     * does. From all the right entries more cells tie, so otherwise that must explain much more. */
    SK_FOR_EACH_CELL (cell, harder) {
        if (board->digits.cell[cell] == diagnosis->solution.cell[cell])
            sk_position_place(&position, sk_candidate(cell, board->digits.cell[cell]));
    }
    SkOrigin later = find_from(&position, &board->digits, wrong);
    return board->rules.cage_count || later.followers > 2 * origin.followers ? later : origin;
}
