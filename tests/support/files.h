/* Files for the model's tests, which each get a folder of their own. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

void start_isolated_tests(int *argc, char ***argv);

/* With NULL contents, only the name is made. The caller owns the results. */
GFile *scratch_file(const char *name, const char *contents);
void assert_holds(GFile *file, const char *contents);

/* Makes root, too, subject to the modes of its own files. */
void obey_permissions(bool obey);

/* How many names in the folder have the ending. */
int count_in(const char *folder, const char *ending);

/* Runs the main loop until the condition holds; Meson's time limit ends a wait in vain. */
#define WAIT_UNTIL(condition)                                                                      \
    while (!(condition)) {                                                                         \
        if (!g_main_context_iteration(NULL, FALSE))                                                \
            g_usleep(1000);                                                                        \
    }

#define SAVED_YES                                                                                  \
    "357648912\n216539748\n948712536\n521486397\n463197285\n789325164\n632974851\n174853629\n"     \
    "895261473\n"
