/* Translation: _(), N_() and C_() from GLib, and the same for plurals. */
#pragma once

#include <glib/gi18n-lib.h>

#define PLURAL(one, many, count) g_dngettext(GETTEXT_PACKAGE, one, many, (gulong)(count))

/* A cell's row and column, counted from 1, for the two %d of a sentence. */
#define SK_PLACE(cell) (cell) / 9 + 1, (cell) % 9 + 1

/* Puts what goes between two sentences, unless the text is empty. */
void sk_part_sentences(GString *text);

/* Appends a sentence, after a space unless it is the first. */
void sk_append_sentence(GString *text, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Makes a program speak the user's language. */
void sk_use_system_language(void);
