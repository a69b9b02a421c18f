/* What the files named window-*.c share. Each adds its own actions in its set-up function. */
#pragma once

#include "app/grid-view.h"
#include "app/result-view.h"
#include "app/window.h"
#include "model/check.h"
#include "model/drafts.h"

/* Something put off until a dialog is answered or a grid has been read. */
typedef void (*SkNextStep)(SkWindow *self);

/* What to do with the entries of a file or a text, once they have been read. */
typedef void (*SkTakeFunc)(SkWindow *self, SkCollection *collection);

struct _SkWindow {
    GtkApplicationWindow parent;

    GtkHeaderBar *header;
    GtkScrolledWindow *header_start;
    GtkLabel *title;
    GtkMenuButton *menu_button;
    GtkWidget *collection_bar;
    GtkMenuButton *position;
    GtkEntry *number;
    GtkWidget *panes;
    SkGridView *grid;
    SkResultView *result;
    GtkWidget *pad;

    SkDocument *document;
    SkCheck *check;
    SkDrafts *drafts;

    SkLayer layer;
    bool cursor_placed; /* by hand, rather than left where typing ended */
    bool clue_refused;  /* the notice on show says so */

    GCancellable *reading; /* a file or the clipboard, or NULL */
    SkTakeFunc take;
    SkNextStep after_reading; /* Check or Save, asked for before the grid had arrived */

    bool asking; /* a dialog is open */
    SkNextStep next_step;
    SkBoard given_up; /* the board when Open asked, so that it need not ask twice */
    SkCollection *wanted;
    guint wanted_index;
    bool check_wanted;
};

#define SK_ADD_ACTIONS(self, entries)                                                              \
    g_action_map_add_action_entries(G_ACTION_MAP(self), entries, G_N_ELEMENTS(entries), self)

/* window.c */
void sk_window_enable(SkWindow *self, const char *action, bool enabled);
void sk_window_notice(SkWindow *self, const char *format, ...) G_GNUC_PRINTF(2, 3);
void sk_window_dismiss_notice(SkWindow *self);
void sk_window_redraw(SkWindow *self);
void sk_window_check(SkWindow *self);
/* Gives the focus back to the grid when the popover closes, so that Enter checks. */
void sk_window_refocus_after(SkWindow *self, GtkMenuButton *button);

/* window-editing.c */
void sk_window_set_up_editing(SkWindow *self);
void sk_window_start_editing(SkWindow *self);

/* window-opening.c */
void sk_window_set_up_opening(SkWindow *self);
GCancellable *sk_window_begin_reading(SkWindow *self, SkTakeFunc take);
void sk_window_end_reading(SkWindow *self);
void sk_window_on_read(GObject *file, GAsyncResult *result, void *window);
void sk_window_report_unreadable(SkWindow *self, GFile *file, SkEntry entry);
void sk_window_go_to(SkWindow *self, SkCollection *collection, guint index, bool check);

/* window-saving.c */
void sk_window_set_up_saving(SkWindow *self);
void sk_window_leave_board(SkWindow *self, SkNextStep next_step);

/* window-clipboard.c */
void sk_window_set_up_clipboard(SkWindow *self);

/* window-paging.c */
void sk_window_set_up_paging(SkWindow *self);

/* window-size.c */
void sk_window_set_up_size(SkWindow *self);
