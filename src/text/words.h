/* Translation: _(), N_() and C_() from GLib, and the same for plurals. */
#pragma once

#include <glib/gi18n-lib.h>

#define PLURAL(one, many, count) g_dngettext(GETTEXT_PACKAGE, one, many, (gulong)(count))

/* Makes a program speak the user's language. */
void sk_use_system_language(void);
