#include "read/details.h"

#include "read/stated.h"

enum {
    KIND_SPACES_MAX = 2, /* a longer text describes the rules in prose */
};

static bool is_time_or_address(SkSpan text)
{
    static SkPattern pattern = {.source = "^\\d{1,4}[-/.]\\d\\d?[-/.]\\d|^\\d\\d?:\\d\\d|\\w@\\w"};

    return text.length > 3 && strpbrk(text.start, "-/.:@") && sk_pattern_find(&pattern, text, NULL);
}

/* Failing a field for it, a table's line goes by its first field, or its first word. */
static SkRole rank_of(const SkNode *record, const SkNode *field, bool may_be_unknown)
{
    SkRole role = field->role;

    if (field->kind != SK_NODE_TEXT || field->has_grid || field->is_listed || !field->text.length ||
        (role != SK_ROLE_CHOSEN_NAME && sk_span_is_one_of(field->text, "null ")))
        return SK_ROLE_NONE;
    if (role == SK_ROLE_CHOSEN_NAME)
        return role;
    if (role < SK_ROLE_ID || role > SK_ROLE_CHOSEN_NAME) {
        bool is_first = field == record->first && (role <= SK_ROLE_OTHER || role == SK_ROLE_PUZZLE);
        if (!may_be_unknown ||
            !(is_first || (!role && (sk_census(field->text).has & SK_HAS_LETTER))))
            return SK_ROLE_NONE;
        role = SK_ROLE_SPEAKER;
    }
    return is_time_or_address(field->text) ? SK_ROLE_OTHER : role;
}

void sk_details_name(const SkNode *record, bool is_sheet, GArray *finds, guint first)
{
    const SkNode *by_rank[SK_ROLE_CHOSEN_NAME + 1] = {0};
    bool may_be_unknown = is_sheet || record->is_positional;
    SkRole best = SK_ROLE_NONE;

    SK_FOR_EACH_CHILD(field, record)
    {
        SkRole rank = rank_of(record, field, may_be_unknown);

        may_be_unknown &= record->is_positional || !field->has_grid;
        by_rank[rank] = by_rank[rank] ? by_rank[rank] : field;
        best = MAX(best, rank);
    }
    if (!best)
        return;

    /* Beside a first or a last name, "name" is the other one. */
    const SkNode *given = by_rank[by_rank[SK_ROLE_FIRST_NAME] ? SK_ROLE_FIRST_NAME : SK_ROLE_NAME];
    const SkNode *family = by_rank[by_rank[SK_ROLE_LAST_NAME] ? SK_ROLE_LAST_NAME : SK_ROLE_NAME];
    g_autofree char *joined = given && family && given != family && best != SK_ROLE_CHOSEN_NAME
                                  ? g_strconcat(given->text.start, " ", family->text.start, NULL)
                                  : NULL;

    for (guint at = first; at < finds->len; at++) {
        SkFind *find = SK_FIND(finds, at);
        if (best < find->named_by || (best == find->named_by && best > SK_ROLE_ID))
            continue;
        sk_span_copy(joined ? sk_span_of(joined) : by_rank[best]->text, find->name,
                     sizeof find->name);
        find->named_by = MIN(best, SK_ROLE_NAME);
    }
}

static bool mentions_ipuz(const SkNode *node)
{
    SK_FOR_EACH_CHILD(child, node)
    {
        if (node->kind == SK_NODE_LIST && mentions_ipuz(child))
            return true;
    }
    return strstr(node->text.start, "ipuz.org/");
}

bool sk_record_is_ipuz(const SkNode *record)
{
    SK_FOR_EACH_CHILD(field, record)
    {
        if ((field->role == SK_ROLE_KIND || field->role == SK_ROLE_OTHER) && mentions_ipuz(field))
            return true;
    }
    return false;
}

SkRole sk_record_turn(const SkNode *record)
{
    SK_FOR_EACH_CHILD(field, record)
    {
        if (field->role != SK_ROLE_SPEAKER)
            continue;
        if (sk_span_is_one_of(field->text, "system user human developer tool "))
            return SK_ROLE_PUZZLE;
        if (sk_span_is_one_of(field->text, "assistant gpt model ai "))
            return SK_ROLE_ANSWER;
    }
    return SK_ROLE_NONE;
}

/* What is being gathered. A jigsaw or a killer that is only named needs its regions or cages. */
typedef struct {
    SkStated stated;
    SkSpan needs_regions;
    SkSpan needs_cages;
} Rules;

static void refuse(Rules *rules, SkSpan name, const SkNode *node)
{
    if (!rules->stated.cause.fault) {
        rules->stated.cause = sk_cause_with_text(SK_FAULT_UNCHECKED, name);
        rules->stated.cause_line = node->place.line;
    }
}

/* False if the word names no rule. */
static bool take_word(Rules *rules, SkSpan word, const SkNode *node)
{
    SkRules *flags = &rules->stated.rules;

    if (sk_span_is_one_of(word, "diagonal diagonals diagonalsudoku x sudoku-x x-sudoku sudokux "))
        flags->diagonals = true;
    else if (sk_span_is_one_of(word, "windows windoku hyper "))
        flags->windows = true;
    else if (sk_span_is_one_of(word, "tall-boxes "))
        flags->tall_boxes = true;
    else if (sk_span_is_one_of(word, "jigsaw irregular "))
        rules->needs_regions = word;
    else if (sk_span_is_one_of(word, "killer cage cages "))
        rules->needs_cages = word;
    else if (sk_span_is_one_of(word, "anti-knight anti-king knight knight's non-consecutive ") ||
             (sk_role_of_field(word, &(SkFieldChoice){0}) == SK_ROLE_RULE &&
              !sk_span_is_one_of(word, "boxes ")))
        refuse(rules, word, node);
    else
        return false;
    return true;
}

/* Prose is not understood, so any rule that it mentions is one that is not checked. */
static void take_words(Rules *rules, const SkNode *node, SkRole role)
{
    SkSpan rest = node->text;
    bool is_prose = sk_span_count(rest, " ") > KIND_SPACES_MAX;
    const char *kind = strstr(rest.start, "ipuz.org/");

    SK_FOR_EACH_CHILD(child, node)
    {
        if (node->kind == SK_NODE_LIST || !sk_span_is_one_of(child->text, "false null 0 "))
            take_words(rules,
                       node->kind == SK_NODE_LIST
                           ? child
                           : &(SkNode){.text = child->key, .place = child->place},
                       role);
    }
    if (kind) {
        kind += strlen("ipuz.org/");
        SkSpan path = {kind, strcspn(kind, "#")};
        rules->stated.rules.diagonals |= sk_span_is_one_of(path, "sudoku/diagonalsudoku ");
        if (!sk_span_is_one_of(path, "sudoku sudoku/diagonalsudoku "))
            refuse(rules, path, node);
        return;
    }
    for (SkToken token; sk_next_token(&rest, &token);) {
        SkSpan word = sk_span_strip(token.text, ".!");
        bool is_neutral =
            token.mark || (token.has & SK_HAS_DIGIT) || sk_is_hole(word) ||
            sk_span_is_one_of(word, "sudoku classic standard normal plain regular rules apply "
                                    "row rows column columns box boxes and true false ");
        if (is_prose ? word.length > 1 && take_word(&(Rules){0}, word, node)
                     : !is_neutral && !take_word(rules, word, node) && role == SK_ROLE_RULES)
            refuse(rules, word, node);
    }
}

static void take_map(Rules *rules, const SkNode *node)
{
    SkSpan rest = node->text;

    SK_FOR_EACH_CHILD(child, node)
    take_map(rules, child);
    for (SkSpan row; !sk_is_hole(node->text) && sk_next_field(&rest, '\n', &row, NULL);)
        sk_stated_add(&rules->stated, SK_STATED_REGIONS, row, node->place.line);
    if (node->fault)
        rules->stated.cause.fault = SK_FAULT_MAP_SIZE;
    rules->stated.map_width =
        rules->stated.label_count && !node->first && !strchr(node->text.start, '\n')
            ? 0
            : rules->stated.map_width;
}

/* Outside ipuz, "boxes" is more often their size or their digits than another rule. */
static void take_rule(Rules *rules, const SkNode *field, bool is_ipuz)
{
    const char *dot = strrchr(field->key.start, '.');
    SkSpan name = dot ? sk_span_of(dot + 1) : field->key;
    bool is_true = sk_span_is_one_of(field->text, "true yes 1 ");

    if (sk_span_is_one_of(name, "boxes ")) {
        if (sk_is_region_map(field->text))
            take_map(rules, field);
        else if (is_ipuz && !is_true)
            refuse(rules, name, field);
    } else if (field->first || field->fault ||
               !(sk_is_hole(field->text) || sk_span_is_one_of(field->text, "false no 0 "))) {
        if (!is_true || !take_word(rules, name, field))
            refuse(rules, name, field);
    }
}

static bool is_about_rules(const SkNode *field)
{
    return (field->role >= SK_ROLE_KIND && field->role <= SK_ROLE_RULE) ||
           (!field->role && field->text.length >= SK_FEWEST_CELLS && !field->has_grid &&
            sk_is_region_map(field->text));
}

bool sk_details_apply_rules(const SkNode *record, GArray *finds, guint first)
{
    const SkNode *field = record->first;

    while (field && !is_about_rules(field))
        field = field->next;
    if (!field)
        return false;

    Rules rules = {0};
    bool is_ipuz = sk_record_is_ipuz(record);
    for (; field; field = field->next) {
        if (field->role == SK_ROLE_KIND || field->role == SK_ROLE_RULES)
            take_words(&rules, field, field->role);
        else if (field->role == SK_ROLE_RULE)
            take_rule(&rules, field, is_ipuz);
        else if (is_about_rules(field))
            take_map(&rules, field);
    }
    for (guint at = first; at < finds->len; at++) {
        SkFind *find = SK_FIND(finds, at);

        sk_stated_apply(&rules.stated, true, find);
        SkSpan lacking =
            rules.needs_cages.length && !find->board.rules.cage_count ? rules.needs_cages
            : find->board.rules.jigsaw || rules.stated.label_count    ? (SkSpan){0}
                                                                      : rules.needs_regions;
        if (lacking.length && !find->cause.fault)
            find->cause = sk_cause_with_text(SK_FAULT_UNCHECKED, lacking);
    }
    return true;
}
