/* Peels off Markdown, HTML, LaTeX and forum tags. The rows of an HTML or LaTeX table come out as
 * |5|3| |, however they were spread over lines. */
#pragma once

#include "read/source.h"

typedef struct {
    SkLineSink next;
    SkSource *source; /* where what is left stands for the lines that it came from */
    GString *row;     /* of a table, so far */
    GString *tag;     /* the start of one that goes on in the next line */
    bool in_row;
    bool has_data_cell;
    bool in_latex;
} SkMarkup;

static inline bool sk_markup_is_open(const SkMarkup *markup)
{
    return markup->in_row || markup->tag->len;
}

void sk_markup_take_line(SkMarkup *markup, const SkLine *line);
void sk_markup_finish(SkMarkup *markup, gint64 line);
