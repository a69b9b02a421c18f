/* Reads nine rows of nine digits from standard input, and prints YES or NO. */
#include "core/validator.h"

#include <stdio.h>

#if defined(__unix__) || defined(__APPLE__)
#include <unistd.h>
#define INPUT_IS_TYPED isatty(0)
#else
#define INPUT_IS_TYPED 0
#endif

enum {
    EXIT_BAD_INPUT = 2
};

typedef struct {
    SkGrid grid;
    int rows;
    long line;
    long cells; /* on this line */
} Input;

static bool take_character(Input *input, int character)
{
    long cell = (long)input->rows * SK_SIZE + input->cells;
    bool in_byte_order_mark = cell == 0 && character && strchr("\xef\xbb\xbf", character);

    if (character == ' ' || character == '\t' || character == '\r' || in_byte_order_mark)
        return true;
    if (character != '.' && (character < '0' || character > '9')) {
        if (character > ' ' && character <= '~')
            fprintf(stderr, "line %ld: '%c' is not a digit\n", input->line, character);
        else
            fprintf(stderr, "line %ld: byte %d is not a digit\n", input->line, character);
        return false;
    }
    if (input->rows == SK_SIZE) {
        fprintf(stderr, "line %ld: the grid has more than 9 rows\n", input->line);
        return false;
    }
    if (cell < SK_CELLS)
        input->grid.cell[cell] = (uint8_t)(character == '.' ? 0 : character - '0');
    input->cells++;
    return true;
}

static bool end_line(Input *input)
{
    bool whole_grid = input->rows == 0 && input->cells == SK_CELLS;

    if (input->cells != 0 && input->cells != SK_SIZE && !whole_grid) {
        fprintf(stderr, "line %ld: row %d has %ld cells, not 9\n", input->line, input->rows + 1,
                input->cells);
        return false;
    }
    input->rows += (int)(input->cells / SK_SIZE);
    input->cells = 0;
    return true;
}

int main(void)
{
    Input input = {.line = 1};
    bool typed = INPUT_IS_TYPED;
    int character = 0;

    /* Someone typing should not have to end the input to get the verdict. */
    while (character != EOF && !(typed && input.rows == SK_SIZE)) {
        character = getchar();
        if (!(character == '\n' || character == EOF ? end_line(&input)
                                                    : take_character(&input, character)))
            return EXIT_BAD_INPUT;
        input.line += character == '\n';
    }
    if (input.rows != SK_SIZE) {
        fprintf(stderr, "line %ld: the input ends after %d of 9 rows\n", input.line, input.rows);
        return EXIT_BAD_INPUT;
    }
    if (puts(sk_grid_is_solved(&input.grid) ? "YES" : "NO") == EOF || fflush(stdout) == EOF) {
        perror("cannot write the verdict");
        return EXIT_BAD_INPUT;
    }
    return 0;
}
