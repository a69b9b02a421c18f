#include "model/files/loading.h"

#include "model/files/folders.h"
#include "model/files/storage.h"
#include "words/language.h"

/* One of the files, the bytes, or the collection with the corners, becomes the collection. */
typedef struct {
    GPtrArray *files; /* afterwards those still to be read */
    GBytes *bytes;
    SkCollection *collection; /* stays NULL if there was no file at all */
    SkPoint corners[SK_CORNERS];
} Loading;

void sk_loading_report_damage(SkState *state)
{
    const char *name = state->request.collection->name;
    SkEntry entry = sk_collection_get_entry(state->request.collection, 0);

    if (!entry.error)
        return;
    if (!name && entry.line)
        sk_state_notice(state, _("Nothing was pasted. Line %lld of the text: %s."),
                        (long long)entry.line, entry.error);
    else if (!name)
        sk_state_notice(state, _("Nothing was pasted: %s."), entry.error);
    else if (entry.line)
        sk_state_notice(state, _("Could not read “%s”, line %lld: %s."), name,
                        (long long)entry.line, entry.error);
    else
        sk_state_notice(state, _("Could not open “%s”: %s."), name, entry.error);
}

static void load(void *job, const SkStop *stop)
{
    Loading *loading = job;
    g_autoptr(GPtrArray) given = loading->files;
    g_autoptr(SkCollection) old = loading->collection;

    loading->files = given ? sk_expand_folders(given, stop->cancellable) : g_ptr_array_new();
    if (old) {
        g_autoptr(SkPhoto) photo = sk_photo_new_between(old->photo, loading->corners);
        loading->collection = sk_collection_new_for_photo(old->file, photo);
    } else if (loading->bytes) {
        loading->collection = sk_collection_new_for_bytes(loading->bytes, stop);
    } else if (loading->files->len > 0) {
        loading->collection = sk_collection_new_for_file(loading->files->pdata[0], true, stop);
        g_ptr_array_remove_index(loading->files, 0);
    }
}

static void clear_loading(void *job)
{
    Loading *loading = job;

    g_ptr_array_unref(loading->files);
    g_clear_pointer(&loading->bytes, g_bytes_unref);
    g_clear_object(&loading->collection);
}

static void on_loaded(SkState *state)
{
    SkRequest *request = &state->request;
    const Loading *loading = request->job;

    if (!loading->collection) {
        g_autofree char *name = sk_storage_name(request->command.files->pdata[0]);
        sk_state_notice(state, _("There are no files in “%s”."), name);
        return;
    }

    g_set_object(&request->collection, loading->collection);
    g_clear_pointer(&request->command.files, g_ptr_array_unref);
    request->command.files = g_ptr_array_ref(loading->files);
    if (loading->files->len > 0 || loading->collection->has_a_grid)
        request->when_read(state);
    else if (loading->collection->photo)
        sk_loading_find_corners(state, request->when_read);
    else
        sk_loading_report_damage(state);
}

static void start(SkState *state, const Loading *loading)
{
    static const SkWork work = {sizeof(Loading), load, sk_request_worked, .clear = clear_loading};

    state->request.interruptible = true;
    sk_request_work(state, &work, loading, on_loaded);
}

static void on_corners_placed(SkState *state)
{
    Loading loading = {.collection = g_object_ref(state->request.collection)};

    memcpy(loading.corners, state->request.reply->corners, sizeof loading.corners);
    start(state, &loading);
}

static void on_corners_cancelled(SkState *state)
{
    sk_loading_report_damage(state);
    sk_request_decline(state);
}

void sk_loading_find_corners(SkState *state, SkRequestStep then)
{
    state->request.when_read = then;
    sk_request_await(state, "find-corners", state->request.collection->photo, on_corners_placed,
                     on_corners_cancelled);
}

void sk_loading_read(SkState *state, SkRequestStep then)
{
    GPtrArray *files = state->request.command.files;
    GBytes *bytes = state->request.command.bytes;

    state->request.when_read = then;
    if (files)
        start(state, &(Loading){.files = g_ptr_array_ref(files)});
    else if (g_bytes_get_size(bytes) <= SK_STORAGE_MAX_BYTES ||
             sk_picture_sniff(g_bytes_get_data(bytes, NULL), SK_PICTURE_SNIFF_BYTES))
        start(state, &(Loading){.bytes = g_bytes_ref(bytes)});
    else
        sk_state_notice(state, _("Nothing was pasted: the text is larger than 32 MiB."));
}

void sk_loading_read_reply(SkState *state, SkRequestStep then)
{
    const SkReply *reply = state->request.reply;

    if (reply->files)
        state->request.command.files = g_ptr_array_ref(reply->files);
    else
        state->request.command.bytes = g_bytes_ref(reply->bytes);
    sk_loading_read(state, then);
}
