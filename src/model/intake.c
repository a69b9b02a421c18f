#include "model/intake.h"

#include "model/folders.h"
#include "model/storage.h"
#include "words/language.h"

typedef struct {
    SkCollection *first; /* NULL if there was no file at all */
    GPtrArray *more;
} Intake;

typedef struct {
    SkCollection *picture;
    SkPoint corners[SK_CORNERS];
} Outline;

bool sk_intake_take(SkRequest *request, const SkReply *reply)
{
    g_return_val_if_fail(!request->files && !request->bytes, false);

    if (reply->files)
        request->files = g_ptr_array_ref(reply->files);
    else if (reply->bytes)
        request->bytes = g_bytes_ref(reply->bytes);
    return reply->files || reply->bytes;
}

void sk_intake_report_damage(SkRequest *request)
{
    SkDialogue *dialogue = request->desk->dialogue;
    const char *name = sk_collection_get_name(request->collection);
    SkEntry entry = sk_collection_get_entry(request->collection, 0);

    g_return_if_fail(entry.error);
    if (!name && entry.line)
        sk_dialogue_notice(dialogue, _("Nothing was pasted. Line %lld of the text: %s."),
                           (long long)entry.line, entry.error);
    else if (!name)
        sk_dialogue_notice(dialogue, _("Nothing was pasted: %s."), entry.error);
    else if (entry.line)
        sk_dialogue_notice(dialogue, _("Could not read “%s”, line %lld: %s."), name,
                           (long long)entry.line, entry.error);
    else
        sk_dialogue_notice(dialogue, _("Could not open “%s”: %s."), name, entry.error);
}

static void free_outline(void *outline)
{
    g_object_unref(((Outline *)outline)->picture);
    g_free(outline);
}

static void reread_in_thread(GTask *task, void *source, void *data, GCancellable *cancellable)
{
    const Outline *outline = data;
    g_autoptr(SkPhoto) photo = sk_photo_new_between(sk_collection_get_photo(outline->picture),
                                                    outline->corners, cancellable);

    sk_work_return(task,
                   sk_collection_new_for_photo(sk_collection_get_file(outline->picture), photo),
                   g_object_unref);
}

static void on_reread(SkRequest *request, void *collection)
{
    g_set_object(&request->collection, collection);
    if (sk_collection_has_a_grid(collection)) {
        request->when_read(request);
        return;
    }
    sk_intake_report_damage(request);
    sk_request_end(request);
}

static void on_corners_placed(void *data, const SkReply *reply)
{
    SkRequest *request = data;

    if (!reply->corners) {
        if (!sk_collection_has_a_grid(request->collection))
            sk_intake_report_damage(request);
        sk_request_decline(request);
        return;
    }

    Outline *outline = g_new(Outline, 1);
    outline->picture = g_object_ref(request->collection);
    memcpy(outline->corners, reply->corners, sizeof outline->corners);
    request->interruptible = true;
    sk_request_work(request, reread_in_thread, outline, free_outline, on_reread);
}

void sk_intake_find_corners(SkRequest *request, SkRequestStep then)
{
    request->when_read = then;
    sk_request_await(request, "find-corners", sk_collection_get_photo(request->collection),
                     on_corners_placed);
}

static void free_intake(void *data)
{
    Intake *intake = data;

    g_clear_object(&intake->first);
    g_ptr_array_unref(intake->more);
    g_free(intake);
}

static void read_files_in_thread(GTask *task, void *source, void *files, GCancellable *cancellable)
{
    Intake intake = {.more = sk_expand_folders(files, cancellable)};

    if (intake.more->len > 0) {
        intake.first = sk_collection_new_for_file(intake.more->pdata[0], true, cancellable);
        g_ptr_array_remove_index(intake.more, 0);
    }
    sk_work_return(task, g_memdup2(&intake, sizeof intake), free_intake);
}

static void read_bytes_in_thread(GTask *task, void *source, void *bytes, GCancellable *cancellable)
{
    Intake intake = {sk_collection_new_for_bytes(bytes, cancellable), g_ptr_array_new()};

    sk_work_return(task, g_memdup2(&intake, sizeof intake), free_intake);
}

static void on_read(SkRequest *request, void *result)
{
    const Intake *intake = result;

    if (!intake->first) {
        g_autofree char *name = sk_storage_name(request->files->pdata[0]);
        sk_dialogue_notice(request->desk->dialogue, _("There are no files in “%s”."), name);
        sk_request_end(request);
        return;
    }

    g_set_object(&request->collection, intake->first);
    g_clear_pointer(&request->files, g_ptr_array_unref);
    request->files = g_ptr_array_ref(intake->more);
    if (intake->more->len > 0 || sk_collection_has_a_grid(intake->first)) {
        request->when_read(request);
    } else if (sk_collection_get_photo(intake->first)) {
        sk_intake_find_corners(request, request->when_read);
    } else {
        sk_intake_report_damage(request);
        sk_request_end(request);
    }
}

static bool is_too_much_text(GBytes *bytes)
{
    return g_bytes_get_size(bytes) > SK_STORAGE_MAX_BYTES &&
           !sk_picture_sniff(g_bytes_get_data(bytes, NULL), SK_PICTURE_SNIFF_BYTES);
}

void sk_intake_read(SkRequest *request, SkRequestStep then)
{
    g_return_if_fail(request->files || request->bytes);

    request->when_read = then;
    request->interruptible = true;
    if (request->files) {
        sk_request_work(request, read_files_in_thread, g_ptr_array_ref(request->files),
                        (GDestroyNotify)g_ptr_array_unref, on_read);
    } else if (!is_too_much_text(request->bytes)) {
        sk_request_work(request, read_bytes_in_thread, g_bytes_ref(request->bytes),
                        (GDestroyNotify)g_bytes_unref, on_read);
    } else {
        sk_dialogue_notice(request->desk->dialogue,
                           _("Nothing was pasted: the text is larger than 32 MiB."));
        sk_request_end(request);
    }
}
