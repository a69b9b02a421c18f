/* Makes a grid of nine rows: sets labels, bullets, notes and margins aside. */
#include "read/grouper.h"

static bool numbers_the_rows(const SkRow *rows, int column)
{
    for (int row = 0; row < SK_SIZE; row++) {
        int field = rows[row].field[column];
        if (field != rows[0].field[column] + row || field > SK_SIZE ||
            rows[row].style == SK_ROW_PACKED)
            return false;
    }
    return true;
}

static guint32 lowest_of(guint32 columns)
{
    return columns & (~columns + 1);
}

static guint32 highest_of(guint32 columns)
{
    while (columns != lowest_of(columns))
        columns -= lowest_of(columns);
    return columns;
}

/* Empty columns are margins only if there is just one way to leave nine. */
static guint32 without_margins(guint32 kept, guint32 empty)
{
    if (sk_count_bits(kept & ~empty) == SK_SIZE)
        return kept & ~empty;
    if ((empty & lowest_of(kept)) && (empty & highest_of(kept)))
        return kept;

    while (sk_count_bits(kept) > SK_SIZE && (empty & (lowest_of(kept) | highest_of(kept))))
        kept &= ~(empty & (lowest_of(kept) | highest_of(kept)));
    return kept;
}

/* The set of columns that hold the cells. The rows must be equally wide. */
static guint32 find_cell_columns(const SkRow *rows)
{
    guint32 kept = G_MAXUINT32 >> (SK_FIELDS_MAX - rows[0].width);
    guint32 cells = 0;
    guint32 texts = 0;
    guint32 empties = 0;
    bool bullets = rows[0].bullet;

    if (rows[0].width <= SK_SIZE)
        return kept;
    for (int row = 0; row < SK_SIZE; row++) {
        bullets &= rows[row].bullet == rows[0].bullet;
        for (int column = 0; column < rows[row].width; column++) {
            empties |= (guint32)(rows[row].field[column] == SK_FIELD_EMPTY) << column;
            cells |= (guint32)(rows[row].field[column] <= SK_SIZE) << column;
            texts |= (guint32)(rows[row].field[column] == SK_FIELD_TEXT) << column;
        }
    }

    kept &= cells | ~texts;
    if (bullets && sk_count_bits(kept) > SK_SIZE)
        kept &= ~(1U << (rows[0].bullet - 1));
    int first = g_bit_nth_lsf(cells & kept, -1);
    int last = g_bit_nth_msf(cells, -1);
    /* With a margin on the right, 1-9 down the left may as well be the grid's first column.
     * Not so in a puzzle with empty cells, where an empty column is the likelier. */
    if (first >= 0 && numbers_the_rows(rows, first) && sk_count_bits(kept >> first) > SK_SIZE &&
        (sk_count_bits(cells) != SK_SIZE || rows[0].is_under_header || (cells & empties))) {
        kept &= ~(1U << first);
        if (sk_count_bits(kept) > SK_SIZE && numbers_the_rows(rows, last))
            kept &= ~(1U << last);
    }
    return sk_count_bits(kept) > SK_SIZE ? without_margins(kept, ~cells) : kept;
}

static SkCause blame_text(const SkRow *rows, int row, bool first)
{
    const char *stray = rows[row].stray[first ? 0 : 1];
    SkCause cause = sk_cause_with_text(SK_FAULT_STRAY, sk_span_of(stray));

    cause.row = row;
    return cause;
}

/* Rows that are not so much damaged as meant for something else. */
static SkCause find_other_puzzle(const SkRow *rows, int count, SkCause cause)
{
    int width = rows[0].width;
    int pencil_marks = 0;
    bool even = true;

    for (int row = 0; row < count; row++) {
        const char *stray = rows[row].stray[0];
        if (rows[row].width == SK_SIZE && stray[0] == 'u' && g_ascii_isdigit(stray[1]))
            return (SkCause){.fault = SK_FAULT_PROGRAM, .text = "SudoCue (.sdx)"};
        pencil_marks += rows[row].pencil_marks;
        even &= rows[row].width == width;
    }
    if (count == 1 && width > SK_SIZE && sk_cause_for_count((size_t)width).fault != SK_FAULT_CELLS)
        return sk_cause_for_count((size_t)width);
    if (even && (count == width ? width == 4 || width == 6 || width == 12
                                : count >= SK_SIZE && (width == 16 || width == 25)))
        return (SkCause){.fault = SK_FAULT_OTHER_SIZE, .count = width};
    return pencil_marks > 2 ? (SkCause){.fault = SK_FAULT_PENCIL_MARKS} : cause;
}

/* The width of a whole row: nine, or more if most rows have labels or margins. */
static int usual_width(const SkRow *rows, int count)
{
    for (int row = 0; row < count; row++) {
        int alike = 0;
        for (int other = 0; other < count; other++)
            alike += rows[other].width == rows[row].width;
        if (alike * 2 > count && count > 2 && rows[row].width <= SK_FIELDS_MAX)
            return MAX(rows[row].width, SK_SIZE);
    }
    return SK_SIZE;
}

static SkCause check_shape(const SkRow *rows, int count)
{
    int width = usual_width(rows, count);

    for (int row = 0; row < count; row++) {
        if (rows[row].width != width && rows[row].texts > rows[row].is_numbered && width == SK_SIZE)
            return blame_text(rows, row, !rows[row].is_numbered);
        if (rows[row].width != width && !(width == SK_SIZE && rows[row].is_numbered && count < 3))
            return (SkCause){SK_FAULT_ROW_WIDTH, MAX(rows[row].width - width + SK_SIZE, 0), row,
                             ""};
    }
    return (SkCause){.fault = count == SK_SIZE ? SK_FAULT_NONE : SK_FAULT_ROWS, .count = count};
}

/* Spaces are blanks only if the bars line up, and no row writes its blanks another way. */
static SkCause check_spelling(const SkRow *rows)
{
    unsigned blanks = 0;
    unsigned later_blanks = 0;
    int first_bar = 0;
    int bullets = 0;

    for (int row = 0; row < SK_SIZE; row++) {
        bool shifted = first_bar && rows[row].first_bar && rows[row].first_bar != first_bar;

        blanks |= rows[row].width > SK_SIZE ? rows[row].later_blanks : rows[row].blanks;
        later_blanks |= rows[row].later_blanks;
        bullets += rows[row].bullet == 1 && rows[row].width == SK_SIZE;
        first_bar = MAX(first_bar, rows[row].first_bar);
        if ((blanks & SK_BLANK_NULL) && (blanks & SK_BLANK_ZERO))
            return (SkCause){.fault = SK_FAULT_NULL_AND_ZERO, .row = row};
        if (shifted || (first_bar && (blanks & ~(unsigned)SK_BLANK_EMPTY)))
            return (SkCause){.fault = SK_FAULT_SPACE, .row = row};
        if (rows[0].is_numbered && rows[row].is_numbered &&
            ABS(rows[row].label - rows[0].label) != row)
            return (SkCause){.fault = SK_FAULT_LABELS, .row = row};
    }
    /* Dashes all down the left, and nowhere else, are bullets before eight cells. */
    if (bullets == SK_SIZE && (blanks & ~later_blanks))
        return (SkCause){.fault = SK_FAULT_ROW_WIDTH, .count = SK_SIZE - 1};
    /* The numbers above the next grid's columns must not stand in for a lost last row. */
    if (rows[0].width > SK_SIZE && rows[0].label != SK_NO_LABEL &&
        rows[1].label == rows[0].label + 1 && rows[2].label == rows[0].label + 2 &&
        rows[SK_SIZE - 1].field[0] == SK_FIELD_EMPTY &&
        rows[SK_SIZE - 1].field[1] + 1 == rows[SK_SIZE - 1].field[2] &&
        rows[SK_SIZE - 1].cells == SK_SIZE)
        return (SkCause){.fault = SK_FAULT_LABELS, .row = SK_SIZE - 1};
    return (SkCause){0};
}

static SkCause copy_cells(const SkRow *rows, SkGrid *grid)
{
    guint32 columns = find_cell_columns(rows);
    int cell = 0;

    for (int row = 0; row < SK_SIZE; row++) {
        const guint8 *field = rows[row].field;
        if (rows[row].cells == SK_SIZE && rows[row].width == SK_SIZE) {
            memcpy(grid->cell + (size_t)row * SK_SIZE, field, SK_SIZE);
            cell += SK_SIZE;
            continue;
        }
        for (int column = 0; column < rows[row].width; column++) {
            if (!(columns >> column & 1))
                continue;
            if (field[column] == SK_FIELD_TEXT && column == 0 && rows[row].is_numbered)
                return (SkCause){SK_FAULT_ROW_WIDTH, rows[row].width - 1, row, ""};
            if (field[column] == SK_FIELD_TEXT)
                return blame_text(rows, row, !memchr(field, SK_FIELD_TEXT, (size_t)column));
            if (cell < SK_CELLS)
                grid->cell[cell++] = field[column] == SK_FIELD_EMPTY ? 0 : field[column];
        }
    }

    int width = sk_count_bits(columns);
    return (SkCause){.fault = width == SK_SIZE ? SK_FAULT_NONE : SK_FAULT_ROW_WIDTH,
                     .count = width};
}

SkFind sk_columns_read(const SkRow *rows, int count)
{
    SkFind find = {.cause = check_shape(rows, count), .is_rows = true};

    if (!find.cause.fault)
        find.cause = check_spelling(rows);
    if (!find.cause.fault)
        find.cause = copy_cells(rows, &find.board.digits);
    if (find.cause.fault)
        find.cause = find_other_puzzle(rows, count, find.cause);
    find.place =
        (SkPlace){rows[find.cause.row].place.line, rows[0].place.start, rows[count - 1].place.end};
    return find;
}
