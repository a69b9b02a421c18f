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

static void on_pick(User *user, const SkOptions *options)
{
    g_autofree char *names = g_strjoinv("|", (GStrv)options->options);
    g_autofree char *question = g_strconcat(options->heading, " ", names, NULL);

    note_question(user, question);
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
    user->state = sk_session_get_state(user->session);
    user->heard = g_string_new(NULL);

    g_signal_connect_swapped(user->session, "ask", G_CALLBACK(on_ask), user);
    g_signal_connect_swapped(user->session, "choose", G_CALLBACK(on_choose), user);
    g_signal_connect_swapped(user->session, "read-clipboard", G_CALLBACK(on_read_clipboard), user);
    g_signal_connect_swapped(user->session, "find-corners", G_CALLBACK(on_find_corners), user);
    g_signal_connect_swapped(user->session, "pick", G_CALLBACK(on_pick), user);
    g_signal_connect_swapped(user->session, "announce", G_CALLBACK(on_announce), user);
    g_signal_connect_swapped(user->session, "closed", G_CALLBACK(on_closed), user);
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
    const SkState *state = user->state;

    if (user->asked)
        return true;
    return !sk_session_is_busy(user->session) && !state->findings.view.searching &&
           (state->mode != SK_MODE_EXPLANATION || state->explanation.reasons) &&
           (!state->list || sk_list_is_settled(state->list));
}

void settle(User *user)
{
    WAIT_UNTIL(is_settled(user));
}

void press(User *user, SkVerb verb, int value)
{
    sk_session_apply(user->session, sk_command(verb, value));
}

void type(User *user, const char *keys)
{
    for (; *keys; keys++) {
        if (*keys == '\n' || *keys == '\b')
            press(user, *keys == '\n' ? SK_DO_ENTER : SK_DO_BACKSPACE, 0);
        else
            press(user, SK_DO_WRITE, MAX(g_ascii_digit_value(*keys), 0));
    }
    settle(user);
}

void move_to(User *user, int cell)
{
    sk_session_apply(user->session, sk_command(SK_DO_MOVE, cell));
}

void enter(User *user, const char *clues, const char *answer)
{
    if (clues) {
        sk_session_apply(user->session, sk_command(SK_DO_SET_LAYER, SK_LAYER_CLUES));
        type(user, clues);
        sk_session_apply(user->session, sk_command(SK_DO_SET_LAYER, SK_LAYER_ANSWER));
    }
    if (answer)
        type(user, answer);
}

void take(User *user, SkVerb verb)
{
    g_assert_true(sk_session_can(user->session, verb));
    sk_session_apply(user->session, sk_command(verb, 0));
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

    sk_session_apply(user->session, (SkCommand){SK_DO_OPEN, .files = files});
    settle(user);
}

void paste(User *user, const char *text)
{
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));

    sk_session_apply(user->session, (SkCommand){SK_DO_PASTE, .bytes = bytes});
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
    sk_session_reply(user->session, given);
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

void remove_puzzle(User *user)
{
    take(user, SK_DO_UNSHARE_CLUES);
    answer(user, "Remove the puzzle", SK_ANSWER_DESTROY);
}

const SkCard *card_of(User *user)
{
    return sk_session_get_card(user->session);
}

const SkBoard *board_of(User *user)
{
    return &user->state->document.board;
}

int cursor_of(User *user)
{
    return user->state->cursor.cell;
}

void assert_says(User *user, const char *headline, const char *words)
{
    assert_holds_words(card_of(user)->text->str, words);
    g_assert_cmpstr(card_of(user)->headline, ==, headline);
}

void assert_notice(User *user, const char *words)
{
    assert_holds_words(user->state->notice, words);
}

static void assert_grid(const SkGrid *grid, const SkRules *rules, const char *start)
{
    g_autoptr(GString) found = g_string_new(NULL);
    g_autoptr(GString) expected = g_string_new(start);

    while (expected->len < (gsize)sk_rules_cell_count(rules))
        g_string_append_c(expected, '.');
    sk_append_cells(found, grid, rules);
    if (start)
        g_assert_cmpstr(found->str, ==, expected->str);
}

void assert_shows(User *user, const char *digits, const char *clues)
{
    assert_grid(&board_of(user)->digits, &board_of(user)->rules, digits);
    assert_grid(&board_of(user)->clues, &board_of(user)->rules, clues);
}

char *with(const char *grid, int cell, char digit)
{
    char *changed = g_strdup(grid);

    changed[cell] = digit;
    return changed;
}
