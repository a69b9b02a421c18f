#include "read/fields.h"

#define FIND(finds, at) (&g_array_index(finds, SkFind, at))

enum {
    LONGEST_FIELD_NAME = 32,
    LONGEST_COUNT = 4,
    MOST_GRIDS_IN_A_RECORD = 3, /* with more, it is a collection */
};

static SkRole role_of_word(SkSpan word)
{
    static const char *const names[] = {
        [SK_ROLE_ID] = "id no nr number index puzzleid ",
        [SK_ROLE_NAME] = "name title student pupil label ",
        [SK_ROLE_NOTES] = "notes candidates marks pencilmarks ",
        [SK_ROLE_DATA] = "data value values cells rows matrix ",
        [SK_ROLE_GRID] = "grid grids board boards sudoku ",
        [SK_ROLE_GIVENS] = "given givens clue clues ",
        [SK_ROLE_PUZZLE] = "puzzle puzzles quiz quizzes quizes question questions ",
        [SK_ROLE_SOLUTION] = "solution solutions ",
        [SK_ROLE_OUTPUT] = "output outputs pred guess reply completion solved current ",
        [SK_ROLE_STATE] = "saved state states ",
        [SK_ROLE_SOME_ANSWER] = "submission submissions prediction predictions ",
        [SK_ROLE_ANSWER] = "answer answers response responses attempt attempts ",
    };
    SkRole role = SK_ROLE_ANSWER;

    while (role && !sk_span_is_one_of(word, names[role]))
        role--;
    return role;
}

/* A name of two parts, as student_answer or correctAnswer, must rank rightly beside a solution. */
SkRole sk_role_from_name(SkSpan name)
{
    SkSpan last = {name.start + name.length, 0};

    if (!name.length || !g_ascii_isalpha(name.start[name.length - 1]))
        return SK_ROLE_NONE;

    SkRole role = role_of_word(name);
    if (role || name.length > LONGEST_FIELD_NAME)
        return role;
    while (last.start > name.start && g_ascii_isalpha(last.start[-1]) &&
           !(last.length && g_ascii_isupper(*last.start) && g_ascii_islower(last.start[-1])))
        last = (SkSpan){last.start - 1, last.length + 1};
    if (last.length == name.length)
        return SK_ROLE_NONE;

    SkSpan first = sk_span_strip(sk_span(name.start, last.start), " _-.");
    if (role_of_word(first) >= SK_ROLE_GIVENS &&
        sk_span_is_one_of(last, "string str text grid board array matrix digits cells data "))
        return role_of_word(first);
    role = role_of_word(last);
    if (role == SK_ROLE_ID || role == SK_ROLE_NAME)
        return sk_span_is_one_of(last, "id name ") ? SK_ROLE_ID : SK_ROLE_NONE;
    if (role != SK_ROLE_GRID && role < SK_ROLE_SOLUTION)
        return SK_ROLE_NONE;
    if (sk_span_is_one_of(first, "correct expected true reference gold "))
        return SK_ROLE_SOLUTION;
    if (role >= SK_ROLE_SOME_ANSWER ||
        sk_span_is_one_of(first, "answer model llm user student pupil player my current "))
        return SK_ROLE_SOME_ANSWER;
    return role == SK_ROLE_GRID && sk_span_is_one_of(first, "puzzle initial original starting ")
               ? SK_ROLE_GIVENS
               : SK_ROLE_NONE;
}

/* A count or a verdict under "answer" is other data. So is a word under "puzzle" or "state". */
void sk_record_note(SkRecord *record, SkRole role, SkSpan text)
{
    bool is_hole =
        !text.length || sk_word_is_null(text) || sk_span_is_one_of(text, "n/a #n/a - -1 ");

    if (role == SK_ROLE_NONE || role == SK_ROLE_NOTES || role == SK_ROLE_DATA ||
        role == SK_ROLE_OUTPUT)
        return;
    if (role > SK_ROLE_NAME) {
        bool is_other = role < SK_ROLE_SOLUTION || role == SK_ROLE_STATE ||
                        sk_span_is_one_of(text, "yes no true false ") ||
                        (text.length <= LONGEST_COUNT && sk_span_has_only(text, "0123456789"));
        record->due |= (unsigned)(is_hole || !is_other) << role;
    } else if (role > record->name_role && text.length && !sk_span_is_one_of(text, "null ")) {
        record->name_role = role;
        sk_span_copy(text, record->name, sizeof record->name);
    }
}

guint sk_fields_first(const GArray *finds, SkPlace place)
{
    guint first = finds->len;

    while (first > 0 && FIND(finds, first - 1)->place.start >= place.start)
        first--;
    return first;
}

SkFind sk_find_pair(const SkFind *puzzle, const SkFind *answer)
{
    SkFind pair = puzzle->cause.fault || !answer->cause.fault ? *puzzle : *answer;

    pair.board =
        (SkBoard){answer->board.digits, *sk_board_puzzle(&puzzle->board), puzzle->board.rules};
    pair.is_game_id = false;
    if (!pair.cause.fault && puzzle->board.rules.size != answer->board.rules.size)
        pair.cause.fault = SK_FAULT_TWO_SIZES;
    pair.place.start = MIN(puzzle->place.start, answer->place.start);
    pair.place.end = MAX(puzzle->place.end, answer->place.end);
    pair.role = SK_ROLE_PAIR;
    return pair;
}

bool sk_pair_is_reversed(const SkGrid *first, const SkGrid *second)
{
    return !memchr(first->cell, 0, SK_CELLS) && memchr(second->cell, 0, SK_CELLS);
}

bool sk_roles_are_reversed(SkRole first, SkRole second)
{
    return (first > second) == (MAX(first, second) >= SK_ROLE_SOLUTION);
}

static int count_shared(const SkFind *a, const SkFind *b)
{
    int shared = 0;

    for (int cell = 0; cell < SK_CELLS; cell++)
        shared +=
            a->board.digits.cell[cell] && a->board.digits.cell[cell] == b->board.digits.cell[cell];
    return shared;
}

/* Not two solutions, nor two puzzles that have little in common. A full grid beside a puzzle may
 * be the answer to the wrong one, which is worth a NO, unless both are nameless blocks of rows. */
static bool are_related(const SkFind *a, const SkFind *b)
{
    int filled_a = sk_grid_count_filled(&a->board.digits);
    int filled_b = sk_grid_count_filled(&b->board.digits);

    if (a->cause.fault || b->cause.fault || MAX(a->role, b->role) >= SK_ROLE_GIVENS)
        return a->cause.fault || b->cause.fault || MIN(filled_a, filled_b) < SK_CELLS;
    return MIN(filled_a, filled_b) < SK_CELLS &&
           (count_shared(a, b) * 2 >= MIN(filled_a, filled_b) ||
            (MAX(filled_a, filled_b) == SK_CELLS && !(a->is_rows && b->is_rows)));
}

static void pair_two(GArray *finds, guint first, const SkRecord *record)
{
    const SkFind *a = FIND(finds, first);
    const SkFind *b = a + 1;
    bool reversed = sk_pair_is_reversed(&a->board.digits, &b->board.digits);

    if (MAX(a->role, b->role) == SK_ROLE_PAIR ||
        (a->role == b->role && a->role >= SK_ROLE_GIVENS) ||
        (record->unnamed != SK_PAIR_ALWAYS && !are_related(a, b)))
        return;
    if (MAX(a->role, b->role) >= SK_ROLE_GIVENS)
        reversed = sk_roles_are_reversed(a->role, b->role);
    *FIND(finds, first) = reversed ? sk_find_pair(b, a) : sk_find_pair(a, b);
    g_array_set_size(finds, first + 1);
}

/* Keeps the finds whose roles are in the set. */
static void keep_roles(GArray *finds, guint first, unsigned roles)
{
    guint kept = first;

    for (guint at = first; at < finds->len; at++) {
        if ((roles >> FIND(finds, at)->role & 1) && kept++ != at)
            *FIND(finds, kept - 1) = *FIND(finds, at);
    }
    g_array_set_size(finds, kept);
}

/* A reply may repeat the puzzle, or show its working, before the grid that it ends with. */
static bool is_working(const GArray *finds, guint at)
{
    const SkFind *find = FIND(finds, at);

    return at + 1 < finds->len && find[1].place.start == find->place.start && !find->cause.fault &&
           find[1].role == find->role && memchr(find->board.digits.cell, 0, SK_CELLS);
}

/* Gives each answer the puzzle at the same position, or the only one. */
static void pair_by_role(GArray *finds, guint first, SkRole clues, SkRole answers, bool one_puzzle)
{
    guint puzzle = first;

    for (guint at = first; at < finds->len; at++) {
        if (FIND(finds, at)->role != answers || (one_puzzle && is_working(finds, at)))
            continue;
        while (FIND(finds, puzzle)->role != clues)
            puzzle++;

        SkFind pair = sk_find_pair(FIND(finds, puzzle), FIND(finds, at));
        if (finds->len - first > 2) { /* no stretch of the input holds just these two */
            pair.place = FIND(finds, at)->place;
            pair.place.end = pair.place.start;
        }
        memcpy(pair.name, FIND(finds, at)->name, sizeof pair.name);
        *FIND(finds, at) = pair;
        puzzle += !one_puzzle;
    }
    keep_roles(finds, first, 1U << SK_ROLE_PAIR);
}

/* Unlike a mask, or a map of the boxes, it has most of the clues or most digits in its first row.
 */
static bool could_answer(const SkFind *find, const SkFind *puzzle)
{
    unsigned digits = 0;

    for (int cell = 0; cell < SK_SIZE; cell++)
        digits |= 1U << find->board.digits.cell[cell];
    return sk_count_bits(digits) > SK_SIZE * 2 / 3 ||
           count_shared(find, puzzle) * 2 > sk_grid_count_filled(&puzzle->board.digits);
}

/* Whether a field of unknown name may be the answer. The solution would get YES in its place. */
static bool has_third_grid(const GArray *finds, guint first, SkRole clues)
{
    const SkFind *named[SK_ROLE_PAIR + 1] = {0};

    for (guint at = first; at < finds->len; at++)
        named[FIND(finds, at)->role] = FIND(finds, at);
    for (guint at = first; named[clues] && named[SK_ROLE_SOLUTION] && at < finds->len; at++) {
        const SkFind *find = FIND(finds, at);
        const SkGrid *grid = &find->board.digits;
        if (find->role < SK_ROLE_GIVENS && find->cause.fault == SK_FAULT_CELLS)
            return true;
        if (find->role < SK_ROLE_GIVENS && !find->cause.fault && could_answer(find, named[clues]) &&
            memcmp(grid, &named[clues]->board.digits, sizeof *grid) != 0 &&
            memcmp(grid, &named[SK_ROLE_SOLUTION]->board.digits, sizeof *grid) != 0)
            return true;
    }
    return false;
}

/* Damage that the record already holds is the better cause. */
static void refuse(GArray *finds, guint first, const SkRecord *record, SkFault fault)
{
    SkFind damage = {.place = record->place, .cause = {.fault = fault}, .role = SK_ROLE_PAIR};

    for (guint at = finds->len; at-- > first && fault != SK_FAULT_UNPAIRED;) {
        if (FIND(finds, at)->cause.fault)
            damage.cause = FIND(finds, at)->cause;
    }
    g_array_set_size(finds, first);
    g_array_append_val(finds, damage);
}

static SkRole best_of(unsigned roles)
{
    return roles ? (SkRole)(g_bit_storage(roles) - 1) : SK_ROLE_NONE;
}

void sk_fields_close(GArray *finds, const SkRecord *record, SkShape *shape)
{
    guint first = sk_fields_first(finds, record->place);
    guint total = finds->len - first;
    guint count[SK_ROLE_PAIR + 1] = {0};
    unsigned found = 0;

    for (guint at = first; at < finds->len; at++) {
        count[FIND(finds, at)->role]++;
        found |= 1U << FIND(finds, at)->role;
    }

    if (count[SK_ROLE_NOTES] && found >> SK_ROLE_GRID) {
        keep_roles(finds, first, ~(1U << SK_ROLE_NOTES));
        total -= count[SK_ROLE_NOTES];
    }

    /* An empty "state" beside a solution is a game not yet begun, unless other records fill it. */
    unsigned excused = found & SK_ANSWER_ROLES ? 1U << SK_ROLE_STATE : 0;
    unsigned due = count[SK_ROLE_PAIR] || total > MOST_GRIDS_IN_A_RECORD
                       ? 0
                       : (record->due & ~excused) | shape->roles;
    bool has_names = record->roles & (SK_CLUE_ROLES | SK_ANSWER_ROLES);
    SkRole clues = has_names ? best_of(found & SK_CLUE_ROLES) : SK_ROLE_NONE;
    SkRole answers = has_names ? best_of((found | due) & SK_ANSWER_ROLES) : SK_ROLE_NONE;

    if (total == 0) {
        if (due || shape->grid)
            refuse(finds, first, record, SK_FAULT_NO_GRID);
    } else if ((answers && !count[answers]) || (!clues && (due & SK_CLUE_ROLES)) ||
               (total == 1 && shape->pair && !count[SK_ROLE_PAIR])) {
        refuse(finds, first, record, SK_FAULT_HALF_A_PAIR);
    } else if (clues && answers == SK_ROLE_SOLUTION &&
               (total > 2 ? has_third_grid(finds, first, clues) : shape->third_grid)) {
        shape->third_grid = true;
        refuse(finds, first, record, total > 2 ? SK_FAULT_THIRD_GRID : SK_FAULT_HALF_A_PAIR);
    } else if (clues && answers) {
        keep_roles(finds, first, 1U << clues | 1U << answers | 1U << SK_ROLE_PAIR);
        if (count[clues] == 1 || count[clues] == count[answers])
            pair_by_role(finds, first, clues, answers, count[clues] == 1);
        else
            refuse(finds, first, record, SK_FAULT_UNPAIRED);
    } else if (has_names) {
        keep_roles(finds, first,
                   ~(unsigned)(SK_CLUE_ROLES | SK_ANSWER_ROLES) | 1U << clues | 1U << answers);
    }
    if (finds->len - first == 2 && record->unnamed != SK_KEEP_APART)
        pair_two(finds, first, record);
    else if (finds->len - first > 2 && record->unnamed == SK_PAIR_ALWAYS && !(clues && answers))
        refuse(finds, first, record, SK_FAULT_MANY_GRIDS);
    if (finds->len - first != 1)
        return;

    SkFind *entry = FIND(finds, first);
    entry->place = (SkPlace){entry->place.line, record->place.start, record->place.end};
    if (record->name_role)
        memcpy(entry->name, record->name, sizeof entry->name);
    shape->grid = true;
    if (!entry->cause.fault) {
        shape->pair = entry->role == SK_ROLE_PAIR && total > 1;
        shape->roles = (1U << clues | 1U << answers) & ~1U;
    }
}
