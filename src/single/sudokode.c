/* Reads Sudoku grids, each nine rows of nine digits, and prints YES or NO for each. The first line
 * may say how many there are. Build it with: cc -std=c99 sudokode.c */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

static long line_number = 0;

static void fail(const char *cause)
{
    fprintf(stderr, "line %ld: %s\n", line_number, cause);
    exit(2);
}

/* Nine cells hold 1 to 9 exactly once if none is blank and none repeats. */
static bool is_complete(const char grid[81], int top, int left, int rows, int columns)
{
    bool seen[10] = {false};

    for (int row = top; row < top + rows; row++) {
        for (int column = left; column < left + columns; column++) {
            int digit = grid[row * 9 + column] - '0';
            if (digit == 0 || seen[digit])
                return false;
            seen[digit] = true;
        }
    }
    return true;
}

static bool is_solved(const char grid[81])
{
    for (int i = 0; i < 9; i++) {
        bool row = is_complete(grid, i, 0, 1, 9);
        bool column = is_complete(grid, 0, i, 9, 1);
        bool box = is_complete(grid, i / 3 * 3, i % 3 * 3, 3, 3);
        if (!row || !column || !box)
            return false;
    }
    return true;
}

/* Puts the next line's digits in a string, with 0 for a dot. False at the end of the input. */
static bool read_line(char digits[82])
{
    int length = 0;
    int next = getchar();

    if (next == EOF)
        return false;
    for (line_number++; next != EOF && next != '\n'; next = getchar()) {
        /* Some editors start a file with three bytes that cannot be seen. */
        if (next != 0 && strchr(line_number == 1 ? " \t\r\xef\xbb\xbf" : " \t\r", next))
            continue;
        if (next != '.' && (next < '0' || next > '9'))
            fail("there is something here that is not a digit");
        if (length == 81)
            fail("there are more than 81 cells");
        digits[length++] = (char)(next == '.' ? '0' : next);
    }
    digits[length] = '\0';
    return true;
}

static void print_once(const char **verdict)
{
    if (*verdict != NULL && (puts(*verdict) == EOF || fflush(stdout) == EOF))
        fail("the verdict could not be written");
    *verdict = NULL;
}

int main(void)
{
    char line[82] = "", grid[81];
    size_t cells = 0;           /* of this grid so far */
    long grids = 0, count = -1; /* the count stays -1 unless the first line gives one */
    const char *verdict = NULL; /* it waits for what follows, because ten rows are no grid */

    while (read_line(line)) {
        size_t length = strlen(line);

        if (count < 0 && grids == 0 && cells == 0 && length > 0 && length < 8) {
            count = strtol(line, NULL, 10);
        } else if (length == 9 || (length == 81 && cells == 0)) {
            for (size_t i = 0; i < length; i++)
                grid[cells++] = line[i];
        } else if (length > 0) {
            fprintf(stderr, "line %ld: row %zu has %zu cells, not 9\n", line_number, cells / 9 + 1,
                    length);
            return 2;
        }
        if (cells == 0 || cells == 81)
            print_once(&verdict);
        if (cells == 81) {
            verdict = is_solved(grid) ? "YES" : "NO";
            cells = 0;
            grids++;
        }
        if (verdict != NULL && isatty(0)) { /* someone typing should not have to end the input */
            print_once(&verdict);
            if (grids >= count)
                break;
        }
    }
    if (cells > 0 || (grids == 0 && count != 0))
        fail("the input ends before a grid has its nine rows");
    print_once(&verdict);
    if (count >= 0 && count != grids)
        fprintf(stderr, "warning: the count says %ld, but there were %ld\n", count, grids);
    return 0;
}
