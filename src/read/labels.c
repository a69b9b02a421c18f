#include "read/labels.h"

/* A full grid is no puzzle, whatever it is called. An unfinished one under "Give me the solution to
 * this puzzle" is, unless an answer is due. */
static SkRole label_of(SkLabels *self, const SkFind *find)
{
    SkLabel label = {.role = find->role};

    if (find->awaits_answer && !find->is_whole)
        return SK_ROLE_PUZZLE;
    if (find->is_whole || sk_board_has_clues(&find->board))
        return self->carried = SK_ROLE_NONE;
    if (!label.role && find->name[0])
        label = sk_label_of_title(sk_span_of(find->name));
    if (label.role || find->title.line || find->heading)
        self->carried = label.is_plural ? label.role : find->heading;

    SkRole role = label.role ? label.role : self->carried;
    if (role > SK_ROLE_PUZZLE)
        return label.mentions_puzzle && !find->cause.fault && sk_find_has_blanks(find) &&
                       (!self->puzzles || self->last == SK_ROLE_ANSWER)
                   ? SK_ROLE_PUZZLE
                   : role;
    if (self->puzzle.awaits_answer && self->answers < self->puzzles)
        return SK_ROLE_ANSWER;
    return role && sk_find_has_blanks(find) ? SK_ROLE_PUZZLE : SK_ROLE_NONE;
}

static guint count_role(GArray *finds, SkRole role)
{
    guint count = 0;

    for (guint at = 0; at < finds->len; at++)
        count += SK_FIND(finds, at)->role == role;
    return count;
}

/* The number that a name ends in, or 0. */
static gint64 number_of(const SkFind *find)
{
    const char *at = find->name + strlen(find->name);

    while (at > find->name && g_ascii_isdigit(at[-1]))
        at--;
    return g_ascii_strtoll(at, NULL, 10);
}

/* The puzzles that the answers are for: one for all of them, or one for each. A reply may repeat
 * its puzzle, and a single answer goes with that of its `number`, or else the nearest. */
static GPtrArray *list_puzzles(SkLabels *self, GArray *finds, guint answers, gint64 number)
{
    GPtrArray *puzzles = g_ptr_array_new();
    bool are_even = count_role(finds, SK_ROLE_PUZZLE) == answers;
    const SkFind *last = NULL;

    for (guint at = 0; answers && at < finds->len; at++) {
        SkFind *find = SK_FIND(finds, at);

        if (find->role != SK_ROLE_PUZZLE)
            continue;
        if (!are_even && last && sk_board_equal(&last->board, &find->board) && !find->cause.fault)
            find->role = SK_ROLE_NOTES;
        else if (answers > 1 || !last)
            g_ptr_array_add(puzzles, find);
        else if (number && (number_of(find) == number || number_of(puzzles->pdata[0]) == number)
                     ? number_of(find) == number
                     : self->first == SK_ROLE_PUZZLE)
            puzzles->pdata[0] = find;
        last = find;
    }
    if (!last && self->has_puzzle)
        g_ptr_array_add(puzzles, &self->puzzle);
    return puzzles;
}

static void put_pair(SkLabels *self, const SkFind *puzzle, const SkFind *answer, bool is_own_text)
{
    SkFind pair = sk_find_pair(puzzle, answer);

    if (!is_own_text) {
        pair.place = (SkPlace){puzzle->cause.fault ? puzzle->place.line : answer->place.line, 0, 0};
        memcpy(pair.name, answer->name, sizeof pair.name);
    }
    sk_sink_put(self->next, &pair);
}

/* "Solution 11" is not for "Puzzle 12". */
static bool is_for_another_puzzle(const SkLabels *self, GArray *finds)
{
    const SkFind *first = SK_FIND(finds, 0);

    return finds->len == 2 && self->puzzles == 1 && count_role(finds, SK_ROLE_KEY) &&
           number_of(first) && number_of(first + 1) && number_of(first) != number_of(first + 1);
}

/* Beside an answer, or a label for one, the key is not checked. */
void sk_labels_flush(SkLabels *self)
{
    g_autoptr(GArray) finds = g_steal_pointer(&self->waiting);

    if (!finds)
        return;

    SkRole checked = count_role(finds, SK_ROLE_ANSWER) ? SK_ROLE_ANSWER : SK_ROLE_KEY;
    guint answers = is_for_another_puzzle(self, finds) ? 0 : count_role(finds, checked);
    gint64 number = 0;
    for (guint at = 0; at < finds->len; at++)
        number = SK_FIND(finds, at)->role == checked ? number_of(SK_FIND(finds, at)) : number;

    g_autoptr(GPtrArray) puzzles = list_puzzles(self, finds, answers, number);
    guint next = 0;

    for (guint at = 0;
         checked == SK_ROLE_KEY && (self->lacks_answer || self->answers_are_due) && at < finds->len;
         at++) {
        SkFind *key = SK_FIND(finds, at);
        if (key->role == SK_ROLE_KEY)
            *key = (SkFind){.place.line = key->place.line,
                            .cause.fault = SK_FAULT_NO_ANSWER,
                            .role = SK_ROLE_KEY};
    }
    self->answers_are_due |=
        checked == SK_ROLE_ANSWER && self->puzzles && count_role(finds, SK_ROLE_KEY);
    self->lacks_answer &= checked == SK_ROLE_ANSWER;
    for (guint at = 0; at < finds->len; at++) {
        SkFind *find = SK_FIND(finds, at);

        if (find->role == checked && answers && (puzzles->len == 1 || puzzles->len == answers)) {
            gint64 asked = number_of(puzzles->pdata[next]);
            if (puzzles->len > 1 && asked && number_of(find) && asked != number_of(find) &&
                !find->cause.fault)
                find->cause.fault = SK_FAULT_UNPAIRED;
            put_pair(self, puzzles->pdata[next], find,
                     finds->len == 2 && at == 1 && answers == 1 && find->place.end);
            next += puzzles->len > 1;
            continue;
        }
        if (find->role == checked && puzzles->len && !find->cause.fault) {
            find->cause.fault = SK_FAULT_UNPAIRED;
            find->place.end = find->place.start; /* by itself it would get a verdict */
        }
        if (!find->role || find->role == checked ||
            (find->role == SK_ROLE_PUZZLE &&
             (!answers || (answers == 1 && find != puzzles->pdata[0]))))
            sk_sink_put(self->next, find);
    }
    self->has_puzzle = self->puzzles == 1;
}

static void end_group(SkLabels *self)
{
    sk_labels_flush(self);
    self->first = self->last = SK_ROLE_NONE;
    self->puzzles = self->answers = 0;
    self->has_puzzle = self->puzzle.awaits_answer = false;
}

void sk_labels_add_find(void *labels, const SkFind *found)
{
    SkLabels *self = labels;
    SkRole role = label_of(self, found);

    if (found->is_whole || (role && role == self->first && (role != self->last || !self->waiting) &&
                            !(self->has_puzzle && role != SK_ROLE_PUZZLE)))
        end_group(self);
    if (!role && !self->waiting) {
        sk_sink_put(self->next, found);
        return;
    }

    SkFind find = *found;
    find.role = role;
    if (role && self->overflow) {
        if (role != self->overflow || role == SK_ROLE_ANSWER)
            find.cause = (SkCause){.fault = SK_FAULT_TOO_MANY};
        sk_sink_put(self->next, &find);
        return;
    }
    if (role == SK_ROLE_PUZZLE)
        self->puzzle = find;
    self->lacks_answer &= role != SK_ROLE_ANSWER;
    self->puzzles += role == SK_ROLE_PUZZLE;
    self->answers += role > SK_ROLE_PUZZLE;
    self->first = self->first ? self->first : role;
    self->last = role ? role : self->last;
    if (!self->waiting)
        self->waiting = g_array_new(FALSE, FALSE, sizeof(SkFind));
    if (g_array_append_val(self->waiting, find)->len == SK_WAITING_MAX) {
        /* Their puzzle may come yet. Keys alone are a data set, but answers must have their clues.
         */
        for (guint at = 0; !self->puzzles && at < self->waiting->len; at++) {
            if (SK_FIND(self->waiting, at)->role == SK_ROLE_ANSWER)
                SK_FIND(self->waiting, at)->cause.fault = SK_FAULT_TOO_MANY;
        }
        sk_labels_flush(self);
        self->overflow = self->has_puzzle ? SK_ROLE_NONE : self->first;
    }
}

void sk_labels_expect_answer(SkLabels *self)
{
    if (self->first == SK_ROLE_ANSWER && self->last != SK_ROLE_ANSWER)
        end_group(self);
    if (!self->first)
        self->first = self->last = SK_ROLE_ANSWER;
    self->lacks_answer = true;
}

bool sk_labels_are_idle(const SkLabels *self)
{
    return !self->waiting && !self->puzzle.awaits_answer &&
           (!self->carried || (self->overflow == SK_ROLE_KEY && self->carried == SK_ROLE_KEY) ||
            (self->overflow == SK_ROLE_PUZZLE && self->carried == SK_ROLE_PUZZLE));
}
