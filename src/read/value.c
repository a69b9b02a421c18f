#include "read/value.h"

enum {
    LONGEST_DATE = 10,
    NEAR_MISS_MAX = 100,
};

/* One word of 81 cells, or nine lines of nine with commas between. */
static bool read_plain(const SkNode *node, SkFind *find)
{
    const char *text = node->text.start;
    char packed[SK_CELLS];

    find->is_rows = node->is_listed;
    if (!node->is_listed)
        return node->text.length == SK_CELLS && !sk_is_rounded(text) &&
               sk_grid_from_plain(text, &find->board.digits);
    if (node->text.length != 2 * SK_CELLS - 1)
        return false;
    for (size_t cell = 0; cell < SK_CELLS; cell++) {
        packed[cell] = text[2 * cell];
        if (cell && text[2 * cell - 1] != (cell % SK_SIZE ? ',' : '\n'))
            return false;
    }
    return sk_grid_from_plain(packed, &find->board.digits);
}

/* An id, a list of scores or prose may be damage to the reader of texts, and is none to anyone
 * else. */
static bool is_near_miss(const SkNode *node, SkToken all, const SkFind *damage, SkRole role)
{
    SkFault fault = damage->cause.fault;
    size_t cells = node->fault ? (size_t)node->count : all.cells;

    if (role >= SK_ROLE_GRID || fault == SK_FAULT_ROUNDED || fault == SK_FAULT_GAME_ID)
        return true;
    if (role > SK_ROLE_OTHER || fault == SK_FAULT_NESTED_CELLS || fault == SK_FAULT_LONE_MAP)
        return false;
    if (node->is_listed)
        return fault == SK_FAULT_OTHER_SIZE ||
               (cells >= SK_MOST_OF_A_GRID && cells <= NEAR_MISS_MAX);
    if (all.has & SK_HAS_LETTER)
        return all.text.length == SK_CELLS || (cells > SK_MOST_OF_A_GRID + SK_SIZE &&
                                               (cells * 4 >= all.text.length || !damage->is_rows));
    return cells >= (role ? SK_MOST_OF_A_GRID : SK_NEARLY_A_GRID);
}

static void read_nested(const SkContext *context, const SkNode *node, SkRole role, GArray *finds)
{
    SkContext inner = *context;

    inner.choice = (SkFieldChoice){0};
    inner.keep_source = false;
    inner.depth++;
    inner.expects_grid = role >= SK_ROLE_GRID;
    inner.is_listed = node->is_listed;
    context->read(&inner, node->text, finds);
}

void sk_value_read(const SkContext *context, const SkNode *node, SkRole role, GArray *finds)
{
    SkFind find = {.place = node->place};
    guint first = finds->len;

    if (read_plain(node, &find)) {
        g_array_append_val(finds, find);
        return;
    }

    SkToken all = sk_census(node->text);
    find = (SkFind){.place = node->place,
                    .cause = sk_cause_for_count(node->fault ? (size_t)node->count : all.cells)};
    if (node->fault && find.cause.fault == SK_FAULT_CELLS)
        find.cause.fault = node->fault;
    if (all.text.length && (node->is_long || node->is_row || all.text.length >= SK_MOST_OF_A_GRID ||
                            strchr(all.text.start, '+')))
        read_nested(context, node, role, finds);
    if (node->fault ||
        (finds->len == first && all.cells == all.text.length && all.cells > LONGEST_DATE))
        g_array_append_val(finds, find);

    guint kept = first;
    for (guint at = first; at < finds->len; at++) {
        SkFind *found = SK_FIND(finds, at);

        found->place = node->place;
        found->title.line = 0;
        found->role = SK_ROLE_NONE;
        found->header = NULL;
        bool is_an_id = role && role < SK_ROLE_NOTES && all.cells == all.text.length &&
                        all.cells < SK_NEARLY_A_GRID;
        if (!is_an_id && (!found->cause.fault || is_near_miss(node, all, found, role)))
            memmove(SK_FIND(finds, kept++), found, sizeof *found);
    }
    g_array_set_size(finds, kept);
}
