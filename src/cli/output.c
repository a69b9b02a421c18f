#include "cli/output.h"

#include "words/language.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum {
    PENDING_MAX = 64 << 10,
    PROGRESS_DELAY = 500 * G_TIME_SPAN_MILLISECOND,
    TICK_INTERVAL = 200 * G_TIME_SPAN_MILLISECOND,
};

/* Returns 0, or the errno. Whoever shares the descriptor may have made it non-blocking. */
static int write_all(int descriptor, const char *bytes, size_t length)
{
    while (length > 0) {
        ssize_t written = write(descriptor, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){.fd = descriptor, .events = POLLOUT}, 1, -1);
        } else if (errno != EINTR) {
            return errno;
        }
    }
    return 0;
}

void sk_write_message(const char *format, ...)
{
    va_list arguments;

    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    write_all(STDERR_FILENO, message, strlen(message));
}

G_NORETURN static void stop_writing(int cause)
{
    if (cause != EPIPE)
        sk_write_message(_("sudokode-check: cannot write the output: %s\n"), g_strerror(cause));
    _exit(SK_EXIT_TROUBLE);
}

void sk_write_text(const char *text)
{
    g_return_if_fail(text);

    int failure = write_all(STDOUT_FILENO, text, strlen(text));
    if (failure)
        stop_writing(failure);
}

void sk_output_init(SkOutput *output)
{
    gint64 now = g_get_monotonic_time();

    *output = (SkOutput){
        .pending = g_string_new(NULL),
        .is_terminal = isatty(STDOUT_FILENO),
        .shows_progress = isatty(STDERR_FILENO),
        .next_tick_time = now + TICK_INTERVAL,
        .first_progress_time = now + PROGRESS_DELAY,
    };
}

static void erase_progress(SkOutput *output)
{
    if (output->progress_width)
        sk_write_message("\r%*s\r", output->progress_width, "");
    output->progress_width = 0;
}

static void flush(SkOutput *output)
{
    GString *pending = output->pending;

    if (pending->len == 0)
        return;
    if (output->is_terminal)
        erase_progress(output);

    int failure = write_all(STDOUT_FILENO, pending->str, pending->len);
    if (failure) {
        erase_progress(output);
        stop_writing(failure);
    }
    g_string_truncate(pending, 0);
}

void sk_output_complain(SkOutput *output, const char *label, gint64 line, const char *cause)
{
    g_return_if_fail(label && cause);

    flush(output);
    erase_progress(output);
    if (line)
        sk_write_message("%s:%" G_GINT64_FORMAT ": %s\n", label, line, cause);
    else
        sk_write_message("%s: %s\n", label, cause);
}

/* Ends the program if nobody is left to read the output. A `descriptor` of -1 is never ready. */
static bool watch(SkOutput *output, int descriptor, int milliseconds)
{
    struct pollfd watched[] = {
        {.fd = descriptor, .events = POLLIN},
        {.fd = output->writes_seldom ? STDOUT_FILENO : -1},
    };

    poll(watched, G_N_ELEMENTS(watched), milliseconds);
    if (watched[1].revents) {
        erase_progress(output);
        stop_writing(watched[1].revents & POLLNVAL ? EBADF : EPIPE);
    }
    return watched[0].revents != 0;
}

bool sk_output_await_input(SkOutput *output, int descriptor, int milliseconds)
{
    flush(output);
    return watch(output, descriptor, milliseconds);
}

void sk_output_tick(SkOutput *output, gint64 checked)
{
    gint64 now = g_get_monotonic_time();

    if (output->pending->len > PENDING_MAX)
        flush(output);
    if (now < output->next_tick_time)
        return;

    output->next_tick_time = now + TICK_INTERVAL;
    flush(output);
    watch(output, -1, 0);
    if (output->shows_progress && now >= output->first_progress_time) {
        g_autofree char *line = g_strdup_printf(
            PLURAL("%lld grid checked…", "%lld grids checked…", checked), (long long)checked);
        sk_write_message("\r%s", line);
        output->progress_width = (int)strlen(line);
    }
}

void sk_output_finish(SkOutput *output)
{
    flush(output);
    erase_progress(output);
    g_string_free(output->pending, TRUE);
}
