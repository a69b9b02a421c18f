/* The line is cut into words. A field is a stretch of words that are all cells and all equally
 * long, joined in the same way: one word of 81, nine of nine, 81 of one. An id or a rating beside
 * it differs in length or in how it is joined, and so starts another stretch. */
#include "text/reading/one-line.h"

#include "text/reading/cells.h"
#include "text/reading/entry.h"
#include "text/words.h"

enum {
    NEARLY_A_GRID = 26,     /* more cells than a row of any size, or any number used as an id */
    NEARLY_BLANK_GRID = 60, /* with no digit, a shorter stretch is decoration */
    DAMAGED_WORD = 66,      /* longer than a SHA-256 in hexadecimal, which is mostly digits */
    FEWEST_CLUES = 17,
    LOOSE_NUMBERS_MAX = 12, /* with more around it, a stretch of 81 is a coincidence */
};

typedef struct {
    SkGrid grid;
    size_t cells;
    size_t words;
    size_t empty_words;
    size_t word_length;
    char joiner;
    bool has_digit;
    SkSpan last_word;
} Stretch;

typedef struct {
    Stretch stretch;
    SkGrid field[2];
    int fields;
    size_t field_words;
    size_t cells; /* on the whole line, in words that hold nothing else */
    size_t cell_words;
    bool nearly; /* some stretch or word is nearly a grid */
    SkSpan near_word;
    SkSpan stray;
    SkSpan rounded;
} Scan;

static void end_stretch(Scan *scan)
{
    Stretch *stretch = &scan->stretch;

    /* A separator that ends the line leaves an empty word, which is no cell if it is the only
     * one and the count or the other blanks say so. */
    if (stretch->empty_words == 1 && stretch->last_word.length == 0 &&
        (stretch->cells > SK_CELLS || memchr(stretch->grid.cell, 0, stretch->cells - 1)))
        stretch->cells--;

    if (stretch->cells == SK_CELLS) {
        if (scan->fields < 2)
            scan->field[scan->fields] = stretch->grid;
        scan->fields++;
        scan->field_words += stretch->words - stretch->empty_words;
    } else if (stretch->cells >= NEARLY_BLANK_GRID ||
               (stretch->has_digit && stretch->cells - stretch->empty_words >= NEARLY_A_GRID)) {
        scan->nearly = true;
        if (stretch->words == 1)
            scan->near_word = stretch->last_word;
    }
    stretch->cells = stretch->words = stretch->empty_words = 0;
    stretch->has_digit = false;
}

static void extend_stretch(Stretch *stretch, SkSpan word, char joiner)
{
    if (stretch->words == 1)
        stretch->joiner = joiner;
    stretch->word_length = MAX(word.length, 1);
    for (size_t i = 0; i < stretch->word_length; i++, stretch->cells++) {
        char character = (word.length ? word.start : ".")[i];
        stretch->has_digit |= character >= '0' && character <= '9';
        if (stretch->cells < SK_CELLS)
            stretch->grid.cell[stretch->cells] = (uint8_t)sk_cell_from_char(character);
    }
    stretch->words++;
    stretch->empty_words += word.length == 0;
    stretch->last_word = word;
}

static void take_cells(Scan *scan, SkSpan word, char joiner)
{
    Stretch *stretch = &scan->stretch;
    bool alike =
        MAX(word.length, 1) == stretch->word_length && SK_BAND_CELLS % MAX(word.length, 1) == 0;
    bool between_rows = stretch->cells % SK_SIZE == 0 && stretch->cells < SK_CELLS;

    if (stretch->words &&
        !(alike && (stretch->words == 1 || joiner == stretch->joiner || between_rows))) {
        bool first_was_an_id = alike && stretch->words == 2;
        SkSpan previous = stretch->last_word;

        end_stretch(scan);
        if (first_was_an_id)
            extend_stretch(stretch, previous, joiner);
    }
    extend_stretch(stretch, word, joiner);
    scan->cells += MAX(word.length, 1);
    scan->cell_words += word.length > 0;
}

/* As 9.37827E+80: a number too large to be anything but a grid. */
static bool is_rounded_number(SkSpan word)
{
    if (word.length < 5 || word.length > NEARLY_A_GRID)
        return false;

    const char *exponent = word.start + word.length - 4;
    return g_ascii_tolower(exponent[0]) == 'e' && exponent[1] == '+' && exponent[2] >= '4' &&
           sk_span_has_only((SkSpan){exponent + 2, 2}, "0123456789") &&
           sk_span_has_only((SkSpan){word.start, word.length - 4}, "0123456789.");
}

static void take_word(Scan *scan, SkSpan word, char joiner)
{
    size_t cells = sk_span_count_cells(word);
    bool is_rule = sk_span_has_only(word, "-_*.") && sk_span_count(word, "-_*") > SK_SIZE;

    if (cells == word.length && !is_rule && !sk_word_is_float(word)) {
        take_cells(scan, word, joiner);
        return;
    }

    end_stretch(scan);
    if (is_rounded_number(word)) {
        scan->rounded = word;
    } else if (word.length == SK_CELLS && sk_span_count(word, "123456789") >= FEWEST_CLUES) {
        scan->nearly = true; /* its blanks are written in some unknown way */
        scan->stray = word;
    } else if (word.length >= SK_SIZE && cells * 4 >= word.length * 3 &&
               sk_span_count(word, "0123456789.") > 4 && !sk_span_has_only(word, "-_*.+")) {
        scan->nearly |= word.length >= DAMAGED_WORD;
        if (!scan->stray.length || word.length >= DAMAGED_WORD)
            scan->stray = word;
    }
}

typedef enum {
    PART_OF_WORD,
    SPACING, /* any amount of it joins two words in the same way */
    PUNCTUATION,
    TABULATION, /* two of them enclose an empty cell */
} Role;

static Role role_of(char character)
{
    if (character >= '-' && character <= '9' && character != '/')
        return PART_OF_WORD;
    if (strchr(" |\"'`", character))
        return SPACING;
    if (strchr(",;\t", character))
        return TABULATION;
    return strchr(":=&/#<>()[]{}", character) ? PUNCTUATION : PART_OF_WORD;
}

/* The "?" of "page.htm?0070..." starts a query, and is not a blank. */
static const char *end_of_word(const char *text, const char *end, bool in_url)
{
    const char *stop = text + 1;

    while (stop < end && role_of(*stop) == PART_OF_WORD && !(in_url && *stop == '?'))
        stop++;
    return stop;
}

static void scan_line(Scan *scan, const char *text, const char *end)
{
    char joiner = ' ';
    bool in_url = false;
    bool cell_is_empty = true;

    while (text < end) {
        Role role = role_of(*text);

        if (in_url && *text == '?') {
            role = PUNCTUATION;
            in_url = false;
        }
        if (role == PART_OF_WORD) {
            const char *stop = end_of_word(text, end, in_url);
            take_word(scan, (SkSpan){text, (size_t)(stop - text)}, joiner);
            text = stop;
            joiner = ' ';
            cell_is_empty = false;
            continue;
        }

        if (role == TABULATION && cell_is_empty)
            take_cells(scan, (SkSpan){text, 0}, *text);
        cell_is_empty |= role == TABULATION;
        if (role == TABULATION || (role == PUNCTUATION && joiner == ' '))
            joiner = *text;
        in_url = role == PUNCTUATION && (in_url || (end - text > 2 && !memcmp(text, "://", 3)));
        text++;
    }
    if (cell_is_empty && role_of(joiner) == TABULATION)
        take_cells(scan, (SkSpan){end, 0}, joiner);
    end_stretch(scan);
}

/* A spreadsheet reads 00700... as the number 700... */
static bool may_have_lost_zeros(SkSpan word)
{
    return word.length > 0 && word.length < SK_CELLS && word.start[0] != '0' &&
           sk_span_has_only(word, "0123456789") && sk_span_count(word, "0") > 0;
}

static char *describe_count(const Scan *scan)
{
    size_t cells = scan->near_word.length ? scan->near_word.length : scan->cells;
    char *telling = sk_describe_telling_count(cells);

    if (telling)
        return telling;
    if (cells == SK_CELLS)
        return g_strdup(_("the groups of cells on this line are not all the same length"));
    if (may_have_lost_zeros(scan->near_word))
        return g_strdup_printf(
            PLURAL("this line has %zu cell, not 81; leading zeros may have been lost",
                   "this line has %zu cells, not 81; leading zeros may have been lost", cells),
            cells);
    return g_strdup_printf(
        PLURAL("this line has %zu cell, not 81", "this line has %zu cells, not 81", cells), cells);
}

static char *describe_fault(const Scan *scan)
{
    if (scan->rounded.length)
        return g_strdup_printf(
            _("a spreadsheet has rounded this grid to %.*s; format the column as text"),
            (int)scan->rounded.length, scan->rounded.start);
    if (scan->nearly && scan->stray.length && !scan->near_word.length) {
        char *telling = sk_describe_telling_count(scan->stray.length);
        return telling ? telling : sk_describe_stray(sk_span_first_stray(scan->stray));
    }
    if (scan->nearly ||
        (scan->field_words > 2 && scan->cell_words - scan->field_words > LOOSE_NUMBERS_MAX))
        return describe_count(scan);
    if (scan->fields > 2)
        return g_strdup(_("this line has more than two grids; give a puzzle and its answer, or "
                          "one grid to a line"));
    return NULL;
}

/* Too many letters for a damaged grid, but the length and the dots of a larger puzzle. */
static char *describe_lettered_puzzle(SkSpan line)
{
    line = sk_span_trim(line);
    if (line.length < 2 * SK_CELLS - SK_SIZE * 2 || sk_span_count(line, " ,:/") > 0 ||
        sk_span_count_cells(line) * 2 < line.length)
        return NULL;
    return sk_describe_telling_count(line.length);
}

bool sk_one_line_read(const char *text, size_t length, SkBoard *board, char **error)
{
    Scan scan = {0};

    scan_line(&scan, text, text + length);
    *error = describe_fault(&scan);
    if (!*error && scan.fields == 0)
        *error = describe_lettered_puzzle((SkSpan){text, length});
    *board = scan.fields == 2 ? sk_pair_to_board(&scan.field[0], &scan.field[1])
                              : (SkBoard){.digits = scan.field[0]};
    return *error || scan.fields > 0;
}

bool sk_one_line_has_cells(const char *text, size_t length)
{
    SkBoard board;
    g_autofree char *error = NULL;

    return sk_one_line_read(text, length, &board, &error);
}
