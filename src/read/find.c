#include "read/find.h"

void sk_finds_append(void *finds, const SkFind *find)
{
    g_array_append_vals(finds, find, 1);
}

void sk_title_set(SkTitle *title, SkPlace place, SkSpan text)
{
    title->place = place;
    sk_span_copy(sk_span_strip(text, " \t,;|:\"#%/*=-_"), title->text, sizeof title->text);
}

void sk_title_give(SkTitle *title, SkFind *find)
{
    if (title->place.line && !find->name[0]) {
        memcpy(find->name, title->text, sizeof find->name);
        find->title = title->place;
    } else if (title->place.line) {
        SkLabel label = sk_label_of_title(sk_span_of(title->text));
        find->heading = label.is_plural ? label.role : SK_ROLE_NONE;
    }
    title->place.line = 0;
}

void sk_find_mark_clues(SkFind *find)
{
    if (!sk_rules_are_plain(&find->board.rules) && !sk_board_has_clues(&find->board))
        find->board.clues = find->board.digits;
}

bool sk_find_has_blanks(const SkFind *find)
{
    return sk_grid_count_filled(&find->board.digits) < sk_rules_cell_count(&find->board.rules);
}

static bool has_only_a_size(const SkRules *rules)
{
    return !(rules->tall_boxes | rules->diagonals | rules->windows | rules->jigsaw |
             rules->cage_count);
}

SkFind sk_find_pair(const SkFind *puzzle, const SkFind *answer)
{
    const SkRules *asked = &puzzle->board.rules;
    const SkRules *answered = &answer->board.rules;
    SkFind pair = puzzle->cause.fault ? *puzzle : *answer;

    if (!pair.cause.fault) {
        pair.place.line = puzzle->place.line;
        if (asked->size != answered->size)
            pair.cause.fault = SK_FAULT_TWO_SIZES;
        else if (!has_only_a_size(asked) && !has_only_a_size(answered) &&
                 !sk_rules_equal(asked, answered))
            pair.cause.fault = SK_FAULT_TWO_RULES;
    }
    if (asked->size == answered->size && !puzzle->cause.fault)
        pair.board = (SkBoard){answer->board.digits, *sk_board_puzzle(&puzzle->board),
                               has_only_a_size(asked) ? *answered : *asked};
    pair.place.start = MIN(puzzle->place.start, answer->place.start);
    pair.place.end = MAX(puzzle->place.end, answer->place.end);
    if (puzzle->name[0] && !answer->named_by) {
        memcpy(pair.name, puzzle->name, sizeof pair.name);
        pair.title = puzzle->title;
    }
    pair.has_struck = puzzle->has_struck || answer->has_struck;
    pair.is_whole = true;
    pair.awaits_answer = false;
    return pair;
}

SkFind sk_find_pair_unnamed(const SkFind *first, const SkFind *second)
{
    return !sk_find_has_blanks(first) && sk_find_has_blanks(second) && !second->cause.fault
               ? sk_find_pair(second, first)
               : sk_find_pair(first, second);
}
