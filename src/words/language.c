#include "words/language.h"

#include <locale.h>

void sk_use_system_language(void)
{
    const char *uninstalled = g_getenv("SUDOKODE_LOCALE_DIR");

    setlocale(LC_ALL, "");
    bindtextdomain(GETTEXT_PACKAGE, uninstalled ? uninstalled : SK_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}

void sk_part_sentences(GString *text)
{
    /* Ideographic punctuation brings its own space. */
    if (text->len && !g_unichar_iswide(g_utf8_get_char(g_utf8_prev_char(text->str + text->len))))
        g_string_append_c(text, ' ');
}

void sk_append_sentence(GString *text, const char *format, ...)
{
    va_list arguments;

    g_return_if_fail(text && format);
    sk_part_sentences(text);
    va_start(arguments, format);
    g_string_append_vprintf(text, format, arguments);
    va_end(arguments);
}
