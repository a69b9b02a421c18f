#include "read/entries.h"

#include "core/outcome.h"
#include "words/language.h"
#include "words/printable.h"

void sk_entries_warn(const SkEntries *self, gint64 line, const char *message)
{
    if (self->options.warning)
        self->options.warning(line, message, self->options.data);
}

/* The start of a 9×9 puzzle may have no large digit, but it is hardly ever a proper small puzzle.
 */
static bool is_cut_short(const SkEntries *self, const SkFind *find)
{
    SkBoard puzzle = {.clues = find->board.digits, .rules = find->board.rules};

    return self->last_size == SK_SIZE && !find->is_rows && !find->awaits_answer &&
           !puzzle.rules.jigsaw && !sk_board_has_puzzle(&find->board) && sk_find_has_blanks(find) &&
           (sk_rules_find_fault(&puzzle.rules).kind ||
            sk_judge(&puzzle, (SkBudget){.steps = SK_BUDGET_FULL}).solutions != SK_SOLUTIONS_ONE);
}

static SkCause check_rules(const SkEntries *self, const SkFind *find, SkRules *rules)
{
    const SkRules *given = self->options.rules;

    if (given && rules->size == given->size && sk_rules_find_fault(rules).kind == SK_RULES_NO_BOXES)
        *rules = *given;
    else if (rules->size && is_cut_short(self, find))
        return sk_cause_for_count((size_t)sk_rules_cell_count(rules));
    return (SkCause){.fault = !self->options.unfinished_rules && sk_rules_find_fault(rules).kind
                                  ? SK_FAULT_RULES
                                  : SK_FAULT_NONE};
}

static char *printable(const char *text)
{
    return sk_census(sk_span_of(text)).has & (SK_HAS_ODD | SK_HAS_SEPARATOR)
               ? sk_printable(text, -1)
               : NULL;
}

static char **list_fields(const SkCause *cause)
{
    char **fields = cause->fields ? g_strsplit(cause->fields, "\n", 0) : NULL;

    for (char **at = fields; at && *at; at++) {
        g_autofree char *name = *at;
        *at = sk_printable(name, -1);
    }
    return fields;
}

void sk_entries_add_find(void *entries, const SkFind *find)
{
    SkEntries *self = entries;
    SkEntry entry = {.line = find->place.line,
                     .index = self->count,
                     .board = find->board,
                     .header = find->header};
    SkRules *rules = &entry.board.rules;
    SkCause cause = find->cause.fault || sk_rules_are_plain(rules) ? find->cause
                                                                   : check_rules(self, find, rules);
    g_autofree char *error = cause.fault ? sk_cause_describe(&cause, rules) : NULL;
    g_autofree char *name = printable(find->name);
    g_autofree char *unread = error && find->unread[0] ? sk_printable(find->unread, -1) : NULL;
    g_autofree char *source = self->options.keep_source ? sk_source_cut(self->source, find) : NULL;
    g_auto(GStrv) fields = list_fields(&cause);

    if (!self->count++ && entry.line == self->count_line)
        self->count_line = 0; /* it was a row */
    if (error && (cause.fault == SK_FAULT_GAME_ID || sk_rules_find_fault(rules).kind))
        entry.board = (SkBoard){0};
    if (!error) {
        self->grids++;
        self->last_size = sk_rules_size(rules);
    }
    if (find->name[0] && !(find->title.line && find->title.line == self->count_line))
        entry.name = name ? name : find->name;
    entry.error = error;
    entry.unread = unread;
    entry.source = source;
    entry.fields = (const char *const *)fields;
    entry.asks_puzzle = cause.fault == SK_FAULT_WHICH_PUZZLE;
    self->options.entry(&entry, self->options.data);
    if (find->has_struck && !error)
        sk_entries_warn(self, entry.line,
                        _("candidates are struck out here, and that is not checked"));
}

/* The first line may as well give the size. */
void sk_entries_finish(const SkEntries *self)
{
    if (!self->count_line || !self->grids || self->announced == self->count ||
        self->announced == self->last_size)
        return;

    g_autofree char *message =
        g_strdup_printf(PLURAL("the count says %lld, but %lld grid follows",
                               "the count says %lld, but %lld grids follow", self->count),
                        (long long)self->announced, (long long)self->count);
    sk_entries_warn(self, self->count_line, message);
}
