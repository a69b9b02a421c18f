/* A line of a table as its fields: separators and quotes. */
#pragma once

#include "read/find.h"

/* A tab, or else the commonest outside quotes. */
char sk_find_separator(SkSpan text, char otherwise);

/* Fills an array of SkSpan. Names and quotes count as they were written, except in a table drawn
 * with bars. Returns whether a quote is left open. */
bool sk_split_line(const SkLine *line, char separator, GArray *fields);

/* With each doubled quote made single. The caller frees it. */
GString *sk_unquote(SkSpan field);
