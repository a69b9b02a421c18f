/* What other programs write. A save that cannot be read whole is refused by name: reading only its
 * puzzle would lose the player's digits without a word. */
#include "read/recognisers.h"
#include "read/solo.h"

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
        {"Solo", "#", {.source = "(^|[ #\"])\\d(x\\d|j)\\w*#\\d{9,}"}, false},
        {"Sudoku Coach", "SCv7_", {.source = "^SCv7_32_"}, false},
        {"SudokuWiki", "S9B", {.source = "(^|=)S9B\\w{162}"}, false},
    };

    const char *text = line->all.text.start;

    if (line->all.cells < SK_CELLS && !(line->all.has & SK_HAS_LETTER) && !strstr(text, "3x3"))
        return false;
    for (size_t i = 0; i < G_N_ELEMENTS(signs); i++) {
        if (strstr(text, signs[i].needle) &&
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

void sk_small_finish(SkReading *reading)
{
    int size = sk_rules_size(&reading->small.board.rules);

    if (reading->small_rows && reading->small_rows != size && !reading->small.cause.fault)
        reading->small.cause = sk_cause_for_count((size_t)reading->small_rows * (size_t)size);
    if (reading->small_rows)
        sk_grouper_add_find(&reading->grouper, &reading->small);
    reading->small_rows = 0;
}

/* Packed rows of a smaller grid, or all of them on one line, where one is due. */
static bool take_small(SkReading *reading, SkSpan text, SkPlace place)
{
    SkFind *find = &reading->small;
    size_t size =
        reading->small_rows ? (size_t)sk_rules_size(&find->board.rules) : SK_SMALLEST_SIZE;

    text = sk_span_strip(text, " \t,;\"");
    while (!reading->small_rows && size < SK_SIZE && text.length != size &&
           text.length != size * size)
        size++;
    if (size == SK_SIZE || reading->grouper.count || sk_census(text).cells != text.length ||
        (text.length != size && (reading->small_rows || text.length != size * size)))
        return false;
    if (!reading->small_rows)
        *find = (SkFind){.place = place, .board.rules = sk_rules_of_size((int)size)};
    for (size_t at = 0; at < text.length; at++) {
        int digit = sk_cell_from_char(text.start[at]);
        find->board.digits.cell[(size_t)reading->small_rows * SK_SIZE + at % size] = (uint8_t)digit;
        reading->small_rows += at % size == size - 1;
        if (digit > (int)size && !find->cause.fault) {
            find->cause = (SkCause){.fault = SK_FAULT_BIG_DIGIT, .count = digit};
            find->place.line = place.line;
        }
    }
    find->place.end = place.end;
    if (reading->small_rows == (int)size)
        sk_small_finish(reading);
    return true;
}

bool sk_recognise_small(SkReading *reading, const SkLine *line)
{
    const SkEntries *entries = &reading->entries;
    bool is_due = (entries->sections.heading.line && !reading->grouper.holds) ||
                  entries->game.is_game_id ||
                  (entries->options.rules && entries->options.rules->size);

    if (is_due && take_small(reading, line->all.text, line->place))
        return true;
    sk_small_finish(reading);
    return false;
}

bool sk_recognise_game_id(SkReading *reading, const SkLine *line)
{
    SkFind find = {.place = line->place};
    SkFind answer = find;
    SkSpan id;

    if (reading->lists.depth || sk_lists_find_start(line) || !sk_solo_locate(line->all.text, &id))
        return false;
    sk_solo_read(id, &find);
    sk_grouper_add_find(&reading->grouper, &find);

    SkSpan rest = sk_span(id.start + id.length, line->all.text.start + line->all.text.length);
    if (!take_small(reading, rest, line->place) && sk_one_line_read(rest, &answer))
        sk_grouper_add_find(&reading->grouper, &answer);
    return true;
}

bool sk_recognise_section(SkReading *reading, const SkLine *line)
{
    SkSections *sections = &reading->entries.sections;
    SkSpan word;

    if (!reading->lists.depth && sk_sections_is_heading(line, &word) &&
        !sk_span_is_one_of(word, "code quote pre spoiler center table tr ")) {
        sk_grouper_end(&reading->grouper);
        sk_flush(reading);
        return sk_sections_begin(sections, word, line->place);
    }
    if (!sk_sections_want_lines(sections))
        return false;
    if (line->all.text.start[0] != '#')
        sk_sections_add_line(sections, line);
    return true;
}
