#include "app/actions.h"

#include "app/compat.h"
#include "app/print/print-dialog.h"
#include "app/shortcuts.h"
#include "app/widgets/helpers.h"
#include "model/rules-editor.h"
#include "model/signals.h"
#include "words/language.h"

#define PREFIX "win."

static const char *const actions[SK_VERBS] = {
    [SK_DO_SHOW_WHERE] = "win.show-where",
    [SK_DO_SHOW_DIGIT] = "win.show-digit",
    [SK_DO_SHOW_ALL] = "win.show-all",
    [SK_DO_APPLY] = "win.apply",
    [SK_DO_ERASE_WRONG] = "win.erase-wrong",
    [SK_DO_IT_IS_PRINTED] = "win.it-is-printed",
    [SK_DO_WHY] = "win.why",
    [SK_DO_HINT] = "win.hint",
    [SK_DO_FILL_IN] = "win.fill-in",
    [SK_DO_SHOW_AMBIGUITY] = "win.show-ambiguity",
    [SK_DO_DONE] = "win.done",
    [SK_DO_MEND] = "win.mend",
    [SK_DO_DENY_SLIP] = "win.deny-slip",
    [SK_DO_GO_TO_CLUE] = "win.go-to-clue",
    [SK_DO_MARK_PRINTED] = "win.mark-printed",
    [SK_DO_ACCEPT] = "win.accept",
    [SK_DO_REJECT] = "win.reject",
    [SK_DO_COMPLETE_RULES] = "win.complete-rules",
    [SK_DO_TURN_BACK] = "win.turn-back",
    [SK_DO_TURN_ON] = "win.turn-on",
    [SK_DO_NEXT_STEP] = "win.reveal",
    [SK_DO_EXPLAIN] = "win.explain",
    [SK_DO_CHECK_CELL] = "win.check-cell",
    [SK_DO_DISMISS] = "win.dismiss",
    [SK_DO_DISMISS_NOTICE] = "win.dismiss-notice",
    [SK_DO_UNDO] = "win.undo",
    [SK_DO_REDO] = "win.redo",
    [SK_DO_OPEN_GAP] = "win.open-gap",
    [SK_DO_CLOSE_GAP] = "win.close-gap",
    [SK_DO_TOGGLE_CLUE] = "win.toggle-clue",
    [SK_DO_MARK_CLUES] = "win.mark-clues",
    [SK_DO_UNMARK_CLUES] = "win.unmark-clues",
    [SK_DO_CHANGE_RULES] = "win.change-rules",
    [SK_DO_CHECK] = "win.check",
    [SK_DO_NEW] = "win.new",
    [SK_DO_OPEN] = "win.open",
    [SK_DO_OPEN_FOLDER] = "win.open-folder",
    [SK_DO_OPEN_SAMPLE] = "win.open-sample",
    [SK_DO_OPEN_CLUES] = "win.open-clues",
    [SK_DO_PASTE] = "win.paste",
    [SK_DO_FIND_CORNERS] = "win.find-corners",
    [SK_DO_SAVE] = "win.save",
    [SK_DO_SAVE_AS] = "win.save-as",
    [SK_DO_SAVE_GRID] = "win.save-grid",
    [SK_DO_EXPORT] = "win.export",
    [SK_DO_CLOSE] = "win.close",
    [SK_DO_PREVIOUS] = "win.previous",
    [SK_DO_NEXT] = "win.next",
    [SK_DO_NEXT_MISTAKE] = "win.next-broken",
    [SK_DO_SHARE_CLUES] = "win.share-clues",
    [SK_DO_UNSHARE_CLUES] = "win.unshare-clues",
};

const char *sk_action_for(SkVerb verb)
{
    g_return_val_if_fail(verb < SK_VERBS && actions[verb], NULL);
    return actions[verb];
}

static const char *name_of(SkVerb verb)
{
    return actions[verb] + strlen(PREFIX);
}

static void on_command(GAction *action, GVariant *parameter, void *window)
{
    for (SkVerb verb = 0; verb < SK_VERBS; verb++) {
        if (actions[verb] && g_str_equal(g_action_get_name(action), name_of(verb)))
            sk_session_apply(sk_session_of(window), sk_command(verb, 0));
    }
}

static SkLayer layer_of(GtkWindow *window)
{
    return sk_session_get_state(sk_session_of(window))->cursor.layer;
}

static void on_layer(GSimpleAction *action, GVariant *name, void *window)
{
    bool clues = g_str_equal(g_variant_get_string(name, NULL), "clues");

    sk_session_apply(sk_session_of(window),
                     sk_command(SK_DO_SET_LAYER, clues ? SK_LAYER_CLUES : SK_LAYER_ANSWER));
}

static void on_switch_layer(GSimpleAction *action, GVariant *parameter, void *window)
{
    bool clues = layer_of(window) == SK_LAYER_ANSWER;

    sk_session_apply(sk_session_of(window),
                     sk_command(SK_DO_SET_LAYER, clues ? SK_LAYER_CLUES : SK_LAYER_ANSWER));
    sk_compat_announce(window, clues ? _("Clues") : _("Answer"));
}

static void on_open_uri(GSimpleAction *action, GVariant *uri, void *window)
{
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

    g_ptr_array_add(files, g_file_new_for_uri(g_variant_get_string(uri, NULL)));
    sk_session_apply(sk_session_of(window), (SkCommand){SK_DO_OPEN, .files = files});
}

static void on_print(GSimpleAction *action, GVariant *parameter, void *window)
{
    sk_print_dialog_show(window);
}

static void on_shortcuts(GSimpleAction *action, GVariant *parameter, void *window)
{
    sk_shortcuts_show(window);
}

static void on_about(GSimpleAction *action, GVariant *parameter, void *window)
{
    g_autoptr(GdkTexture) icon = gdk_texture_new_from_resource(SK_ICON);

    gtk_show_about_dialog(window, "logo", icon, "version", SK_VERSION, "comments",
                          _("Checks a Sudoku, and says what went wrong and why."), NULL);
}

static GSimpleAction *find(GtkWindow *window, const char *name)
{
    return G_SIMPLE_ACTION(g_action_map_lookup_action(G_ACTION_MAP(window), name));
}

static const char *name_layer(GtkWindow *window)
{
    if (sk_rules_editor_is_open(sk_session_get_state(sk_session_of(window))))
        return "rules";
    return layer_of(window) == SK_LAYER_CLUES ? "clues" : "answer";
}

static void update(GtkWindow *window)
{
    SkSession *session = sk_session_of(window);

    for (SkVerb verb = 0; verb < SK_VERBS; verb++) {
        if (actions[verb])
            g_simple_action_set_enabled(find(window, name_of(verb)), sk_session_can(session, verb));
    }
    g_simple_action_set_state(find(window, "layer"), g_variant_new_string(name_layer(window)));
}

void sk_actions_install(GtkWindow *window)
{
    static const GActionEntry others[] = {
        {.name = "layer", .activate = on_layer, .parameter_type = "s", .state = "'answer'"},
        {.name = "switch-layer", .activate = on_switch_layer},
        {.name = "open-uri", .activate = on_open_uri, .parameter_type = "s"},
        {.name = "print", .activate = on_print},
        {.name = "shortcuts", .activate = on_shortcuts},
        {.name = "about", .activate = on_about},
    };
    SkSession *session = sk_session_of(window);

    for (SkVerb verb = 0; verb < SK_VERBS; verb++) {
        if (!actions[verb])
            continue;

        g_autoptr(GSimpleAction) action = g_simple_action_new(name_of(verb), NULL);
        g_simple_action_set_enabled(action, sk_session_can(session, verb));
        g_signal_connect(action, "activate", G_CALLBACK(on_command), window);
        g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    }
    SK_ADD_ACTIONS(window, others);
    sk_listen(session, "changed", update, window);
}
