#include "model/list/draft.h"

#include "model/files/folders.h"
#include "model/files/parts.h"
#include "model/files/reading.h"
#include "model/list/showing.h"
#include "model/list/texts.h"
#include "words/language.h"

#define LIST_NOTE "# list: "
#define LIST_FIELDS "(asmsms)" /* the URIs, and the fields chosen as the answer and the puzzle */

/* Before the key of the row on show. */
#define SHOWN "shown:"
#define EDITED "edited:"

static void append_opened(GString *text, const SkRows *rows)
{
    char *const *fields = sk_rows_get_source(rows, 0)->chosen_fields;
    GVariantBuilder uris = G_VARIANT_BUILDER_INIT(G_VARIANT_TYPE_STRING_ARRAY);

    for (guint i = 0; i < rows->opened->len; i++)
        g_variant_builder_add_value(
            &uris, g_variant_new_take_string(g_file_get_uri(rows->opened->pdata[i])));

    g_autoptr(GVariant) note =
        g_variant_ref_sink(g_variant_new(LIST_FIELDS, &uris, fields[0], fields[1]));
    g_string_append_c(g_variant_print_string(note, g_string_append(text, LIST_NOTE), FALSE), '\n');
}

/* A correction whose row has not been read yet is written as a list of its own. */
static void append_awaited(void *key, void *part, void *text)
{
    g_autoptr(GPtrArray) opened = g_ptr_array_new();

    g_ptr_array_add(opened, ((SkCollection *)part)->file);

    SkRows *rows = sk_rows_new(opened, part);
    if (!g_str_has_prefix(key, SHOWN))
        sk_rows_append_csv(rows, 0, NULL, NULL, key, NULL, text);
    sk_rows_free(rows);
}

static char *describe_changes(const SkList *list)
{
    GString *text = g_string_new(NULL);
    GHashTableIter unsaved;
    void *row = NULL;
    void *key = NULL;

    append_opened(text, list->rows);
    sk_saved_list_append_header(text, true);
    g_hash_table_iter_init(&unsaved, list->rows->unsaved);
    while (g_hash_table_iter_next(&unsaved, &row, &key))
        sk_rows_append_csv(list->rows, GPOINTER_TO_UINT(row), NULL, NULL, key, NULL, text);
    g_hash_table_foreach(list->awaited, append_awaited, text);
    return g_string_free(text, FALSE);
}

char *sk_list_draft_make(SkState *state)
{
    SkRows *rows = state->list->rows;
    bool edited = sk_document_is_modified(&state->document);

    if (!rows->draft)
        rows->draft = describe_changes(state->list);

    GString *text = g_string_new(rows->draft);
    const char *before = g_hash_table_lookup(rows->unsaved, GUINT_TO_POINTER(state->row));
    g_autofree char *own = before ? g_strdup(before) : sk_rows_make_key(rows, state->row);
    g_autofree char *key = g_strconcat(edited ? EDITED : SHOWN, own, NULL);
    sk_rows_append_csv(rows, state->row, NULL, NULL, key, edited ? &state->document.board : NULL,
                       text);
    return g_string_free(text, FALSE);
}

static SkCollection *take_awaited(SkList *list, const char *prefix, const char *key)
{
    g_autofree char *whole = g_strconcat(prefix, key, NULL);
    void *part = NULL;

    g_hash_table_steal_extended(list->awaited, whole, NULL, &part);
    return part;
}

static void restore_row(SkRows *rows, guint row, const SkCollection *part)
{
    SkEntry entry = sk_collection_get_entry(part, 0);
    const SkPictureReading *reading = sk_collection_get_reading(part, 0);

    sk_rows_rename(rows, row, entry.name);
    if (reading)
        sk_rows_correct(rows, row, reading);
    else if (!entry.error)
        sk_rows_rewrite(rows, row, &entry.board);
}

/* Whoever has begun to type is not taken elsewhere. */
static void catch_up_row(SkState *state, guint row)
{
    SkList *list = state->list;
    bool is_free = !sk_document_is_modified(&state->document);
    g_autofree char *key = sk_rows_make_key(list->rows, row);
    g_autoptr(SkCollection) corrected = take_awaited(list, "", key);
    g_autoptr(SkCollection) shown = take_awaited(list, SHOWN, key);
    g_autoptr(SkCollection) edited = is_free ? take_awaited(list, EDITED, key) : NULL;

    if (corrected)
        restore_row(list->rows, row, corrected);
    if (is_free && (shown || edited || (corrected && row == state->row)))
        sk_showing_show_row(state, row);
    if (edited) {
        SkEntry entry = sk_collection_get_entry(edited, 0);
        SkBoard board = sk_board_bare(&entry.board);
        sk_state_edit(state, &board);
    }
}

static int by_name(const void *a, const void *b)
{
    return sk_compare_names(sk_collection_get_entry(a, 0).name, sk_collection_get_entry(b, 0).name);
}

/* Such a correction must be neither lost nor another pupil's, so it becomes a row of its own.
 * It keeps its key, since its file may be back at the next launch. */
static void add_orphans(SkList *list)
{
    g_autoptr(GList) parts = g_list_sort(g_hash_table_get_values(list->awaited), by_name);

    for (const GList *link = parts; link; link = link->next) {
        SkCollection *part = link->data;

        if (g_str_has_prefix(part->key, SHOWN))
            continue;
        sk_rows_append(list->rows, part);
        sk_rows_rename(list->rows, list->rows->items->len - 1, NULL); /* it counts as a change */
        g_hash_table_insert(list->rows->unsaved, GUINT_TO_POINTER(list->rows->items->len - 1),
                            g_strdup(part->key));
    }
    g_hash_table_remove_all(list->awaited);
}

void sk_list_draft_catch_up(SkState *state)
{
    SkList *list = state->list;
    guint count = list->rows->items->len;
    guint awaited = g_hash_table_size(list->awaited);

    if (awaited == 0)
        return;
    while (list->caught_up < count && g_hash_table_size(list->awaited) > 0)
        catch_up_row(state, list->caught_up++);
    if (list->next_to_add == list->files->len)
        add_orphans(list);

    guint orphans = list->rows->items->len - count;
    if (orphans)
        sk_state_notice(
            state,
            PLURAL("%u entry that you had changed is gone from its file, or is different "
                   "now. Your version was added at the end of the list.",
                   "%u entries that you had changed are gone from their files, or are "
                   "different now. Your versions were added at the end of the list.",
                   orphans),
            orphans);
    if (g_hash_table_size(list->awaited) < awaited) {
        g_clear_pointer(&list->rows->draft, g_free);
        sk_list_rejudge(list);
    }
}

static SkList *reopen(const char *const *uris, const SkFieldChoice *fields)
{
    g_autoptr(GPtrArray) opened = g_ptr_array_new_with_free_func(g_object_unref);

    for (; *uris; uris++)
        g_ptr_array_add(opened, g_file_new_for_uri(*uris));

    g_autoptr(GPtrArray) files = sk_expand_folders(opened);
    g_autoptr(GFile) file = g_ptr_array_steal_index(files, 0);
    g_autoptr(SkCollection) first =
        sk_read_collection(&(SkToRead){file, .fields = *fields}, &(SkStop){0});
    return sk_list_new(opened, first, files);
}

bool sk_list_draft_restore(SkState *state, const char *text)
{
    const char *end = strchr(text, '\n');
    g_autoptr(GVariant) note = end && g_str_has_prefix(text, LIST_NOTE)
                                   ? g_variant_parse(G_VARIANT_TYPE(LIST_FIELDS),
                                                     text + strlen(LIST_NOTE), end, NULL, NULL)
                                   : NULL;
    g_autofree const char **uris = NULL;
    SkFieldChoice fields = {0};

    if (!note)
        return false;
    g_variant_get(note, "(^a&sm&sm&s)", &uris, &fields.answer, &fields.puzzle);

    g_autoptr(GBytes) bytes = g_bytes_new_static(end + 1, strlen(end + 1));
    g_autoptr(GFile) file = uris[0] ? g_file_new_for_uri(uris[0]) : NULL;
    g_autoptr(SkCollection) draft =
        sk_read_collection(&(SkToRead){file, .bytes = bytes}, &(SkStop){0});
    if (!file || !draft->parts)
        return false;

    /* The row on show comes last, and has the puzzle. */
    const SkCollection *last = draft->parts->pdata[draft->parts->len - 1];
    sk_state_set_list(state, reopen(uris, &fields));
    sk_rows_set_puzzle(state->list->rows, last->puzzle ? last->puzzle : &(SkBoard){0});
    for (guint i = 0; i < draft->parts->len; i++) {
        SkCollection *part = draft->parts->pdata[i];

        g_clear_pointer(&part->puzzle, g_free);
        g_hash_table_replace(state->list->awaited, part->key, g_object_ref(part));
    }
    sk_list_rejudge(state->list);
    sk_showing_show_row(state, 0);
    sk_state_notice(state, _("This unsaved list was recovered from last time."));
    return true;
}
