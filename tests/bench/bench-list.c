/* Opens large files in a session, and times the longest turn of the main loop, in which a window
 * could not draw or take a key. */
#include "model/session.h"
#include "support/grids.h"
#include "words/writer.h"

#include <glib/gstdio.h>
#include <stdio.h>

enum {
    ENTRIES = 300000,
    FILE_BYTES = 30 << 20,
};

static gint64 woke;
static gint64 longest_turn;

static gint timed_poll(GPollFD *descriptors, guint count, gint timeout)
{
    longest_turn = MAX(longest_turn, g_get_monotonic_time() - woke);

    gint ready = g_poll(descriptors, count, timeout);
    woke = g_get_monotonic_time();
    return ready;
}

static gint64 start_timing(void)
{
    longest_turn = 0;
    return woke = g_get_monotonic_time();
}

static void settle(SkSession *session, bool list_too)
{
    const SkState *state = sk_session_get_state(session);

    while (sk_session_is_busy(session) ||
           (list_too && state->list && !sk_list_is_settled(state->list)))
        g_main_context_iteration(NULL, TRUE);
    g_main_context_iteration(NULL, FALSE);
}

static void report(const char *work, gint64 start)
{
    printf("%s: %.2f s, longest turn %.1f ms\n", work,
           (double)(g_get_monotonic_time() - start) / 1e6, (double)longest_turn / 1e3);
}

/* Takes the text. Gives the time at which the opening began. */
static gint64 open_text(SkSession *session, GString *text)
{
    g_autoptr(GFileIOStream) stream = NULL;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

    g_ptr_array_add(files, g_file_new_tmp(NULL, &stream, NULL));
    g_assert_true(g_file_set_contents(g_file_peek_path(files->pdata[0]), text->str, -1, NULL));
    g_string_free(text, TRUE);

    gint64 start = start_timing();
    sk_session_apply(session, (SkCommand){SK_DO_OPEN, .files = files});
    settle(session, false);
    g_unlink(g_file_peek_path(files->pdata[0]));
    return start;
}

static void time_saving(SkSession *session)
{
    g_autoptr(GFileIOStream) stream = NULL;
    g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_object_unref);

    g_ptr_array_add(files, g_file_new_tmp(NULL, &stream, NULL));

    gint64 start = start_timing();
    sk_session_apply(session, sk_command(SK_DO_SAVE, 0));
    sk_session_reply(session, &(SkReply){.files = files});
    settle(session, true);
    report("Saved", start);

    start = start_timing();
    sk_session_apply(session, (SkCommand){SK_DO_OPEN, .files = files});
    settle(session, true);
    report("Opened again and judged", start);
    g_assert_cmpuint(sk_session_get_state(session)->list->order->len, ==, ENTRIES);
    g_unlink(g_file_peek_path(files->pdata[0]));
}

static void time_list(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    g_autoptr(SkSession) session = sk_session_new();
    GString *text = g_string_new(NULL);

    for (int i = 0; i < ENTRIES; i++) {
        SkGrid grid = grid_from(SAMPLE_YES);
        make_typos(rand, &grid, i % 10 ? 0 : 2);
        sk_append_cells(text, &grid, &(SkRules){0});
        g_string_append_c(text, '\n');
    }

    gint64 start = open_text(session, text);
    settle(session, true);
    report("300,000 grids read and judged", start);

    start = start_timing();
    sk_list_arrange(sk_session_get_state(session)->list,
                    &(SkArrangement){.sort = SK_SORT_NAME, .reversed = true});
    settle(session, true);
    report("Sorted by name", start);
    time_saving(session);
    sk_session_shut(session);
}

static double time_opening(const char *line)
{
    g_autoptr(SkSession) session = sk_session_new();
    GString *text = g_string_new(SAMPLE_YES "\n\n");

    while (text->len < FILE_BYTES)
        g_string_append(text, line);

    gint64 start = open_text(session, text);
    gint64 taken = g_get_monotonic_time() - start;
    sk_session_shut(session);
    return (double)taken;
}

int main(void)
{
    g_main_context_set_poll_func(NULL, timed_poll);
    time_list();

    double ordinary = time_opening(SAMPLE_YES "\n");
    printf("30 MiB with a grid to a line opens in %.2f s\n", ordinary / 1e6);
    printf("With one digit to a line: %.1f times as long\n", time_opening("1\n") / ordinary);
    printf("With a short row to a line: %.1f times as long\n", time_opening("12345\n") / ordinary);
    printf("With words to a line: %.1f times as long\n", time_opening("Level 3, ok\n") / ordinary);
    return 0;
}
