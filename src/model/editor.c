#include "model/editor.h"

#include "core/cells.h"
#include "model/signals.h"
#include "words/language.h"

struct _SkEditor {
    GObject parent;
    SkDocument *document;
    SkLayer layer;
    int cursor;
    bool placed;       /* on purpose, rather than left where typing ended */
    SkGrid typed_over; /* the last key pressed on each clue */
    bool refusing;     /* a digit was refused since the cursor was last placed */
};

G_DEFINE_FINAL_TYPE(SkEditor, sk_editor, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    g_object_unref(SK_EDITOR(object)->document);
    G_OBJECT_CLASS(sk_editor_parent_class)->finalize(object);
}

static void sk_editor_class_init(SkEditorClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    sk_add_signal(class, "changed");
    sk_add_signal_with(class, "refused", G_TYPE_STRING);
}

static void sk_editor_init(SkEditor *self)
{
}

static bool is_cell(int cell)
{
    return cell >= 0 && cell < SK_CELLS;
}

static void leave_cursor_at(SkEditor *self, int cell)
{
    self->cursor = MIN(cell, SK_CELLS - 1);
    self->placed = false;
    sk_emit_changed(self);
}

static void start_at_the_top(SkEditor *self)
{
    self->layer = SK_LAYER_ANSWER;
    self->refusing = false;
    self->typed_over = (SkGrid){0};
    leave_cursor_at(self, 0);
}

SkEditor *sk_editor_new(SkDocument *document)
{
    g_return_val_if_fail(SK_IS_DOCUMENT(document), NULL);

    SkEditor *self = g_object_new(sk_editor_get_type(), NULL);
    self->document = g_object_ref(document);
    sk_listen(document, "replaced", start_at_the_top, self);
    return self;
}

int sk_editor_get_cursor(SkEditor *self)
{
    g_return_val_if_fail(SK_IS_EDITOR(self), 0);
    return self->cursor;
}

int sk_editor_get_chosen(SkEditor *self)
{
    g_return_val_if_fail(SK_IS_EDITOR(self), SK_NO_CELL);
    return self->placed ? self->cursor : SK_NO_CELL;
}

SkBoard sk_editor_get_keyed(SkEditor *self)
{
    g_return_val_if_fail(SK_IS_EDITOR(self), (SkBoard){0});

    SkBoard board = *sk_document_get_board(self->document);
    for (int cell = 0; cell < SK_CELLS; cell++) {
        if (board.clues.cell[cell] && self->typed_over.cell[cell])
            board.digits.cell[cell] = self->typed_over.cell[cell];
    }
    return board;
}

SkLayer sk_editor_get_layer(SkEditor *self)
{
    g_return_val_if_fail(SK_IS_EDITOR(self), SK_LAYER_ANSWER);
    return self->layer;
}

void sk_editor_set_layer(SkEditor *self, SkLayer layer)
{
    g_return_if_fail(SK_IS_EDITOR(self));

    /* After typing one layer, the other starts from the top. */
    if (layer != self->layer && !self->placed)
        self->cursor = 0;
    self->layer = layer;
    self->refusing = false;
    sk_emit_changed(self);
}

void sk_editor_go_to(SkEditor *self, SkLayer layer, int cell)
{
    g_return_if_fail(SK_IS_EDITOR(self) && is_cell(cell));

    self->cursor = cell;
    self->placed = true;
    sk_editor_set_layer(self, layer);
}

static void refuse(SkEditor *self, int digit, int clue)
{
    g_autofree char *sentence = g_strdup_printf(
        _("The clue in row %d, column %d is %d, so your %d was not entered. To change a clue, "
          "switch to Clues."),
        self->cursor / SK_SIZE + 1, self->cursor % SK_SIZE + 1, clue, digit);

    /* The first slip is the one to look at. */
    g_signal_emit_by_name(self, "refused", self->refusing ? NULL : sentence);
    self->refusing = true;
}

static void write_digit(SkEditor *self, SkBoard *board, int digit)
{
    int clue = board->clues.cell[self->cursor];

    self->typed_over.cell[self->cursor] =
        self->layer == SK_LAYER_ANSWER && clue ? (uint8_t)digit : 0;
    if (self->layer == SK_LAYER_CLUES || !clue)
        sk_board_write(board, self->layer, self->cursor, digit);
    else if (digit && digit != clue)
        refuse(self, digit, clue);
    else if (sk_board_can_erase(board, SK_LAYER_ANSWER, self->cursor))
        sk_board_write(board, SK_LAYER_ANSWER, self->cursor, 0); /* the clue shows again */
}

static void move_gap(const SkEditor *self, SkBoard *board, SkKey key)
{
    if (key.value == SK_REACH_GRID)
        sk_board_shift_rest(board, self->layer, self->cursor, key.kind == SK_KEY_OPEN_GAP);
    else if (key.kind == SK_KEY_OPEN_GAP)
        sk_board_open_gap(board, self->layer, self->cursor);
    else
        sk_board_close_gap(board, self->layer, self->cursor);
}

void sk_editor_press(SkEditor *self, SkKey key)
{
    g_return_if_fail(SK_IS_EDITOR(self));
    g_return_if_fail(key.kind != SK_KEY_WRITE || (key.value >= 0 && key.value <= SK_SIZE));

    SkBoard board = sk_document_get_typed(self->document);
    int cell = self->cursor;

    switch (key.kind) {
    case SK_KEY_MOVE:
        sk_editor_go_to(self, self->layer, key.value);
        return;
    case SK_KEY_WRITE:
        /* Even a refused digit moves on, or all that is typed after it would land one cell off. */
        write_digit(self, &board, key.value);
        cell++;
        break;
    case SK_KEY_BACKSPACE:
        cell -= cell > 0 && !sk_board_can_erase(&board, self->layer, cell);
        G_GNUC_FALLTHROUGH;
    case SK_KEY_DELETE:
        if (sk_board_can_erase(&board, self->layer, cell))
            sk_board_write(&board, self->layer, cell, 0);
        break;
    case SK_KEY_OPEN_GAP:
    case SK_KEY_CLOSE_GAP:
        move_gap(self, &board, key);
        break;
    default:
        return;
    }
    sk_document_edit(self->document, &board);
    leave_cursor_at(self, cell);
}

void sk_editor_toggle_clue(SkEditor *self, int cell)
{
    g_return_if_fail(SK_IS_EDITOR(self) && is_cell(cell));

    SkBoard board = sk_document_get_typed(self->document);
    sk_board_toggle_clue(&board, cell);
    if (board.clues.cell[cell])
        board.digits.cell[cell] = 0; /* the digit has become the clue */
    sk_document_edit(self->document, &board);
}

void sk_editor_click(SkEditor *self, int cell)
{
    g_return_if_fail(SK_IS_EDITOR(self) && is_cell(cell));

    bool is_clue = sk_document_get_board(self->document)->clues.cell[cell];

    /* The first click on a clue only selects it, as one does to retype it. */
    if (self->layer == SK_LAYER_CLUES && (!is_clue || cell == sk_editor_get_chosen(self)))
        sk_editor_toggle_clue(self, cell);
    sk_editor_go_to(self, self->layer, cell);
}

/* The cursor goes to the first cell that changes, or after it, ready to type on. */
static void travel(SkEditor *self, void (*step)(SkDocument *), bool forward)
{
    SkBoard before = *sk_document_get_board(self->document);

    step(self->document);

    const SkBoard *after = sk_document_get_board(self->document);
    int cell = sk_cells_next(sk_board_differences(&before, after), 0);
    if (cell != SK_NO_CELL)
        leave_cursor_at(self, cell + (forward && after->digits.cell[cell]));
}

void sk_editor_undo(SkEditor *self)
{
    g_return_if_fail(SK_IS_EDITOR(self));
    travel(self, sk_document_undo, false);
}

void sk_editor_redo(SkEditor *self)
{
    g_return_if_fail(SK_IS_EDITOR(self));
    travel(self, sk_document_redo, true);
}

void sk_editor_mark_all(SkEditor *self)
{
    g_return_if_fail(SK_IS_EDITOR(self));

    sk_document_edit(self->document,
                     &(SkBoard){.clues = sk_document_get_board(self->document)->digits});
    start_at_the_top(self);
}

void sk_editor_unmark_all(SkEditor *self)
{
    g_return_if_fail(SK_IS_EDITOR(self));
    sk_document_edit(self->document,
                     &(SkBoard){.digits = sk_document_get_board(self->document)->digits});
}

void sk_editor_set_clues(SkEditor *self, const SkGrid *clues)
{
    g_return_if_fail(SK_IS_EDITOR(self) && clues);

    SkBoard board = sk_document_get_typed(self->document);
    const SkGrid *shown = &sk_document_get_board(self->document)->digits;
    bool finished = sk_grid_count_filled(shown) == SK_CELLS;

    sk_board_set_clues(&board, clues);
    for (int cell = 0; finished && cell < SK_CELLS; cell++) {
        if (!clues->cell[cell])
            board.digits.cell[cell] = shown->cell[cell];
    }
    sk_document_edit(self->document, &board);
}

void sk_editor_paste(SkEditor *self, const SkBoard *pasted)
{
    g_return_if_fail(SK_IS_EDITOR(self) && pasted);

    SkBoard board = *pasted;
    if (!sk_board_has_clues(pasted) && self->layer == SK_LAYER_CLUES) {
        sk_editor_set_clues(self, &pasted->digits);
        return;
    }
    if (!sk_board_has_clues(pasted))
        board.clues = sk_document_get_board(self->document)->clues;
    board = sk_board_bare(&board);
    sk_document_edit(self->document, &board);
}
