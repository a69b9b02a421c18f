#include "cli/json.h"

#include "core/diagnosis.h"
#include "text/writer.h"

static void append_string(GString *json, const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);

    g_string_append_c(json, '"');
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (character == '"' || character == '\\')
            g_string_append_c(json, '\\');
        if (g_unichar_iscntrl(character) || character == 0x2028 || character == 0x2029)
            g_string_append_printf(json, "\\u%04x", character);
        else
            g_string_append_unichar(json, character);
    }
    g_string_append_c(json, '"');
}

/* Starts the next element of the array that `json` ends in. */
static void next_element(GString *json)
{
    if (json->str[json->len - 1] != '[')
        g_string_append(json, ", ");
}

/* A number below ten, or null if it is below `least`. */
static void append_small(GString *json, const char *before, int number, int least)
{
    g_string_append(json, before);
    if (number < least)
        g_string_append(json, "null");
    else
        g_string_append_c(json, (char)('0' + number));
}

static void append_digits(GString *json, const char *before, unsigned digits)
{
    g_string_append(json, before);
    g_string_append_c(json, '[');
    for (int digit = 1; digit <= SK_SIZE; digit++) {
        if (digits & sk_digit_bit(digit)) {
            next_element(json);
            append_small(json, "", digit, 1);
        }
    }
    g_string_append_c(json, ']');
}

static void append_grid(GString *json, const char *before, const SkGrid *grid)
{
    g_string_append(json, before);
    if (!grid) {
        g_string_append(json, "null");
        return;
    }
    g_string_append_c(json, '"');
    sk_append_cells(json, grid);
    g_string_append_c(json, '"');
}

static void append_broken(GString *json, const SkValidation *validation)
{
    static const char *const kinds[] = {[SK_ROW] = "row", [SK_COLUMN] = "column", [SK_BOX] = "box"};

    g_string_append(json, ", \"broken\": [");
    for (int i = 0; i < validation->broken_count; i++) {
        const SkBrokenUnit *broken = &validation->broken[i];
        next_element(json);
        g_string_append(json, "{\"unit\": \"");
        g_string_append(json, kinds[sk_unit_kind(broken->unit)]);
        append_small(json, "\", \"number\": ", broken->unit % SK_SIZE + 1, 1);
        append_digits(json, ", \"repeated\": ", broken->repeated);
        append_digits(json, ", \"missing\": ", broken->missing);
        g_string_append_c(json, '}');
    }
    g_string_append_c(json, ']');
}

static void append_fixes(GString *json, const SkGrid *grid, const SkRepairs *repairs)
{
    const SkRepair *repair = &repairs->repair[0];

    g_string_append(json, ", \"fixes\": ");
    if (repairs->count == 0) {
        g_string_append(json, "null");
        return;
    }
    g_string_append_c(json, '[');
    for (int cell = 0; cell < SK_CELLS && repairs->size > 0; cell++) {
        if (!sk_cells_has(&repair->cells, cell))
            continue;
        next_element(json);
        append_small(json, "{\"row\": ", cell / SK_SIZE + 1, 1);
        append_small(json, ", \"column\": ", cell % SK_SIZE + 1, 1);
        append_small(json, ", \"digit\": ", grid->cell[cell], 1);
        append_small(json, ", \"correct\": ", repair->correct.cell[cell], 1);
        g_string_append_c(json, '}');
    }
    g_string_append_c(json, ']');
}

static void append_findings(GString *json, const SkBoard *board)
{
    static const char *const statuses[] = {
        [SK_STATUS_SOLVED] = "solved",   [SK_STATUS_UNFINISHED] = "unfinished",
        [SK_STATUS_WRONG] = "wrong",     [SK_STATUS_BAD_CLUES] = "bad-clues",
        [SK_STATUS_UNKNOWN] = "unknown",
    };
    SkDiagnosis diagnosis;

    sk_diagnose(board, SK_BUDGET_FULL, &diagnosis);
    bool certain = diagnosis.repairs.count == 1 && diagnosis.repairs.exhaustive;

    append_grid(json, ", \"grid\": ", &board->digits);
    append_grid(json, ", \"clues\": ", diagnosis.has_clues ? &board->clues : NULL);
    g_string_append(json, ", \"valid\": ");
    g_string_append(json, diagnosis.status == SK_STATUS_SOLVED ? "true" : "false");
    append_broken(json, &diagnosis.validation);
    g_string_append(json, ", \"status\": \"");
    g_string_append(json, statuses[diagnosis.status]);
    append_small(json, "\", \"solutions\": ", diagnosis.solutions, SK_SOLUTIONS_NONE);
    append_fixes(json, &board->digits, &diagnosis.repairs);
    g_string_append(json, ", \"certain\": ");
    g_string_append(json, certain ? "true" : "false");
}

void sk_json_append_entry(GString *json, const char *file, const SkEntry *entry)
{
    g_string_append(json, "{\"file\": ");
    append_string(json, file);
    g_string_append_printf(json, ", \"line\": %" G_GINT64_FORMAT, entry->line);
    if (entry->error) {
        g_string_append(json, ", \"error\": ");
        append_string(json, entry->error);
    } else {
        append_findings(json, &entry->board);
    }
    g_string_append(json, "}\n");
}
