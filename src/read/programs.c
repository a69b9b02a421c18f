#include "read/programs.h"

#include "read/one-line.h"

static const char *find_program(SkSpan text, bool *ends_file)
{
    static struct {
        const char *program;
        const char *needle; /* spares most lines the pattern */
        SkPattern pattern;
        bool is_whole_file;
    } signs[] = {
        {"GNOME Sudoku", "\"earmarks\"", {.source = "\"earmarks\" *:"}, true},
        {"KSudoku", "ksudoku", {.source = "<(!DOCTYPE )?ksudoku\\b"}, true},
        {"OpenSudoku", "version: ", {.source = "data=.version: \\d"}, false},
        {"OpenSudoku",
         "|0|",
         {.source = "^(version: \\d( |&#10;))?(\\d\\|([\\d,-]++\\|){1,3}[01]\\|){28}"},
         false},
        {"Solo", "SAVEFILE:", {.source = "^SAVEFILE:\\d+:"}, true},
        {"Solo", "#", {.source = "(^|[ #\"])\\d(x\\d|j)\\w{0,9}(#|%23)\\d{9}"}, false},
        {"Sudoku Coach", "SCv7_", {.source = "^SCv7_32_"}, false},
        {"SudokuWiki", "S9B", {.source = "(^|=)S9B\\w{162}"}, false},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        if (strstr(text.start, signs[i].needle) && sk_pattern_find(&signs[i].pattern, text, NULL)) {
            *ends_file = signs[i].is_whole_file;
            return signs[i].program;
        }
    }
    return NULL;
}

/* A line of HoDoKu's library is :technique:digits:grid:, and then lists of candidates that could
 * pass for the triplets of another grid; the first are struck out. Each <game> of OpenSudoku's is a
 * record. */
bool sk_programs_read(const SkLine *line, SkFind *find, bool *ends_file)
{
    static SkPattern hodoku = {.source = "^:[\\w-]+:\\w*:([^:]{26,}+):"};
    static SkPattern no_game = {.source = "<game [^<>]*\\bdata=([\"'])\\w{0,15}\\1"};
    SkSpan text = line->all.text;
    SkSpan grid;

    if (!(line->all.has & (SK_HAS_MARK | SK_HAS_MARKUP)) ||
        (line->all.cells < SK_CELLS && !(line->all.has & SK_HAS_LETTER)))
        return false;

    const char *program = find_program(text, ends_file);
    if (program) {
        *find = (SkFind){.place = line->place,
                         .cause = sk_cause_with_text(SK_FAULT_PROGRAM, sk_span_of(program))};
    } else if (line->all.cells < SK_CELLS && strstr(text.start, "<game ") &&
               sk_pattern_find(&no_game, text, NULL)) {
        *find = (SkFind){.place = line->place, .cause.fault = SK_FAULT_NO_GRID};
    } else if (text.start[0] == ':' && sk_pattern_find(&hodoku, text, &grid) &&
               sk_census(grid).cells >= SK_NEARLY_A_GRID) {
        *find = (SkFind){.place = line->place,
                         .has_struck = g_ascii_isdigit(grid.start[grid.length + 1])};
        if (!sk_one_line_read(grid, true, find))
            find->cause.fault = SK_FAULT_NO_GRID;
    } else {
        return false;
    }
    return true;
}
