#include "read/causes.h"

#include "words/language.h"
#include "words/printable.h"

static const char *const sentences[] = {
    [SK_FAULT_MAP_SIZE] = N_("this map of regions does not have one letter for each cell"),
    [SK_FAULT_GAME_ID] = N_("this game ID from Solo is damaged or cut short"),
    [SK_FAULT_TWO_SIZES] = N_("the puzzle and its answer are not the same size"),
    [SK_FAULT_PENCIL_MARKS] =
        N_("this looks like a grid of pencil marks; give one digit for each cell"),
    [SK_FAULT_NULL_AND_ZERO] =
        N_("this list has both null and 0, so its digits may run from 0 to 8"),
    [SK_FAULT_SPACE] =
        N_("a space stands where a cell should; it could be a blank or a lost digit"),
    [SK_FAULT_LABELS] = N_("the rows are not numbered in order"),
    [SK_FAULT_UNEVEN_GROUPS] = N_("the groups of cells on this line are not all the same length"),
    [SK_FAULT_MANY_GRIDS] = N_("this line has more than two grids; give a puzzle and its answer, "
                               "or name the columns"),
    [SK_FAULT_LONE_MAP] = N_("this map of regions has no grid straight above it"),
    [SK_FAULT_TWO_RULES] = N_("the puzzle and its answer state different rules"),
    [SK_FAULT_FIFTEEN_DIGITS] =
        N_("a spreadsheet has rounded this grid to 15 digits; format the column as text"),
    [SK_FAULT_NO_ANSWER] = N_("this record has no answer"),
    [SK_FAULT_CUT_SHORT] = N_("this record is cut short, so its answer may be lost"),
    [SK_FAULT_NO_PUZZLE] = N_("this record has no puzzle"),
    [SK_FAULT_TOO_MANY] = N_("the puzzles and answers here are too many to pair; give each pair a "
                             "record of its own, or put their one puzzle first"),
    [SK_FAULT_LATE_ANSWER] = N_("a field for the answer first turns up here, so keys were checked "
                                "above it; name it with --answer-field=NAME"),
    [SK_FAULT_LATE_PUZZLE] = N_("a puzzle first turns up here, so the answers above it were "
                                "checked without their clues"),
    [SK_FAULT_SURPLUS] = N_("this record has more fields than the header; a field with the "
                            "separator in it needs quotes"),
    [SK_FAULT_LINK] = N_("this link does not spell out a grid; if it holds an encoded puzzle, "
                         "open it and copy the 81 cells"),
    [SK_FAULT_MOVES] = N_("these moves from Simple Sudoku do not fit a puzzle above them"),
    [SK_FAULT_NO_GRID] = N_("this record has no grid"),
    [SK_FAULT_HALF_A_PAIR] = N_("this record lacks its puzzle or its answer"),
    [SK_FAULT_UNPAIRED] = N_("there are not as many puzzles as answers here; give each pair a "
                             "record of its own"),
    [SK_FAULT_OPEN_QUOTE] = N_("a quote on this line is never closed"),
    [SK_FAULT_MIXED_LIST] = N_("this list mixes cells with other lists; a bracket may be missing"),
    [SK_FAULT_NESTED_CELLS] = N_("these cells are objects or lists, as for ipuz styles or pencil "
                                 "marks; give one digit for each cell"),
    [SK_FAULT_TOO_DEEP] = N_("lists are nested more than 64 deep"),
    [SK_FAULT_TOO_LONG] = N_("this line is longer than 1 MiB"),
    [SK_FAULT_BINARY] = N_("this is a binary file, not text (or UTF-16 without a byte-order mark)"),
    [SK_FAULT_RICH_TEXT] = N_("this is rich text (RTF); save it as plain text"),
    [SK_FAULT_EMPTY_SECTION] = N_("this section has no grid"),
    [SK_FAULT_NOTHING] = N_("no grid found; a grid is nine rows of nine digits"),
};

SkCause sk_cause_with_text(SkFault fault, SkSpan text)
{
    SkCause cause = {.fault = fault};

    sk_span_copy(text, cause.text, sizeof cause.text);
    return cause;
}

SkCause sk_cause_for_count(size_t cells)
{
    static const size_t other_sides[] = {12, 16, 25};

    for (size_t i = 0; i < G_N_ELEMENTS(other_sides); i++) {
        if (cells == other_sides[i] * other_sides[i])
            return (SkCause){.fault = SK_FAULT_OTHER_SIZE, .count = (int)other_sides[i]};
    }
    if (cells == (size_t)SK_SIZE * SK_CELLS)
        return (SkCause){.fault = SK_FAULT_PENCIL_MARKS};
    return (SkCause){.fault = SK_FAULT_CELLS, .count = (int)MIN(cells, G_MAXINT)};
}

static char *describe_rules(const SkRules *rules)
{
    SkRulesFault fault = sk_rules_find_fault(rules);
    int size = sk_rules_size(rules);
    int cell = sk_cells_first(fault.cells);
    int count = sk_cells_count(&fault.cells);

    switch (fault.kind) {
    case SK_RULES_NO_BOXES:
        return g_strdup_printf(_("a %d×%d grid has no boxes, so it needs a map of its regions"),
                               size, size);
    case SK_RULES_TALL_BOXES:
        return g_strdup(_("tall-boxes is only for a 6×6 or an 8×8 grid with no regions"));
    case SK_RULES_WINDOWS:
        return g_strdup(_("only a 9×9 grid has windows"));
    case SK_RULES_NO_REGION:
        return g_strdup_printf(_("r%dc%d is in no region"), SK_PLACE(cell));
    case SK_RULES_REGION_SIZE:
        return g_strdup_printf(PLURAL("the region of r%dc%d has %d cell, not %d",
                                      "the region of r%dc%d has %d cells, not %d", count),
                               SK_PLACE(cell), count, size);
    default:
        return g_strdup_printf(_("the cage of r%dc%d has no sum"), SK_PLACE(cell));
    }
}

static char *list_fields(const char *fields)
{
    g_auto(GStrv) names = g_strsplit(fields, "\n", 0);
    g_autofree char *list = g_strjoinv("”, “", names);

    return sk_printable(list, -1);
}

char *sk_cause_describe(const SkCause *cause, const SkRules *rules)
{
    g_autofree char *text = sk_printable(cause->text, -1);
    g_autofree char *fields = cause->fields ? list_fields(cause->fields) : NULL;
    int count = cause->count;
    int size = sk_rules_size(rules);

    switch (cause->fault) {
    case SK_FAULT_CELLS:
        return g_strdup_printf(
            PLURAL("this line has %d cell, not 81", "this line has %d cells, not 81", count),
            count);
    case SK_FAULT_LIST_CELLS:
        return g_strdup_printf(
            PLURAL("this list has %d cell, not 81", "this list has %d cells, not 81", count),
            count);
    case SK_FAULT_LOST_ZEROS:
        return g_strdup_printf(
            PLURAL("this line has %d cell, not 81; leading zeros may have been lost",
                   "this line has %d cells, not 81; leading zeros may have been lost", count),
            count);
    case SK_FAULT_ROW_WIDTH:
        return g_strdup_printf(
            PLURAL("row %d has %d cell, not %d", "row %d has %d cells, not %d", count),
            cause->row + 1, count, size);
    case SK_FAULT_ROWS:
        return g_strdup_printf(
            PLURAL("this grid has %d row, not %d", "this grid has %d rows, not %d", count), count,
            size);
    case SK_FAULT_ROWS_LEFT_OVER:
        return g_strdup_printf(PLURAL("this grid has %d row, not %d; if it ends a run of grids, a "
                                      "lost row shifts the grids before it",
                                      "this grid has %d rows, not %d; if it ends a run of grids, a "
                                      "lost row shifts the grids before it",
                                      count),
                               count, size);
    case SK_FAULT_OTHER_SIZE:
        return g_strdup_printf(_("this looks like a %d×%d puzzle; only 4×4 to 9×9 can be checked"),
                               count, count);
    case SK_FAULT_STRAY:
        return g_strdup_printf(_("“%s” is not a digit from 1 to 9 or a blank"), text);
    case SK_FAULT_ROUNDED:
        return g_strdup_printf(
            _("a spreadsheet has rounded this grid to %s; format the column as text"), text);
    case SK_FAULT_PROGRAM:
        return g_strdup_printf(
            _("this is a game in %s’s own format; copy its digits, or a picture of it"), text);
    case SK_FAULT_NOT_AN_ANSWER:
        return g_strdup_printf(_("this record has no answer; it says “%s”"), text);
    case SK_FAULT_EMPTY_FIELD:
        return g_strdup_printf(_("this record has no answer in “%s”; if another field is the "
                                 "answer, name it with --answer-field=NAME"),
                               text);
    case SK_FAULT_UNCHECKED:
        return g_strdup_printf(_("this puzzle has rules that cannot be checked in this form: “%s”"),
                               text);
    case SK_FAULT_WHICH_ANSWER:
        return g_strdup_printf(_("it is not clear which field is the answer: “%s”; name it with "
                                 "--answer-field=NAME (see also --puzzle-field and --name-field)"),
                               fields);
    case SK_FAULT_WHICH_PUZZLE:
        return g_strdup_printf(_("it is not clear which field is the puzzle: “%s”; name it with "
                                 "--puzzle-field=NAME (see also --answer-field and --name-field)"),
                               fields);
    case SK_FAULT_NO_SUCH_FIELD:
        return g_strdup_printf(_("no field is called “%s”; the fields are “%s”"), text, fields);
    case SK_FAULT_RULE_WORD:
        return g_strdup_printf(_("“%s” is not a rule that can be checked; those are diagonals, "
                                 "windows and tall-boxes"),
                               text);
    case SK_FAULT_REGION_LABEL:
        return g_strdup_printf(_("“%s” is not a letter for each cell’s region"), text);
    case SK_FAULT_CAGE:
        return g_strdup_printf(
            _("“%s” is not a cage; give its sum and then its cells, as in 3 r1c1 r1c2"), text);
    case SK_FAULT_CELL_OUTSIDE:
        return g_strdup_printf(_("%s is outside the grid"), text);
    case SK_FAULT_CELL_TWICE:
        return g_strdup_printf(_("%s is in two cages, or twice in one"), text);
    case SK_FAULT_RULES:
        return describe_rules(rules);
    case SK_FAULT_BIG_DIGIT:
        return g_strdup_printf(_("the digit %d is too large for a grid of %d×%d"), count, size,
                               size);
    default:
        return g_strdup(_(sentences[cause->fault]));
    }
}
