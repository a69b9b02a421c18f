#include "cli/output.h"

#include "text/printable.h"
#include "text/words.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

enum {
    PROGRESS_DELAY = 500 * G_TIME_SPAN_MILLISECOND,
    PROGRESS_INTERVAL = 200 * G_TIME_SPAN_MILLISECOND,
};

void sk_output_init(SkOutput *output)
{
    *output = (SkOutput){
        .pending = g_string_new(NULL),
        .is_terminal = isatty(STDOUT_FILENO),
        .shows_progress = isatty(STDERR_FILENO),
        .next_progress_time = g_get_monotonic_time() + PROGRESS_DELAY,
    };
    /* Both then show as failed writes, which have an exit status of their own. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

static void erase_progress(SkOutput *output)
{
    if (output->progress_width)
        fprintf(stderr, "\r%*s\r", output->progress_width, "");
    output->progress_width = 0;
}

void sk_output_flush(SkOutput *output)
{
    GString *pending = output->pending;

    if (pending->len == 0)
        return;
    if (output->is_terminal)
        erase_progress(output);
    if (fwrite(pending->str, 1, pending->len, stdout) < pending->len || fflush(stdout) != 0) {
        int cause = errno;
        erase_progress(output);
        if (cause != EPIPE)
            fprintf(stderr, _("sudokode-check: cannot write the output: %s\n"), g_strerror(cause));
        _exit(SK_EXIT_TROUBLE);
    }
    g_string_truncate(pending, 0);
}

void sk_output_complain(SkOutput *output, const char *file, gint64 line, const char *cause)
{
    g_autofree char *name = sk_printable(file, -1);

    sk_output_flush(output);
    erase_progress(output);
    if (line)
        fprintf(stderr, "%s:%" G_GINT64_FORMAT ": %s\n", name, line, cause);
    else
        fprintf(stderr, "%s: %s\n", name, cause);
}

void sk_output_progress(SkOutput *output, gint64 checked)
{
    if (!output->shows_progress || g_get_monotonic_time() < output->next_progress_time)
        return;

    g_autofree char *line = g_strdup_printf(
        PLURAL("%lld grid checked…", "%lld grids checked…", checked), (long long)checked);
    sk_output_flush(output);
    output->next_progress_time = g_get_monotonic_time() + PROGRESS_INTERVAL;
    output->progress_width = fprintf(stderr, "\r%s", line);
}

void sk_output_finish(SkOutput *output)
{
    sk_output_flush(output);
    erase_progress(output);
    g_string_free(output->pending, TRUE);
}
