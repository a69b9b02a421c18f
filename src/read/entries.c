#include "read/entries.h"

#include "core/validator.h"
#include "words/language.h"
#include "words/printable.h"
#include "words/writer.h"

enum {
    SOURCE_MAX = 16 << 20,
    SOURCE_SLACK = 64 << 10, /* so that the rest is not moved for every entry */
};

static void forget_before(SkEntries *self, guint64 position)
{
    if (position > self->source_start + SOURCE_SLACK) {
        g_string_erase(self->source, 0, (gssize)(position - self->source_start));
        self->source_start = position;
    }
}

SkPlace sk_entries_keep(SkEntries *self, gint64 number, SkSpan text, bool goes_on)
{
    const char *line_end = goes_on ? "" : self->line_end;
    size_t length = text.length + (line_end[0] == '\r') + !goes_on;
    SkPlace place = {number, self->position, self->position + length};

    if (self->options.keep_source) {
        if (self->source->len > SOURCE_MAX)
            forget_before(self, self->position - SOURCE_MAX / 2);
        g_string_append(g_string_append_len(self->source, text.start, (gssize)text.length),
                        line_end);
    }
    self->position = place.end;
    return place;
}

void sk_entries_rewind(SkEntries *self, SkPlace place)
{
    self->position = MAX(place.start, self->source_start);
    g_string_truncate(self->source, self->position - self->source_start);
}

/* Blank lines set off rows that could otherwise run into those of the next entry. A grid that has
 * no text of its own, such as one from a list of answers to one puzzle, is written anew. */
static char *cut_source(SkEntries *self, const SkFind *find)
{
    guint64 start = MIN(find->place.start, find->title.line ? find->title.start : G_MAXUINT64);
    guint64 end = MIN(find->place.end, self->position);

    if (start < self->source_start || end <= find->place.start)
        return find->cause.fault ? NULL : sk_write_board(&find->board, SK_LAYOUT_LINE);

    GString *text = g_string_new(find->is_rows && find->cause.fault ? self->line_end : "");
    g_string_append_len(text, self->source->str + (start - self->source_start),
                        (gssize)(end - start));
    if (text->str[text->len - 1] != '\n')
        g_string_append(text, self->line_end);
    if (find->is_rows && (find->cause.fault || find->has_gaps))
        g_string_append(text, self->line_end);
    forget_before(self, start);
    return g_string_free(text, FALSE);
}

void sk_entries_warn(const SkEntries *self, gint64 line, const char *message)
{
    if (self->options.warning)
        self->options.warning(line, message, self->options.data);
}

static SkRole role_of_title(const char *title)
{
    char lower[SK_NAME_SIZE];

    for (size_t at = 0; (lower[at] = g_ascii_tolower(title[at])); at++)
        continue;
    if (strstr(lower, "solution") || strstr(lower, "answer") || strstr(lower, "solved") ||
        g_str_equal(lower, "assistant"))
        return strstr(lower, "unsolved") ? SK_ROLE_PUZZLE : SK_ROLE_ANSWER;
    return strstr(lower, "puzzle") || strstr(lower, "board") || g_str_equal(lower, "user")
               ? SK_ROLE_PUZZLE
               : SK_ROLE_NONE;
}

/* Titles pair nothing: a newspaper prints yesterday's solution beside today's puzzle. But a YES
 * for a "Solution" must not pass for a YES for the "Puzzle" above it. */
static void compare_with_puzzle(SkEntries *self, const SkFind *find)
{
    const SkGrid *grid = &find->board.digits;
    bool is_full = !memchr(grid->cell, 0, SK_CELLS);
    bool is_named = find->role >= SK_ROLE_GIVENS || find->name[0];

    if (!is_named || find->cause.fault || sk_board_has_clues(&find->board) ||
        (is_full && !self->puzzles)) {
        self->puzzles = 0;
        return;
    }

    SkRole role = find->role >= SK_ROLE_GIVENS ? find->role : role_of_title(find->name);
    if (role < SK_ROLE_SOLUTION) {
        self->puzzles = role && !is_full ? self->puzzles + 1 : 0;
        self->puzzle = *grid;
    } else if (self->puzzles == 1 && sk_grid_is_solved(grid, &(SkRules){0}) &&
               !sk_board_is_solved(&(SkBoard){.digits = *grid, .clues = self->puzzle})) {
        sk_entries_warn(self, find->place.line,
                        _("this solution was checked by itself, and does not keep the clues of "
                          "the puzzle above it"));
    }
}

static void deliver(SkEntries *self, const SkFind *found)
{
    SkFind checked = *found;
    const SkFind *find = &checked;
    const SkRules *given = self->options.rules;
    SkRules *rules = &checked.board.rules;

    if (given && !rules->jigsaw && rules->size == given->size && sk_rules_find_fault(rules).kind)
        *rules = *given;
    if (!self->outer && !find->cause.fault && !sk_rules_are_plain(rules))
        sk_stated_apply(&(SkStated){0}, self->options.unfinished_rules, &checked);
    self->count++;
    self->grids += !find->cause.fault;
    if (self->outer) {
        g_array_append_vals(self->outer, find, 1);
        return;
    }

    compare_with_puzzle(self, find);

    bool is_odd = sk_census(sk_span_of(find->name)).has & (SK_HAS_ODD | SK_HAS_SEPARATOR);
    g_autofree char *name = is_odd ? sk_printable(find->name, -1) : NULL;
    g_autofree char *error =
        find->cause.fault ? sk_cause_describe(&find->cause, &find->board.rules) : NULL;
    g_autofree char *source = self->options.keep_source ? cut_source(self, find) : NULL;
    SkEntry entry = {
        .line = find->place.line, .error = error, .board = find->board, .source = source};

    if (find->name[0])
        entry.name = name ? name : find->name;
    if (find->has_header && self->options.keep_source)
        entry.header = self->header->str;
    self->options.entry(&entry, self->options.data);
}

bool sk_may_be_pencil_marks(const SkGrid *grid)
{
    int marked = 0;

    for (const uint8_t *cell = grid->cell; cell < grid->cell + SK_CELLS; cell += SK_SIZE) {
        bool has_mark = false;
        for (int at = 0; at < SK_SIZE; at++) {
            if (cell[at] && cell[at] != at + 1)
                return false;
            has_mark |= cell[at];
        }
        marked += has_mark;
    }
    return marked > 1 && memchr(grid->cell, 0, SK_CELLS);
}

static void release(SkEntries *self)
{
    SkFind *waiting = self->waiting;
    int count = self->marks_waiting;

    if (self->game.is_game_id)
        deliver(self, &self->game);
    self->game.is_game_id = false;
    if (self->marks_waiting == SK_SIZE) {
        waiting[0].cause.fault = SK_FAULT_PENCIL_MARKS;
        waiting[0].place.end = waiting[SK_SIZE - 1].place.end;
        count = 1;
    }
    self->marks_waiting = 0;
    for (int at = 0; at < count; at++)
        deliver(self, &waiting[at]);
}

/* One line of pencil marks is also a legal grid, so it takes nine to be sure. */
void sk_entries_take_board(void *entries, const SkFind *find)
{
    SkEntries *self = entries;

    if (self->game.is_game_id && !find->is_game_id && find->role != SK_ROLE_PAIR) {
        self->game = sk_find_pair(&self->game, find);
        deliver(self, &self->game);
    } else if (find->is_game_id) {
        release(self);
        self->game = *find;
    } else if (!find->cause.fault && !find->has_header && find->role != SK_ROLE_PAIR &&
               sk_may_be_pencil_marks(&find->board.digits) && !sk_board_has_clues(&find->board)) {
        if (self->marks_waiting == SK_SIZE)
            release(self);
        self->waiting[self->marks_waiting++] = *find;
    } else {
        release(self);
        deliver(self, find);
    }
}

void sk_entries_take(SkEntries *self, const SkFind *find)
{
    sk_sections_add_find(&self->sections, find);
}

void sk_entries_finish(SkEntries *self)
{
    sk_sections_flush(&self->sections, true);
    release(self);
}
