#include "read/source.h"

#include "words/writer.h"

enum {
    KEPT_MAX = 16 << 20,
    SLACK = 64 << 10, /* so that the rest is not moved for every entry */
};

static void forget_before(SkSource *self, guint64 position)
{
    if (position > self->start + MAX(SLACK, self->text->len / 2)) {
        g_string_erase(self->text, 0, (gssize)(position - self->start));
        self->start = position;
    }
}

SkPlace sk_source_keep(SkSource *self, gint64 number, SkSpan text, bool goes_on)
{
    const char *line_end = goes_on ? "" : self->line_end;
    size_t length = text.length + (line_end[0] == '\r') + !goes_on;
    SkPlace place = {number, self->position, self->position + length};

    if (self->text && self->text->len > KEPT_MAX)
        forget_before(self, self->position - KEPT_MAX / 3);
    if (self->text)
        g_string_append(g_string_append_len(self->text, text.start, (gssize)text.length), line_end);
    self->position = place.end;
    return place;
}

void sk_source_rewind(SkSource *self, SkPlace place)
{
    self->position = MAX(place.start, self->start);
    if (self->text)
        g_string_truncate(self->text, self->position - self->start);
}

/* Blank lines set off rows that could otherwise run into those of the next entry. A grid that has
 * no text of its own, such as one from a list of answers to one puzzle, is written anew. */
char *sk_source_cut(SkSource *self, const SkFind *find)
{
    guint64 start = MIN(find->place.start, find->title.line ? find->title.start : G_MAXUINT64);
    guint64 end = MIN(find->place.end, self->position);

    if (start < self->start || end <= find->place.start)
        return find->cause.fault ? NULL : sk_write_board(&find->board, SK_LAYOUT_LINE);

    GString *text = g_string_new(find->is_rows && find->cause.fault ? self->line_end : "");
    g_string_append_len(text, self->text->str + (start - self->start), (gssize)(end - start));
    if (text->str[text->len - 1] != '\n')
        g_string_append(text, self->line_end);
    if (find->is_rows && (find->cause.fault || find->has_gaps || find->board.rules.size))
        g_string_append(text, self->line_end);
    forget_before(self, start);
    return g_string_free(text, FALSE);
}
