#include "read/solo.h"

enum {
    LONGEST_RUN = 26,
};

/* The kind; then, with commas between, the clues, a jigsaw's regions, a killer's cages and sums. */
bool sk_solo_locate(SkSpan text, SkSpan *id)
{
    static SkPattern ids = {.source = "(?-i)(?<![\\w.])([1-9](?:x[1-5]|\\d?j)[a-z0-9]{0,9}+"
                                      "(?::|%3A)(?=\\w*[a-wyz_])(?=[a-z_]*+[\\d,%])[a-z0-9_]++)"};
    const char *end = text.start + text.length;

    if (!(memchr(text.start, ':', text.length) || memchr(text.start, '%', text.length)) ||
        !sk_pattern_find(&ids, text, id))
        return false;

    SkSpan kind = {id->start, strcspn(id->start, ":%")};
    const char *at = id->start + id->length;
    for (size_t more = sk_span_count(kind, "jkk"); more > 0 && at < end; more--) {
        if (*at != ',' && (end - at < 3 || memcmp(at, "%2C", 3) != 0))
            break;
        for (at += *at == ',' ? 1 : 3; at < end && (g_ascii_isalnum(*at) || *at == '_');)
            at++;
    }
    *id = sk_span(id->start, at);
    return true;
}

/* A number stands for itself, a letter for a run of blanks, and _ parts two numbers. */
static bool read_numbers(const char *at, const SkRules *rules, int most, uint8_t *numbers)
{
    int count = 0;

    while (*at && count <= sk_rules_cell_count(rules)) {
        char *after = NULL;
        guint64 number = g_ascii_strtoull(at, &after, 10);

        if (after == at) {
            count += *at == '_' ? 0 : g_ascii_islower(*at) ? *at - 'a' + 1 : SK_CELLS + 1;
            at++;
        } else if (number < 1 || number > (guint64)most || count == sk_rules_cell_count(rules)) {
            return false;
        } else {
            numbers[sk_rules_cell_at(rules, count++)] = (uint8_t)number;
            at = after;
        }
    }
    return count == sk_rules_cell_count(rules);
}

/* The borders within each row come first, and then those within each column. */
static void open_border(uint8_t *label, int size, int border)
{
    int line = border / (size - 1);
    int place = border % (size - 1);
    int cell = line < size ? line * SK_SIZE + place : place * SK_SIZE + line - size;
    uint8_t lost = label[cell + (line < size ? 1 : SK_SIZE)];

    for (int other = 0; other < SK_CELLS; other++)
        label[other] = label[other] == lost ? label[cell] : label[other];
}

/* A character is a run of open borders and then a wall, but z has no wall. Solo writes z for 25
 * borders and reads it as 26, so the total must tell. */
static bool read_areas(const char *text, int size, uint8_t *label)
{
    int borders = 2 * size * (size - 1);
    gint64 total = 0;
    int border = 0;

    for (const char *at = text; *at; at++) {
        if (*at != '_' && !g_ascii_islower(*at))
            return false;
        total += *at == '_' ? 1 : *at == 'z' ? LONGEST_RUN : *at - 'a' + 2;
    }
    bool z_is_25 = total != borders + 1;
    if (total - z_is_25 * (gint64)sk_span_count(sk_span_of(text), "z") != borders + 1)
        return false;

    for (int cell = 0; cell < SK_CELLS; cell++)
        label[cell] = (uint8_t)(cell + 1);
    for (const char *at = text; *at; border += *at++ != 'z') {
        int run = *at == '_' ? 0 : *at - 'a' + 1 - (*at == 'z' && z_is_25);
        while (run-- > 0 && border < borders)
            open_border(label, size, border++);
    }
    return true;
}

static bool read_cages(char **parts, SkRules *rules)
{
    uint8_t label[SK_CELLS];
    uint8_t sums[SK_CELLS] = {0};
    SkCells left = sk_rules_cells(rules);

    if (!read_areas(parts[0], sk_rules_size(rules), label) ||
        !read_numbers(parts[1], rules, UINT8_MAX, sums))
        return false;
    SK_FOR_EACH_CELL (summed, left) {
        SkCells cage = {0};

        if (!sums[summed])
            continue;
        SK_FOR_EACH_CELL (cell, left) {
            if (label[cell] == label[summed])
                sk_cells_add(&cage, cell);
        }
        if (!sk_cells_any(cage))
            return false;
        sk_rules_add_cage(rules, cage, sums[summed]);
        left = sk_cells_without(left, cage);
    }
    return !sk_cells_any(left);
}

void sk_solo_read(SkSpan id, SkFind *find)
{
    g_autofree char *text = g_uri_unescape_segment(id.start, id.start + id.length, NULL);
    g_auto(GStrv) parts = g_strsplit_set(text, ":,", 0);
    char *flags = NULL;
    int box_rows = (int)g_ascii_strtoll(text, &flags, 10);
    int size = box_rows * (*flags == 'x' ? (int)g_ascii_strtoll(flags + 1, &flags, 10) : 1);
    SkSpan kind = {flags, strcspn(flags, ":")};
    bool jigsaw = sk_span_count(kind, "j");
    bool killer = sk_span_count(kind, "k");
    SkRules *rules = &find->board.rules;
    uint8_t label[SK_CELLS];

    find->awaits_answer = true;
    if (size < SK_SMALLEST_SIZE || size > SK_SIZE) {
        find->cause = (SkCause){.fault = SK_FAULT_OTHER_SIZE, .count = size};
        return;
    }
    *rules = sk_rules_of_size(size);
    rules->diagonals = sk_span_count(kind, "x");
    rules->tall_boxes = !jigsaw && box_rows * box_rows > size;

    bool whole = g_strv_length(parts) == 2U + jigsaw + 2U * killer &&
                 read_numbers(parts[1], rules, size, find->board.digits.cell) &&
                 (!jigsaw || read_areas(parts[2], size, label)) &&
                 (!killer || read_cages(parts + 2 + jigsaw, rules));
    if (!whole)
        find->cause.fault = SK_FAULT_GAME_ID;
    else if (jigsaw)
        sk_rules_set_regions(rules, label);
    sk_find_mark_clues(find);
}
