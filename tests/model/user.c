#include "user.h"

#include "words/writer.h"

static void note_question(User *user, const char *text)
{
    g_assert_null(user->asked);
    user->asked = g_strdup(text);
}

static void on_ask(User *user, const SkQuestion *question)
{
    note_question(user, question->heading);
}

static void on_choose(User *user, const SkChoice *choice)
{
    note_question(user, choice->name ? choice->name : choice->title);
}

static void on_read_clipboard(User *user)
{
    note_question(user, "clipboard");
}

static void on_find_corners(User *user)
{
    note_question(user, "corners");
}

static void on_announce(User *user, const char *news)
{
    g_string_append_printf(user->heard, "%s\n", news);
}

static void on_closed(User *user)
{
    user->closed = true;
}

User *user_new(void)
{
    User *user = g_new0(User, 1);

    user->session = sk_session_new();
    user->desk = sk_session_get_desk(user->session);
    user->heard = g_string_new(NULL);

    SkDialogue *dialogue = user->desk->dialogue;
    g_signal_connect_swapped(dialogue, "ask", G_CALLBACK(on_ask), user);
    g_signal_connect_swapped(dialogue, "choose", G_CALLBACK(on_choose), user);
    g_signal_connect_swapped(dialogue, "read-clipboard", G_CALLBACK(on_read_clipboard), user);
    g_signal_connect_swapped(dialogue, "find-corners", G_CALLBACK(on_find_corners), user);
    g_signal_connect_swapped(dialogue, "announce", G_CALLBACK(on_announce), user);
    g_signal_connect_swapped(dialogue, "closed", G_CALLBACK(on_closed), user);
    return user;
}

void user_free(User *user)
{
    g_object_add_weak_pointer(G_OBJECT(user->session), (void **)&user->session);
    sk_session_shut(user->session);
    g_object_unref(user->session);
    WAIT_UNTIL(!user->session);
    g_free(user->asked);
    g_string_free(user->heard, TRUE);
    g_free(user);
}

static bool is_settled(User *user)
{
    const SkDesk *desk = user->desk;

    if (user->asked)
        return true;
    return !sk_session_is_busy(user->session) && !sk_check_get_view(desk->check).searching &&
           (!sk_tutor_get_topic(desk->tutor) || sk_tutor_get_reason(desk->tutor)) &&
           (!desk->results || sk_results_is_settled(desk->results));
}

void settle(User *user)
{
    WAIT_UNTIL(is_settled(user));
}

void type(User *user, const char *keys)
{
    for (; *keys; keys++) {
        SkKey key = {SK_KEY_WRITE, MAX(g_ascii_digit_value(*keys), 0)};
        if (*keys == '\n' || *keys == '\b')
            key.kind = *keys == '\n' ? SK_KEY_CHECK : SK_KEY_BACKSPACE;
        sk_session_press(user->session, key);
    }
    settle(user);
}

void move_to(User *user, int cell)
{
    sk_session_press(user->session, (SkKey){SK_KEY_MOVE, cell});
}

void enter(User *user, const char *clues, const char *answer)
{
    if (clues) {
        sk_session_set_layer(user->session, SK_LAYER_CLUES);
        type(user, clues);
        sk_session_set_layer(user->session, SK_LAYER_ANSWER);
    }
    if (answer)
        type(user, answer);
}

void take(User *user, SkCommand command)
{
    g_assert_true(sk_session_can(user->session, command));
    sk_session_do(user->session, command);
    settle(user);
}

static GPtrArray *list_of(GFile *file)
{
    GPtrArray *files = g_ptr_array_new_with_free_func(g_object_unref);

    g_ptr_array_add(files, g_object_ref(file));
    return files;
}

void open_file(User *user, GFile *file)
{
    g_autoptr(GPtrArray) files = list_of(file);

    sk_session_open(user->session, files);
    settle(user);
}

void paste(User *user, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    sk_session_paste(user->session, bytes);
    settle(user);
}

void assert_holds_words(const char *text, const char *words)
{
    if (!text || !strstr(text, words))
        g_error("\"%s\" lacks \"%s\"", text ? text : "(nothing)", words);
}

void reply(User *user, const char *words, const SkReply *given)
{
    assert_holds_words(user->asked, words);
    g_clear_pointer(&user->asked, g_free);
    sk_dialogue_reply(user->desk->dialogue, given);
    settle(user);
}

void answer(User *user, const char *words, SkAnswer given)
{
    reply(user, words, &(SkReply){.answer = given});
}

void choose(User *user, const char *words, GFile *file)
{
    g_autoptr(GPtrArray) files = list_of(file);

    reply(user, words, &(SkReply){.files = files});
}

const SkCard *card_of(User *user)
{
    return sk_session_get_card(user->session);
}

const SkBoard *board_of(User *user)
{
    return sk_document_get_board(user->desk->document);
}

int cursor_of(User *user)
{
    return sk_editor_get_cursor(user->desk->editor);
}

void assert_says(User *user, const char *headline, const char *words)
{
    assert_holds_words(card_of(user)->text->str, words);
    g_assert_cmpstr(card_of(user)->headline, ==, headline);
}

void assert_notice(User *user, const char *words)
{
    assert_holds_words(sk_dialogue_get_notice(user->desk->dialogue), words);
}

static void assert_grid(const SkGrid *grid, const char *start)
{
    g_autoptr(GString) found = g_string_new(NULL);
    g_autoptr(GString) expected = g_string_new(start);

    while (expected->len < SK_CELLS)
        g_string_append_c(expected, '.');
    sk_append_cells(found, grid, &(SkRules){0});
    if (start)
        g_assert_cmpstr(found->str, ==, expected->str);
}

void assert_shows(User *user, const char *digits, const char *clues)
{
    assert_grid(&board_of(user)->digits, digits);
    assert_grid(&board_of(user)->clues, clues);
}

char *with(const char *grid, int cell, char digit)
{
    char *changed = g_strdup(grid);

    changed[cell] = digit;
    return changed;
}
