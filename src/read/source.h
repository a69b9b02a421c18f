/* Counts places in the input, and keeps its text for as long as an entry may need it. */
#pragma once

#include "read/find.h"

typedef struct {
    GString *text; /* from `start` up to `position`; NULL if none is to be kept */
    guint64 start;
    guint64 position;
    const char *line_end;
} SkSource;

/* Notes the next line, or a piece of one, and returns its place. */
SkPlace sk_source_keep(SkSource *source, gint64 number, SkSpan text, bool goes_on);

/* Forgets the lines from that place on, so that others can stand for them. */
void sk_source_rewind(SkSource *source, SkPlace place);

/* As for SkEntry's `source`. The caller frees it. */
char *sk_source_cut(SkSource *source, const SkFind *find);
