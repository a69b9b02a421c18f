#include "cli/loader.h"

#include "cli/input.h"
#include "load/given.h"
#include "load/results.h"
#include "load/saved-list.h"
#include "words/language.h"
#include "words/rules.h"

#include <poll.h>

enum {
    GRACE_MILLISECONDS = 200,
    PIPE_BLOCK_BYTES = 4096,
};

typedef struct {
    const SkFile *file;
    const SkLoading *loading;
    SkInput *input;
    SkReader *reader; /* while it reads */
    bool expects_more;
} Loader;

static void give(const Loader *loader, SkItem *item)
{
    item->file = loader->file;
    loader->loading->item(item, loader->loading->data);
}

/* After a failure, whatever the reader says is about bytes that were never in the file. */
static void take_entry(const SkEntry *entry, void *data)
{
    const Loader *loader = data;

    if (!sk_input_failure(loader->input))
        give(loader, &(SkItem){.entry = *entry});
}

static void take_warning(gint64 line, const char *message, void *data)
{
    const Loader *loader = data;
    g_autofree char *warning = g_strdup_printf(_("warning: %s"), message);

    if (!sk_input_failure(loader->input))
        give(loader, &(SkItem){.entry = {.line = line, .error = warning}, .is_warning = true});
}

static void take_verdicts(const bool *solved, size_t count, void *data)
{
    const Loader *loader = data;

    loader->loading->verdicts(loader->file, solved, count, loader->loading->data);
}

/* Whoever feeds us may be waiting for the answers so far. But a program that only pours out a file
 * stalls now and then, and that must not part a grid from what belongs to it. */
static void wait_for_input(int descriptor, void *data)
{
    const Loader *loader = data;
    struct pollfd input = {.fd = descriptor, .events = POLLIN};

    if (loader->expects_more && poll(&input, 1, GRACE_MILLISECONDS) > 0)
        return;
    if (loader->reader)
        sk_reader_pause(loader->reader);
    loader->loading->wait(descriptor, loader->loading->data);
}

/* These take the first piece of the input, and return the cause of a failure or NULL. */
static const char *load_text(Loader *loader, const char *bytes, size_t length)
{
    g_autoptr(SkReader) reader = sk_reader_new(&(SkReaderOptions){
        .entry = take_entry,
        .warning = take_warning,
        .verdicts = loader->loading->verdicts ? take_verdicts : NULL,
        .kernel = sk_kernel_find(),
        .interactive = sk_input_is_terminal(loader->input),
        .keep_source = loader->loading->keep_source,
        .fields = loader->loading->fields,
        .rules = loader->loading->rules,
        .data = loader,
    });

    loader->reader = reader;
    for (bool is_first = true; length > 0 && sk_reader_feed(reader, bytes, length);
         is_first = false) {
        loader->expects_more =
            !sk_input_is_terminal(loader->input) &&
            (is_first || length >= PIPE_BLOCK_BYTES || bytes[length - 1] != '\n');
        length = sk_input_next(loader->input, 1, &bytes);
    }
    loader->reader = NULL;
    if (!sk_input_failure(loader->input))
        sk_reader_finish(reader);
    return sk_input_failure(loader->input);
}

/* NULL if it is larger than the limit, or cannot be read to its end. */
static GBytes *read_whole(const Loader *loader, const char *bytes, size_t length, size_t limit)
{
    g_autoptr(GByteArray) whole = g_byte_array_new();

    for (; length > 0; length = sk_input_next(loader->input, 1, &bytes)) {
        if (whole->len + length > limit)
            return NULL;
        g_byte_array_append(whole, (const guint8 *)bytes, (guint)length);
    }
    return sk_input_failure(loader->input) ? NULL
                                           : g_byte_array_free_to_bytes(g_steal_pointer(&whole));
}

static const char *load_picture(const Loader *loader, const char *bytes, size_t length)
{
    GBytes *picture = read_whole(loader, bytes, length, SK_PICTURE_MAX_BYTES);

    if (picture)
        give(loader, &(SkItem){.picture = picture});
    return picture || sk_input_failure(loader->input)
               ? sk_input_failure(loader->input)
               : _("this picture is larger than 256 MiB; save it as a JPEG, or at a smaller size");
}

/* As the window judges it, open questions and all. */
static void take_saved_row(const SkSavedRow *row, void *loader)
{
    SkItem item = {.entry = row->entry};
    SkBoard *board = &item.entry.board;
    bool has_puzzle = sk_board_has_puzzle(&row->puzzle) || !sk_rules_are_plain(&row->puzzle.rules);
    bool ask_rules = row->reading && row->reading->ask_rules;

    if (ask_rules && has_puzzle)
        sk_drop_doubtful_rules(board);

    g_autofree char *cause = has_puzzle ? sk_give_puzzle(board, &row->puzzle) : NULL;
    SkRulesFault fault = sk_rules_find_fault(&board->rules);
    if (!cause && !ask_rules && fault.kind != SK_RULES_SOUND)
        cause = sk_describe_rules_fault(&board->rules, fault);
    if (!item.entry.error)
        item.entry.error = cause;
    if (!item.entry.error && row->reading) {
        item.reading = g_memdup2(row->reading, sizeof *row->reading);
        item.reading->board = *board;
        item.reading->ask_rules = ask_rules && !has_puzzle;
        item.reading->questions = sk_find_questions(board, &row->reading->rivals);
    }
    give(loader, &item);
}

static const char *load_saved_list(Loader *loader, const char *bytes, size_t length)
{
    g_autoptr(GBytes) list = read_whole(loader, bytes, length, SK_SAVED_LIST_MAX_BYTES);

    if (list)
        sk_saved_list_read(list, take_saved_row, loader);
    return list || sk_input_failure(loader->input) ? sk_input_failure(loader->input)
                                                   : _("this saved list is larger than 256 MiB");
}

static const char *load(Loader *loader)
{
    const SkLoading *loading = loader->loading;
    g_autoptr(SkInput) input = sk_input_open(
        loader->file->path,
        (SkInputOptions){.may_map = loading->verdicts, .wait = wait_for_input, .data = loader});
    const char *bytes = "";
    size_t length =
        sk_input_next(input, sk_input_is_terminal(input) ? 1 : SK_PICTURE_SNIFF_BYTES, &bytes);

    loader->input = input;
    if (sk_is_saved_list(bytes, length))
        return load_saved_list(loader, bytes, length);
    return sk_picture_sniff(bytes, length) ? load_picture(loader, bytes, length)
                                           : load_text(loader, bytes, length);
}

void sk_load_file(const SkFile *file, const SkLoading *loading)
{
    g_return_if_fail(file && loading && loading->item && loading->wait);

    Loader loader = {.file = file, .loading = loading};
    const char *failure = file->error;

    /* It would grow as fast as it was read. */
    if (!failure && loading->keep_source && sk_file_is_the_output(file))
        failure = _("this file is also the output");
    if (!failure)
        failure = load(&loader);
    if (failure)
        give(&loader, &(SkItem){.entry.error = failure});
}
