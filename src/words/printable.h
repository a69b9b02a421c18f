/* Makes text from outside (file names, file contents) safe to show. */
#pragma once

#include <glib.h>

/* Valid UTF-8 in which controls, direction overrides and stray bytes are written as \x1b or
 * \u202e. `length` may be -1. The caller frees the result. */
char *sk_printable(const char *text, gssize length);
