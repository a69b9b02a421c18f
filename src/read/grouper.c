/* Rows are grouped by their gaps: a grid does not end at a narrower gap than it has inside. That
 * one rule covers blank lines between rows, bands or grids, and frames, and it keeps a damaged grid
 * from borrowing the rows of the next. */
#include "read/grouper.h"

enum {
    LONGEST_GROUP = 12, /* the most rows that are taken for one damaged grid */
    WIDEST_GAP = 1000,
    BREAK = WIDEST_GAP + 1,
};

static void release(SkGrouper *self)
{
    if (self->holds)
        self->take(&self->held, self->data);
    self->holds = false;
}

void sk_grouper_give_title(SkGrouper *self, SkFind *find)
{
    SkPlace place = self->title.place;

    if (place.line && place.line != self->count_line && !find->name[0]) {
        memcpy(find->name, self->title.text, sizeof find->name);
        find->title = place;
    }
    self->title.place.line = 0;
}

static void remove_rows(SkGrouper *self, int at, int count)
{
    self->count -= count;
    if (self->count > at)
        memmove(self->rows + at, self->rows + at + count,
                (size_t)(self->count - at) * sizeof(SkRow));
}

/* Turns a row into part of the gap before the next one. */
static void dissolve_row(SkGrouper *self, int at)
{
    int *next_gap = at + 1 < self->count ? &self->rows[at + 1].gap : &self->gap;

    *next_gap = MIN(*next_gap + self->rows[at].gap + 1, WIDEST_GAP);
    remove_rows(self, at, 1);
}

static int gap_before(const SkGrouper *self, int at)
{
    if (at >= self->count)
        return BREAK;

    const SkRow *row = &self->rows[at];
    bool where_a_row_is_due = at < SK_SIZE && row->gap == 0 && !row->has_words;
    return row->may_be_title && !where_a_row_is_due ? BREAK : row->gap;
}

static int widest_gap_inside(const SkGrouper *self)
{
    int widest = 0;

    for (int at = 1; at < SK_SIZE; at++)
        widest = MAX(widest, gap_before(self, at));
    return widest;
}

/* Whether the rows that are all one `blank`, such as nine dashes, are only rules or spacers. They
 * are rows if other rows use that blank, or if they make up the nine; but dashes and hashes are too
 * common as decoration for the second to count. */
static bool are_rules(const SkGrouper *self, int count, unsigned blank, bool at_end)
{
    int doubtful = 0;
    int others = 0;
    bool used_by_others = false;
    bool between_bands = true;

    for (const SkRow *row = self->rows; row < self->rows + count; row++) {
        if (row->may_be_rule == blank) {
            doubtful++;
            between_bands &= others % 3 == 0;
        } else if (!row->may_be_title && !row->may_be_rule) {
            others++;
            used_by_others |= (row->blanks & blank) != 0;
        }
    }
    if (others == 0)
        return doubtful < SK_SIZE || (blank == SK_BLANK_EMPTY && self->run_has_grid);
    if (at_end && between_bands && others % SK_SIZE == 0 && doubtful % SK_SIZE != 0)
        return true;
    return !used_by_others && !(at_end && blank > SK_BLANK_HASH && others + doubtful == SK_SIZE);
}

static bool dissolve_rules(SkGrouper *self, bool at_end)
{
    int count = 1; /* up to the next title */

    while (count < self->count && !(self->rows[count].may_be_title && self->rows[count].has_words))
        count++;
    for (int first = 0; first < MIN(count, LONGEST_GROUP); first++) {
        unsigned blank = self->rows[first].may_be_rule;
        if (!blank || !are_rules(self, count, blank, at_end))
            continue;
        for (int at = MIN(count, LONGEST_GROUP) - 1; at >= first; at--) {
            if (self->rows[at].may_be_rule == blank)
                dissolve_row(self, at);
        }
        return true;
    }
    return false;
}

/* A doubtful line is a title, unless it starts a block of its like: the rows of a 4x4 puzzle, or
 * "line[1] = 534678912" and so on. Those lose their doubt here. Lines with words must show nearly a
 * whole row somewhere, or each list of candidates in an explanation would be a damaged grid. */
static bool starts_with_title(SkGrouper *self)
{
    SkRow *rows = self->rows;
    bool has_row = false;
    int alike = 0;

    for (;
         alike < self->count && rows[alike].may_be_title && rows[alike].cells >= SK_SMALLEST_SIDE &&
         (rows[alike].texts == rows[0].texts || rows[alike].is_numbered) &&
         g_str_equal(rows[alike].stray[0], rows[0].stray[0]);
         alike++)
        has_row |= !rows[alike].has_words || rows[alike].streak >= SK_SIZE - 1;
    for (int at = 0; has_row && alike >= SK_SMALLEST_SIDE && at < alike; at++) {
        rows[at].may_be_title = false;
        rows[at].title.place.line = 0;
    }
    return rows[0].may_be_title;
}

/* Nine numbers that count up, as above the columns. */
static bool counts_up(const SkRow *row)
{
    int at = 0;

    if (row->cells != SK_SIZE || row->width > SK_FIELDS_MAX || row->is_numbered)
        return false;
    while (row->field[at] > SK_SIZE)
        at++;
    for (int i = 1; i < SK_SIZE; i++) {
        if (row->field[at + i] != row->field[at] + i || row->field[at + i] > SK_SIZE)
            return false;
    }
    return true;
}

static bool may_be_column_numbers(const SkRow *row)
{
    return row->style != SK_ROW_PACKED && counts_up(row);
}

/* Ten rows with one of them twice are a slip of the hand, whatever the first looks like. */
static bool repeats_a_row(const SkRow *rows)
{
    for (int a = 0; a <= SK_SIZE; a++) {
        for (int b = 0; b < a; b++) {
            if (rows[a].cells > 0 && memcmp(rows[a].field, rows[b].field, SK_FIELDS_MAX) == 0)
                return true;
        }
    }
    return false;
}

/* 1 2 3 4 5 6 7 8 9 is a legal row, and so is an empty one. It takes the shape around it to make
 * it a header: labels that start below it, another style, a wider gap, or exactly nine more rows.
 */
static bool starts_with_header(const SkGrouper *self)
{
    const SkRow *rows = self->rows;

    if (self->count < 3 || !(rows[0].may_be_rule == SK_BLANK_EMPTY || counts_up(&rows[0])))
        return false;
    if (rows[0].is_heading && !rows[1].is_heading)
        return true;
    if (!rows[0].may_be_rule && rows[1].width > SK_SIZE && rows[1].width == rows[2].width &&
        (rows[1].label == 0 || (rows[1].label == 1 && rows[0].label != 0)) &&
        rows[2].label == rows[1].label + 1)
        return true;
    if (self->count <= SK_SIZE)
        return false;

    int after = gap_before(self, SK_SIZE + 1);
    if (rows[0].style != rows[1].style && rows[1].style == rows[SK_SIZE].style)
        return after > rows[2].gap || rows[SK_SIZE + 1].style == rows[0].style;
    if (rows[1].gap > rows[2].gap && after >= rows[1].gap)
        return true;
    return may_be_column_numbers(&rows[0]) && (!self->holds || rows[0].gap > self->held_gap) &&
           gap_before(self, SK_SIZE) <= widest_gap_inside(self) &&
           after > widest_gap_inside(self) && !repeats_a_row(rows);
}

static bool is_empty_row(const SkGrouper *self, int at)
{
    return at < self->count && self->rows[at].may_be_rule == SK_BLANK_EMPTY;
}

/* A spreadsheet's empty row is a margin if a whole grid below it can lie only one way: between
 * its own first and last digits, or against the end of the run. */
static bool starts_with_margin(const SkGrouper *self)
{
    int first = 0;

    while (is_empty_row(self, first))
        first++;
    if (first == 0 || first == self->count)
        return false;
    const SkRow *top = &self->rows[first];
    if (may_be_column_numbers(top) && first + SK_SIZE < self->count &&
        (top->field[0] > SK_SIZE
             ? top[1].label == 0 || top[1].label == 1
             : gap_before(self, first + SK_SIZE + 1) == BREAK && !top[SK_SIZE].may_be_rule))
        return true;
    for (int last = SK_SIZE; last < MIN(first + SK_SIZE, self->count); last++) {
        bool ends_run = gap_before(self, last + 1) > widest_gap_inside(self);
        if (!self->rows[last].may_be_rule && !self->rows[last].may_be_title &&
            (ends_run || (last == first + SK_SIZE - 1 && is_empty_row(self, last + 1))))
            return true;
    }
    return false;
}

/* Markdown's |-|-| is no row of blanks, right under a header. */
static bool starts_with_delimiter(const SkGrouper *self)
{
    const SkRow *first = &self->rows[0];

    return first->may_be_rule == SK_BLANK_DASH && first->style == SK_ROW_BARRED &&
           self->title.place.line && self->title.place.end == first->place.start &&
           strchr(self->title.text, '|');
}

/* Nine plain rows with no gap are a grid whatever follows, so they need not wait. */
static bool starts_with_solid_grid(const SkGrouper *self)
{
    if (self->count < SK_SIZE || may_be_column_numbers(&self->rows[0]))
        return false;
    for (int at = 0; at < SK_SIZE; at++) {
        const SkRow *row = &self->rows[at];
        if ((at > 0 && row->gap > 0) || row->may_be_rule || row->may_be_title ||
            row->style != self->rows[0].style)
            return false;
    }
    return true;
}

/* Three bands, and then at once the first of the next grid: 3, 3 and 6 rows. */
static bool runs_into_next_grid(const SkGrouper *self)
{
    for (int at = 1; at <= LONGEST_GROUP; at++) {
        if (gap_before(self, at) != (at % 3 || at == SK_SIZE ? 0 : gap_before(self, 3)))
            return false;
    }
    return true;
}

/* How many rows the next grid has: nine, unless the gaps show that it is damaged. */
static int next_group(const SkGrouper *self)
{
    int best = 1;

    for (int at = 1; at < SK_SIZE; at++) {
        int gap = gap_before(self, at);
        if (gap == BREAK || (self->holds && gap > self->held_gap))
            return at;
    }
    if (gap_before(self, SK_SIZE) >= widest_gap_inside(self) || runs_into_next_grid(self))
        return SK_SIZE;

    for (int at = 2; at <= MIN(self->count, LONGEST_GROUP); at++) {
        int wider = gap_before(self, at) - gap_before(self, best);
        if (wider > 0 || (wider == 0 && ABS(at - SK_SIZE) < ABS(best - SK_SIZE)))
            best = at;
    }
    return best;
}

/* An explanation may quote a few rows of the grid above it, by number. */
static bool quotes_last_grid(const SkGrouper *self, int count)
{
    for (const SkRow *row = self->rows; row < self->rows + count; row++) {
        if (!row->is_numbered || row->label < 1 || row->label > SK_SIZE ||
            row->width != SK_SIZE + 1 ||
            memcmp(row->field + 1, self->last.cell + (size_t)(row->label - 1) * SK_SIZE, SK_SIZE) !=
                0)
            return false;
    }
    return count < SK_SMALLEST_SIDE;
}

static void take_group(SkGrouper *self)
{
    if (gap_before(self, 0) > self->held_gap)
        release(self);

    int count = next_group(self);
    /* Gaps between bands show where the held grid ended, so most of a grid is damage of its own. */
    bool stands_alone = count == SK_SIZE || (self->held_in_bands && count > 2 * SK_SIZE / 3);

    if (quotes_last_grid(self, count)) {
        self->title.place.line = 0;
    } else if (self->holds && !stands_alone) {
        if (!self->held.cause.fault)
            self->held.cause =
                (SkCause){.fault = SK_FAULT_ROWS_LEFT_OVER, .count = SK_SIZE + count};
        self->held.place.end = self->rows[count - 1].place.end;
    } else {
        release(self);
        self->held = sk_columns_read(self->rows, count);
        self->last = self->held.board.digits;
        if (!self->title.place.line && self->rows[0].title.place.line)
            self->title = self->rows[0].title;
        sk_grouper_give_title(self, &self->held);
        self->holds = self->run_has_grid = true;
        self->held_gap = widest_gap_inside(self);
        self->held.has_gaps = self->held_gap > 0;
        self->held_in_bands = self->held_gap > 0 && gap_before(self, 1) < self->held_gap;
        /* Simple Sudoku's moves follow a puzzle with bars or crosses, after a blank line or two. */
        self->awaits_moves = (self->rows[0].style == SK_ROW_BARRED || self->rows[0].has_crosses) &&
                             memchr(self->held.board.digits.cell, 0, SK_CELLS);
    }
    if (count != SK_SIZE)
        release(self);
    remove_rows(self, 0, count);
}

static bool starts_with_lone_title(const SkGrouper *self)
{
    return self->count > 1 && self->rows[0].may_be_title && !self->rows[1].may_be_title &&
           !counts_up(&self->rows[0]);
}

static void settle(SkGrouper *self, bool at_end)
{
    while (self->count > 0 && (at_end || self->count == SK_LOOKAHEAD ||
                               starts_with_lone_title(self) || starts_with_solid_grid(self))) {
        SkRow *first = &self->rows[0];
        bool is_header = starts_with_header(self);

        if (is_header || starts_with_title(self)) {
            release(self);
            if (!is_header)
                self->title = first->title;
            else if (!first->is_heading)
                first[1].place.start = first->place.start;
            remove_rows(self, 0, 1);
            first->is_under_header = is_header;
        } else if (starts_with_margin(self) || starts_with_delimiter(self)) {
            dissolve_row(self, 0);
        } else if (starts_with_solid_grid(self) || !dissolve_rules(self, at_end)) {
            take_group(self);
        }
    }
}

static bool ninth_row_was_typed(const SkGrouper *self)
{
    int rows = 0;

    for (int at = starts_with_header(self); at < self->count; at++)
        rows += !self->rows[at].may_be_rule && !(rows == 0 && self->rows[at].may_be_title);
    return self->holds || rows == SK_SIZE;
}

SkRow *sk_grouper_new_row(SkGrouper *self, SkPlace place)
{
    SkRow *row = &self->rows[self->count];
    static const SkRow empty = {.label = SK_NO_LABEL};

    memcpy(row, &empty, offsetof(SkRow, title.text));
    row->place = place;
    return row;
}

void sk_grouper_add_row(SkGrouper *self, const SkRow *row)
{
    SkRow *added = &self->rows[self->count++];

    if (added != row)
        *added = *row;
    added->gap = self->gap;
    if (self->gap && self->rule.end == row->place.start)
        added->place.start = self->rule.start;
    if (self->comment.place.line && !row->may_be_title)
        added->title = self->comment;
    self->comment.place.line = 0;
    self->gap = 0;
    self->taken += row->width >= SK_SIZE && !row->may_be_title && !row->may_be_rule;
    settle(self, false);
    if (self->interactive && ninth_row_was_typed(self))
        sk_grouper_end(self);
}

void sk_grouper_add_gap(SkGrouper *self, const SkPlace *rule)
{
    SkPlace *above = self->count ? &self->rows[self->count - 1].place : &self->held.place;

    if (rule && above->end == rule->start && self->gap == 0)
        above->end = rule->end;
    self->rule = rule ? *rule : (SkPlace){0};
    self->gap = MIN(self->gap + 1, WIDEST_GAP);
    if (self->count == 0 && self->gap > self->held_gap + (self->awaits_moves ? 2 : 0))
        release(self);
}

void sk_grouper_add_find(SkGrouper *self, SkFind *find)
{
    sk_grouper_end(self);
    sk_grouper_give_title(self, find);
    self->taken++;
    self->take(find, self->data);
}

void sk_title_set(SkTitle *title, SkPlace place, SkSpan text)
{
    title->place = place;
    sk_span_copy(sk_span_strip(text, " \t,;|:\"#%/*=-_"), title->text, sizeof title->text);
}

SkFind *sk_grouper_last(SkGrouper *self)
{
    settle(self, true);
    return self->holds ? &self->held : NULL;
}

void sk_grouper_end(SkGrouper *self)
{
    settle(self, true);
    release(self);
    self->run_has_grid = false;
    if (self->comment.place.line && !self->title.place.line)
        self->title = self->comment;
    self->comment.place.line = 0;
}
