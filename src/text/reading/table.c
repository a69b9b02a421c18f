#include "text/reading/table.h"

#include "text/words.h"

/* Sets of columns. */
typedef struct {
    guint32 cells; /* some row has a cell there */
    guint32 texts;
} Columns;

bool sk_table_row_may_be_header(const SkRow *row)
{
    int at = 0;

    if (row->may_be_rule == SK_BLANK_EMPTY)
        return true;
    if (row->cells != SK_SIZE || row->width > SK_FIELDS_MAX)
        return false;
    while (row->field[at] > SK_SIZE)
        at++;
    for (int i = 1; i < SK_SIZE; i++) {
        if (row->field[at + i] != row->field[at] + i || row->field[at + i] > SK_SIZE)
            return false;
    }
    return true;
}

bool sk_table_labels_follow(const SkRow *rows)
{
    int first = rows[1].label;

    return rows[1].width > SK_SIZE && rows[1].width == rows[2].width &&
           (first == 0 || (first == 1 && rows[0].label != 0)) && rows[2].label == first + 1;
}

static Columns survey_columns(const SkRow *rows)
{
    Columns columns = {0};

    for (int row = 0; row < SK_SIZE; row++) {
        for (int column = 0; column < rows[row].width; column++) {
            columns.cells |= (guint32)(rows[row].field[column] <= SK_SIZE) << column;
            columns.texts |= (guint32)(rows[row].field[column] == SK_FIELD_TEXT) << column;
        }
    }
    return columns;
}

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
    return columns ? 1U << g_bit_nth_msf(columns, -1) : 0;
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

/* The columns left when labels, notes and margins are set aside. Rows must be equally wide. */
static guint32 find_cell_columns(const SkRow *rows)
{
    Columns columns = survey_columns(rows);
    guint32 kept = G_MAXUINT32 >> (SK_FIELDS_MAX - rows[0].width);

    if (rows[0].width <= SK_SIZE)
        return kept;

    kept &= columns.cells | ~columns.texts;
    int first = g_bit_nth_lsf(columns.cells, -1);
    int last = g_bit_nth_msf(columns.cells, -1);
    /* With a margin on the right, 1-9 down the left may as well be the grid's first column. */
    if (first >= 0 && numbers_the_rows(rows, first) && sk_count_bits(kept >> first) > SK_SIZE &&
        (sk_count_bits(columns.cells) != SK_SIZE || rows[0].headed)) {
        kept &= ~(1U << first);
        if (sk_count_bits(kept) > SK_SIZE && numbers_the_rows(rows, last))
            kept &= ~(1U << last);
    }
    return sk_count_bits(kept) > SK_SIZE ? without_margins(kept, ~columns.cells) : kept;
}

static char *describe_width(int row, int cells)
{
    return g_strdup_printf(PLURAL("row %d has %d cell, not 9", "row %d has %d cells, not 9", cells),
                           row + 1, cells);
}

static char *describe_text(const SkRow *row, bool first)
{
    const char *stray = row->stray[first ? 0 : 1];

    return sk_describe_stray((SkSpan){stray, strlen(stray)});
}

/* Rows that are not so much damaged as meant for something else. */
static char *describe_other_puzzle(const SkRow *rows, int count)
{
    int width = rows[0].width;
    int pencil_marks = 0;
    bool even = true;

    for (int row = 0; row < count; row++) {
        pencil_marks += rows[row].pencil_marks;
        even &= rows[row].width == width;
    }
    if (even && width > SK_SIZE && count == 1)
        return sk_describe_telling_count((size_t)width);
    if (even && (count == width ? width == 4 || width == 6 || width == 12
                                : count >= SK_SIZE && (width == 16 || width == 25)))
        return sk_describe_other_size(width);
    return pencil_marks > 2 ? sk_describe_pencil_marks() : NULL;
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

static char *find_odd_row(const SkRow *rows, int count, int *culprit)
{
    int width = usual_width(rows, count);

    for (int row = 0; row < count; row++) {
        *culprit = row;
        if (rows[row].width != width && rows[row].texts > 0 && width == SK_SIZE)
            return describe_text(&rows[row], true);
        if (rows[row].width != width)
            return describe_width(row, MAX(rows[row].width - width + SK_SIZE, 0));
    }
    *culprit = 0;
    return NULL;
}

static char *check_blanks(const SkRow *rows, int *culprit)
{
    unsigned blanks = 0;
    int first_bar = 0;

    for (int row = 0; row < SK_SIZE; row++) {
        bool shifted = first_bar && rows[row].first_bar && rows[row].first_bar != first_bar;

        *culprit = row;
        blanks |= rows[row].blanks;
        first_bar = MAX(first_bar, rows[row].first_bar);
        if ((blanks & SK_BLANK_NULL) && (blanks & SK_BLANK_ZERO))
            return sk_describe_null_and_zero();
        if (shifted || (first_bar && blanks != SK_BLANK_EMPTY))
            return g_strdup(_("a space stands where a cell should; it could be a blank or a "
                              "lost digit"));
    }
    *culprit = 0;
    return NULL;
}

static char *copy_cells(const SkRow *rows, SkGrid *grid, int *culprit)
{
    guint32 columns = find_cell_columns(rows);
    int cell = 0;

    for (int row = 0; row < SK_SIZE; row++) {
        int texts_before = 0;
        for (int column = 0; column < rows[row].width; column++) {
            guint8 field = rows[row].field[column];
            bool is_cell = (columns >> column) & 1;

            if (is_cell && field == SK_FIELD_TEXT) {
                *culprit = row;
                return describe_text(&rows[row], texts_before == 0);
            }
            texts_before += field == SK_FIELD_TEXT;
            if (is_cell && cell < SK_CELLS)
                grid->cell[cell++] = field == SK_FIELD_EMPTY ? 0 : field;
        }
    }
    return sk_count_bits(columns) == SK_SIZE ? NULL : describe_width(0, sk_count_bits(columns));
}

static char *find_fault(const SkRow *rows, int count, SkGrid *grid, int *culprit)
{
    char *fault = find_odd_row(rows, count, culprit);

    if (!fault && count != SK_SIZE)
        fault = g_strdup_printf(
            PLURAL("this grid has %d row, not 9", "this grid has %d rows, not 9", count), count);
    if (!fault)
        fault = check_blanks(rows, culprit);
    return fault ? fault : copy_cells(rows, grid, culprit);
}

void sk_table_read(const SkRow *rows, int count, SkHeldEntry *entry)
{
    SkBoard board = {0};
    int culprit = 0;
    g_autofree char *fault = find_fault(rows, count, &board.digits, &culprit);
    g_autofree char *other = fault ? describe_other_puzzle(rows, count) : NULL;

    sk_held_set(entry, &(SkEntry){rows[other ? 0 : culprit].line, other ? other : fault, board});
}
