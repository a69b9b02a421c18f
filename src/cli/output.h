/* Standard output, messages and the progress line, kept from running into each other.
 * All of it is for the main thread. A failed write to standard output ends the program: quietly
 * if the pipe has closed. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    SK_EXIT_ALL_YES = 0,
    SK_EXIT_SOME_NO = 1,
    SK_EXIT_TROUBLE = 2,
};

typedef struct {
    GString *pending; /* append here, then tick or flush */
    bool is_terminal;
    bool shows_progress;
    bool writes_seldom; /* so no failed write would tell in time that the pipe has closed */
    gint64 next_tick_time;
    gint64 first_progress_time;
    int progress_width; /* of the line on show, or 0 */
} SkOutput;

/* Straight to standard output, and to standard error. */
void sk_write_text(const char *text);
void sk_write_message(const char *format, ...) G_GNUC_PRINTF(1, 2);

void sk_output_init(SkOutput *output);

/* "FILE:LINE: cause" on standard error; line 0 stands for the whole file. */
void sk_output_complain(SkOutput *output, const char *label, gint64 line, const char *cause);

/* Call it often. It writes what has piled up or waited long, and shows progress in a long run. */
void sk_output_tick(SkOutput *output, gint64 checked);

/* Flushes, and waits until `descriptor` can be read. False if the time, unless -1, ran out. */
bool sk_output_await_input(SkOutput *output, int descriptor, int milliseconds);

void sk_output_finish(SkOutput *output);
