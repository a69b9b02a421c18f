#define _GNU_SOURCE /* for memmem() */

#include "load/results.h"

#include <glib.h>
#include <stdio.h>

static bool holds(const char *bytes, size_t length, const char *text)
{
    return memmem(bytes, length, text, strlen(text)) != NULL;
}

/* In any order and among others, since a spreadsheet may have had the file in between. */
static bool first_line_holds(const char *start, size_t length, const char *const *texts)
{
    size_t line = 0;

    if (length == 0)
        return false;
    while (line < MIN(length, SK_RESULTS_SNIFF_BYTES) && start[line] != '\n' && start[line] != '\r')
        line++;
    while (*texts && holds(start, line, *texts))
        texts++;
    return !*texts;
}

static bool is_table(const char *start, size_t length)
{
    return first_line_holds(start, length,
                            (const char *[]){"verdict", "status", "blanks", "solutions", NULL});
}

static bool is_json(const char *start, size_t length)
{
    return first_line_holds(start, length, (const char *[]){"{\"file\": ", "\"line\": ", NULL}) &&
           (first_line_holds(start, length, (const char *[]){"\"broken\": ", NULL}) ||
            first_line_holds(start, length, (const char *[]){"\"error\": ", NULL}));
}

bool sk_is_saved_list(const char *start, size_t length)
{
    return is_table(start, length) &&
           first_line_holds(start, length, (const char *[]){"answer", "clues", "doubts", NULL});
}

/* The creator is named after the pages, and before an index of any length. */
static bool is_our_pdf(FILE *file)
{
    static const char mark[] = "/Creator (" SK_PDF_CREATOR ")";
    char window[BUFSIZ + sizeof mark] = {0};

    for (size_t length; (length = fread(window + sizeof mark, 1, BUFSIZ, file)) > 0;) {
        if (holds(window, sizeof mark + length, mark))
            return true;
        memmove(window, window + length, sizeof mark);
    }
    return false;
}

bool sk_is_own_results(const char *path)
{
    FILE *file = fopen(path, "rbe");
    char start[SK_RESULTS_SNIFF_BYTES];

    if (!file)
        return false;

    size_t length = fread(start, 1, sizeof start, file);
    bool is_pdf = holds(start, MIN(length, strlen("%PDF-")), "%PDF-");
    bool is_own = is_pdf ? fseek(file, 0, SEEK_SET) == 0 && is_our_pdf(file)
                         : is_table(start, length) || is_json(start, length);
    (void)fclose(file);
    return is_own;
}
