#include "read/block.h"

#include "read/stated.h"

enum {
    WIDEST_GUTTER = 3,
};

typedef guint64 Columns;

typedef struct {
    const SkRow *rows;
    int count;
    int size;
    int width; /* of a whole row */
} Block;

static bool numbers_the_rows(const Block *block, int column)
{
    for (int row = 0; row < block->count; row++) {
        int field = block->rows[row].field[column];
        if (field != block->rows[0].field[column] + row || field > SK_SIZE ||
            block->rows[row].style == SK_ROW_PACKED)
            return false;
    }
    return true;
}

static int count_of(Columns columns)
{
    return __builtin_popcountll(columns);
}

static Columns ends_of(Columns columns)
{
    return (columns & (~columns + 1)) | (Columns)1 << (63 - __builtin_clzll(columns));
}

/* Empty columns are margins only if there is just one way to leave a grid. */
static Columns without_margins(Columns kept, Columns empty, int size)
{
    if (count_of(kept & ~empty) == size)
        return kept & ~empty;
    if ((empty & ends_of(kept)) == ends_of(kept))
        return kept;
    while (count_of(kept) > size && (empty & ends_of(kept)))
        kept &= ~(empty & ends_of(kept));
    return kept;
}

/* Grids side by side have equal gutters between them, with no digit. 0 if these have not. */
static Columns without_gutters(Columns kept, Columns digits, int size)
{
    for (int gutter = 0; gutter <= WIDEST_GUTTER && count_of(kept) >= 2 * size; gutter++) {
        Columns cells = 0;
        int at = 0;

        for (Columns left = kept; left; left &= left - 1)
            cells |= at++ % (size + gutter) < size ? left & (~left + 1) : 0;
        if (at % (size + gutter) == size % (size + gutter) && !(kept & ~cells & digits))
            return cells;
    }
    return 0;
}

/* The columns that hold the cells, by those rows that are whole. */
static Columns find_cell_columns(const Block *block)
{
    const SkRow *rows = block->rows;
    int size = block->size;
    Columns kept = G_MAXUINT64 >> (SK_FIELDS_MAX - block->width);
    Columns digits = 0;
    Columns cells = 0;
    Columns texts = 0;
    Columns empties = 0;
    bool bullets = rows[0].bullet;

    if (block->width == size)
        return kept;
    for (const SkRow *row = rows; row < rows + block->count; row++) {
        bullets &= row->bullet == rows[0].bullet;
        for (int column = 0; row->width == block->width && column < row->width; column++) {
            int field = row->field[column];
            digits |= (Columns)(field && field <= SK_SIZE) << column;
            cells |= (Columns)(field <= SK_SIZE) << column;
            empties |= (Columns)(field == SK_FIELD_EMPTY) << column;
            texts |= (Columns)(field == SK_FIELD_TEXT) << column;
        }
    }

    kept &= cells | ~texts;
    if (bullets && count_of(kept) > size)
        kept &= ~((Columns)1 << (rows[0].bullet - 1));
    int first = g_bit_nth_lsf(cells & kept, -1);
    int last = g_bit_nth_msf(cells, -1);
    bool has_several = rows[0].style != SK_ROW_PACKED && count_of(digits) > size + 2;
    if (has_several && without_gutters(kept, digits, size))
        return without_gutters(kept, digits, size);
    /* With a margin on the right, 1-9 down the left may as well be the grid's first column.
     * Not so in a puzzle with empty cells, where an empty column is the likelier. */
    if (first >= 0 && numbers_the_rows(block, first) && count_of(kept >> first) > size &&
        (count_of(cells) != size || rows[0].is_under_header || (cells & empties))) {
        kept &= ~((Columns)1 << first);
        if (count_of(kept) > size && numbers_the_rows(block, last))
            kept &= ~((Columns)1 << last);
    }
    kept = count_of(kept) > size ? without_margins(kept, ~cells, size) : kept;
    /* Any other count is a fault, which must not pass for two grids. */
    return count_of(kept) > size && count_of(kept) % size == 0 ? 0 : kept;
}

static SkCause blame_text(const SkRow *rows, int row, bool first)
{
    SkCause cause = sk_cause_with_text(SK_FAULT_STRAY, sk_span_of(rows[row].stray[first ? 0 : 1]));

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
    if (count == 1 && width >= SK_NEARLY_A_GRID)
        return sk_cause_for_count((size_t)width);
    if (even && count >= SK_SIZE && (width == count || width == 16 || width == 25) &&
        width > SK_SIZE + 1)
        return (SkCause){.fault = SK_FAULT_OTHER_SIZE, .count = width};
    return pencil_marks > 2 ? (SkCause){.fault = SK_FAULT_PENCIL_MARKS} : cause;
}

/* The size, or more if most rows have labels or margins. */
static int usual_width(const SkRow *rows, int count, int size)
{
    for (int row = 0; row < count; row++) {
        int alike = 0;
        for (int other = 0; other < count; other++)
            alike += rows[other].width == rows[row].width;
        if (alike * 2 > count && count > 2 && rows[row].width <= SK_FIELDS_MAX)
            return MAX(rows[row].width, size);
    }
    return size;
}

static SkCause check_shape(const Block *block)
{
    const SkRow *rows = block->rows;
    bool is_bare = block->width == block->size;

    for (int row = 0; row < block->count; row++) {
        if (rows[row].width == block->width)
            continue;
        if (is_bare && rows[row].texts > rows[row].is_numbered)
            return blame_text(rows, row, !rows[row].is_numbered);
        if (!(is_bare && rows[row].is_numbered && block->count < 3))
            return (SkCause){SK_FAULT_ROW_WIDTH,
                             MAX(rows[row].width - block->width + block->size, 0), .row = row};
    }
    return (SkCause){.fault = block->count == block->size ? SK_FAULT_NONE : SK_FAULT_ROWS,
                     .count = block->count};
}

/* Spaces are blanks only if the bars line up, and no row writes its blanks another way. */
static SkCause check_spelling(const SkRow *rows, int size)
{
    const SkRow *last = &rows[size - 1];
    unsigned blanks = 0;
    unsigned later_blanks = 0;
    int first_bar = 0;
    int bullets = 0;

    for (int row = 0; row < size; row++) {
        bool shifted = first_bar && rows[row].first_bar && rows[row].first_bar != first_bar;

        blanks |= rows[row].width > size ? rows[row].later_blanks : rows[row].blanks;
        later_blanks |= rows[row].later_blanks;
        bullets += rows[row].bullet == 1 && rows[row].width == size;
        first_bar = MAX(first_bar, rows[row].first_bar);
        if ((blanks & SK_BLANK_NULL) && (blanks & SK_BLANK_ZERO))
            return (SkCause){.fault = SK_FAULT_NULL_AND_ZERO, .row = row};
        if (shifted || (first_bar && (blanks & ~(unsigned)SK_BLANK_EMPTY)))
            return (SkCause){.fault = SK_FAULT_SPACE, .row = row};
        if (rows[0].is_numbered && rows[row].is_numbered &&
            ABS(rows[row].label - rows[0].label) != row)
            return (SkCause){.fault = SK_FAULT_LABELS, .row = row};
    }
    /* Dashes all down the left, and nowhere else, are bullets before too few cells. */
    if (bullets == size && (blanks & ~later_blanks))
        return (SkCause){.fault = SK_FAULT_ROW_WIDTH, .count = size - 1};
    /* The numbers above the next grid's columns must not stand in for a lost last row. */
    if (rows[0].width > size && rows[0].label != SK_NO_LABEL &&
        rows[1].label == rows[0].label + 1 && rows[2].label == rows[0].label + 2 &&
        last->field[0] == SK_FIELD_EMPTY && last->field[1] + 1 == last->field[2] &&
        last->cells == size)
        return (SkCause){.fault = SK_FAULT_LABELS, .row = size - 1};
    return (SkCause){0};
}

/* Copies a row into each of the grids, or else into none. */
static SkCause copy_row(const Block *block, int at, Columns columns, SkFind *finds)
{
    const SkRow *row = &block->rows[at];
    int size = block->size;
    uint8_t cells[SK_FIELDS_MAX];
    int count = 0;

    for (; columns; columns &= columns - 1) {
        int column = __builtin_ctzll(columns);
        int field = row->field[column];

        if (field == SK_FIELD_TEXT && column == 0 && row->is_numbered)
            return (SkCause){SK_FAULT_ROW_WIDTH, row->width - 1, .row = at};
        if (field == SK_FIELD_TEXT)
            return blame_text(block->rows, at, !memchr(row->field, SK_FIELD_TEXT, (size_t)column));
        if (field > size && field <= SK_SIZE)
            return (SkCause){SK_FAULT_BIG_DIGIT, field, .row = at};
        cells[count++] = field == SK_FIELD_EMPTY ? 0 : (uint8_t)field;
    }
    if (!count || count % size)
        return (SkCause){SK_FAULT_ROW_WIDTH, count ? count : row->width, .row = at};
    for (int cell = 0; cell < count; cell += size)
        memcpy(finds[cell / size].board.digits.cell + (size_t)at * SK_SIZE, cells + cell,
               (size_t)size);
    return (SkCause){0};
}

/* A column of notes may be a map of the regions. */
static void take_map_beside(const SkRow *rows, int size, SkFind *find)
{
    g_autoptr(GString) letters = g_string_new(NULL);
    SkStated stated = {0};

    for (int row = 0; row < size; row++) {
        if (strlen(rows[row].stray[1]) != (size_t)size)
            return;
        g_string_append(letters, rows[row].stray[1]);
        sk_stated_add(&stated, SK_STATED_REGIONS, sk_span_of(rows[row].stray[1]),
                      rows[row].place.line);
    }
    if (sk_is_region_map(sk_span_of(letters->str)))
        sk_stated_apply(&stated, false, find);
}

static bool is_plain(const SkRow *rows, int count)
{
    for (int row = 0; row < count; row++) {
        if (rows[row].text[0])
            return false;
    }
    return count == SK_SIZE;
}

int sk_block_read(const SkRow *rows, int count, int size, SkFind *finds)
{
    SkPlace place = {rows[0].place.line, rows[0].place.start, rows[count - 1].place.end};

    finds[0] = (SkFind){.place = place, .is_rows = true};
    if (size == SK_SIZE && is_plain(rows, count)) {
        for (size_t row = 0; row < SK_SIZE; row++)
            memcpy(finds->board.digits.cell + row * SK_SIZE, rows[row].field, SK_SIZE);
        return 1;
    }

    Block block = {rows, count, size, usual_width(rows, count, size)};
    Columns columns = find_cell_columns(&block);
    int grids = MAX(count_of(columns) / size, 1);
    SkCause cause = check_shape(&block);

    if (!cause.fault)
        cause = check_spelling(rows, size);
    finds[0].board.rules = sk_rules_of_size(size);
    finds[0].board.rules.tall_boxes = (size == 6 || size == 8) && rows[0].box_width == 2;
    finds[0].place.end = grids > 1 ? place.start : place.end; /* no text is one grid's own */
    for (int grid = 1; grid < grids; grid++)
        finds[grid] = finds[0];
    for (int row = 0; row < MIN(count, size); row++) {
        SkCause own =
            rows[row].width == block.width ? copy_row(&block, row, columns, finds) : cause;
        cause = cause.fault ? cause : own;
    }
    if (!cause.fault && rows[0].texts)
        take_map_beside(rows, size, finds);
    if (!cause.fault)
        return grids;

    finds[0].cause = find_other_puzzle(rows, count, cause);
    finds[0].place = (SkPlace){rows[finds[0].cause.row].place.line, place.start, place.end};
    if (finds[0].cause.fault != cause.fault || cause.fault == SK_FAULT_NULL_AND_ZERO)
        finds[0].board.digits = (SkGrid){0};
    else if (cause.fault != SK_FAULT_ROWS)
        g_strlcpy(finds[0].unread, rows[cause.row].text, sizeof finds[0].unread);
    return 1;
}
