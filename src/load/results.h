/* Knows what Sudokode itself wrote about a set of answers, so that it is not taken for one. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

#define SK_PDF_CREATOR "Sudokode"

enum {
    SK_RESULTS_SNIFF_BYTES = 2048, /* no more of the first line is looked at */
};

/* Whether the file is a table of results in any form, a saved list, or a PDF of ours. */
bool sk_is_own_results(const char *path);

/* By the first line, which must be whole. */
bool sk_is_saved_list(const char *start, size_t length);
