/* Besides crashes, this finds readings that depend on how the input was cut up or on the short
 * cut, messages and names that are unsafe to print, and boards that do not survive being written.
 */
#include "support/transcript.h"
#include "words/writer.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_printable(const char *text)
{
    g_assert_true(g_utf8_validate(text, -1, NULL));
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        g_assert_false(g_unichar_iscntrl(g_utf8_get_char(at)));
}

static void check_entry(const SkEntry *entry, void *data)
{
    check_printable(entry->name ? entry->name : "");
    g_assert_true(entry->source ? g_str_has_suffix(entry->source, "\n") : entry->error != NULL);
    if (entry->error) {
        check_printable(entry->error);
        return;
    }

    g_autofree char *line = sk_write_board(&entry->board, SK_LAYOUT_LINE);
    g_autofree char *saved = sk_write_board(&entry->board, SK_LAYOUT_ROWS);
    g_autofree char *again = transcribe(saved, strlen(saved), SIZE_MAX, WAY_BOARDS);
    g_assert_cmpstr(again, ==, line);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    g_autofree char *whole = transcribe(bytes, size, SIZE_MAX, WAY_ORDINARY);
    g_autofree char *in_pieces = transcribe(bytes, size, 1 + size % 37, WAY_ORDINARY);
    g_autofree char *fast = transcribe(bytes, size, SIZE_MAX, size % 2 ? WAY_KERNEL : WAY_PORTABLE);

    g_assert_cmpstr(whole, !=, "");
    g_assert_cmpstr(whole, ==, in_pieces);
    g_assert_cmpstr(whole, ==, fast);

    g_autoptr(SkReader) reader =
        sk_reader_new(&(SkReaderOptions){.entry = check_entry, .keep_source = true});
    sk_reader_feed(reader, bytes, size);
    sk_reader_finish(reader);
    return 0;
}
