#include "app/dialogs.h"

#include "app/file-chooser.h"
#include "app/options-dialog.h"
#include "app/picture/corners.h"
#include "app/widgets/helpers.h"
#include "model/signals.h"

static void on_answered(GtkWindow *window, SkAnswer answer)
{
    sk_session_reply(sk_session_of(window), &(SkReply){.answer = answer});
}

static void ask(GtkWindow *window, const SkQuestion *question)
{
    sk_compat_ask(window, question, on_answered);
}

static void on_files_chosen(GtkWindow *window, GListModel *chosen)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

    for (guint i = 0; chosen && i < g_list_model_get_n_items(chosen); i++)
        g_ptr_array_add(files, g_list_model_get_item(chosen, i));
    sk_session_reply(sk_session_of(window), &(SkReply){.files = files->len ? files : NULL});
}

static void on_file_chosen(GtkWindow *window, GFile *file)
{
    g_autoptr(GListStore) chosen = g_list_store_new(G_TYPE_FILE);

    if (file)
        g_list_store_append(chosen, file);
    on_files_chosen(window, G_LIST_MODEL(chosen));
}

static void choose(GtkWindow *window, const SkChoice *choice)
{
    sk_file_chooser_show(window, choice, on_file_chosen, on_files_chosen);
}

static void on_corners_placed(GtkWindow *window, const SkPoint *corners)
{
    sk_session_reply(sk_session_of(window), &(SkReply){.corners = corners});
}

static void find_corners(GtkWindow *window, const SkPage *page)
{
    sk_corners_ask(window, page, on_corners_placed);
}

static void remember(GtkWindow *window, GFile *file)
{
    sk_recent_files_add(file);
}

void sk_dialogs_connect(GtkWindow *window)
{
    SkSession *session = sk_session_of(window);

    sk_listen(session, "ask", ask, window);
    sk_listen(session, "choose", choose, window);
    sk_listen(session, "pick", sk_options_ask, window);
    sk_listen(session, "find-corners", find_corners, window);
    sk_listen(session, "announce", sk_compat_announce, window);
    sk_listen(session, "used", remember, window);
    sk_listen(session, "bell", gtk_widget_error_bell, window);
    sk_listen(session, "closed", gtk_window_destroy, window);
}
