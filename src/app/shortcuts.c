#include "app/shortcuts.h"

#include "words/language.h"

/* Without keys it is a heading. Without an action, keys.c or a template handles it. */
typedef struct {
    const char *meaning;
    const char *action;
    const char *keys[3];
} Shortcut;

static const Shortcut shortcuts[] = {
    {N_("Typing"), NULL, {NULL}},
    {N_("Write a digit and move on"), NULL, {"1…9"}},
    {N_("Leave a blank and move on"), NULL, {"space", "0"}},
    {N_("Erase, stepping back if need be"), NULL, {"BackSpace"}},
    {N_("Erase this cell"), NULL, {"Delete"}},
    {N_("Open a gap for a skipped digit"), NULL, {"Insert"}},
    {N_("Remove a digit typed twice"), NULL, {"<Shift>Delete"}},
    {N_("The same, within the row alone"), NULL, {"<Alt>Insert", "<Alt>Delete"}},
    {N_("Move"), NULL, {"← ↑ → ↓"}},
    {N_("Start or end of the row"), NULL, {"Home", "End"}},
    {N_("First or last cell"), NULL, {"<Control>Home", "<Control>End"}},
    {N_("Undo"), "win.undo", {"<Control>z"}},
    {N_("Redo"), "win.redo", {"<Control><Shift>z", "<Control>y"}},

    {N_("Checking"), NULL, {NULL}},
    {N_("Check"), NULL, {"Return"}},
    {N_("Take the next step of help"), "win.reveal", {"<Control>Return", "<Control>KP_Enter"}},
    {N_("Check just this cell"), "win.check-cell", {"<Control>t"}},
    {N_("Erase the wrong digits"), "win.erase-wrong", {"<Control>e"}},
    {N_("Why? or Hint"), "win.explain", {"<Control>h"}},
    {N_("Previous sentence, or way to mend"), "win.turn-back", {"<Alt>Left"}},
    {N_("Next sentence, or way to mend"), "win.turn-on", {"<Alt>Right"}},
    {N_("Dismiss a notice or an explanation"), NULL, {"Escape"}},
    {N_("The cell’s menu"), NULL, {"Menu"}},

    {N_("Clues"), NULL, {NULL}},
    {N_("Switch between Answer and Clues"), "win.switch-layer", {"<Control>l"}},
    {N_("Mark or unmark this cell"), "win.toggle-clue", {"<Control>k"}},
    {N_("Mark all as clues"), "win.mark-clues", {"<Control>m"}},

    {N_("Other Kinds of Sudoku"), NULL, {NULL}},
    {N_("Choose the size and the rules"), "win.change-rules", {"<Control>r"}},
    {N_("Add a cell to a region or cage"), NULL, {N_("Shift+← ↑ → ↓")}},
    {N_("Erase its sum, or take this cell out"), NULL, {"BackSpace"}},
    {N_("Remove the region or cage"), NULL, {"Delete"}},

    {N_("Files and the Clipboard"), NULL, {NULL}},
    {N_("New"), "win.new", {"<Control>n"}},
    {N_("Open"), "win.open", {"<Control>o"}},
    {N_("Open a folder"), "win.open-folder", {"<Control><Shift>o"}},
    {N_("Save"), "win.save", {"<Control>s"}},
    {N_("Save as"), "win.save-as", {"<Control><Shift>s"}},
    {N_("Print, or save as PDF"), "win.print", {"<Control>p"}},
    {N_("Copy as rows"), "win.copy::rows", {"<Control>c"}},
    {N_("Copy as one line"), "win.copy::line", {"<Control><Shift>c"}},
    {N_("Paste"), "win.paste", {"<Control>v", "<Shift>Insert"}},

    {N_("Lists"), NULL, {NULL}},
    {N_("Show or hide the list"), "win.show-list", {"F9"}},
    {N_("Previous grid"), "win.previous", {"Page_Up"}},
    {N_("Next grid"), "win.next", {"Page_Down"}},
    {N_("Go to a number"), "win.choose-number", {"<Control>g"}},
    {N_("Rename this grid"), "win.rename", {"F2"}},
    {N_("Next grid with a mistake"), "win.next-broken", {"<Control>j"}},

    {N_("The Window"), NULL, {NULL}},
    {N_("Main menu"), NULL, {"F10"}},
    {N_("This list"), "win.shortcuts", {"F1", "<Control>question"}},
    {N_("Close"), "window.close", {"<Control>w"}},
    {N_("Quit"), "app.quit", {"<Control>q"}},
};

void sk_shortcuts_install(GtkApplication *application)
{
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (shortcuts[i].action)
            gtk_application_set_accels_for_action(application, shortcuts[i].action,
                                                  shortcuts[i].keys);
    }
}

static char *name_keys(const Shortcut *shortcut)
{
    GString *names = g_string_new(NULL);

    for (const char *const *key = shortcut->keys; *key && !strstr(*key, "KP_"); key++) {
        guint keyval = 0;
        GdkModifierType modifiers = 0;
        g_autofree char *name = gtk_accelerator_parse(*key, &keyval, &modifiers)
                                    ? gtk_accelerator_get_label(keyval, modifiers)
                                    : g_strdup(_(*key));
        g_string_append_printf(names, "%s%s", names->len ? "\n" : "", name);
    }
    /* GTK's English names are not the ones on the keys. */
    g_string_replace(names, "Return", "Enter", 0);
    g_string_replace(names, "BackSpace", "Backspace", 0);
    return g_string_free(names, FALSE);
}

static GtkWidget *make_row(const Shortcut *shortcut)
{
    g_autofree char *keys = name_keys(shortcut);
    g_autofree char *spoken = g_strjoin(" ", _(shortcut->meaning), keys, NULL);
    GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 12, NULL);
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, NULL);

    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", _(shortcut->meaning), "wrap", TRUE,
                                     "xalign", 0.0F, "hexpand", TRUE, NULL));
    gtk_box_append(box, g_object_new(GTK_TYPE_LABEL, "label", keys, "justify", GTK_JUSTIFY_RIGHT,
                                     "css-classes", (const char *[]){"keys", NULL}, NULL));
    gtk_widget_add_css_class(row, *keys ? "shortcut" : "group");
    gtk_accessible_update_property(GTK_ACCESSIBLE(row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
    return row;
}

void sk_shortcuts_show(GtkWindow *parent)
{
    g_autoptr(GtkBuilder) builder = gtk_builder_new_from_resource("/sudokode/shortcuts.ui");
    GtkWindow *window = GTK_WINDOW(gtk_builder_get_object(builder, "window"));
    GtkListBox *list = GTK_LIST_BOX(gtk_builder_get_object(builder, "list"));

    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        gtk_list_box_append(list, make_row(&shortcuts[i]));
    gtk_window_set_transient_for(window, parent);
    gtk_window_present(window);
}
