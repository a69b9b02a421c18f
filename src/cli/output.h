/* Standard output, messages and the progress line, kept from running into each other. */
#pragma once

#include <glib.h>
#include <stdbool.h>

enum {
    SK_EXIT_ALL_YES = 0,
    SK_EXIT_SOME_NO = 1,
    SK_EXIT_TROUBLE = 2,
};

typedef struct {
    GString *pending; /* append here, then flush */
    bool is_terminal;
    bool shows_progress;
    gint64 next_progress_time;
    int progress_width; /* of the line on show, or 0 */
} SkOutput;

void sk_output_init(SkOutput *output);

/* A failed write ends the program: quietly if the pipe has closed. */
void sk_output_flush(SkOutput *output);

/* "FILE:LINE: cause" on standard error; line 0 stands for the whole file. */
void sk_output_complain(SkOutput *output, const char *file, gint64 line, const char *cause);

/* Call it often; it shows nothing until the run proves long. */
void sk_output_progress(SkOutput *output, gint64 checked);

void sk_output_finish(SkOutput *output);
