#include "cli/json.h"

#include "core/origin.h"
#include "core/reasons.h"
#include "words/writer.h"

#include <math.h>

/* Older versions of g_string_append() measure even a literal; this is measured when compiled. */
static inline void put(GString *json, const char *text)
{
    size_t length = strlen(text);

    if (json->len + length < json->allocated_len) {
        memcpy(json->str + json->len, text, length + 1);
        json->len += length;
    } else {
        g_string_append(json, text);
    }
}

static void put_number(GString *json, guint64 number)
{
    char digits[sizeof "18446744073709551615"];
    char *first = &digits[sizeof digits - 1];

    *first = '\0';
    for (; number || !*first; number /= 10)
        *--first = (char)('0' + number % 10);
    put(json, first);
}

static void put_string(GString *json, const char *text)
{
    g_autofree char *mended = g_str_is_ascii(text) ? NULL : g_utf8_make_valid(text, -1);

    put(json, "\"");
    for (const char *at = mended ? mended : text; *at; at = g_utf8_next_char(at)) {
        gunichar character = mended ? g_utf8_get_char(at) : (guchar)*at;
        if (character == '"' || character == '\\')
            put(json, "\\");
        if (character < 0x80 && g_ascii_isprint(character))
            g_string_append_c(json, *at);
        else if (g_unichar_iscntrl(character) || character == 0x2028 || character == 0x2029)
            g_string_append_printf(json, "\\u%04x", character);
        else
            g_string_append_unichar(json, character);
    }
    put(json, "\"");
}

/* Starts the next element of the array that `json` ends in. */
static void next_element(GString *json)
{
    if (json->str[json->len - 1] != '[')
        put(json, ", ");
}

/* A number below ten, or null if it is below `least`. */
static inline void put_small(GString *json, const char *before, int number, int least)
{
    put(json, before);
    if (number < least)
        put(json, "null");
    else
        g_string_append_c(json, (char)('0' + number));
}

/* Leaves the object open. A `digit` of 0 is left out. */
static void open_cell(GString *json, int cell, int digit)
{
    put_small(json, "{\"row\": ", cell / SK_SIZE + 1, 1);
    put_small(json, ", \"column\": ", cell % SK_SIZE + 1, 1);
    if (digit)
        put_small(json, ", \"digit\": ", digit, 1);
}

static void put_cell_element(GString *json, int cell, int digit)
{
    next_element(json);
    open_cell(json, cell, digit);
    put(json, "}");
}

static void put_digits(GString *json, unsigned digits)
{
    put(json, "[");
    for (int digit = 1; digit <= SK_SIZE; digit++) {
        if (digits & sk_digit_bit(digit)) {
            next_element(json);
            put_small(json, "", digit, 1);
        }
    }
    put(json, "]");
}

static void put_grid(GString *json, const SkGrid *grid, const SkRules *rules)
{
    if (!grid) {
        put(json, "null");
        return;
    }
    put(json, "\"");
    sk_append_cells(json, grid, rules);
    put(json, "\"");
}

static void put_cells(GString *json, SkCells cells, const SkGrid *digits)
{
    put(json, "[");
    SK_FOR_EACH_CELL (cell, cells)
        put_cell_element(json, cell, digits ? digits->cell[cell] : 0);
    put(json, "]");
}

static void put_rules(GString *json, const SkRules *rules)
{
    if (sk_rules_are_plain(rules)) {
        put(json, ", \"rules\": null");
        return;
    }
    put_small(json, ", \"rules\": {\"size\": ", sk_rules_size(rules), 1);
    put(json, ", \"regions\": \"");
    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules))
        g_string_append_c(json, sk_region_letter(rules, cell));
    put(json, rules->diagonals ? "\", \"diagonals\": true" : "\", \"diagonals\": false");
    put(json, rules->windows ? ", \"windows\": true" : ", \"windows\": false");
    put(json, ", \"cages\": [");
    for (int cage = 1; cage <= rules->cage_count; cage++) {
        next_element(json);
        put(json, "{\"sum\": ");
        put_number(json, (guint64)sk_rules_cage_sum(rules, cage));
        put(json, ", \"cells\": ");
        put_cells(json, sk_rules_cage_cells(rules, cage), NULL);
        put(json, "}");
    }
    put(json, "]}");
}

static void put_suggestion(GString *json, SkSuggestion suggestion)
{
    if (!sk_suggests_rules(suggestion)) {
        put(json, ", \"suggested_rules\": null");
        return;
    }
    put(json, ", \"suggested_rules\": [");
    put(json, suggestion.diagonals ? "\"diagonals\"" : "");
    if (suggestion.windows) {
        next_element(json);
        put(json, "\"windows\"");
    }
    put(json, "]");
}

static void put_broken(GString *json, const SkValidation *validation, const SkRules *rules)
{
    static const char *const kinds[] = {
        [SK_UNIT_ROW] = "row",       [SK_UNIT_COLUMN] = "column",     [SK_UNIT_BOX] = "box",
        [SK_UNIT_REGION] = "region", [SK_UNIT_DIAGONAL] = "diagonal", [SK_UNIT_WINDOW] = "window",
        [SK_UNIT_CAGE] = "cage",
    };

    put(json, ", \"broken\": [");
    for (int i = 0; i < validation->broken_count; i++) {
        const SkBrokenUnit *broken = &validation->broken[i];
        next_element(json);
        put(json, "{\"unit\": \"");
        put(json, kinds[broken->unit.kind]);
        put(json, "\", \"number\": ");
        put_number(json, broken->unit.number + 1U);
        put(json, ", \"repeated\": ");
        put_digits(json, broken->repeated);
        put(json, ", \"missing\": ");
        put_digits(json, broken->missing);
        if (broken->unit.kind == SK_UNIT_CAGE) {
            put(json, ", \"sum\": ");
            put_number(json, (guint64)sk_rules_cage_sum(rules, broken->unit.number + 1));
            put(json, ", \"total\": ");
            put_number(json, broken->total);
        }
        put(json, "}");
    }
    put(json, "]");
}

static void put_fixes(GString *json, const SkGrid *grid, const SkRepairs *repairs)
{
    const SkRepair *repair = &repairs->repair[0];

    put(json, ", \"fixes\": ");
    if (repairs->count == 0) {
        put(json, "null");
        return;
    }
    put(json, "[");
    for (int cell = 0; cell < SK_CELLS && repairs->size > 0; cell++) {
        if (!sk_cells_has(&repair->cells, cell))
            continue;
        next_element(json);
        open_cell(json, cell, grid->cell[cell]);
        put_small(json, ", \"correct\": ", repair->correct.cell[cell], 1);
        put(json, "}");
    }
    put(json, "]");
}

static void put_slip(GString *json, const SkBoard *board, const SkSlip *slip)
{
    static const char *const kinds[] = {[SK_SLIP_SKIPPED] = "skipped",
                                        [SK_SLIP_DOUBLED] = "doubled",
                                        [SK_SLIP_CLUE] = "clue",
                                        [SK_SLIP_OMITTED] = "omitted"};

    if (slip->kind == SK_SLIP_NONE) {
        put(json, ", \"slip\": null");
        return;
    }

    bool in_clues = slip->layer == SK_LAYER_CLUES;
    bool is_shift = slip->kind == SK_SLIP_SKIPPED || slip->kind == SK_SLIP_DOUBLED;
    SkGrid typed = in_clues ? board->clues : sk_board_filled(board).digits;
    const SkGrid *mended = in_clues ? &slip->mended.clues : &slip->mended.digits;

    put(json, ", \"slip\": {\"kind\": ");
    put_string(json, kinds[slip->kind]);
    put(json, ", \"cells\": [");
    for (int i = 0; i < slip->count; i++)
        put_cell_element(json, slip->cells[i],
                         slip->kind == SK_SLIP_SKIPPED ? 0 : typed.cell[slip->cells[i]]);
    put(json, "], \"grid\": ");
    put_grid(json, is_shift ? mended : NULL, &board->rules);
    put(json, in_clues && is_shift ? ", \"in\": \"clues\"}" : "}");
}

static void put_removed(GString *json, const SkNotes *removed)
{
    put(json, ", \"remove\": [");
    for (int cell = 0; cell < SK_CELLS; cell++) {
        for (unsigned digits = removed->cell[cell]; digits; digits &= digits - 1)
            put_cell_element(json, cell, __builtin_ctz(digits) + 1);
    }
    put(json, "]");
}

static void put_steps(GString *json, const SkStep *steps, int count)
{
    static const char *const rules[] = {
        [SK_RULE_LAST_DIGIT] = "last-digit",
        [SK_RULE_LAST_PLACE] = "last-place",
        [SK_RULE_LOCKED] = "locked",
        [SK_RULE_SUBSET] = "subset",
        [SK_RULE_FISH] = "fish",
        [SK_RULE_CAGE] = "cage",
        [SK_RULE_REST] = "rest",
        [SK_RULE_TRIAL] = "trial",
    };

    put(json, "\"steps\": [");
    for (const SkStep *step = steps; step < steps + count; step += 1 + step->inner) {
        next_element(json);
        put(json, "{\"rule\": ");
        put_string(json, rules[step->rule]);
        if (step->rule == SK_RULE_LAST_DIGIT || step->rule == SK_RULE_LAST_PLACE) {
            put(json, ", \"place\": ");
            open_cell(json, step->cell, step->digit);
            put(json, "}");
        } else {
            put_removed(json, &step->removed);
        }
        if (step->rule == SK_RULE_TRIAL) {
            put(json, ", ");
            put_steps(json, step + 1, step->inner);
        }
        put(json, "}");
    }
    put(json, "]");
}

static void put_origin(GString *json, const SkBoard *board, const SkDiagnosis *diagnosis)
{
    SkOrigin origin = sk_find_origin(board, diagnosis);

    if (!sk_cells_any(origin.cells)) {
        put(json, ", \"origin\": null");
        return;
    }
    put(json, ", \"origin\": {\"cells\": ");
    put_cells(json, origin.cells, &board->digits);
    put(json, ", \"follow\": ");
    put_number(json, (guint64)origin.followers);
    put(json, "}");
}

static void put_why(GString *json, const SkBoard *board, const SkDiagnosis *diagnosis)
{
    SkArgument argument;

    put_origin(json, board, diagnosis);
    put(json, ", \"why\": ");
    if (sk_argue_why(board, diagnosis, SK_ANY_CELL, (SkBudget){.steps = SK_BUDGET_REASONS},
                     &argument) != SK_ARGUMENT_FOUND) {
        put(json, "null");
        return;
    }
    open_cell(json, argument.cell, argument.digit);
    put(json, ", ");
    put_steps(json, argument.steps, argument.count);
    put(json, "}");
}

static void put_hint(GString *json, const SkBoard *board)
{
    SkArgument argument;

    put(json, ", \"hint\": ");
    if (sk_argue_hint(board, (SkBudget){.steps = SK_BUDGET_REASONS}, &argument) !=
        SK_ARGUMENT_FOUND) {
        put(json, "null");
        return;
    }
    put(json, "{");
    put_steps(json, argument.steps, argument.count);
    put(json, "}");
}

static void put_picture(GString *json, const SkPictureReading *reading)
{
    put(json, ", \"picture\": {\"doubtful\": ");
    put_cells(json, reading->questions.doubtful, NULL);
    put(json, ", \"ask\": ");
    put_cells(json, reading->questions.ask, NULL);
    put(json, reading->ask_rules ? ", \"ask_rules\": true" : ", \"ask_rules\": false");
    put(json, ", \"grids\": ");
    put_number(json, (guint64)reading->grids);
    put(json, ", \"corners\": [");
    for (int corner = 0; corner < SK_CORNERS; corner++) {
        next_element(json);
        g_string_append_printf(json, "[%ld, %ld]", lround(reading->corners[corner].x),
                               lround(reading->corners[corner].y));
    }
    put(json, "]}");
}

static void put_findings(GString *json, const SkFinding *finding)
{
    const SkBoard *board = &finding->item->entry.board;
    const SkDiagnosis *diagnosis = finding->diagnosis;
    bool unsure = diagnosis->status == SK_STATUS_UNSURE;

    put(json, ", \"grid\": ");
    put_grid(json, &board->digits, &board->rules);
    put(json, ", \"clues\": ");
    put_grid(json, sk_board_has_clues(board) ? &board->clues : NULL, &board->rules);
    put_rules(json, &board->rules);
    put_suggestion(json, diagnosis->suggested);
    put(json, finding->solved ? ", \"valid\": true" : ", \"valid\": false");
    put_broken(json, &diagnosis->validation, &board->rules);
    put(json, ", \"status\": \"");
    put(json, sk_status_name(diagnosis->status));
    put_small(json, "\", \"solutions\": ", diagnosis->solutions, SK_SOLUTIONS_NONE);
    put_fixes(json, &board->digits, &diagnosis->repairs);
    put(json, finding->outcome.certain ? ", \"certain\": true" : ", \"certain\": false");
    put_slip(json, board, &diagnosis->slip);
    if (finding->options->why && unsure)
        put(json, ", \"origin\": null, \"why\": null");
    else if (finding->options->why)
        put_why(json, board, diagnosis);
    if (finding->options->hint && unsure)
        put(json, ", \"hint\": null");
    else if (finding->options->hint)
        put_hint(json, board);
    if (finding->item->reading)
        put_picture(json, finding->item->reading);
}

void sk_json_append_finding(GString *json, const SkFinding *finding)
{
    g_return_if_fail(json && finding && (finding->diagnosis || finding->item->entry.error));

    const SkEntry *entry = &finding->item->entry;
    put(json, "{\"file\": ");
    put_string(json, finding->item->file->path);
    put(json, ", \"line\": ");
    put_number(json, (guint64)entry->line);
    if (entry->error) {
        put(json, ", \"error\": ");
        put_string(json, entry->error);
    } else {
        put_findings(json, finding);
    }
    put(json, "}\n");
}
