#include "words/printable.h"

#include <string.h>

static gboolean steers_the_display(gunichar character)
{
    return g_unichar_iscntrl(character) || (character >= 0x2028 && character <= 0x202e) ||
           (character >= 0x2066 && character <= 0x2069);
}

char *sk_printable(const char *text, gssize length)
{
    const char *end = text + (length < 0 ? strlen(text) : (size_t)length);
    GString *result = g_string_new(NULL);

    while (text < end) {
        gunichar character = g_utf8_get_char_validated(text, end - text);

        if (!g_unichar_validate(character) || g_ascii_iscntrl(*text)) {
            g_string_append_printf(result, "\\x%02x", (guchar)*text++);
            continue;
        }
        if (steers_the_display(character))
            g_string_append_printf(result, "\\u%04x", character);
        else
            g_string_append_unichar(result, character);
        text = g_utf8_next_char(text);
    }
    return g_string_free(result, FALSE);
}
