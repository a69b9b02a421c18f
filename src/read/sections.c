#include "read/sections.h"

enum {
    OUTSIDE,
    FOREIGN,
    PUZZLE,
    STATE,
    RULES, /* and one more for each further SkStatedKind */
    FOREIGN_MAX = 1000,
};

bool sk_sections_is_heading(const SkLine *line, SkSpan *word)
{
    static SkPattern heading = {.source = "^\\s*\\[(?![xo ]*\\])([a-z][a-z ]*)\\]\\s*$"};

    return (line->all.has & SK_HAS_BRACKET) && (line->all.has & SK_HAS_LETTER) &&
           sk_span_trim(line->all.text).start[0] == '[' &&
           sk_pattern_find(&heading, line->all.text, word);
}

static bool has_grids(const SkSections *self)
{
    return self->has_grid[0] || self->has_grid[1];
}

static void end_board(SkSections *self)
{
    const SkRuleSections *rules = &self->rules;

    if (!has_grids(self) && !rules->kinds)
        return;

    SkFind board = {.place = rules->place,
                    .board.rules = sk_rules_of_size(sk_stated_size(&rules->stated))};
    if (has_grids(self))
        board = self->grid[!self->has_grid[0]];
    if (self->has_grid[0] && self->has_grid[1])
        board = sk_find_pair(&board, &self->grid[1]);
    if (!has_grids(self) && !rules->stated.label_count && !rules->stated.rules.cage_count &&
        !rules->stated.cause.fault)
        board.cause.fault = SK_FAULT_EMPTY_SECTION;
    if (rules->kinds) {
        board.place.line = board.cause.fault ? board.place.line : rules->place.line;
        board.place.start = MIN(board.place.start, rules->place.start);
        board.place.end = MAX(board.place.end, rules->place.end);
        sk_stated_apply(&rules->stated, self->unfinished, &board);
    }
    if (!self->has_grid[1])
        sk_find_mark_clues(&board);
    board.is_whole = true;
    self->has_grid[0] = self->has_grid[1] = false;
    self->rules = (SkRuleSections){0};
    sk_sink_put(self->next, &board);
}

/* The rules below the grids go to the next board if that has begun, or if this one has its own. */
static void place_later_rules(SkSections *self, bool board_ends)
{
    if (board_ends || (self->rules.kinds && self->later.kinds))
        end_board(self);
    if (self->later.kinds) {
        self->rules = self->later;
        self->later = (SkRuleSections){0};
    }
}

static void release_foreign(SkSections *self)
{
    g_autoptr(GArray) finds = g_steal_pointer(&self->foreign);

    for (guint at = 0; finds && !self->had_puzzle && at < finds->len; at++)
        sk_sink_put(self->next, SK_FIND(finds, at));
}

static void end_section(SkSections *self)
{
    if (self->heading.line)
        sk_sections_add_find(
            self, &(SkFind){.place = self->heading, .cause.fault = SK_FAULT_EMPTY_SECTION});
}

static void end_boards(SkSections *self)
{
    place_later_rules(self, false);
    end_board(self);
}

static SkRuleSections *open_rules(SkSections *self)
{
    return has_grids(self) ? &self->later : &self->rules;
}

bool sk_sections_is_ours(SkSpan word)
{
    return sk_span_is_one_of(word, "puzzle state rules regions cages ");
}

bool sk_sections_begin(SkSections *self, SkSpan word, SkPlace place)
{
    static const char *const words[] = {"puzzle ", "state ", "rules ", "regions ", "cages "};

    end_section(self);
    self->section = FOREIGN;
    for (int at = 0; at < (int)G_N_ELEMENTS(words); at++)
        self->section = sk_span_is_one_of(word, words[at]) ? PUZZLE + at : self->section;
    self->had_puzzle |= self->section == PUZZLE;
    if (self->section == FOREIGN)
        return self->had_puzzle;

    release_foreign(self);
    if (self->section < RULES) {
        /* A state stands above its puzzle only in a plain board. */
        bool is_over = self->has_grid[1] &&
                       (self->rules.kinds || self->later.kinds || self->grid[1].board.rules.size);
        place_later_rules(self, is_over || self->has_grid[self->section - PUZZLE]);
        self->heading = place;
        return true;
    }

    unsigned kind = 1U << (self->section - RULES);
    if (open_rules(self)->kinds & kind)
        end_boards(self);
    if (!open_rules(self)->kinds)
        open_rules(self)->place = place;
    open_rules(self)->kinds |= kind;
    return true;
}

bool sk_sections_want_lines(const SkSections *self)
{
    return self->section >= RULES || (self->section == FOREIGN && self->had_puzzle);
}

void sk_sections_add_line(SkSections *self, const SkLine *line)
{
    SkRuleSections *rules = open_rules(self);

    if (self->section < RULES)
        return;
    rules->place.end = line->place.end;
    sk_stated_add(&rules->stated, (SkStatedKind)(self->section - RULES), line->all.text,
                  line->place.line);
}

void sk_sections_add_find(void *sections, const SkFind *find)
{
    SkSections *self = sections;
    SkPlace heading = self->heading;

    self->heading.line = 0;
    if (heading.line) {
        SkFind *grid = &self->grid[self->section - PUZZLE];

        *grid = *find;
        grid->place.start = MIN(heading.start, find->place.start);
        self->has_grid[self->section - PUZZLE] = true;
        return;
    }

    end_boards(self);
    if (self->section != FOREIGN) {
        sk_sink_put(self->next, find);
        return;
    }
    if (!self->foreign)
        self->foreign = g_array_new(FALSE, FALSE, sizeof(SkFind));
    g_array_append_vals(self->foreign, find, 1);
    if (self->foreign->len == FOREIGN_MAX) {
        release_foreign(self);
        self->section = OUTSIDE;
    }
}

bool sk_sections_are_idle(const SkSections *self)
{
    return !self->heading.line && !has_grids(self) && !self->rules.kinds &&
           self->section != FOREIGN;
}

void sk_sections_flush(SkSections *self, bool end)
{
    if (end)
        end_section(self);
    if (end || (self->has_grid[1] && self->section < RULES))
        end_boards(self);
    release_foreign(self);
}
