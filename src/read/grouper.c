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
    for (int at = 0; at < self->holds; at++)
        sk_sink_put(self->next, &self->held[at]);
    self->holds = 0;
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
    bool where_a_row_is_due = at < self->size && row->gap == 0 && !row->has_words;
    return row->may_be_title && !where_a_row_is_due ? BREAK : row->gap;
}

static int widest_gap_inside(const SkGrouper *self)
{
    int widest = 0;

    for (int at = 1; at < self->size; at++)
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
            between_bands &= others % (self->size == SK_SIZE ? 3 : 2) == 0;
        } else if (!row->may_be_title && !row->may_be_rule) {
            others++;
            used_by_others |= (row->blanks & blank) != 0;
        }
    }
    if (others == 0)
        return doubtful < self->size || (blank == SK_BLANK_EMPTY && self->run_has_grid);
    if (at_end && between_bands && others % self->size == 0 && doubtful % self->size != 0)
        return true;
    return !used_by_others && !(at_end && blank > SK_BLANK_HASH && others + doubtful == self->size);
}

static bool dissolve_rules(SkGrouper *self, bool at_end)
{
    int count = 1; /* up to the next title */

    while (count < self->count && !(self->rows[count].may_be_title && self->rows[count].has_words))
        count++;
    for (int first = 0; first < MIN(count, LONGEST_GROUP); first++) {
        unsigned blank = self->rows[first].may_be_rule;
        if (!blank || blank > SK_BLANK_EMPTY || !are_rules(self, count, blank, at_end))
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
         alike < self->count && rows[alike].may_be_title && rows[alike].cells >= SK_SMALLEST_SIZE &&
         (rows[alike].texts == rows[0].texts || rows[alike].is_numbered) &&
         g_str_equal(rows[alike].stray[0], rows[0].stray[0]);
         alike++)
        has_row |= !rows[alike].has_words || rows[alike].streak >= SK_SIZE - 1;
    for (int at = 0; has_row && alike >= SK_SMALLEST_SIZE && at < alike; at++) {
        rows[at].may_be_title = false;
        rows[at].title.line = 0;
    }
    return rows[0].may_be_title;
}

/* Numbers that count up, as above the columns. */
static bool counts_up(const SkRow *row, int size)
{
    int at = 0;

    if (row->cells != size || row->width > SK_FIELDS_MAX || row->is_numbered)
        return false;
    while (row->field[at] > SK_SIZE)
        at++;
    for (int i = 1; i < size; i++) {
        if (row->field[at + i] != row->field[at] + i || row->field[at + i] > SK_SIZE)
            return false;
    }
    return true;
}

static bool may_be_column_numbers(const SkRow *row, int size)
{
    return row->style != SK_ROW_PACKED && counts_up(row, size);
}

/* Ten rows with one of them twice are a slip of the hand, whatever the first looks like. */
static bool repeats_a_row(const SkRow *rows, int size)
{
    for (int a = 0; a <= size; a++) {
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

    if (self->count < 3 ||
        !(rows[0].may_be_rule == SK_BLANK_EMPTY || counts_up(&rows[0], self->size)))
        return false;
    if (rows[0].is_heading && !rows[1].is_heading)
        return true;
    if (!rows[0].may_be_rule && rows[1].width > self->size && rows[1].width == rows[2].width &&
        (rows[1].label == 0 || (rows[1].label == 1 && rows[0].label != 0)) &&
        rows[2].label == rows[1].label + 1)
        return true;
    if (self->count <= self->size)
        return false;

    int after = gap_before(self, self->size + 1);
    if (rows[0].style != rows[1].style && rows[1].style == rows[self->size].style)
        return after > rows[2].gap || rows[self->size + 1].style == rows[0].style;
    if (rows[1].gap > rows[2].gap && after >= rows[1].gap)
        return true;
    return may_be_column_numbers(&rows[0], self->size) &&
           (!self->holds || rows[0].gap > self->held_gap) &&
           gap_before(self, self->size) <= widest_gap_inside(self) &&
           after > widest_gap_inside(self) && !repeats_a_row(rows, self->size);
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
    if (may_be_column_numbers(top, self->size) && first + self->size < self->count &&
        (top->field[0] > SK_SIZE
             ? top[1].label == 0 || top[1].label == 1
             : gap_before(self, first + self->size + 1) == BREAK && !top[self->size].may_be_rule))
        return true;
    for (int last = self->size; last < MIN(first + self->size, self->count); last++) {
        bool ends_run = gap_before(self, last + 1) > widest_gap_inside(self);
        if (!self->rows[last].may_be_rule && !self->rows[last].may_be_title &&
            (ends_run || (last == first + self->size - 1 && is_empty_row(self, last + 1))))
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
    if (self->count < SK_SIZE || may_be_column_numbers(&self->rows[0], SK_SIZE))
        return false;
    for (int at = 0; at < SK_SIZE; at++) {
        const SkRow *row = &self->rows[at];
        if ((at > 0 && row->gap > 0) || row->may_be_rule || row->may_be_title ||
            row->style != self->rows[0].style || row->width < SK_SIZE ||
            self->rows[0].cells == SK_SIZE - 1)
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

/* How many rows the next grid has: its size, unless the gaps show that it is damaged. */
static int next_group(const SkGrouper *self)
{
    int best = 1;

    for (int at = 1; at < self->size; at++) {
        int gap = gap_before(self, at);
        if (gap == BREAK || (self->holds && gap > self->held_gap))
            return at;
    }
    if (gap_before(self, self->size) >= widest_gap_inside(self) ||
        (self->size == SK_SIZE && runs_into_next_grid(self)))
        return self->size;

    for (int at = 2; at <= MIN(self->count, self->size + 3); at++) {
        int wider = gap_before(self, at) - gap_before(self, best);
        if (wider > 0 || (wider == 0 && ABS(at - self->size) < ABS(best - self->size)))
            best = at;
    }
    return best;
}

/* An explanation may quote a few rows of the grid above it, by number. */
static bool quotes_last_grid(const SkGrouper *self, int count)
{
    for (const SkRow *row = self->rows; row < self->rows + count; row++) {
        if (!row->is_numbered || row->label < 1 || row->label > self->size ||
            row->width != self->size + 1 ||
            memcmp(row->field + 1, self->last.cell + (size_t)(row->label - 1) * SK_SIZE,
                   (size_t)self->size) != 0)
            return false;
    }
    return count < SK_SMALLEST_SIZE;
}

/* The largest digit in the row, but for its first field, which may be a label. */
static int largest_digit(const SkRow *row)
{
    int largest = 0;

    for (int at = 1; at < MIN(row->width, SK_FIELDS_MAX); at++)
        largest = row->field[at] <= SK_SIZE ? MAX(largest, row->field[at]) : largest;
    return largest;
}

/* Bars in threes belong to a 9×9, and a line with words may be a list of candidates. */
static bool fits(const SkRow *row, int size)
{
    int labels =
        MAX(row->field[0] == SK_FIELD_TEXT, row->width % 2 == row->is_numbered ? 0 : row->bullet);

    return row->width - labels == size && row->texts <= MIN(labels, 1) &&
           (!labels || row->bullet || row->label != SK_NO_LABEL) &&
           (size == 6 || row->box_width != 3) &&
           (!row->has_words || (row->is_numbered && largest_digit(row) <= size));
}

/* Rows may be wider than their grid, with margins, numbers or other grids beside it. Then only
 * their count and their digits tell its size. */
static bool is_wide_block(const SkGrouper *self, int first, int size)
{
    const SkRow *rows = self->rows + first;

    if (first + size > self->count || rows[0].width <= size ||
        (rows[0].width == SK_SIZE && size > SK_SMALLEST_SIZE && !first && !rows[0].is_under_header))
        return false;
    for (int at = 0; at < size; at++) {
        if (rows[at].width != rows[0].width || rows[at].has_words ||
            largest_digit(&rows[at]) > size || (at && rows[at].gap > 1))
            return false;
    }
    return first + size == self->count || rows[size].has_words || rows[size].gap > 1 ||
           (first && counts_up(&rows[size], size));
}

static int find_size(const SkGrouper *self)
{
    const SkRow *rows = self->rows;
    int run = 1;

    while (run < self->count && rows[run].width == rows[0].width)
        run++;
    for (int size = SK_SMALLEST_SIZE; size < SK_SIZE; size += 2) {
        if (may_be_column_numbers(rows, size) && rows[1].label + 1 == rows[2].label &&
            is_wide_block(self, 1, size))
            return size;
    }
    for (int size = SK_SMALLEST_SIZE; size < SK_SIZE; size++) {
        int fitting = 0;
        int blank = 0;

        for (int at = 0; at < MIN(self->count, size + 1) && !(at && rows[at].width > size + 2);
             at++) {
            fitting += fits(&rows[at], size);
            blank += fits(&rows[at], size) && rows[at].may_be_rule &&
                     rows[at].may_be_rule < SK_BLANK_EMPTY;
        }
        if (size % 2 == 0 && is_wide_block(self, 0, size))
            return size;
        /* Nine rows that are all too short have lost a column. */
        if (fitting > blank && rows[0].width <= size + 2 &&
            (run != SK_SIZE || self->count != run || size < SK_SIZE - 2 ||
             may_be_column_numbers(rows, size)) &&
            fitting >= (size == self->last_size ? 2 - (self->holds && !rows[0].gap) : size - 1))
            return size;
    }
    return SK_SIZE;
}

/* Once the size is known, short lines are rows, or else they are the rules that they look like. */
static bool resolve_short_lines(SkGrouper *self)
{
    self->size = find_size(self);
    for (int at = 0; at < MIN(self->count, self->size + 3); at++) {
        SkRow *row = &self->rows[at];

        if (row->may_be_rule && row->width < SK_SIZE && row->width != self->size &&
            !(self->size < SK_SIZE && row->width == self->rows[!at].width)) {
            dissolve_row(self, at);
            return true;
        }
        if (self->size < SK_SIZE && at < self->size && row->may_be_title &&
            (fits(row, self->size) ||
             (!row->has_words && row->width > self->size && row->width == self->rows[!at].width))) {
            row->may_be_title = row->has_words = false;
            row->title.line = row->title.line == row->place.line ? 0 : row->title.line;
        }
    }
    return false;
}

static void take_title(SkGrouper *self, const SkRow *row)
{
    if (row->title.line)
        sk_title_set(&self->title, row->title, sk_span_of(row->title_text));
}

static void take_group(SkGrouper *self)
{
    if (gap_before(self, 0) > self->held_gap || self->size != self->last_size)
        release(self);

    int count = next_group(self);
    /* Gaps between bands show where the held grid ended, so most of a grid is damage of its own. */
    bool stands_alone = count == self->size || (self->held_in_bands && count > 2 * self->size / 3);

    if (quotes_last_grid(self, count)) {
        self->title.place.line = 0;
    } else if (self->holds && !stands_alone) {
        self->holds = 1;
        if (!self->held->cause.fault)
            self->held->cause =
                (SkCause){.fault = SK_FAULT_ROWS_LEFT_OVER, .count = self->size + count};
        self->held->place.end = self->rows[count - 1].place.end;
    } else {
        release(self);
        self->holds = sk_block_read(self->rows, count, self->size, self->held);
        self->last = self->held->board.digits;
        self->last_size = self->size;
        if (!self->title.place.line)
            take_title(self, &self->rows[0]);
        if (self->holds == 1)
            sk_title_give(&self->title, self->held);
        self->title.place.line = 0;
        self->run_has_grid = true;
        self->held_gap = widest_gap_inside(self);
        self->held->has_gaps = self->held_gap > 0;
        self->held_in_bands = self->held_gap > 0 && gap_before(self, 1) < self->held_gap;
    }
    if (count != self->size)
        release(self);
    remove_rows(self, 0, count);
}

static bool starts_with_lone_title(const SkGrouper *self)
{
    const SkRow *rows = self->rows;

    return self->count > 1 && rows[0].may_be_title && !rows[1].may_be_title &&
           rows[1].width >= SK_SIZE && !counts_up(&rows[0], SK_SIZE);
}

static void settle(SkGrouper *self, bool at_end)
{
    while (self->count > 0 && (at_end || self->count == SK_LOOKAHEAD ||
                               starts_with_lone_title(self) || starts_with_solid_grid(self))) {
        SkRow *first = &self->rows[0];
        bool is_solid = starts_with_solid_grid(self);

        self->size = SK_SIZE;
        if (!is_solid && resolve_short_lines(self))
            continue;

        bool is_header = starts_with_header(self);
        if (is_header || starts_with_title(self)) {
            release(self);
            if (!is_header)
                take_title(self, first);
            else if (!first->is_heading)
                first[1].place.start = first->place.start;
            remove_rows(self, 0, 1);
            first->is_under_header = is_header;
        } else if (starts_with_margin(self) || starts_with_delimiter(self)) {
            dissolve_row(self, 0);
        } else if (is_solid || !dissolve_rules(self, at_end)) {
            take_group(self);
        }
    }
}

static bool last_row_was_typed(SkGrouper *self)
{
    int rows = 0;

    self->size = self->count > 2 ? find_size(self) : SK_SIZE;
    for (int at = starts_with_header(self); at < self->count; at++) {
        const SkRow *row = &self->rows[at];
        rows += self->size < SK_SIZE ? fits(row, self->size)
                                     : !row->may_be_rule && !(rows == 0 && row->may_be_title);
    }
    return self->holds || (rows == self->size && self->rows[self->count - 1].width <
                                                     self->size + 1 + SK_SIZE * (rows == SK_SIZE));
}

void sk_grouper_add_row(SkGrouper *self)
{
    SkRow *row = &self->rows[self->count];

    /* Numbers that start again show where a grid with a row too many or too few has ended. */
    if (row->is_numbered && row->label == 1 && self->count && row[-1].is_numbered &&
        row[-1].label > 2) {
        SkRow first = *row;
        sk_grouper_end(self);
        row = memcpy(self->rows, &first, sizeof first);
    }
    if (row->may_be_rule && row->width < SK_SIZE &&
        (self->count
             ? row[-1].width > SK_SIZE - row->is_numbered - 1 && row->width < SK_SIZE - 1
             : self->holds && self->last_size == SK_SIZE && row->may_be_rule < SK_BLANK_EMPTY)) {
        sk_grouper_add_gap(self, &row->place);
        return;
    }

    self->count++;
    row->gap = self->gap;
    if (self->gap && self->rule.end == row->place.start)
        row->place.start = self->rule.start;
    if (self->comment.place.line && (!row->may_be_title || row->cells >= SK_SMALLEST_SIZE)) {
        row->title = self->comment.place;
        memcpy(row->title_text, self->comment.text, sizeof row->title_text);
    }
    self->comment.place.line = 0;
    self->gap = 0;
    settle(self, false);
    if (self->interactive && last_row_was_typed(self))
        sk_grouper_end(self);
}

void sk_grouper_add_gap(SkGrouper *self, const SkPlace *rule)
{
    SkPlace *above = self->count ? &self->rows[self->count - 1].place : &self->held->place;

    if (rule && above->end == rule->start && self->gap == 0)
        above->end = rule->end;
    self->rule = rule ? *rule : (SkPlace){0};
    self->gap = MIN(self->gap + 1, WIDEST_GAP);
    if (self->count == 0 && self->gap > self->held_gap)
        release(self);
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
