/* What other programs write. A save that cannot be read whole is refused by name: reading only its
 * puzzle would lose the player's digits without a word. */
#include "read/recognisers.h"

static bool refuse_by_name(SkReading *reading, const SkLine *line)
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
         {.source = "^(version: \\d( |&#10;))?(\\d\\|([\\d,-]+\\|){1,3}[01]\\|){28}"},
         false},
        {"Solo", "SAVEFILE:", {.source = "^SAVEFILE:\\d+:"}, true},
        {"Solo",
         "3x3",
         {.source =
              "(^|[ #\"])3x3\\w*((:|%3A)(?=\\w*[a-wyz]|\\w{99})[\\w,]{24,}|(#|%23)\\d{9,})[\" ]*$"},
         false},
        {"Solo", NULL, {.source = "^\\d(x\\d|j)\\w*[:#](?=.*[a-wyz])[\\w,]{9,} *$"}, false},
        {"Sudoku Coach", "SCv7_", {.source = "^SCv7_32_"}, false},
        {"SudokuWiki", "S9B", {.source = "(^|=)S9B\\w{162}"}, false},
    };

    const char *text = line->all.text.start;

    if (line->all.cells < SK_CELLS && !(line->all.has & SK_HAS_LETTER) && !strstr(text, "3x3"))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        if ((signs[i].needle ? strstr(text, signs[i].needle) != NULL
                             : g_ascii_isdigit(text[0]) && (text[1] == 'x' || text[1] == 'j')) &&
            sk_pattern_find(&signs[i].pattern, line->all.text, NULL)) {
            SkSpan name = {signs[i].program, strlen(signs[i].program)};
            sk_refuse(reading, line->place, sk_cause_with_text(SK_FAULT_PROGRAM, name));
            reading->stopped = signs[i].is_whole_file;
            return true;
        }
    }
    return false;
}

/* A line of HoDoKu's library is :technique:digits:grid:, and then lists of candidates that could
 * pass for the triplets of another grid. Each <game> of OpenSudoku's is a record. */
bool sk_recognise_other_program(SkReading *reading, const SkLine *line)
{
    static SkPattern hodoku = {.source = "^:[\\w-]+:\\w*:([^:]{26,}):"};
    static SkPattern no_game = {.source = "<game [^<>]*\\bdata=([\"'])\\w{0,25}\\1"};
    SkFind find = {.place = line->place};
    SkSpan grid;

    if (line->all.cells < SK_CELLS && strstr(line->all.text.start, "<game ") &&
        sk_pattern_find(&no_game, line->all.text, NULL)) {
        sk_refuse(reading, line->place, (SkCause){.fault = SK_FAULT_NO_GRID});
        return true;
    }
    if (line->all.text.start[0] != ':' || !sk_pattern_find(&hodoku, line->all.text, &grid) ||
        sk_census(grid).cells < SK_NEARLY_A_GRID)
        return refuse_by_name(reading, line);
    if (!sk_one_line_read(grid, &find))
        find.cause.fault = SK_FAULT_NO_GRID;
    sk_grouper_add_find(&reading->grouper, &find);
    return true;
}

/* Simple Sudoku lists the moves below the puzzle: I345 writes a 5 in cell 34, and a line with an E
 * strikes out a candidate. */
bool sk_recognise_move(SkReading *reading, const SkLine *line)
{
    SkSpan text = sk_span_trim(line->all.text);

    if (text.length < 2 || text.length > 6 || (text.start[0] != 'I' && text.start[0] != 'E') ||
        !sk_span_has_only((SkSpan){text.start + 1, text.length - 1}, "0123456789"))
        return false;

    SkFind *find = sk_grouper_last(&reading->grouper);
    int cell = text.length == 4 ? (text.start[1] - '0') * 10 + text.start[2] - '0' : SK_CELLS;
    if (text.length < 4 && !(find && sk_board_has_clues(&find->board)))
        return false; /* only after other moves is it one that was cut short */
    if (!find) {
        if (text.start[0] == 'I' && text.length == 4 && reading->entries.grids &&
            reading->entries.grids == reading->entries.count)
            sk_refuse(reading, (SkPlace){.line = line->place.line},
                      (SkCause){.fault = SK_FAULT_MOVES});
        return false;
    }
    find->place.end = line->place.end;
    if (text.start[0] == 'E' || find->cause.fault)
        return true;
    if (!sk_board_has_clues(&find->board))
        find->board.clues = find->board.digits;
    if (cell >= SK_CELLS)
        find->cause.fault = SK_FAULT_MOVES;
    else
        find->board.digits.cell[cell] = (uint8_t)(text.start[3] - '0');
    return true;
}

/* SadMan Sudoku's sections. Before any [Puzzle], only its notes are known to be sections;
 * "[Monday]" is a title. */
bool sk_recognise_section(SkReading *reading, const SkLine *line)
{
    static SkPattern heading = {.source = "^\\s*\\[(?![x ]*\\])([a-z][a-z ]*)\\]\\s*$"};
    SkSection section = reading->entries.section;
    SkSpan name;

    if (!(line->all.has & SK_HAS_BRACKET) || !(line->all.has & SK_HAS_LETTER) ||
        sk_span_trim(line->all.text).start[0] != '[' ||
        !sk_pattern_find(&heading, line->all.text, &name))
        return section == SK_SECTION_OTHER;

    if (sk_span_is_one_of(name, "puzzle state ")) {
        section = sk_span_is_one_of(name, "state ") ? SK_SECTION_STATE : SK_SECTION_PUZZLE;
    } else if (section ||
               sk_span_is_one_of(name, "candidates colors colours notes pencilmarks options ")) {
        section = SK_SECTION_OTHER;
        reading->nothing =
            (SkFind){.place.line = line->place.line, .cause.fault = SK_FAULT_ONLY_NOTES};
    } else {
        return false;
    }
    sk_grouper_end(&reading->grouper);
    sk_flush(reading);
    sk_entries_begin_section(&reading->entries, section, line->place);
    return true;
}
