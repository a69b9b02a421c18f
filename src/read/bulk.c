#include "read/bulk.h"

#include "core/validator.h"
#include "read/amend.h"

typedef struct {
    SkRecordShape shape;
    size_t cell_step;
    size_t lines;
    SkPairing pairing;
    /* What stands between the cells, and where. */
    size_t mark_count;
    uint8_t mark_at[SK_RECORD_MAX];
} Layout;

static size_t count_cells(const char *text, size_t step, size_t most)
{
    size_t count = 0;

    while (count < most && (text[count * step] == '.' || g_ascii_isdigit(text[count * step])))
        count++;
    return count;
}

static size_t line_end_length(const char *text)
{
    if (text[0] == '\r' && text[1] == '\n')
        return 2;
    return text[0] == '\n';
}

static bool measure_one_line(const char *text, Layout *layout)
{
    SkRecordShape *shape = &layout->shape;

    shape->digits_at = text[SK_CELLS] && strchr(",;: \t", text[SK_CELLS]) ? SK_CELLS + 1 : 0;
    shape->row_step = SK_SIZE;
    shape->size = shape->digits_at + SK_CELLS + line_end_length(text + shape->digits_at + SK_CELLS);
    layout->cell_step = 1;
    layout->lines = 1;
    return shape->size > shape->digits_at + SK_CELLS;
}

static bool measure_nine_rows(const char *text, Layout *layout)
{
    SkRecordShape *shape = &layout->shape;

    layout->cell_step = text[1] == ' ' || text[1] == ',' ? 2 : 1;
    size_t width = (SK_SIZE - 1) * layout->cell_step + 1;
    size_t line_end = line_end_length(text + width);
    if (!line_end || count_cells(text, layout->cell_step, SK_SIZE) < SK_SIZE)
        return false;

    shape->digits_at = 0;
    shape->row_step = width + line_end;
    for (size_t at = 1; at < SK_SIZE * shape->row_step; at++) {
        size_t column = at % shape->row_step;
        bool is_cell = column < width && column % layout->cell_step == 0;
        if (!is_cell && text[at] != text[column < width ? 1 : column])
            return false;
    }

    size_t blank_line = line_end_length(text + SK_SIZE * shape->row_step);
    shape->size = SK_SIZE * shape->row_step + blank_line;
    layout->lines = SK_SIZE + (blank_line > 0);
    return true;
}

/* Takes the first record as the pattern for the rest. It reads up to SK_RECORD_MAX bytes. */
static bool learn_layout(const char *text, Layout *layout)
{
    SkRecordShape *shape = &layout->shape;

    if (count_cells(text, 1, SK_CELLS) == SK_CELLS ? !measure_one_line(text, layout)
                                                   : !measure_nine_rows(text, layout))
        return false;

    size_t first_mark = shape->digits_at ? SK_CELLS : 0;
    memset(shape->lowest, 0, sizeof shape->lowest);
    memset(shape->span, UINT8_MAX, sizeof shape->span);
    memcpy(shape->lowest + first_mark, text + first_mark, shape->size - first_mark);
    memset(shape->span + first_mark, 0, shape->size - first_mark);
    for (size_t cell = 0; cell < SK_CELLS; cell++) {
        size_t at = shape->digits_at + cell / SK_SIZE * shape->row_step +
                    cell % SK_SIZE * layout->cell_step;
        shape->lowest[at] = '1';
        shape->span[at] = '9' - '1';
    }

    layout->mark_count = 0;
    for (size_t at = 0; at < shape->size; at++) {
        if (shape->span[at] == 0)
            layout->mark_at[layout->mark_count++] = (uint8_t)at;
    }
    return true;
}

static bool convert(const Layout *layout, const char *text, SkGrid *grid)
{
    char packed[SK_CELLS];

    if (layout->shape.row_step == SK_SIZE)
        return sk_grid_from_plain(text, grid);
    for (size_t row = 0; row < SK_SIZE; row++, text += layout->shape.row_step) {
        if (layout->cell_step == 1) {
            memcpy(packed + row * SK_SIZE, text, SK_SIZE);
            continue;
        }
        for (size_t column = 0; column < SK_SIZE; column++)
            packed[row * SK_SIZE + column] = text[column * 2];
    }
    return sk_grid_from_plain(packed, grid);
}

/* Asks the validator. False if the record is not regular after all. */
static bool check_record(const Layout *layout, const char *record, bool *solved)
{
    const SkRecordShape *shape = &layout->shape;
    SkGrid first;
    SkGrid second;

    for (size_t i = 0; i < layout->mark_count; i++) {
        if ((uint8_t)record[layout->mark_at[i]] != shape->lowest[layout->mark_at[i]])
            return false;
    }
    if (!convert(layout, record, &first) ||
        (layout->lines == 1 && sk_is_rounded(record + shape->digits_at)))
        return false;
    if (!shape->digits_at) {
        *solved = sk_grid_is_solved(&first, &(SkRules){0});
        return *solved || !sk_may_be_pencil_marks(&first);
    }

    if (!convert(layout, record + shape->digits_at, &second))
        return false;
    bool reversed = layout->pairing.order == SK_UNNAMED
                        ? !memchr(first.cell, 0, SK_CELLS) && memchr(second.cell, 0, SK_CELLS)
                        : layout->pairing.order == SK_CLUES_LAST;
    *solved = sk_board_is_solved(
        &(SkBoard){.digits = reversed ? first : second, .clues = reversed ? second : first});
    return true;
}

bool sk_bulk_check(const char *text, size_t length, const SkPairing *pairing, SkKernel kernel,
                   SkBulk *bulk)
{
    Layout layout;
    size_t count = 0;

    if (length < SK_RECORD_MAX + SK_KERNEL_OVERREAD || !learn_layout(text, &layout))
        return false;
    /* A pair with a space or a colon between is no table's record. */
    bool is_record = layout.shape.digits_at && !strchr(" :", text[SK_CELLS]);
    if (pairing->separator != (is_record ? text[SK_CELLS] : '\0'))
        return false;
    layout.pairing = *pairing;

    size_t size = layout.shape.size;
    size_t most = MIN((length - SK_KERNEL_OVERREAD) / size, SK_BULK_MAX);
    while (count < most) {
        if (kernel && layout.cell_step == 1 && layout.pairing.order != SK_CLUES_LAST)
            count += sk_kernel_judge(&layout.shape, text + count * size, most - count,
                                     bulk->solved + count);
        if (count == most || !check_record(&layout, text + count * size, &bulk->solved[count]))
            break;
        count++;
    }

    /* The kernel would take a rounded puzzle for one with few clues. */
    for (size_t at = 0; layout.shape.digits_at && at < count; at++) {
        const char *puzzle = text + at * size;
        if (memcmp(puzzle + SK_MOST_OF_A_GRID, "0000000000000000", 16) == 0 &&
            sk_is_rounded(puzzle))
            count = at;
    }

    /* What follows may belong to the last grid, so that goes the ordinary way. Rows left over would
     * make it an error, and it takes the grid before it to show that they end a run. */
    bulk->count = count - MIN(count, layout.lines == SK_SIZE ? 2U : 1U);
    bulk->lines = bulk->count * layout.lines;
    bulk->has_pairs = layout.shape.digits_at;
    bulk->bytes = bulk->count * size;
    return bulk->count > 0;
}
