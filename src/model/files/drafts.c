/* A window owns ID.sdk while it holds a lock on ID.lock. The system drops the lock when the
 * program dies, however it dies. */
#include "model/files/drafts.h"

#include "load/load.h"
#include "model/files/replace.h"
#include "model/files/storage.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

enum {
    DELAY_MS = 300,
    RETRY_MS = 2000,
};

/* One at a time, and in a thread if one can start, so that a slow disk holds up no key.
 * While it runs, it alone touches these fields, the stem, the lock and `stored`. */
typedef struct {
    GThread *thread;
    char *text; /* NULL removes the draft */
    GBytes *picture;
    GError *error;
    int running; /* atomic */
} Write;

struct SkDrafts {
    SkDraftWritten written;
    void *data;
    char *stem; /* the draft's path without its ending; NULL until one is claimed */
    int lock;
    char *text; /* that is to be kept */
    GBytes *picture;
    GBytes *stored; /* the picture that is on disk */
    bool outdated;
    guint timer;
    Write write;
};

char *sk_state_path(const char *name)
{
    return g_build_filename(g_get_user_state_dir(), "sudokode", name, NULL);
}

static char *path_of(const SkDrafts *self, const char *ending)
{
    return g_strconcat(self->stem, ending, NULL);
}

static bool claim(SkDrafts *self, const char *folder, const char *id)
{
    g_autofree char *stem = g_build_filename(folder, id, NULL);
    g_autofree char *path = g_strconcat(stem, ".lock", NULL);
    g_autofree char *draft = g_strconcat(stem, ".sdk", NULL);
    int lock = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    int cause = errno;

    /* A read-only folder must not hide its draft. With no lock file, the draft stands in for one.
     */
    if (lock < 0)
        lock = open(g_file_test(path, G_FILE_TEST_EXISTS) ? path : draft,
                    O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (lock < 0) {
        errno = cause;
        return false;
    }
    if (flock(lock, LOCK_EX | LOCK_NB) != 0) {
        close(lock);
        return false;
    }
    self->stem = g_steal_pointer(&stem);
    self->lock = lock;
    return true;
}

static void release(SkDrafts *self)
{
    g_autofree char *draft = path_of(self, ".sdk");
    g_autofree char *lock = path_of(self, ".lock");

    /* While there is a draft, all who want it must meet at the same lock file. */
    if (!g_file_test(draft, G_FILE_TEST_EXISTS))
        g_unlink(lock);
    close(self->lock);
    g_clear_pointer(&self->stem, g_free);
}

static bool claim_new(SkDrafts *self, GError **error)
{
    g_autofree char *folder = sk_state_path("drafts");
    g_autofree char *id = g_uuid_string_random();

    return (g_mkdir_with_parents(folder, 0700) == 0 && claim(self, folder, id)) ||
           sk_replace_fail(errno, error);
}

static bool store_picture(SkDrafts *self, GBytes *picture, GError **error)
{
    g_autofree char *path = path_of(self, ".picture");

    if (picture && picture == self->stored)
        return true;
    g_clear_pointer(&self->stored, g_bytes_unref);
    g_unlink(path);
    if (picture && sk_replace_file(path, g_bytes_get_data(picture, NULL), g_bytes_get_size(picture),
                                   0600, error))
        self->stored = g_bytes_ref(picture);
    return self->stored == picture;
}

static void *write_pending(void *data)
{
    SkDrafts *self = data;
    Write *write = &self->write;

    if (write->text && !self->stem)
        claim_new(self, &write->error);
    if (self->stem) {
        g_autofree char *path = path_of(self, ".sdk");
        bool stored = store_picture(self, write->picture, &write->error);

        /* The digits are worth keeping even where the picture finds no room. */
        if (write->text)
            sk_replace_file(path, write->text, strlen(write->text), 0600,
                            stored ? &write->error : NULL);
        else
            g_unlink(path);
    }
    g_atomic_int_set(&write->running, false);
    return NULL;
}

static void start_writing(SkDrafts *self)
{
    self->outdated = false;
    self->write = (Write){.text = g_strdup(self->text),
                          .picture = self->picture ? g_bytes_ref(self->picture) : NULL,
                          .running = true};
    self->write.thread = g_thread_try_new("drafts", write_pending, self, NULL);
    if (!self->write.thread)
        write_pending(self);
}

/* Waits for the last write. The caller frees its error, if it had one. */
static GError *finish_writing(SkDrafts *self)
{
    g_clear_pointer(&self->write.thread, g_thread_join);
    g_clear_pointer(&self->write.text, g_free);
    g_clear_pointer(&self->write.picture, g_bytes_unref);
    return g_steal_pointer(&self->write.error);
}

static gboolean on_timer(void *data);

static void wake_in(SkDrafts *self, guint milliseconds)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(milliseconds, on_timer, self);
}

/* After a write it runs once more, to see how that went. */
static gboolean on_timer(void *data)
{
    SkDrafts *self = data;

    if (g_atomic_int_get(&self->write.running))
        return G_SOURCE_CONTINUE;

    bool wrote = self->write.text != NULL;
    g_autoptr(GError) error = finish_writing(self);
    bool failed = error && self->text;

    self->timer = 0;
    if (self->outdated) {
        start_writing(self);
        wake_in(self, DELAY_MS);
    } else if (failed) {
        self->outdated = true;
        wake_in(self, RETRY_MS);
    }
    if (wrote)
        self->written(self->data, failed ? error->message : NULL);
    return G_SOURCE_REMOVE;
}

void sk_drafts_keep(SkDrafts *self, const char *text, GBytes *picture)
{
    if (g_strcmp0(text, self->text) == 0 && picture == self->picture)
        return;
    g_free(self->text);
    self->text = g_strdup(text);
    g_clear_pointer(&self->picture, g_bytes_unref);
    self->picture = picture ? g_bytes_ref(picture) : NULL;
    self->outdated = true;
    if (!self->timer)
        wake_in(self, DELAY_MS);

    /* A draft of saved work goes at once, or a crash would bring it back. */
    if (!text && !g_atomic_int_get(&self->write.running)) {
        GError *error = finish_writing(self);

        g_clear_error(&error);
        start_writing(self);
    }
}

SkDrafts *sk_drafts_new(SkDraftWritten written, void *data)
{
    return g_memdup2(&(SkDrafts){.written = written, .data = data}, sizeof(SkDrafts));
}

void sk_drafts_free(SkDrafts *self)
{
    g_autoptr(GError) error = finish_writing(self);

    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->outdated || error) {
        g_clear_error(&error);
        start_writing(self);
        error = finish_writing(self);
    }
    if (self->stem)
        release(self);
    g_free(self->text);
    g_clear_pointer(&self->picture, g_bytes_unref);
    g_clear_pointer(&self->stored, g_bytes_unref);
    g_free(self);
}

static GBytes *load(const SkDrafts *self, const char *ending)
{
    g_autofree char *path = path_of(self, ending);
    g_autoptr(GFile) file = g_file_new_for_path(path);

    return sk_storage_load(file, SK_PICTURE_MAX_BYTES, NULL, NULL);
}

static bool recover_claimed(SkDrafts *self, SkDraftRestore restore)
{
    g_autofree char *path = path_of(self, ".sdk");
    g_autofree char *aside = path_of(self, ".damaged");
    g_autoptr(GBytes) bytes = load(self, ".sdk");
    g_autofree char *text =
        bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;

    self->stored = load(self, ".picture");
    if (text && restore(self->data, text, self->stored)) {
        self->text = g_strdup(""); /* unlike whatever is kept next, even if that is nothing */
        return true;
    }
    /* Someone may still make sense of it by hand. */
    g_rename(path, aside);
    store_picture(self, NULL, NULL);
    release(self);
    return false;
}

bool sk_drafts_recover(SkDrafts *self, SkDraftRestore restore)
{
    g_autofree char *folder = sk_state_path("drafts");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    g_return_val_if_fail(!self->text && !self->stem, false);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        /* A lock with no draft is claimed too, which clears it away. */
        if (!g_str_has_suffix(name, ".sdk") && !g_str_has_suffix(name, ".lock"))
            continue;

        g_autofree char *id = g_strndup(name, (size_t)(strrchr(name, '.') - name));
        if (claim(self, folder, id) && recover_claimed(self, restore))
            return true;
    }
    return false;
}
