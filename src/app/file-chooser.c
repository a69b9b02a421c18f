#include "app/file-chooser.h"

#include "app/widgets/helpers.h"
#include "model/files/storage.h"
#include "words/language.h"

/* GTK's own dialog adds whatever is chosen under the program's name, even a PDF to be written. */
#define RECENT_GROUP "Sudokode"

enum {
    RECENT_MAX = 8,
    MENU_NAME_MAX = 32, /* characters */
};

static GListModel *make_filters(bool with_pictures)
{
    static const char *const endings[] = {"sdk",  "sdm", "ss",   "txt", "csv",    "tsv",
                                          "md",   "dat", "json", "sb",  "sudoku", "opensudoku",
                                          "ipuz", "sdx", "html", "tex", "save",   "xml"};
    GListStore *filters = g_list_store_new(GTK_TYPE_FILE_FILTER);
    g_autoptr(GtkFileFilter) grids = gtk_file_filter_new();
    g_autoptr(GtkFileFilter) all = gtk_file_filter_new();

    gtk_file_filter_set_name(grids,
                             with_pictures ? _("Grids and Pictures") : _("Grids and Text Files"));
    if (with_pictures)
        gtk_file_filter_add_mime_type(grids, "image/*");
    gtk_file_filter_add_mime_type(grids, "text/plain");
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++)
        gtk_file_filter_add_suffix(grids, endings[i]);
    gtk_file_filter_set_name(all, _("All Files"));
    gtk_file_filter_add_pattern(all, "*");
    g_list_store_append(filters, grids);
    g_list_store_append(filters, all);
    return G_LIST_MODEL(filters);
}

static bool is_sample(GFile *file)
{
    return g_file_has_uri_scheme(file, "resource");
}

static void on_failed(GtkWindow *window, const char *cause)
{
    g_autofree char *notice = g_strdup_printf(_("The file dialog failed: %s."), cause);

    sk_session_notice(sk_session_of(window), notice);
}

void sk_file_chooser_show(GtkWindow *parent, const SkChoice *choice, SkChosenFunc one,
                          SkChosenFilesFunc several)
{
    bool for_grids = choice->kind != SK_CHOOSE_FOLDER && choice->kind != SK_CHOOSE_OTHER_NAME;
    g_autoptr(GListModel) filters = for_grids ? make_filters(!choice->name) : NULL;
    g_autoptr(GFile) folder =
        choice->near && !is_sample(choice->near) ? g_file_get_parent(choice->near) : NULL;

    if (folder && g_file_is_native(folder) && !g_file_query_exists(folder, NULL))
        g_clear_object(&folder);

    SkFileRequest request = {
        choice->title, filters, folder, choice->name, choice->kind == SK_CHOOSE_FOLDER, on_failed};
    if (choice->kind == SK_CHOOSE_FILES || choice->kind == SK_CHOOSE_FOLDER)
        sk_compat_choose_files(parent, &request, several);
    else
        sk_compat_choose_file(parent, &request, one);
}

static void add_with_type(GObject *file, GAsyncResult *result, void *application)
{
    g_autoptr(GFileInfo) info = g_file_query_info_finish(G_FILE(file), result, NULL);
    g_autofree char *uri = g_file_get_uri(G_FILE(file));
    const char *type =
        info ? g_file_info_get_attribute_string(info, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE)
             : NULL;
    g_autofree char *mime_type = type ? g_content_type_get_mime_type(type) : NULL;
    GtkRecentData data = {
        .mime_type = mime_type,
        .app_name = (char[]){"Sudokode"},
        .app_exec = (char[]){"sudokode %u"},
        .groups = (char *[]){(char[]){RECENT_GROUP}, NULL},
    };

    if (mime_type)
        gtk_recent_manager_add_full(gtk_recent_manager_get_default(), uri, &data);
    g_application_release(application);
}

void sk_recent_files_add(GFile *file)
{
    if (is_sample(file))
        return;
    g_application_hold(g_application_get_default()); /* Save may be the last thing done */
    g_file_query_info_async(file, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE, G_FILE_QUERY_INFO_NONE,
                            G_PRIORITY_DEFAULT, NULL, add_with_type, g_application_get_default());
}

static int newest_first(const void *a, const void *b)
{
    return g_date_time_compare(gtk_recent_info_get_modified((GtkRecentInfo *)b),
                               gtk_recent_info_get_modified((GtkRecentInfo *)a));
}

static void add_item(GMenu *menu, const char *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    g_autofree char *name = sk_storage_name(file);
    g_autoptr(GString) label = g_string_new(name);

    if (g_utf8_strlen(name, -1) > MENU_NAME_MAX) {
        g_string_truncate(label, (gsize)(g_utf8_offset_to_pointer(name, MENU_NAME_MAX) - name));
        g_string_append(label, "…");
    }
    g_string_replace(label, "_", "__", 0); /* a lone one would be a mnemonic */

    g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
    g_menu_item_set_action_and_target(item, "win.open-uri", "s", uri);
    g_menu_append_item(menu, item);
}

/* Version 1.1 gave no group, and called every file plain text. */
static bool is_ours(GtkRecentInfo *info)
{
    return gtk_recent_info_has_group(info, RECENT_GROUP) ||
           (gtk_recent_info_has_application(info, "Sudokode") &&
            g_str_equal(gtk_recent_info_get_mime_type(info), "text/plain"));
}

void sk_recent_files_list(GMenu *menu)
{
    GList *items =
        g_list_sort(gtk_recent_manager_get_items(gtk_recent_manager_get_default()), newest_first);
    int listed = 0;

    for (GList *link = items; link && listed < RECENT_MAX; link = link->next) {
        GtkRecentInfo *info = link->data;
        if (is_ours(info) && (!gtk_recent_info_is_local(info) || gtk_recent_info_exists(info))) {
            add_item(menu, gtk_recent_info_get_uri(info));
            listed++;
        }
    }
    if (listed == 0)
        g_menu_append(menu, _("No Recent Files"), "win.nothing");
    g_list_free_full(items, (GDestroyNotify)gtk_recent_info_unref);
}
