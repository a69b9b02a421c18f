#include "words/table.h"

#include "words/language.h"
#include "words/printable.h"
#include "words/rules.h"

#define DIGITS "0123456789"

#define say sk_append_sentence

static void note_slip(GString *note, const SkOutcome *outcome)
{
    int row = outcome->slip_cell / SK_SIZE + 1;
    int column = outcome->slip_cell % SK_SIZE + 1;
    bool skipped = outcome->slip == SK_SLIP_SKIPPED;

    if (outcome->slip == SK_SLIP_CLUE)
        say(note, _("A clue may be miscopied, perhaps r%dc%d."), row, column);
    else if (outcome->slip_in_clues)
        say(note,
            skipped ? _("A cell seems skipped in copying the clues, at r%dc%d.")
                    : _("A cell seems doubled in copying the clues, at r%dc%d."),
            row, column);
    else
        say(note,
            skipped ? _("A digit seems skipped in copying, at r%dc%d.")
                    : _("A digit seems doubled in copying, at r%dc%d."),
            row, column);
}

static void note_wrong(GString *note, const SkOutcome *outcome)
{
    int wrong = (int)outcome->wrong;

    if (outcome->other_puzzle)
        say(note, _("Follows the rules, but seems to answer another puzzle."));
    else if (wrong == SK_WRONG_UNKNOWN)
        say(note, _("Wrong; the search gave up before it found where."));
    else if (outcome->proved)
        say(note, PLURAL("%d digit is wrong.", "%d digits are wrong.", wrong), wrong);
    else if (outcome->has_puzzle)
        say(note,
            PLURAL("At least %d digit must change.", "At least %d digits must change.", wrong),
            wrong);
    else
        say(note,
            PLURAL("At least %d digit is wrong; only the clues can tell which.",
                   "At least %d digits are wrong; only the clues can tell which.", wrong),
            wrong);
}

static void note_unfinished(GString *note, const SkOutcome *outcome)
{
    if (outcome->untouched)
        say(note, _("Nothing is filled in."));
    else if (outcome->has_puzzle && outcome->solutions == SK_SOLUTIONS_ONE)
        say(note, _("Unfinished, and right so far."));
    else if (!outcome->has_puzzle && outcome->solutions == SK_SOLUTIONS_MANY)
        say(note, _("Unfinished; it can be completed in several ways."));
    else
        say(note, _("Unfinished; it can be completed."));
}

static void note_several_solutions(GString *note, const SkOutcome *outcome)
{
    if (sk_suggests_rules(outcome->suggested))
        say(note, "%s", sk_describe_suggestion(outcome->suggested));
    else if (outcome->has_puzzle)
        say(note, outcome->has_cages ? _("The puzzle has several solutions.")
                                     : _("The clues have several solutions."));
    if (outcome->slip == SK_SLIP_OMITTED)
        say(note, _("A clue seems left out, at r%dc%d."), SK_PLACE(outcome->slip_cell));
}

static void note_outcome(GString *note, const SkOutcome *outcome)
{
    if (outcome->status == SK_STATUS_BAD_CLUES)
        say(note, outcome->has_puzzle && !outcome->has_cages ? _("The clues have no solution.")
                                                             : _("The puzzle has no solution."));

    if (outcome->slip != SK_SLIP_NONE && outcome->slip != SK_SLIP_OMITTED)
        note_slip(note, outcome);
    else if (outcome->status == SK_STATUS_WRONG)
        note_wrong(note, outcome);
    else if (outcome->status == SK_STATUS_UNFINISHED)
        note_unfinished(note, outcome);
    else if (outcome->status == SK_STATUS_UNKNOWN)
        say(note, _("Unfinished; the search gave up."));

    if (outcome->solutions == SK_SOLUTIONS_MANY)
        note_several_solutions(note, outcome);
}

char *sk_table_note(const SkTableRow *row)
{
    g_return_val_if_fail(row, NULL);

    if (row->error)
        return g_strdup(row->error);

    /* First, because all the rest holds only for the picture as it was read. */
    GString *note = g_string_new(NULL);
    if (row->doubtful && row->outcome.status == SK_STATUS_SOLVED)
        say(note,
            PLURAL("%d cell may be misread, but it fits.", "%d cells may be misread, but they fit.",
                   row->doubtful),
            row->doubtful);
    else if (row->doubtful)
        say(note, PLURAL("%d cell may be misread.", "%d cells may be misread.", row->doubtful),
            row->doubtful);
    else if (row->outcome.status == SK_STATUS_UNSURE)
        say(note, _("The rules may be misread."));
    note_outcome(note, &row->outcome);
    if (row->remark)
        say(note, "%s", row->remark);
    return g_string_free(note, FALSE);
}

const char *sk_field_name(SkField field)
{
    static const char *const names[SK_FIELDS] = {
        "file",   "line",  "name",  "verdict",   "status",
        "blanks", "wrong", "cells", "solutions", "note",
    };

    g_return_val_if_fail(field < SK_FIELDS, NULL);
    return names[field];
}

const char *sk_status_name(SkStatus status)
{
    static const char *const names[] = {
        [SK_STATUS_SOLVED] = "solved",   [SK_STATUS_UNFINISHED] = "unfinished",
        [SK_STATUS_WRONG] = "wrong",     [SK_STATUS_BAD_CLUES] = "bad-clues",
        [SK_STATUS_UNKNOWN] = "unknown", [SK_STATUS_UNSURE] = "unsure",
    };

    g_return_val_if_fail(status < G_N_ELEMENTS(names), NULL);
    return names[status];
}

static void append_and_free(GString *text, char *more)
{
    g_string_append(text, more);
    g_free(more);
}

/* Unknown values are negative. */
static void append_if_known(GString *text, gint64 number)
{
    if (number >= 0)
        g_string_append_printf(text, "%" G_GINT64_FORMAT, number);
}

static void append_cells(GString *text, const SkCells *cells)
{
    const char *before = "";

    for (int band = 0; band < SK_BANDS; band++) {
        for (uint32_t bits = cells->band[band]; bits; bits &= bits - 1) {
            int cell = sk_first_cell(band, bits);
            g_string_append_printf(text, "%sr%dc%d", before, cell / SK_SIZE + 1,
                                   cell % SK_SIZE + 1);
            before = " ";
        }
    }
}

static void append_finding(GString *text, const SkOutcome *outcome, SkField field)
{
    if (field == SK_FIELD_VERDICT)
        g_string_append(text, outcome->status == SK_STATUS_SOLVED   ? "YES"
                              : outcome->status == SK_STATUS_UNSURE ? "UNSURE"
                                                                    : "NO");
    else if (field == SK_FIELD_STATUS)
        g_string_append(text, sk_status_name(outcome->status));
    else if (field == SK_FIELD_BLANKS)
        append_if_known(text, outcome->blanks);
    else if (field == SK_FIELD_WRONG)
        append_if_known(text, outcome->wrong);
    else if (field == SK_FIELD_CELLS)
        append_cells(text, &outcome->wrong_cells);
    else
        append_if_known(text, outcome->solutions);
}

void sk_table_append_field(GString *text, const SkTableRow *row, SkField field)
{
    g_return_if_fail(text && row && field < SK_FIELDS);

    if (field == SK_FIELD_FILE)
        append_and_free(text, sk_printable(row->file ? row->file : "", -1));
    else if (field == SK_FIELD_LINE)
        append_if_known(text, row->line);
    else if (field == SK_FIELD_NAME)
        g_string_append(text, row->name ? row->name : "");
    else if (field == SK_FIELD_NOTE)
        append_and_free(text, sk_table_note(row));
    else if (!row->error)
        append_finding(text, &row->outcome, field);
    else if (field == SK_FIELD_VERDICT)
        g_string_append(text, "ERROR");
    else if (field == SK_FIELD_STATUS)
        g_string_append(text, "error");
}

void sk_table_append_csv_header(GString *csv)
{
    g_return_if_fail(csv);

    for (SkField field = 0; field < SK_FIELDS; field++) {
        g_string_append(csv, sk_field_name(field));
        g_string_append(csv, field == SK_FIELDS - 1 ? "\r\n" : ",");
    }
}

/* A lone "-", which names standard input, is text to a spreadsheet already. */
static bool looks_like_a_formula(const char *text)
{
    char first = text[strspn(text, " ")];

    return first && strchr("=+-@", first) && !g_str_equal(text, "-");
}

/* Makes a CSV field of all that follows `start`. */
static void protect_field(GString *csv, gssize start)
{
    if (looks_like_a_formula(csv->str + start))
        g_string_insert_c(csv, start, '\'');

    /* Semicolons too: in much of the world, spreadsheets split at them. */
    if (!strpbrk(csv->str + start, "\",;\r\n"))
        return;
    for (gssize at = (gssize)csv->len - 1; at >= start; at--) {
        if (csv->str[at] == '"')
            g_string_insert_c(csv, at, '"');
    }
    g_string_insert_c(csv, start, '"');
    g_string_append_c(csv, '"');
}

void sk_table_append_csv_text(GString *csv, const char *text)
{
    gssize start = (gssize)csv->len;

    protect_field(g_string_append(csv, text), start);
}

void sk_table_append_csv_row(GString *csv, const SkTableRow *row)
{
    g_return_if_fail(csv && row);

    for (SkField field = 0; field < SK_FIELDS; field++) {
        gssize start = (gssize)csv->len;
        sk_table_append_field(csv, row, field);
        protect_field(csv, start);
        g_string_append(csv, field == SK_FIELDS - 1 ? "\r\n" : ",");
    }
}

/* Steps over both numbers, which may be of any length. */
static int compare_numbers(const char **a, const char **b)
{
    *a += strspn(*a, "0");
    *b += strspn(*b, "0");
    size_t a_length = strspn(*a, DIGITS);
    size_t b_length = strspn(*b, DIGITS);
    int order = a_length == b_length ? memcmp(*a, *b, a_length) : a_length < b_length ? -1 : 1;

    *a += a_length;
    *b += b_length;
    return order;
}

/* Steps over a character, and gives its place in the order. */
static int next_letter(const char **text)
{
    gunichar character = g_utf8_get_char_validated(*text, -1);
    gunichar accent = 0;

    if (!g_unichar_validate(character))
        return (guchar) * (*text)++;
    *text = g_utf8_next_char(*text);
    while (g_unichar_decompose(character, &character, &accent))
        continue;
    /* So that "ann.txt" comes before "ann b.txt". */
    return character == '.' ? 1 : (int)g_unichar_tolower(character);
}

int sk_compare_names(const char *a, const char *b)
{
    g_return_val_if_fail(a && b, 0);

    const char *in_a = a;
    const char *in_b = b;
    int order = 0;

    while (!order && *in_a && *in_b) {
        if (g_ascii_isdigit(*in_a) && g_ascii_isdigit(*in_b))
            order = compare_numbers(&in_a, &in_b);
        else
            order = next_letter(&in_a) - next_letter(&in_b);
    }
    if (!order)
        order = (*in_a != '\0') - (*in_b != '\0');
    return order ? order : strcmp(a, b);
}
