#include "text/reading/runs.h"

#include "text/reading/table.h"
#include "text/words.h"

enum {
    LONGEST_GROUP = 12, /* the most rows that are taken for one damaged grid */
    WIDEST_GAP = 1000,
    BREAK = WIDEST_GAP + 1,
    SMALLEST_SIDE = 4,
};

static void remove_rows(SkRuns *runs, int at, int count)
{
    runs->count -= count;
    memmove(runs->rows + at, runs->rows + at + count, (size_t)(runs->count - at) * sizeof(SkRow));
}

/* Turns a row into part of the gap before the next one. */
static void dissolve_row(SkRuns *runs, int at)
{
    int *next_gap = at + 1 < runs->count ? &runs->rows[at + 1].gap : &runs->gap;

    *next_gap = MIN(*next_gap + runs->rows[at].gap + 1, WIDEST_GAP);
    remove_rows(runs, at, 1);
}

static int gap_before(const SkRuns *runs, int at)
{
    if (at >= runs->count)
        return BREAK;

    const SkRow *row = &runs->rows[at];
    bool where_a_row_is_due = at < SK_SIZE && row->gap == 0 && !row->has_words;
    return row->may_be_title && !where_a_row_is_due ? BREAK : row->gap;
}

/* Whether the rows that are all one `blank`, such as nine dashes, are only rules or spacers. */
static bool are_rules(const SkRuns *runs, unsigned blank, bool at_end)
{
    int doubtful = 0;
    int others = 0;
    bool used_by_others = false;
    bool between_bands = true;

    for (int at = 0; at < runs->count; at++) {
        const SkRow *row = &runs->rows[at];
        if (row->may_be_rule == blank) {
            doubtful++;
            between_bands &= others % 3 == 0;
        } else if (!row->may_be_title && !row->may_be_rule) {
            others++;
            used_by_others |= (row->blanks & blank) != 0;
        }
    }
    if (others == 0)
        return doubtful < SK_SIZE;
    if (at_end && between_bands && others % SK_SIZE == 0 && doubtful % SK_SIZE != 0)
        return true;
    return !used_by_others && !(at_end && blank != SK_BLANK_DASH && others + doubtful == SK_SIZE);
}

static bool dissolve_rules(SkRuns *runs, bool at_end)
{
    for (int first = 0; first < MIN(runs->count, LONGEST_GROUP); first++) {
        unsigned blank = runs->rows[first].may_be_rule;
        if (!blank || !are_rules(runs, blank, at_end))
            continue;
        for (int at = MIN(runs->count, LONGEST_GROUP) - 1; at >= first; at--) {
            if (runs->rows[at].may_be_rule == blank)
                dissolve_row(runs, at);
        }
        return true;
    }
    return false;
}

static bool is_like(const SkRow *row, const SkRow *first)
{
    return row->cells >= SMALLEST_SIDE && row->texts == first->texts &&
           g_str_equal(row->stray[0], first->stray[0]);
}

/* A doubtful line is a title, unless it starts a block of its like: the rows of a 4x4 puzzle, or
 * "line[1] = 534678912" and so on. Those are rows, and lose their doubt here. */
static bool take_title(SkRuns *runs)
{
    SkRow *rows = runs->rows;
    int alike = 0;

    if (!rows[0].may_be_title)
        return false;
    while (alike < runs->count && rows[alike].may_be_title && is_like(&rows[alike], &rows[0]))
        alike++;
    for (int at = 0; alike >= SMALLEST_SIDE && at < alike; at++)
        rows[at].may_be_title = false;
    return alike < SMALLEST_SIDE;
}

static int widest_gap_inside(const SkRuns *runs)
{
    int widest = 0;

    for (int at = 1; at < SK_SIZE; at++)
        widest = MAX(widest, gap_before(runs, at));
    return widest;
}

static bool may_be_column_numbers(const SkRow *row)
{
    return row->style != SK_ROW_PACKED && !row->may_be_rule && sk_table_row_may_be_header(row);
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

/* 1 2 3 4 5 6 7 8 9 is a legal row, so it takes the shape around it to make it a header. */
static bool starts_with_header(const SkRuns *runs)
{
    const SkRow *rows = runs->rows;

    if (runs->count < 3 || !sk_table_row_may_be_header(&rows[0]))
        return false;
    if (!rows[0].may_be_rule && sk_table_labels_follow(rows))
        return true;
    if (runs->count <= SK_SIZE)
        return false;

    int after = gap_before(runs, SK_SIZE + 1);
    if (rows[0].style != rows[1].style && rows[1].style == rows[SK_SIZE].style)
        return after > rows[2].gap || rows[SK_SIZE + 1].style == rows[0].style;
    if (rows[1].gap > rows[2].gap && after >= rows[1].gap)
        return true;
    /* Exactly ten rows stand together. */
    return may_be_column_numbers(&rows[0]) &&
           (!runs->held.present || rows[0].gap > runs->held_gap) &&
           gap_before(runs, SK_SIZE) <= widest_gap_inside(runs) &&
           after > widest_gap_inside(runs) && !repeats_a_row(rows);
}

/* Nine plain rows with no gap are a grid whatever follows, so they need not wait. */
static bool starts_with_solid_grid(const SkRuns *runs)
{
    if (runs->count < SK_SIZE || may_be_column_numbers(&runs->rows[0]))
        return false;
    for (int at = 0; at < SK_SIZE; at++) {
        const SkRow *row = &runs->rows[at];
        if ((at > 0 && row->gap > 0) || row->may_be_rule || row->may_be_title ||
            row->style != runs->rows[0].style)
            return false;
    }
    return true;
}

/* How many rows the next grid has: nine, unless the gaps show that it is damaged. */
static int next_group(const SkRuns *runs)
{
    int best = 1;

    for (int at = 1; at < SK_SIZE; at++) {
        int gap = gap_before(runs, at);
        if (gap == BREAK || (runs->held.present && gap > runs->held_gap))
            return at;
    }
    if (gap_before(runs, SK_SIZE) >= widest_gap_inside(runs))
        return SK_SIZE;

    for (int at = 2; at <= MIN(runs->count, LONGEST_GROUP); at++) {
        int wider = gap_before(runs, at) - gap_before(runs, best);
        if (wider > 0 || (wider == 0 && ABS(at - SK_SIZE) < ABS(best - SK_SIZE)))
            best = at;
    }
    return best;
}

static void blame_held_grid(SkRuns *runs, int left_over)
{
    int rows = SK_SIZE + left_over;

    if (runs->held.error)
        return;
    runs->held.error = g_strdup_printf(
        PLURAL("this grid has %d row, not 9; if it ends a run of grids, a lost row shifts "
               "the grids before it",
               "this grid has %d rows, not 9; if it ends a run of grids, a lost row shifts "
               "the grids before it",
               rows),
        rows);
}

static void take_group(SkRuns *runs)
{
    if (gap_before(runs, 0) > runs->held_gap)
        sk_held_release(&runs->held, runs->sink);

    int count = next_group(runs);
    /* Gaps between bands show where the held grid ended, so most of a grid is damage of its own. */
    bool stands_alone = count == SK_SIZE || (runs->held_in_bands && count > 2 * SK_SIZE / 3);

    if (runs->held.present && !stands_alone) {
        blame_held_grid(runs, count);
    } else {
        sk_held_release(&runs->held, runs->sink);
        sk_table_read(runs->rows, count, &runs->held);
        runs->held_gap = widest_gap_inside(runs);
        runs->held_in_bands = runs->held_gap > 0 && gap_before(runs, 1) < runs->held_gap;
    }
    if (count != SK_SIZE)
        sk_held_release(&runs->held, runs->sink);
    remove_rows(runs, 0, count);
}

static void settle(SkRuns *runs, bool at_end)
{
    while (runs->count > 0 &&
           (at_end || runs->count == SK_RUN_LOOKAHEAD || starts_with_solid_grid(runs))) {
        bool header = starts_with_header(runs);

        if (header || take_title(runs)) {
            sk_held_release(&runs->held, runs->sink);
            remove_rows(runs, 0, 1);
            runs->rows[0].headed = header;
        } else if (starts_with_solid_grid(runs) || !dissolve_rules(runs, at_end)) {
            take_group(runs);
        }
    }
}

static bool ninth_row_was_typed(const SkRuns *runs)
{
    int rows = 0;

    for (int at = starts_with_header(runs); at < runs->count; at++)
        rows += !runs->rows[at].may_be_rule && !(rows == 0 && runs->rows[at].may_be_title);
    return runs->held.present || rows == SK_SIZE;
}

void sk_runs_add_row(SkRuns *runs, const SkRow *row)
{
    runs->rows[runs->count] = *row;
    runs->rows[runs->count++].gap = runs->gap;
    runs->gap = 0;
    settle(runs, false);
    if (runs->interactive && ninth_row_was_typed(runs))
        sk_runs_end(runs);
}

void sk_runs_add_gap(SkRuns *runs)
{
    runs->gap = MIN(runs->gap + 1, WIDEST_GAP);
    if (runs->count == 0 && runs->gap > runs->held_gap)
        sk_held_release(&runs->held, runs->sink);
}

void sk_runs_end(SkRuns *runs)
{
    settle(runs, true);
    sk_held_release(&runs->held, runs->sink);
}

bool sk_runs_between_grids(const SkRuns *runs)
{
    return runs->count == 0;
}

void sk_runs_clear(SkRuns *runs)
{
    sk_held_clear(&runs->held);
}
