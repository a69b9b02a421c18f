/* Reads one text, line by line. Lines go down through the stages on the left, and finds through
 * those on the right:
 *
 *     markup -> table -+-> lists -+-> records -+-> amend -> sections -> labels
 *                      +-> row ---+-> grouper -+
 *                      +-> one line -----------+
 */
#pragma once

#include "read/amend.h"
#include "read/bulk.h"
#include "read/grouper.h"
#include "read/labels.h"
#include "read/lists.h"
#include "read/markup.h"
#include "read/sections.h"
#include "read/table.h"

typedef struct {
    SkContext context;
    SkSource source;
    SkMarkup markup;
    SkTableReader table;
    SkLists lists;
    SkRecords records;
    SkGrouper grouper;
    SkAmend amend;
    SkSections sections;
    SkLabels labels;
    gint64 link_line;   /* of the first link, which may be why there is no grid */
    int grids_per_line; /* that the last title names, if it names a key and an answer */
    bool had_pair;      /* on one line */
    bool stopped;
} SkText;

SkText *sk_text_new(const SkContext *context, SkSink sink);
void sk_text_free(SkText *text);

/* False for a piece of a line that is too long, of which the rest is to be skipped. */
bool sk_text_take_line(SkText *text, const SkLine *line);

/* A short cut for a plain row, which may stand in the middle of other bytes. False if it is none,
 * or something is open that gives it another meaning. */
bool sk_text_take_plain_row(SkText *text, SkSpan row, SkPlace place);

/* For the short cut: whether nothing is open that would give the next grids another meaning, and
 * how they would be paired. If it can take some, sk_text_make_way() passes on what came before
 * them, which may still show that it must not. */
bool sk_text_is_between_grids(const SkText *text, SkPairing *pairing);
bool sk_text_make_way(SkText *text, const SkBulk *bulk);

static inline bool sk_text_expects_records(const SkText *text)
{
    return text->lists.depth || text->table.is_open || text->table.quoted->len ||
           text->table.level >= SK_HEADER_ROLES;
}

/* Gives damage that ends the reading. */
void sk_text_stop(SkText *text, gint64 line, SkFault fault);

/* Passes on all that can be, as no more input is there for now. */
void sk_text_pause(SkText *text);

/* Passes on everything. Returns the line of a list that was never closed, or 0. */
gint64 sk_text_finish(SkText *text, gint64 line);
