#include "text/writer.h"

static char cell_char(uint8_t digit)
{
    return (char)(digit ? '0' + digit : '.');
}

void sk_append_cells(GString *text, const SkGrid *grid)
{
    char cells[SK_CELLS];

    for (int cell = 0; cell < SK_CELLS; cell++)
        cells[cell] = cell_char(grid->cell[cell]);
    g_string_append_len(text, cells, SK_CELLS);
}

static void append_rows(GString *text, const SkGrid *grid, bool tabs)
{
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (grid->cell[cell] || !tabs)
            g_string_append_c(text, cell_char(grid->cell[cell]));
        if (cell % SK_SIZE == SK_SIZE - 1)
            g_string_append_c(text, '\n');
        else if (tabs)
            g_string_append_c(text, '\t');
    }
}

char *sk_write_board(const SkBoard *board, SkLayout layout)
{
    GString *text = g_string_new(NULL);
    bool has_clues = sk_board_has_clues(board);

    if (layout == SK_LAYOUT_LINE) {
        if (has_clues) {
            sk_append_cells(text, &board->clues);
            g_string_append_c(text, ',');
        }
        sk_append_cells(text, &board->digits);
        g_string_append_c(text, '\n');
    } else {
        if (has_clues) {
            g_string_append(text, "[Puzzle]\n");
            append_rows(text, &board->clues, layout == SK_LAYOUT_TABS);
            g_string_append(text, "[State]\n");
        }
        append_rows(text, &board->digits, layout == SK_LAYOUT_TABS);
    }
    return g_string_free(text, FALSE);
}

bool sk_is_saved_form(const SkBoard *board, const char *bytes, size_t length)
{
    g_autofree char *saved = sk_write_board(board, SK_LAYOUT_ROWS);
    const char *expected = saved;

    /* The kind of line end, the last one, and 0 for a blank carry no meaning. */
    while (length > 0 && (bytes[length - 1] == '\n' || bytes[length - 1] == '\r'))
        length--;
    for (size_t at = 0; at < length; at++) {
        if (bytes[at] != '\r' &&
            (!*expected || (bytes[at] == '0' ? '.' : bytes[at]) != *expected++))
            return false;
    }
    return g_str_equal(expected, "\n");
}
