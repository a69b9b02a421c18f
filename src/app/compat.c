#include "app/compat.h"

#include "words/language.h"

/* An open dialog. One of the first three functions is set. */
typedef struct {
    GtkWindow *parent;
    SkAnswerFunc answered;
    SkChosenFunc chosen;
    SkChosenFilesFunc chosen_files;
    SkFailedFunc failed; /* beside either of the last two */
} Pending;

/* The parent is not kept alive: at a logout it must be able to go with a dialog still open. */
static Pending *wait_for(GtkWindow *parent, Pending functions)
{
    Pending *pending = g_memdup2(&functions, sizeof functions);

    g_set_weak_pointer(&pending->parent, parent);
    return pending;
}

static void finish(Pending *pending, int answer, GListModel *files)
{
    GtkWindow *parent = pending->parent;
    g_autoptr(GFile) first = files ? g_list_model_get_item(files, 0) : NULL;

    g_clear_weak_pointer(&pending->parent);
    if (parent && pending->chosen_files)
        pending->chosen_files(parent, first ? files : NULL);
    else if (parent && pending->chosen)
        pending->chosen(parent, first);
    else if (parent)
        pending->answered(parent, answer < 0 ? SK_ANSWER_CANCEL : (SkAnswer)answer);
    g_free(pending);
}

#if GTK_CHECK_VERSION(4, 10, 0)

static void on_answered(GObject *dialog, GAsyncResult *result, void *pending)
{
    finish(pending, gtk_alert_dialog_choose_finish(GTK_ALERT_DIALOG(dialog), result, NULL), NULL);
}

void sk_compat_ask(GtkWindow *parent, const SkQuestion *question, SkAnswerFunc func)
{
    g_autoptr(GtkAlertDialog) dialog = gtk_alert_dialog_new("%s", question->heading);

    gtk_alert_dialog_set_detail(dialog, question->detail);
    gtk_alert_dialog_set_buttons(
        dialog, (const char *[]){_("_Cancel"), question->destroy, question->keep, NULL});
    gtk_alert_dialog_set_cancel_button(dialog, SK_ANSWER_CANCEL);
    gtk_alert_dialog_set_default_button(dialog, SK_ANSWER_KEEP);
    gtk_alert_dialog_choose(dialog, parent, NULL, on_answered,
                            wait_for(parent, (Pending){.answered = func}));
}

/* Takes the error, which is how the dialog says Cancel, too. */
static void finish_choice(Pending *pending, GListModel *files, GError *taken)
{
    g_autoptr(GError) error = taken;

    if (error && pending->parent &&
        !g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) &&
        !g_error_matches(error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_CANCELLED))
        pending->failed(pending->parent, error->message);
    finish(pending, 0, files);
}

static void finish_with_file(GFile *(*get_file)(GtkFileDialog *, GAsyncResult *, GError **),
                             GObject *dialog, GAsyncResult *result, Pending *pending)
{
    GError *error = NULL;
    g_autoptr(GFile) file = get_file(GTK_FILE_DIALOG(dialog), result, &error);
    g_autoptr(GListStore) files = g_list_store_new(G_TYPE_FILE);

    if (file)
        g_list_store_append(files, file);
    finish_choice(pending, G_LIST_MODEL(files), error);
}

static void on_chosen_to_open(GObject *dialog, GAsyncResult *result, void *pending)
{
    finish_with_file(gtk_file_dialog_open_finish, dialog, result, pending);
}

static void on_chosen_to_save(GObject *dialog, GAsyncResult *result, void *pending)
{
    finish_with_file(gtk_file_dialog_save_finish, dialog, result, pending);
}

static void on_folder_chosen(GObject *dialog, GAsyncResult *result, void *pending)
{
    finish_with_file(gtk_file_dialog_select_folder_finish, dialog, result, pending);
}

static void on_files_chosen(GObject *dialog, GAsyncResult *result, void *pending)
{
    GError *error = NULL;
    g_autoptr(GListModel) files =
        gtk_file_dialog_open_multiple_finish(GTK_FILE_DIALOG(dialog), result, &error);

    finish_choice(pending, files, error);
}

static void choose(GtkWindow *parent, const SkFileRequest *request, Pending *pending)
{
    g_autoptr(GtkFileDialog) dialog = gtk_file_dialog_new();

    gtk_file_dialog_set_title(dialog, request->title);
    gtk_file_dialog_set_filters(dialog, request->filters);
    gtk_file_dialog_set_initial_folder(dialog, request->folder);
    gtk_file_dialog_set_initial_name(dialog, request->save_name);
    if (request->save_name)
        gtk_file_dialog_save(dialog, parent, NULL, on_chosen_to_save, pending);
    else if (request->wants_folder)
        gtk_file_dialog_select_folder(dialog, parent, NULL, on_folder_chosen, pending);
    else if (pending->chosen_files)
        gtk_file_dialog_open_multiple(dialog, parent, NULL, on_files_chosen, pending);
    else
        gtk_file_dialog_open(dialog, parent, NULL, on_chosen_to_open, pending);
}

#else

static void on_answered(GtkWindow *dialog, int response, void *pending)
{
    /* The answer may close the parent, which the dialog would then outlive. */
    gtk_window_set_transient_for(dialog, NULL);
    gtk_window_destroy(dialog);
    finish(pending, response, NULL);
}

void sk_compat_ask(GtkWindow *parent, const SkQuestion *question, SkAnswerFunc func)
{
    GtkDialog *dialog = GTK_DIALOG(
        gtk_message_dialog_new(parent, GTK_DIALOG_MODAL | GTK_DIALOG_DESTROY_WITH_PARENT,
                               GTK_MESSAGE_QUESTION, GTK_BUTTONS_NONE, "%s", question->heading));

    g_object_set(dialog, "secondary-text", question->detail, NULL);
    gtk_dialog_add_button(dialog, _("_Cancel"), SK_ANSWER_CANCEL);
    GtkWidget *middle = gtk_dialog_add_button(dialog, question->destroy, SK_ANSWER_DESTROY);
    if (!question->harmless)
        gtk_widget_add_css_class(middle, "destructive-action");
    gtk_widget_grab_focus(gtk_dialog_add_button(dialog, question->keep, SK_ANSWER_KEEP));
    gtk_dialog_set_default_response(dialog, SK_ANSWER_KEEP);
    g_signal_connect(dialog, "response", G_CALLBACK(on_answered),
                     wait_for(parent, (Pending){.answered = func}));
    gtk_window_present(GTK_WINDOW(dialog));
}

static void on_chosen(GtkFileChooser *chooser, int response, Pending *pending)
{
    g_autoptr(GListModel) files =
        response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_files(chooser) : NULL;

    /* It is the one failure that this GTK lets be told from Cancel. */
    if (files && g_list_model_get_n_items(files) == 0 && pending->parent)
        pending->failed(pending->parent, _("it gave no file"));
    g_object_unref(chooser);
    finish(pending, 0, files);
}

static void choose(GtkWindow *parent, const SkFileRequest *request, Pending *pending)
{
    GtkFileChooserAction action = request->save_name      ? GTK_FILE_CHOOSER_ACTION_SAVE
                                  : request->wants_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER
                                                          : GTK_FILE_CHOOSER_ACTION_OPEN;
    GtkFileChooser *chooser =
        GTK_FILE_CHOOSER(gtk_file_chooser_native_new(request->title, parent, action, NULL, NULL));

    gtk_file_chooser_set_select_multiple(chooser, pending->chosen_files && !request->wants_folder);
    for (guint i = 0; request->filters && i < g_list_model_get_n_items(request->filters); i++) {
        g_autoptr(GtkFileFilter) filter = g_list_model_get_item(request->filters, i);
        gtk_file_chooser_add_filter(chooser, filter);
    }
    if (request->folder)
        gtk_file_chooser_set_current_folder(chooser, request->folder, NULL);
    if (request->save_name)
        gtk_file_chooser_set_current_name(chooser, request->save_name);
    g_signal_connect(chooser, "response", G_CALLBACK(on_chosen), pending);
    gtk_native_dialog_set_modal(GTK_NATIVE_DIALOG(chooser), TRUE);
    gtk_native_dialog_show(GTK_NATIVE_DIALOG(chooser));
}

#endif

void sk_compat_choose_file(GtkWindow *parent, const SkFileRequest *request, SkChosenFunc func)
{
    g_return_if_fail(GTK_IS_WINDOW(parent) && request && func);
    choose(parent, request, wait_for(parent, (Pending){.chosen = func, .failed = request->failed}));
}

void sk_compat_choose_files(GtkWindow *parent, const SkFileRequest *request, SkChosenFilesFunc func)
{
    g_return_if_fail(GTK_IS_WINDOW(parent) && request && !request->save_name && func);
    choose(parent, request,
           wait_for(parent, (Pending){.chosen_files = func, .failed = request->failed}));
}

#if GTK_CHECK_VERSION(4, 14, 0)

void sk_compat_announce(GtkWindow *window, const char *message)
{
    g_return_if_fail(GTK_IS_WINDOW(window) && message);

    g_autoptr(GtkATContext) context = gtk_accessible_get_at_context(GTK_ACCESSIBLE(window));

    /* With no accessibility service GTK falls back to this context, and announcing to it crashes.
     */
    if (context && !g_str_equal(G_OBJECT_TYPE_NAME(context), "GtkTestATContext"))
        gtk_accessible_announce(GTK_ACCESSIBLE(window), message,
                                GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
}

#else

static void hush(GtkAccessible *speaker)
{
    gtk_accessible_update_property(speaker, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, "", -1);
}

static gboolean on_spoken(void *speaker)
{
    hush(speaker);
    g_object_set_data(speaker, "sk-hush-timer", NULL);
    return G_SOURCE_REMOVE;
}

/* Screen readers speak a change to the description of whatever has the focus. It is taken back
 * soon after, or it would be read out again, stale, when the focus returns. */
void sk_compat_announce(GtkWindow *window, const char *message)
{
    GtkWidget *speaker = gtk_window_get_focus(window);

    if (!speaker)
        speaker = GTK_WIDGET(window);
    if (GTK_IS_TEXT(speaker))
        speaker = gtk_widget_get_parent(speaker);

    guint timer = GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(speaker), "sk-hush-timer"));
    g_clear_handle_id(&timer, g_source_remove);
    hush(GTK_ACCESSIBLE(speaker));
    gtk_accessible_update_property(GTK_ACCESSIBLE(speaker), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                   message, -1);
    timer = g_timeout_add_seconds_full(G_PRIORITY_DEFAULT, 3, on_spoken, g_object_ref(speaker),
                                       g_object_unref);
    g_object_set_data(G_OBJECT(speaker), "sk-hush-timer", GUINT_TO_POINTER(timer));
}

#endif

/* GTK has deprecated this with nothing in its place. */
GdkRGBA sk_compat_find_colour(GtkWidget *widget, const char *name)
{
    GdkRGBA colour = {1, 0, 1, 1};

    G_GNUC_BEGIN_IGNORE_DEPRECATIONS
    gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), name, &colour);
    G_GNUC_END_IGNORE_DEPRECATIONS
    return colour;
}

GdkRGBA sk_compat_get_colour(GtkWidget *widget)
{
    GdkRGBA colour;

#if GTK_CHECK_VERSION(4, 10, 0)
    gtk_widget_get_color(widget, &colour);
#else
    gtk_style_context_get_color(gtk_widget_get_style_context(widget), &colour);
#endif
    return colour;
}

#if GTK_CHECK_VERSION(4, 20, 0)

/* The newer settings outvote the older ways to choose a dark theme, even when they say "no
 * preference", until those are applied again. */
static void apply_users_theme(GtkSettings *settings)
{
    GtkInterfaceColorScheme scheme = GTK_INTERFACE_COLOR_SCHEME_DEFAULT;
    gboolean dark = FALSE;
    g_autofree char *theme = NULL;

    g_object_get(settings, "gtk-interface-color-scheme", &scheme,
                 "gtk-application-prefer-dark-theme", &dark, "gtk-theme-name", &theme, NULL);
    if (scheme != GTK_INTERFACE_COLOR_SCHEME_DARK && scheme != GTK_INTERFACE_COLOR_SCHEME_LIGHT &&
        (dark || (theme && g_str_has_suffix(theme, "-dark"))))
        g_object_notify(G_OBJECT(settings), "gtk-theme-name");
}

static void guard_users_theme(GtkSettings *settings)
{
    static bool guarded;

    if (guarded)
        return;
    guarded = true;
    g_signal_connect_after(settings, "notify::gtk-interface-color-scheme",
                           G_CALLBACK(apply_users_theme), NULL);
    g_signal_connect_after(settings, "notify::gtk-interface-contrast",
                           G_CALLBACK(apply_users_theme), NULL);
    apply_users_theme(settings);
}

#endif

void sk_compat_prefer_dark(bool dark)
{
    static bool was_set;

#if GTK_CHECK_VERSION(4, 20, 0)
    const char *setting = "gtk-interface-color-scheme";
    int value = GTK_INTERFACE_COLOR_SCHEME_DARK;

    guard_users_theme(gtk_settings_get_default());
#else
    const char *setting = "gtk-application-prefer-dark-theme";
    int value = TRUE;
#endif

    if (dark)
        g_object_set(gtk_settings_get_default(), setting, value, NULL);
    else if (was_set)
        gtk_settings_reset_property(gtk_settings_get_default(), setting);
    was_set = dark;
}

void sk_compat_prefer_contrast(bool high)
{
#if GTK_CHECK_VERSION(4, 20, 0)
    const char *setting = "gtk-interface-contrast";
    int value = GTK_INTERFACE_CONTRAST_MORE;
#else
    const char *setting = "gtk-theme-name";
    const char *value = "HighContrast";
#endif
    static bool was_set;

    if (high)
        g_object_set(gtk_settings_get_default(), setting, value, NULL);
    else if (was_set)
        gtk_settings_reset_property(gtk_settings_get_default(), setting);
    was_set = high;
}

SkVariable sk_compat_no_gl(void)
{
    if (gtk_get_minor_version() >= 16)
        return (SkVariable){"GDK_DISABLE", "gl,vulkan"};
    return (SkVariable){"GDK_DEBUG", "gl-disable,vulkan-disable"};
}
