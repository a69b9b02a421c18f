/* Keys, clicks and the digit pad become edits to the document. */
#include "app/compat.h"
#include "app/keys.h"
#include "app/window-private.h"
#include "text/words.h"

static void place_cursor(SkWindow *self, int cell)
{
    self->cursor_placed = true;
    self->clue_refused = false;
    sk_grid_view_set_cursor(self->grid, cell);
}

static void refuse_digit(SkWindow *self, int cell, int digit, int clue)
{
    gtk_widget_error_bell(GTK_WIDGET(self));
    if (self->clue_refused)
        return; /* the first slip is the one to look at */
    sk_window_notice(
        self,
        _("The clue in row %d, column %d is %d, so your %d was not entered. To change a "
          "clue, switch to Clues."),
        cell / SK_SIZE + 1, cell % SK_SIZE + 1, clue, digit);
    self->clue_refused = true;
}

static void edit(SkWindow *self, SkKey key)
{
    SkBoard board = sk_document_get_typed(self->document);
    int cell = sk_grid_view_get_cursor(self->grid);

    switch (key.kind) {
    case SK_KEY_WRITE:
        /* Even a refused digit moves on, or all that is typed after it would land one cell off. */
        if (!sk_board_write(&board, self->layer, cell, key.value))
            refuse_digit(self, cell, key.value, board.clues.cell[cell]);
        cell = MIN(cell + 1, SK_CELLS - 1);
        break;
    case SK_KEY_BACKSPACE:
        cell -= cell > 0 && !sk_board_can_erase(&board, self->layer, cell);
        G_GNUC_FALLTHROUGH;
    case SK_KEY_DELETE:
        if (sk_board_can_erase(&board, self->layer, cell))
            sk_board_write(&board, self->layer, cell, 0);
        break;
    case SK_KEY_OPEN_GAP:
        sk_board_open_gap(&board, self->layer, cell);
        break;
    case SK_KEY_CLOSE_GAP:
        sk_board_close_gap(&board, self->layer, cell);
        break;
    default:
        return;
    }
    self->cursor_placed = false;
    sk_document_edit(self->document, &board);
    sk_grid_view_set_cursor(self->grid, cell);
}

static void press(SkWindow *self, SkKey key)
{
    if (!gtk_widget_get_focus_child(GTK_WIDGET(self->grid)))
        gtk_widget_grab_focus(GTK_WIDGET(self->grid));
    if (key.kind == SK_KEY_MOVE)
        place_cursor(self, key.value);
    else if (key.kind == SK_KEY_CHECK)
        sk_window_check(self);
    else
        edit(self, key);
}

static gboolean on_key(SkWindow *self, guint keyval, guint keycode, GdkModifierType state,
                       GtkEventController *controller)
{
    GtkWidget *focus = gtk_window_get_focus(GTK_WINDOW(self));
    SkKey key = sk_key_from_event(gtk_event_controller_get_current_event(controller),
                                  sk_grid_view_get_cursor(self->grid));
    bool in_popover = focus && gtk_widget_get_native(focus) != GTK_NATIVE(self);
    bool in_grid = !focus || gtk_widget_is_ancestor(focus, GTK_WIDGET(self->grid));

    /* A digit is for the grid even when a button has the focus, so that none is lost. */
    if (key.kind == SK_KEY_PASS || in_popover ||
        !(in_grid || (key.kind == SK_KEY_WRITE && key.value)))
        return FALSE;
    press(self, key);
    return TRUE;
}

static void on_typed(SkWindow *self, int cell, gunichar character)
{
    sk_grid_view_set_cursor(self->grid, cell);
    edit(self, sk_key_from_character(character));
}

static void toggle_clue(SkWindow *self, int cell)
{
    SkBoard board = sk_document_get_typed(self->document);

    sk_board_toggle_clue(&board, cell);
    sk_document_edit(self->document, &board);
}

static void on_pressed(SkWindow *self, int cell)
{
    const SkBoard *board = sk_document_get_board(self->document);
    bool again = self->cursor_placed && cell == sk_grid_view_get_cursor(self->grid);

    /* The first click on a clue only selects it, as one does to retype it. */
    if (self->layer == SK_LAYER_CLUES && (again || !board->clues.cell[cell]))
        toggle_clue(self, cell);
    press(self, (SkKey){SK_KEY_MOVE, cell});
}

static void on_sentence_activated(SkWindow *self)
{
    const SkCells *cells = sk_result_view_get_chosen(self->result);

    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (sk_cells_has(cells, cell)) {
            press(self, (SkKey){SK_KEY_MOVE, cell});
            return;
        }
    }
}

static void on_digit(GSimpleAction *action, GVariant *digit, void *self)
{
    press(self, (SkKey){SK_KEY_WRITE, CLAMP(g_variant_get_int32(digit), 0, SK_SIZE)});
}

static void on_erase(GSimpleAction *action, GVariant *parameter, void *self)
{
    press(self, (SkKey){SK_KEY_BACKSPACE, 0});
}

/* The cursor goes to the first cell that changes, or after it, ready to type on. */
static void travel(SkWindow *self, void (*step)(SkDocument *), bool forward)
{
    SkBoard before = *sk_document_get_board(self->document);

    step(self->document);

    const SkBoard *after = sk_document_get_board(self->document);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (before.digits.cell[cell] != after->digits.cell[cell] ||
            before.clues.cell[cell] != after->clues.cell[cell]) {
            bool moves_on = forward && after->digits.cell[cell];
            sk_grid_view_set_cursor(self->grid, MIN(cell + moves_on, SK_CELLS - 1));
            return;
        }
    }
}

static void on_undo(GSimpleAction *action, GVariant *parameter, void *self)
{
    travel(self, sk_document_undo, false);
}

static void on_redo(GSimpleAction *action, GVariant *parameter, void *self)
{
    travel(self, sk_document_redo, true);
}

static void set_layer(SkWindow *self, SkLayer layer)
{
    GAction *action = g_action_map_lookup_action(G_ACTION_MAP(self), "layer");

    /* After typing one layer, the other starts from the top. */
    if (layer != self->layer && !self->cursor_placed)
        sk_grid_view_set_cursor(self->grid, 0);
    self->layer = layer;
    g_simple_action_set_state(G_SIMPLE_ACTION(action),
                              g_variant_new_string(layer == SK_LAYER_CLUES ? "clues" : "answer"));
    sk_window_redraw(self);
}

void sk_window_start_editing(SkWindow *self)
{
    self->cursor_placed = false;
    set_layer(self, SK_LAYER_ANSWER);
    sk_grid_view_set_cursor(self->grid, 0);
}

static void on_layer(GSimpleAction *action, GVariant *name, void *self)
{
    bool clues = g_str_equal(g_variant_get_string(name, NULL), "clues");

    set_layer(self, clues ? SK_LAYER_CLUES : SK_LAYER_ANSWER);
}

static void on_switch_layer(GSimpleAction *action, GVariant *parameter, void *self)
{
    bool clues = SK_WINDOW(self)->layer == SK_LAYER_ANSWER;

    set_layer(self, clues ? SK_LAYER_CLUES : SK_LAYER_ANSWER);
    sk_compat_announce(self, clues ? _("Clues") : _("Answer"));
}

static void on_toggle_clue(GSimpleAction *action, GVariant *parameter, void *self)
{
    toggle_clue(self, sk_grid_view_get_cursor(SK_WINDOW(self)->grid));
}

static void on_mark_clues(GSimpleAction *action, GVariant *parameter, void *data)
{
    SkWindow *self = data;
    const SkGrid *digits = &sk_document_get_board(self->document)->digits;

    sk_document_edit(self->document, &(SkBoard){.digits = *digits, .clues = *digits});
    sk_window_start_editing(self);
}

static void on_unmark_clues(GSimpleAction *action, GVariant *parameter, void *data)
{
    SkDocument *document = SK_WINDOW(data)->document;

    sk_document_edit(document, &(SkBoard){.digits = sk_document_get_board(document)->digits});
}

static void on_document_changed(SkWindow *self)
{
    const SkBoard *board = sk_document_get_board(self->document);

    sk_window_enable(self, "undo", sk_document_can_undo(self->document));
    sk_window_enable(self, "redo", sk_document_can_redo(self->document));
    sk_window_enable(self, "toggle-clue", !sk_board_is_empty(board));
    sk_window_enable(self, "mark-clues", !sk_grid_equal(&board->digits, &board->clues));
    sk_window_enable(self, "unmark-clues", sk_board_has_clues(board));
}

void sk_window_set_up_editing(SkWindow *self)
{
    static const GActionEntry actions[] = {
        {.name = "digit", .activate = on_digit, .parameter_type = "i"},
        {.name = "erase", .activate = on_erase},
        {.name = "undo", .activate = on_undo},
        {.name = "redo", .activate = on_redo},
        {.name = "layer", .activate = on_layer, .parameter_type = "s", .state = "'answer'"},
        {.name = "switch-layer", .activate = on_switch_layer},
        {.name = "toggle-clue", .activate = on_toggle_clue},
        {.name = "mark-clues", .activate = on_mark_clues},
        {.name = "unmark-clues", .activate = on_unmark_clues},
    };
    GtkEventController *keys = gtk_event_controller_key_new();

    SK_ADD_ACTIONS(self, actions);
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(self), keys);
    g_signal_connect_swapped(self->grid, "typed", G_CALLBACK(on_typed), self);
    g_signal_connect_swapped(self->grid, "pressed", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(self->result, "activated", G_CALLBACK(on_sentence_activated), self);
    g_signal_connect_swapped(self->document, "changed", G_CALLBACK(on_document_changed), self);
}
