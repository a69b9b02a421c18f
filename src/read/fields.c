#include "read/fields.h"

#include "read/details.h"
#include "read/value.h"

enum {
    FIELDS_MAX = 10000, /* past that, as in a map of names, those of one role count as one */
    LISTED_MAX = 30,
    LABEL_LETTERS = 3,
};

/* The field for a role, and how many of that role hold grids. */
typedef struct {
    SkField *field;
    int holders;
} Pick;

static void free_field(void *data);

static void free_table(SkTable *table)
{
    g_hash_table_unref(table->by_name);
    g_ptr_array_unref(table->fields);
    g_free(table);
}

static void free_field(void *data)
{
    SkField *field = data;

    g_clear_pointer(&field->inner, free_table);
    g_free(field->name);
    g_free(field);
}

void sk_fields_clear(SkFields *self)
{
    g_clear_pointer(&self->root.inner, free_table);
    self->root = (SkField){0};
    self->count = 0;
}

static SkTable *table_in(SkField *field)
{
    if (!field->inner) {
        field->inner = g_new0(SkTable, 1);
        field->inner->fields = g_ptr_array_new_with_free_func(free_field);
        field->inner->by_name = g_hash_table_new(g_str_hash, g_str_equal);
        field->inner->names_a_pupil =
            field->name && sk_name_mentions_a_pupil(sk_span_of(field->name));
    }
    return field->inner;
}

static SkField *field_for(SkFields *self, SkTable *table, const SkNode *node)
{
    char shared[] = {'.', '.', '.', (char)('A' + node->role), '\0'};
    SkField *field = g_hash_table_lookup(table->by_name, node->key.start);
    const char *name = self->count < FIELDS_MAX ? node->key.start : shared;

    if (field || (field = g_hash_table_lookup(table->by_name, name)))
        return field;
    field = g_new0(SkField, 1);
    *field = (SkField){.name = g_strdup(name), .role = node->role, .line = node->place.line};
    g_ptr_array_add(table->fields, field);
    g_hash_table_insert(table->by_name, field->name, field);
    table->names_a_pupil |= node->role < SK_ROLE_PROMPT && sk_name_mentions_a_pupil(node->key);
    self->count++;
    self->changed = true;
    return field;
}

/* Notes a value that is no grid. A heading has none at all. */
static void note_value(SkFields *self, const SkNode *node, SkField *field)
{
    SkSpan text = node->text;
    bool is_number =
        text.length <= (field->role == SK_ROLE_KEY ? SK_SIZE : 3) && sk_span_is_number(text);
    unsigned kind = sk_is_hole(text)                                    ? SK_SAYS_NOTHING
                    : sk_span_is_one_of(text, "0 no false ")            ? SK_SAYS_NO
                    : is_number || sk_span_is_one_of(text, "yes true ") ? SK_SAYS_COUNT
                                                                        : SK_SAYS_WORDS;

    self->changed |= node->place.line && !(field->says & kind);
    field->says |= node->place.line ? kind : 0;
}

static bool is_bare(const SkNode *node, const SkFind *find)
{
    size_t letters = 0;

    for (size_t at = 0; at < node->text.length; at++)
        letters += (sk_kinds[(guchar)node->text.start[at]] & SK_HAS_LETTER) &&
                   (node->text.start[at] | 0x20) != 'o';
    return letters <= LABEL_LETTERS || node->is_listed || find->awaits_answer;
}

static bool survey_text(SkFields *self, const SkNode *node, SkField *field, SkRole role,
                        bool in_message)
{
    if (field->holds == SK_HOLDS_GRID && node->is_long && node->text.length >= SK_CELLS &&
        (node->text.length == SK_CELLS || node->is_listed))
        return true;

    g_array_set_size(self->finds, 0);
    if (node->is_long || node->text.length > 4)
        sk_value_read(self->context, node, role, self->finds);
    if (!self->finds->len) {
        note_value(self, node, field);
        return false;
    }

    const SkFind *find = SK_FIND(self->finds, 0);
    bool is_mask = !find->cause.fault && !find->board.rules.cage_count;
    for (int cell = 0; cell < SK_CELLS; cell++)
        is_mask &= find->board.digits.cell[cell] <= 1;

    unsigned holds = is_mask                              ? SK_HOLDS_MASK
                     : in_message || !is_bare(node, find) ? SK_HOLDS_MENTION
                                                          : SK_HOLDS_GRID;
    if (holds > field->holds) {
        field->holds = holds;
        field->line = node->place.line;
        field->has_blanks = sk_find_has_blanks(find);
        field->role =
            find->awaits_answer && field->role < SK_ROLE_PUZZLE ? SK_ROLE_PUZZLE : field->role;
        self->changed = true;
    }
    return true;
}

static void survey(SkFields *self, SkNode *node, SkField *field, SkRole role, bool in_message)
{
    SkTable *table = node->kind == SK_NODE_RECORD ? table_in(field) : NULL;

    node->field = field;
    if (node->kind == SK_NODE_TEXT) {
        node->has_grid = survey_text(self, node, field, role, in_message);
        return;
    }
    SK_FOR_EACH_CHILD(child, node)
    in_message |= child->role == SK_ROLE_SPEAKER;
    if (table)
        table->records++;
    /* A reply is a place for the answer, whatever it says. */
    if (table && in_message && field->holds < SK_HOLDS_MENTION &&
        sk_record_turn(node) == SK_ROLE_ANSWER) {
        field->holds = SK_HOLDS_MENTION;
        self->changed = true;
    }
    SK_FOR_EACH_CHILD(child, node)
    {
        SkField *own = table ? field_for(self, table, child) : field;
        bool inherits =
            !table || (child->role <= SK_ROLE_OTHER && role > SK_ROLE_GRID && !node->is_positional);

        survey(self, child, own, inherits ? role : child->role, in_message);
        node->has_grid |= child->has_grid;
        if (own->holds > field->holds && own->role != SK_ROLE_NOTES) {
            field->holds = own->holds;
            field->has_blanks = own->has_blanks;
        }
    }
}

void sk_fields_survey(SkFields *self, SkNode *value)
{
    survey(self, value, &self->root, SK_ROLE_GRID, false);
}

static bool holds_grids(const SkField *field)
{
    return field->holds >= SK_HOLDS_MENTION;
}

/* Whether a field that never holds a grid still has its role, if no other has. Under "solutions" or
 * "attempt" a count is other data, and under "puzzle" so is any word. */
static bool keeps_role(const SkField *field)
{
    if (field->role == SK_ROLE_PUZZLE)
        return field->says <= SK_SAYS_NOTHING;
    if (field->role == SK_ROLE_KEY)
        return !(field->says & (SK_SAYS_NO | SK_SAYS_COUNT));
    if (field->says == SK_SAYS_COUNT && field->role != SK_ROLE_CHOSEN_ANSWER &&
        sk_span_is_one_of(sk_span_of(field->name), "attempt attempts entry solved "))
        return false;
    return field->role > SK_ROLE_KEY || field->role == SK_ROLE_CHOSEN_PUZZLE;
}

static Pick pick(const SkTable *table, SkRole lowest, SkRole highest, SkRole besides)
{
    Pick pick = {0};

    for (guint at = 0; at < table->fields->len; at++) {
        SkField *field = table->fields->pdata[at];
        SkRole role = field->role;

        if (((role < lowest || role > highest) && (!besides || role != besides)) ||
            sk_field_has_records(field))
            continue;
        if (holds_grids(field) || (!pick.holders && keeps_role(field) &&
                                   (!pick.field || role > pick.field->role || field->holds)))
            pick.field = field;
        pick.holders += holds_grids(field);
    }
    return pick;
}

static bool is_never_an_entry(const SkField *field)
{
    return field->role >= SK_ROLE_NOTES && field->role <= SK_ROLE_PROMPT;
}

static const char *list_fields(const SkFields *self, const SkTable *table, bool all)
{
    g_autoptr(GString) names = g_string_new(NULL);
    int count = 0;

    for (guint at = 0; at < table->fields->len && count < LISTED_MAX; at++) {
        const SkField *field = table->fields->pdata[at];
        if (*field->name && (all || field->role > SK_ROLE_GIVENS ||
                             (holds_grids(field) && field->role != SK_ROLE_NOTES)))
            g_string_append(g_string_append(names, count++ ? "\n" : ""), field->name);
    }
    return g_string_chunk_insert_const(self->context->strings, names->str);
}

/* What a table's fields offer, before it is known whether that is clear. */
typedef struct {
    Pick puzzle;
    Pick key;
    Pick answer;
    SkRole nested; /* the highest rank among inner tables */
    bool nested_holds;
    Pick unknown;
    int mentions;
} Offer;

static Offer find_offer(const SkTable *table)
{
    Offer offer = {0};

    for (guint at = 0; at < table->fields->len; at++) {
        SkField *field = table->fields->pdata[at];

        if (field->inner && field->inner->rank && !is_never_an_entry(field)) {
            offer.nested =
                MAX(offer.nested, MAX(field->inner->rank,
                                      field->role == SK_ROLE_CHOSEN_ANSWER ? field->role : 0));
            offer.nested_holds |= holds_grids(field) && field->inner->rank > SK_ROLE_KEY;
        } else if (holds_grids(field) &&
                   (field->role < SK_ROLE_NOTES || field->role == SK_ROLE_KIND)) {
            offer.unknown.field = field;
            offer.unknown.holders++;
            offer.mentions += field->holds == SK_HOLDS_MENTION;
        }
    }

    bool has_own = offer.nested >= SK_ROLE_OWN_ANSWER ||
                   pick(table, SK_ROLE_OWN_ANSWER, SK_ROLE_OWN_ANSWER, 0).field;
    offer.key = pick(table, SK_ROLE_MAYBE_KEY, SK_ROLE_KEY, has_own ? SK_ROLE_ANSWER : 0);
    offer.answer = pick(table, SK_ROLE_CHOSEN_ANSWER, SK_ROLE_CHOSEN_ANSWER, 0);
    if (!offer.answer.field && offer.nested != SK_ROLE_CHOSEN_ANSWER)
        offer.answer = pick(table, has_own ? SK_ROLE_RESPONSE : SK_ROLE_STATE, SK_ROLE_OWN_ANSWER,
                            SK_ROLE_STATE);
    if (offer.answer.field && offer.answer.field->role == SK_ROLE_STATE && !offer.answer.holders &&
        !offer.key.field)
        offer.answer.field = NULL;

    bool has_checked = offer.key.field || offer.answer.field || offer.nested;
    offer.puzzle = pick(table, SK_ROLE_CHOSEN_PUZZLE, SK_ROLE_CHOSEN_PUZZLE, 0);
    if (!offer.puzzle.field)
        offer.puzzle = pick(table, has_checked ? SK_ROLE_GRID : SK_ROLE_GIVENS, SK_ROLE_PUZZLE, 0);
    if (!offer.puzzle.field && has_checked)
        offer.puzzle = pick(table, SK_ROLE_PROMPT, SK_ROLE_PROMPT, 0);
    return offer;
}

/* With no key and no answer, one other grid beside the puzzle is its answer. */
static SkFault settle_without_names(SkTable *table, const Offer *offer)
{
    Pick grid = pick(table, SK_ROLE_GRID, SK_ROLE_GRID, 0);
    int others = grid.holders + offer->unknown.holders;

    if (!offer->puzzle.field || !others)
        return table->has_header && table->holders > 2 ? SK_FAULT_WHICH_ANSWER : SK_FAULT_NONE;
    table->puzzle = offer->puzzle.field;
    table->checked = grid.field ? grid.field : offer->unknown.field;
    table->rank = SK_ROLE_RESPONSE;
    return others > 1                  ? SK_FAULT_WHICH_ANSWER
           : offer->puzzle.holders > 1 ? SK_FAULT_WHICH_PUZZLE
                                       : SK_FAULT_NONE;
}

static SkFault settle_roles(const SkFields *self, SkTable *table)
{
    Offer offer = find_offer(table);
    SkField *puzzle = offer.puzzle.field;
    SkField *answer = offer.answer.field;

    table->puzzle = table->checked = NULL;
    table->rank = offer.nested;
    table->checks_nested =
        offer.nested && !offer.answer.holders && (puzzle || answer || offer.key.field) &&
        !(answer && (answer->role == SK_ROLE_CHOSEN_ANSWER || offer.nested <= SK_ROLE_KEY));
    if (!answer && !offer.key.field && !table->checks_nested)
        return offer.nested ? SK_FAULT_NONE : settle_without_names(table, &offer);

    table->puzzle = puzzle;
    if (!table->checks_nested) {
        table->checked = answer ? answer : offer.key.field;
        table->rank = answer ? answer->role : SK_ROLE_KEY;
    }

    bool has_answer = answer || table->rank > SK_ROLE_KEY;
    bool is_chosen = table->rank == SK_ROLE_CHOSEN_ANSWER;
    int unknown = offer.unknown.holders -
                  (has_answer && (puzzle || self->context->has_puzzle) ? offer.mentions : 0);
    if (offer.answer.holders > 1 || (offer.answer.holders && offer.nested_holds && !is_chosen) ||
        (table->checked && !answer && offer.key.holders > 1))
        return SK_FAULT_WHICH_ANSWER;
    if (offer.puzzle.holders > 1)
        return has_answer ? SK_FAULT_WHICH_PUZZLE : SK_FAULT_WHICH_ANSWER;
    if (unknown && !is_chosen)
        return !puzzle && unknown == 1 && offer.unknown.field->has_blanks && !table->names_a_pupil
                   ? SK_FAULT_WHICH_PUZZLE
                   : SK_FAULT_WHICH_ANSWER;
    /* A board beside the key may be someone's work, and not the puzzle. */
    if (!has_answer &&
        (puzzle ? puzzle->role == SK_ROLE_GRID && (table->names_a_pupil || !puzzle->has_blanks)
                : false))
        return SK_FAULT_WHICH_ANSWER;
    if (!has_answer && puzzle && puzzle->role == SK_ROLE_CHOSEN_PUZZLE &&
        pick(table, SK_ROLE_GRID, SK_ROLE_GRID, 0).holders)
        return SK_FAULT_WHICH_ANSWER;
    return SK_FAULT_NONE;
}

static void count_holders(SkTable *table)
{
    int with_blanks = 0;

    table->holders = 0;
    for (guint at = 0; at < table->fields->len; at++) {
        const SkField *field = table->fields->pdata[at];
        bool holds = field->holds && !is_never_an_entry(field);

        table->holders += holds;
        with_blanks += holds && field->has_blanks;
    }
    table->has_pairs = table->holders == 2 && (table->is_sheet || with_blanks == 1);
}

/* Returns the roles that its fields have, and those of the tables within. */
static guint32 settle(const SkFields *self, SkTable *table)
{
    SkTable before = *table;
    guint32 roles = 0;

    for (guint at = 0; at < table->fields->len; at++) {
        const SkField *field = table->fields->pdata[at];
        roles |= 1U << field->role | (field->inner ? settle(self, field->inner) : 0);
    }
    count_holders(table);
    table->unclear.fault = settle_roles(self, table);
    table->unclear.fields = table->unclear.fault ? list_fields(self, table, false) : NULL;

    bool checked_a_key =
        before.checked && (before.rank == SK_ROLE_KEY ||
                           (before.rank == SK_ROLE_ANSWER && table->rank >= SK_ROLE_OWN_ANSWER));
    if (table->was_judged && checked_a_key && table->checked != before.checked)
        table->late = SK_FAULT_LATE_ANSWER;
    else if (table->was_judged && before.rank && !before.puzzle && table->puzzle)
        table->late = SK_FAULT_LATE_PUZZLE;
    else if (table->was_judged && !before.rank && table->rank && before.holders &&
             table->records < 3)
        table->late = SK_FAULT_TOO_MANY;

    const SkField *cause = table->late == SK_FAULT_LATE_PUZZLE ? table->puzzle : table->checked;
    table->late_line = cause ? cause->line : 0;
    return roles;
}

static const char *find_missing_choice(const SkFieldChoice *choice, guint32 roles)
{
    if (choice->answer && !(roles >> SK_ROLE_CHOSEN_ANSWER & 1))
        return choice->answer;
    if (choice->puzzle && !(roles >> SK_ROLE_CHOSEN_PUZZLE & 1))
        return choice->puzzle;
    return roles >> SK_ROLE_CHOSEN_NAME & 1 ? NULL : choice->name;
}

void sk_fields_settle(SkFields *self)
{
    SkTable *table = self->root.inner;

    if (!table || !self->changed)
        return;
    self->changed = false;

    const char *missing = find_missing_choice(&self->context->choice, settle(self, table));
    if (missing && (table->rank || table->holders)) {
        table->unclear = sk_cause_with_text(SK_FAULT_NO_SUCH_FIELD, sk_span_of(missing));
        table->unclear.fields = list_fields(self, table, true);
    }
}
