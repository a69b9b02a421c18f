#include "model/rules-editor.h"

#include "model/typing.h"

static const SkRules *rules_of(const SkState *state)
{
    return &state->document.board.rules;
}

bool sk_rules_editor_is_open(const SkState *state)
{
    return state->mode == SK_MODE_REGIONS || state->mode == SK_MODE_CAGES;
}

SkCells sk_rules_editor_get_in_hand(const SkState *state)
{
    const SkRules *rules = rules_of(state);
    int cell = state->cursor.cell;

    if (state->mode == SK_MODE_REGIONS && rules->region[cell])
        return sk_rules_region_cells(rules, rules->region[cell]);
    if (state->mode == SK_MODE_CAGES && rules->cage[cell])
        return sk_rules_cage_cells(rules, rules->cage[cell]);
    return (SkCells){0};
}

static int sum_at(const SkRules *rules, int cell)
{
    return rules->cage[cell] ? sk_rules_cage_sum(rules, rules->cage[cell]) : 0;
}

SkCells sk_rules_editor_get_left(const SkState *state)
{
    const SkRules *rules = rules_of(state);
    SkCells left = {0};

    SK_FOR_EACH_CELL (cell, sk_rules_cells(rules)) {
        if (state->mode == SK_MODE_REGIONS ? !rules->region[cell] : !sum_at(rules, cell))
            sk_cells_add(&left, cell);
    }
    return left;
}

SkSumRange sk_sum_range(const SkRules *rules, SkCells cage)
{
    int count = sk_cells_count(&cage);
    int least = count * (count + 1) / 2;
    int spare = sk_rules_size(rules) - count;

    return (SkSumRange){least, spare < 0 ? 0 : least + count * spare};
}

/* If the gesture under way has made an undo step, this takes its place. */
static void commit(SkState *state, const SkRules *rules)
{
    SkRulesEditor editor = {.sum = state->rules_editor.sum};
    SkBoard board = state->document.typed;

    board.rules = *rules;
    if (state->rules_editor.has_step)
        sk_document_travel(&state->document, -1);

    guint before = state->document.now;
    sk_state_edit(state, &board);
    editor.has_step = state->document.now != before;
    state->rules_editor = editor;
}

static void end_gesture(SkState *state)
{
    state->rules_editor = (SkRulesEditor){0};
}

/* An undo step of its own. */
static void edit_rules(SkState *state, const SkRules *rules)
{
    end_gesture(state);
    commit(state, rules);
    end_gesture(state);
}

static void go_on(SkState *state, int from)
{
    int next = sk_cells_next(sk_rules_editor_get_left(state), from);

    end_gesture(state);
    state->rules_editor.has_moved_on = next != SK_NO_CELL;
    state->rules_editor.moved_from = state->cursor.cell;
    if (next != SK_NO_CELL)
        state->cursor.cell = next;
}

static void label_region(SkRules *rules, SkCells cells, uint8_t region)
{
    uint8_t label[SK_CELLS];

    for (int cell = 0; cell < SK_CELLS; cell++)
        label[cell] = sk_cells_has(&cells, cell) ? region : rules->region[cell];
    sk_rules_set_regions(rules, label);
}

/* Their regions or cages keep the rest of their cells, and their sums. */
static void release(SkRules *rules, SkMode mode, SkCells cells)
{
    if (mode == SK_MODE_REGIONS) {
        label_region(rules, cells, 0);
        return;
    }
    SK_FOR_EACH_CELL (cell, cells) {
        if (!rules->cage[cell])
            continue;

        SkCells rest = sk_cells_without(sk_rules_cage_cells(rules, rules->cage[cell]), cells);
        if (sk_cells_any(rest))
            sk_rules_add_cage(rules, rest, sum_at(rules, cell));
        else
            sk_rules_remove_cages(rules, sk_cells_only(cell));
    }
}

/* The last region need not be drawn: it is all that the others leave. */
static void complete_regions(SkRules *rules)
{
    SkRules completed = *rules;
    SkCells left = sk_rules_region_cells(rules, 0);

    label_region(&completed, left, UINT8_MAX);

    SkRulesFaultKind fault = sk_rules_find_fault(&completed).kind;
    if (rules->jigsaw && (fault == SK_RULES_SOUND || fault == SK_RULES_NO_SUM))
        *rules = completed;
}

static SkCells with_cursor(const SkState *state)
{
    return sk_cells_union(sk_rules_editor_get_in_hand(state), sk_cells_only(state->cursor.cell));
}

/* Only to a cell beside the cursor, so that what is drawn stays in one piece. */
static void extend(SkState *state, int cell, bool by_key)
{
    SkRules rules = *rules_of(state);
    int from = state->cursor.cell;
    int sum = sum_at(&rules, from);
    SkCells cells = with_cursor(state);

    if (cell < 0 || cell >= SK_CELLS || !sk_rules_has_cell(&rules, cell) ||
        ABS(cell / SK_SIZE - from / SK_SIZE) + ABS(cell % SK_SIZE - from % SK_SIZE) != 1)
        return;
    state->cursor.cell = cell;
    if (sk_cells_has(&cells, cell))
        return;

    sk_cells_add(&cells, cell);
    if (state->mode == SK_MODE_REGIONS) {
        label_region(&rules, cells, UINT8_MAX);
        complete_regions(&rules);
    } else {
        release(&rules, state->mode, cells);
        sk_rules_add_cage(&rules, cells, sum);
    }
    state->rules_editor.sum = 0;
    commit(state, &rules);
    if (by_key && state->mode == SK_MODE_REGIONS && sk_cells_count(&cells) == sk_rules_size(&rules))
        go_on(state, 0);
}

/* No sum that a cage can have is the start of another, so none needs a key to end it. */
static void type_sum(SkState *state, int digit)
{
    SkRules rules = *rules_of(state);
    SkCells cells = with_cursor(state);
    SkSumRange range = sk_sum_range(&rules, cells);
    int sum = state->rules_editor.sum * 10 + digit;
    bool is_whole = sum >= range.least && sum <= range.most;
    bool is_begun = !is_whole && sum >= range.least / 10 && sum <= range.most / 10;

    if (digit < 0 || sum == 0)
        return;
    if (is_whole || is_begun || rules.cage[state->cursor.cell])
        sk_rules_add_cage(&rules, cells, is_whole || is_begun ? sum : 0);
    state->rules_editor.sum = is_begun ? sum : 0;
    commit(state, &rules);
    if (is_whole) {
        go_on(state, sk_cells_first(cells));
    } else if (!is_begun) {
        state->rules_editor.refused_sum = sum;
        g_signal_emit_by_name(state->session, "bell");
    }
}

/* Backspace takes a cage's sum first, and then a cell at a time. */
static void erase(SkState *state, bool whole)
{
    SkRules rules = *rules_of(state);

    if (!whole && state->rules_editor.has_moved_on)
        state->cursor.cell = state->rules_editor.moved_from;

    SkCells cells = sk_rules_editor_get_in_hand(state);
    SkCells gone = whole ? cells : sk_cells_only(state->cursor.cell);
    if (!whole && state->mode == SK_MODE_CAGES && sum_at(&rules, state->cursor.cell)) {
        sk_rules_add_cage(&rules, cells, 0);
    } else {
        release(&rules, state->mode, gone);
        SK_FOR_EACH_CELL (cell, sk_cells_without(cells, gone))
            state->cursor.cell = cell;
    }
    edit_rules(state, &rules);
}

static void drop_regions(SkRules *rules)
{
    rules->jigsaw = false;
    memset(rules->region, 0, sizeof rules->region);
}

static void open_editor(SkState *state, SkMode mode)
{
    SkRules rules = *rules_of(state);

    if (mode == SK_MODE_REGIONS && !rules.jigsaw) {
        sk_rules_set_regions(&rules, (uint8_t[SK_CELLS]){0});
        edit_rules(state, &rules);
    }
    sk_state_set_mode(state, mode);
    state->cursor.cell = MAX(sk_cells_first(sk_rules_editor_get_left(state)), 0);
}

/* Regions and cages are of no use at another size, but the digits that fit may be. */
static void set_size(SkState *state, int size)
{
    const SkBoard *old = &state->document.typed;

    if (size < SK_SMALLEST_SIZE || size > SK_SIZE || size == sk_rules_size(&old->rules))
        return;

    SkBoard board = {.rules = sk_rules_of_size(size)};
    board.rules.diagonals = old->rules.diagonals;
    board.rules.jigsaw = sk_rules_find_fault(&board.rules).kind == SK_RULES_NO_BOXES;
    SK_FOR_EACH_CELL (cell, sk_rules_cells(&board.rules)) {
        board.digits.cell[cell] = old->digits.cell[cell] <= size ? old->digits.cell[cell] : 0;
        board.clues.cell[cell] = old->clues.cell[cell] <= size ? old->clues.cell[cell] : 0;
    }
    sk_state_edit(state, &board);
    state->cursor = (SkCursor){.layer = state->cursor.layer};
    sk_state_rest(state);
    end_gesture(state);
}

bool sk_rules_allow(const SkRules *rules, SkRuleChoice choice)
{
    int size = sk_rules_size(rules);

    switch (choice) {
    case SK_RULE_TALL_BOXES:
        return !rules->jigsaw && (size == 6 || size == 8);
    case SK_RULE_WINDOWS:
        return size == SK_SIZE;
    case SK_RULE_NO_REGIONS:
        return rules->jigsaw && size != 5 && size != 7;
    case SK_RULE_NO_CAGES:
        return rules->cage_count > 0;
    default:
        return true;
    }
}

static void choose(SkState *state, SkRuleChoice choice)
{
    SkRules rules = *rules_of(state);

    if (!sk_rules_allow(&rules, choice))
        return;
    if (choice == SK_RULE_REGIONS || choice == SK_RULE_CAGES) {
        open_editor(state, choice == SK_RULE_REGIONS ? SK_MODE_REGIONS : SK_MODE_CAGES);
        return;
    }
    rules.tall_boxes ^= choice == SK_RULE_TALL_BOXES;
    rules.diagonals ^= choice == SK_RULE_DIAGONALS;
    rules.windows ^= choice == SK_RULE_WINDOWS;
    if (choice == SK_RULE_NO_REGIONS)
        drop_regions(&rules);
    if (choice == SK_RULE_NO_CAGES)
        sk_rules_remove_cages(&rules, sk_rules_cells(&rules));
    edit_rules(state, &rules);
}

/* Whoever drew no region gets the boxes back. The cursor goes to what is unfinished, if anything
 * is, and else to where typing begins. */
static void prepare_to_close(SkState *state)
{
    const SkRules *rules = rules_of(state);

    if (!sk_cells_any(sk_rules_region_cells(rules, 1)))
        choose(state, SK_RULE_NO_REGIONS);
    state->cursor = (SkCursor){
        .layer = state->cursor.layer,
        .cell = MAX(sk_cells_first(sk_rules_find_fault(rules).cells), 0),
    };
}

static bool apply_while_open(SkState *state, SkCommand command)
{
    switch (command.verb) {
    case SK_DO_CLICK:
    case SK_DO_MOVE:
        /* An input method names the cursor's cell before each digit. */
        if (command.verb == SK_DO_CLICK || command.value != state->cursor.cell)
            end_gesture(state);
        sk_typing_go_to(state, state->cursor.layer, command.value);
        return true;
    case SK_DO_DRAG:
    case SK_DO_EXTEND:
        extend(state, command.value, command.verb == SK_DO_EXTEND);
        return true;
    case SK_DO_WRITE:
        if (state->mode == SK_MODE_CAGES && command.value <= SK_SIZE)
            type_sum(state, command.value);
        return true;
    case SK_DO_BACKSPACE:
    case SK_DO_DELETE:
        erase(state, command.verb == SK_DO_DELETE);
        return true;
    case SK_DO_DONE:
    case SK_DO_DISMISS:
    case SK_DO_SET_LAYER:
    case SK_DO_CHECK:
        prepare_to_close(state);
        return false;
    default:
        return false;
    }
}

bool sk_rules_editor_apply(SkState *state, SkCommand command)
{
    if (command.verb == SK_DO_CHANGE_RULES)
        g_signal_emit_by_name(state->session, "offer-rules");
    else if (command.verb == SK_DO_SET_SIZE)
        set_size(state, command.value);
    else if (command.verb == SK_DO_CHOOSE_RULE)
        choose(state, (SkRuleChoice)command.value);
    else if (sk_rules_editor_is_open(state))
        return apply_while_open(state, command);
    else if (command.verb == SK_DO_EXTEND)
        sk_typing_go_to(state, state->cursor.layer, command.value);
    else
        return command.verb == SK_DO_DRAG;
    return true;
}
