#include "read/labels.h"

/* PUZZLE, KEY, ANSWER or NONE. A full grid is no puzzle, whatever it is called. */
static SkRole label_of(SkLabels *self, const SkFind *find)
{
    bool is_plural = false;
    SkRole role = find->role;

    if (find->awaits_answer && !find->is_whole)
        return SK_ROLE_PUZZLE;
    if (find->is_whole || sk_board_has_clues(&find->board))
        return self->carried = SK_ROLE_NONE;
    if (!role && find->name[0])
        role = sk_role_of_title(sk_span_of(find->name), &is_plural);
    if (role || find->title.line)
        self->carried = is_plural ? role : SK_ROLE_NONE;
    if (find->heading)
        self->carried = find->heading;
    role = role ? role : self->carried;

    if (role >= SK_ROLE_MAYBE_KEY)
        return role <= SK_ROLE_KEY ? SK_ROLE_KEY : SK_ROLE_ANSWER;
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

/* A reply may repeat the puzzle. */
static GPtrArray *list_puzzles(GArray *finds)
{
    GPtrArray *puzzles = g_ptr_array_new();
    const SkFind *last = NULL;

    for (guint at = 0; at < finds->len; at++) {
        SkFind *find = SK_FIND(finds, at);
        if (find->role != SK_ROLE_PUZZLE)
            continue;
        if (last && sk_board_equal(&last->board, &find->board) && !find->cause.fault)
            find->role = SK_ROLE_NOTES;
        else
            g_ptr_array_add(puzzles, find);
        last = find;
    }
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

/* One puzzle serves all the answers, and one answer goes with the nearest puzzle. Otherwise they
 * go by position. Beside an answer, the key is not checked. */
void sk_labels_flush(SkLabels *self)
{
    g_autoptr(GArray) finds = g_steal_pointer(&self->waiting);

    if (!finds)
        return;

    SkRole checked = count_role(finds, SK_ROLE_ANSWER) ? SK_ROLE_ANSWER : SK_ROLE_KEY;
    guint answers = count_role(finds, checked);
    guint all_puzzles = count_role(finds, SK_ROLE_PUZZLE);
    g_autoptr(GPtrArray) puzzles =
        answers && answers != all_puzzles ? list_puzzles(finds) : g_ptr_array_new();
    guint next = 0;

    for (guint at = 0; answers == all_puzzles && at < finds->len; at++) {
        if (SK_FIND(finds, at)->role == SK_ROLE_PUZZLE)
            g_ptr_array_add(puzzles, SK_FIND(finds, at));
    }
    if (!all_puzzles && self->has_puzzle)
        g_ptr_array_add(puzzles, &self->puzzle);
    if (answers == 1 && puzzles->len > 1)
        g_ptr_array_add(puzzles,
                        puzzles->pdata[self->first == SK_ROLE_PUZZLE ? puzzles->len - 1 : 0]),
            g_ptr_array_remove_range(puzzles, 0, puzzles->len - 1);

    for (guint at = 0; at < finds->len; at++) {
        SkFind *find = SK_FIND(finds, at);

        if (find->role == checked && (puzzles->len == 1 || puzzles->len == answers)) {
            put_pair(self, puzzles->pdata[next], find, finds->len == 2 && at == 1 && answers == 1);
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

bool sk_labels_are_idle(const SkLabels *self)
{
    return !self->waiting && !self->puzzle.awaits_answer &&
           (!self->carried || (self->overflow == SK_ROLE_KEY && self->carried == SK_ROLE_KEY) ||
            (self->overflow == SK_ROLE_PUZZLE && self->carried == SK_ROLE_PUZZLE));
}
