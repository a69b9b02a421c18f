#include "core/reasons/moves.h"

#include "core/reasons/arithmetic.h"

static int lowest(unsigned bits)
{
    return __builtin_ctz(bits);
}

static bool is_single(unsigned bits)
{
    return bits && !(bits & (bits - 1));
}

int sk_move_candidate_at(const SkTables *tables, SkMove move, int item, int slot)
{
    switch (move.view) {
    case SK_VIEW_CELLS:
        return sk_candidate(tables->member[move.table][item], slot + 1);
    case SK_VIEW_DIGITS:
        return sk_candidate(tables->member[move.table][slot], item + 1);
    case SK_VIEW_ROWS:
        return sk_candidate(item * SK_SIZE + slot, move.table + 1);
    case SK_VIEW_COLUMNS:
        return sk_candidate(slot * SK_SIZE + item, move.table + 1);
    default:
        return sk_candidate(tables->sum[move.table].cell[item], slot + 1);
    }
}

int sk_move_candidate(const SkTables *tables, SkMove move)
{
    return sk_move_candidate_at(tables, move, lowest(move.items), lowest(move.slots));
}

SkMove sk_trial_move(int candidate)
{
    int cell = sk_candidate_cell(candidate);

    return (SkMove){
        .rule = SK_RULE_TRIAL,
        .view = SK_VIEW_CELLS,
        .table = (uint8_t)(cell / SK_SIZE),
        .items = (uint16_t)(1U << (cell % SK_SIZE)),
        .slots = (uint16_t)sk_digit_bit(sk_candidate_digit(candidate)),
    };
}

SkDeadEnd sk_dead_end_of(const SkTables *tables, SkMove move)
{
    if (move.view == SK_VIEW_CELLS)
        return (SkDeadEnd){.cell = tables->member[move.table][lowest(move.items)]};
    return (SkDeadEnd){SK_NO_CELL, tables->unit[move.table], lowest(move.items) + 1};
}

static inline unsigned slots_of(const SkPosition *position, SkMove move, int item)
{
    switch (move.view) {
    case SK_VIEW_CELLS:
        return position->notes.cell[position->tables->member[move.table][item]];
    case SK_VIEW_DIGITS:
        return position->places[move.table][item];
    case SK_VIEW_ROWS:
        return position->places[item][move.table];
    default:
        return position->places[position->tables->size + item][move.table];
    }
}

static bool is_dead_end(const SkPosition *position, SkMove move)
{
    int item = lowest(move.items);

    if (slots_of(position, move, item))
        return false;
    return move.view == SK_VIEW_CELLS
               ? !position->grid.cell[position->tables->member[move.table][item]]
               : !(position->held[move.table] & move.items);
}

bool sk_move_holds(const SkPosition *position, SkMove move)
{
    if (!move.slots)
        return is_dead_end(position, move);
    if (move.view == SK_VIEW_SUM)
        return sk_move_removes(position, move).count > 0;

    for (unsigned items = move.items; items; items &= items - 1) {
        unsigned slots = slots_of(position, move, lowest(items));
        /* A pattern with a single in it is not one: the single is the plainer move. */
        if (!slots || slots & ~move.slots || is_single(slots) != sk_move_places(move))
            return false;
    }
    return true;
}

SkCandidateList sk_move_needs(const SkPosition *position, SkMove move, const SkNotes *relevant)
{
    const SkTables *tables = position->tables;
    SkCandidateList needs;

    if (move.view == SK_VIEW_SUM)
        return sk_sum_needs(position, &tables->sum[move.table], move.items, move.slots, relevant);

    needs.count = 0;
    for (unsigned items = move.items; items; items &= items - 1) {
        for (unsigned slots = tables->digits & ~move.slots; slots; slots &= slots - 1)
            sk_candidate_list_add(&needs,
                                  sk_move_candidate_at(tables, move, lowest(items), lowest(slots)));
    }
    return needs;
}

SkCandidateList sk_move_removes(const SkPosition *position, SkMove move)
{
    const SkTables *tables = position->tables;
    SkCandidateList removes;

    if (sk_move_places(move))
        return sk_position_rivals(position, sk_move_candidate(tables, move));
    if (move.view == SK_VIEW_SUM)
        return sk_sum_removes(position, &tables->sum[move.table], move.items, move.slots);

    removes.count = 0;
    if (move.rule == SK_RULE_TRIAL) {
        sk_candidate_list_add(&removes, sk_move_candidate(tables, move));
    } else if (move.rule == SK_RULE_LOCKED) {
        int index = lowest(move.items);
        unsigned outside =
            position->places[move.cover][index] & ~tables->overlap[move.cover][move.table];
        for (; outside; outside &= outside - 1)
            sk_candidate_list_add(
                &removes, sk_candidate(tables->member[move.cover][lowest(outside)], index + 1));
    } else {
        for (unsigned others = tables->digits & ~move.items; others; others &= others - 1) {
            unsigned lost = slots_of(position, move, lowest(others)) & move.slots;
            for (; lost; lost &= lost - 1)
                sk_candidate_list_add(
                    &removes, sk_move_candidate_at(tables, move, lowest(others), lowest(lost)));
        }
    }
    return removes;
}

void sk_move_make(SkPosition *position, SkMove move)
{
    if (sk_move_places(move)) {
        sk_position_place(position, sk_move_candidate(position->tables, move));
        return;
    }

    SkCandidateList removes = sk_move_removes(position, move);
    for (int i = 0; i < removes.count; i++)
        sk_position_remove(position, removes.candidate[i]);
}

/* Moves beyond the list's room are found again once some of the others are made. */
static void offer(SkMoves *moves, SkMove move, unsigned items, unsigned slots)
{
    move.items = (uint16_t)items;
    move.slots = (uint16_t)slots;
    if (moves->count < SK_MAX_MOVES)
        moves->move[moves->count++] = move;
}

/* A single that would spoil its cage is left for the cage to rule out, which shows the dead end. */
static void offer_single(const SkPosition *position, SkMoves *moves, SkMove move, int item,
                         unsigned slots)
{
    const SkTables *tables = position->tables;

    if (!slots || !tables->cage_count ||
        !sk_spoils_a_cage(position, sk_move_candidate_at(tables, move, item, lowest(slots))))
        offer(moves, move, 1U << item, slots);
}

static void find_singles(const SkPosition *position, SkMoves *moves)
{
    const SkTables *tables = position->tables;

    for (int row = 0; row < tables->size; row++) {
        SkMove move = {SK_RULE_LAST_DIGIT, SK_VIEW_CELLS, .table = (uint8_t)row};
        for (int column = 0; column < tables->size; column++) {
            unsigned digits = position->notes.cell[row * SK_SIZE + column];
            if (!position->grid.cell[row * SK_SIZE + column] && sk_at_most_one(digits))
                offer_single(position, moves, move, column, digits);
        }
    }
    for (int unit = 0; unit < tables->unit_count; unit++) {
        SkMove move = {SK_RULE_LAST_PLACE, SK_VIEW_DIGITS, .table = (uint8_t)unit};
        for (unsigned rest = tables->digits & ~position->held[unit]; rest; rest &= rest - 1) {
            unsigned places = position->places[unit][lowest(rest)];
            if (sk_at_most_one(places))
                offer_single(position, moves, move, lowest(rest), places);
        }
    }
}

/* Far quicker than listing the singles, since it does not branch. */
static bool has_dead_end(const SkPosition *position)
{
    const SkTables *tables = position->tables;
    int usable = 0;
    unsigned homeless = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        usable += (position->notes.cell[cell] | position->grid.cell[cell]) != 0;
    for (int unit = 0; unit < tables->unit_count; unit++) {
        unsigned housed = position->held[unit];
        for (int index = 0; index < SK_SIZE; index++)
            housed |= (unsigned)(position->places[unit][index] != 0) << index;
        homeless |= tables->digits & ~housed;
    }
    return homeless || usable < tables->size * tables->size;
}

bool sk_find_dead_end(const SkPosition *position, SkMove *dead_end)
{
    SkMoves moves;

    moves.count = 0;
    if (has_dead_end(position))
        find_singles(position, &moves);
    for (int i = 0; i < moves.count; i++) {
        if (!moves.move[i].slots) {
            *dead_end = moves.move[i];
            return true;
        }
    }
    return false;
}

static void find_locked(const SkPosition *position, int unit, int index, SkMoves *moves)
{
    const SkTables *tables = position->tables;
    unsigned places = position->places[unit][index];

    if (sk_at_most_one(places))
        return;

    const SkUnitsOfCell *covers = &tables->units_of[tables->member[unit][lowest(places)]];
    for (int i = 0; i < covers->count; i++) {
        uint8_t cover = covers->unit[i];
        unsigned slots = tables->overlap[unit][cover];
        if (!(places & ~slots) && position->places[cover][index] & ~tables->overlap[cover][unit])
            offer(moves, (SkMove){SK_RULE_LOCKED, SK_VIEW_DIGITS, (uint8_t)unit, .cover = cover},
                  1U << index, slots);
    }
}

static void find_sums(const SkPosition *position, SkMoves *moves)
{
    const SkTables *tables = position->tables;

    for (int index = 0; index < tables->sum_count; index++) {
        const SkSum *sum = &tables->sum[index];
        bool is_cage = index < tables->cage_count;
        unsigned open = sk_sum_open_cells(position, sum);
        SkMove move = {is_cage ? SK_RULE_CAGE : SK_RULE_REST, SK_VIEW_SUM, .table = (uint8_t)index};

        if (open && (is_cage || sk_count_bits(open) <= SK_LARGEST_REST) &&
            sk_sum_removes(position, sum, open, tables->digits).count > 0)
            offer(moves, move, open, tables->digits);
    }
}

typedef struct {
    SkMove move;
    unsigned slots[SK_SIZE]; /* for each item */
    int largest;
    SkMoves *moves;
} Table;

/* Adds each of the `untried` items in turn to the `size` that are chosen. */
static void grow_pattern(const Table *table, unsigned untried, unsigned chosen, unsigned taken,
                         int size)
{
    for (; untried; untried &= untried - 1) {
        unsigned items = chosen | 1U << lowest(untried);
        unsigned slots = taken | table->slots[lowest(untried)];
        int width = sk_count_bits(slots);

        if (width == size + 1 && size > 0) {
            unsigned elsewhere = 0;
            for (unsigned others = SK_ALL_DIGITS & ~items; others; others &= others - 1)
                elsewhere |= table->slots[lowest(others)];
            if (elsewhere & slots)
                offer(table->moves, table->move, items, slots);
        } else if (width <= table->largest && size + 1 < table->largest) {
            grow_pattern(table, untried & (untried - 1), items, slots, size + 1);
        }
    }
}

static void find_patterns(const SkPosition *position, SkMove move, int narrowest, int largest,
                          SkMoves *moves)
{
    Table table = {.move = move, .largest = largest, .moves = moves};
    unsigned usable = 0;

    for (int item = 0; item < position->tables->size; item++) {
        unsigned slots = table.slots[item] = slots_of(position, move, item);
        if (sk_count_bits(slots) >= narrowest && sk_count_bits(slots) <= largest)
            usable |= 1U << item;
    }
    if (usable & (usable - 1))
        grow_pattern(&table, usable, 0, 0, 0);
}

void sk_find_moves(const SkPosition *position, int narrowest, int largest, SkMoves *moves)
{
    const SkTables *tables = position->tables;

    moves->count = 0;
    find_singles(position, moves);
    find_sums(position, moves);
    for (int unit = 0; unit < tables->unit_count; unit++) {
        for (unsigned rest = tables->digits & ~position->held[unit]; rest; rest &= rest - 1)
            find_locked(position, unit, lowest(rest), moves);
    }
    if (largest < 2)
        return;
    for (int unit = 0; unit < tables->unit_count; unit++) {
        for (int view = SK_VIEW_CELLS; view <= SK_VIEW_DIGITS; view++)
            find_patterns(position, (SkMove){SK_RULE_SUBSET, (uint8_t)view, .table = (uint8_t)unit},
                          narrowest, largest, moves);
    }
    for (int index = 0; index < tables->size; index++) {
        for (int view = SK_VIEW_ROWS; view <= SK_VIEW_COLUMNS; view++)
            find_patterns(position, (SkMove){SK_RULE_FISH, (uint8_t)view, .table = (uint8_t)index},
                          narrowest, largest, moves);
    }
}
