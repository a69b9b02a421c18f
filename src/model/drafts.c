/* A window owns ID.sdk while it holds a lock on ID.lock. The system drops the lock when the
 * program dies, however it dies. */
#include "model/drafts.h"

#include "model/replace.h"
#include "model/storage.h"
#include "words/writer.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define FILE_NOTE "# file: "
#define SAVED_NOTE "# saved: "

enum {
    DELAY_MS = 300,
    RETRY_MS = 2000,
};

/* One at a time, and in a thread if one can start, so that a slow disk holds up no key.
 * While it runs, it alone touches these fields, the stem and the lock. */
typedef struct {
    GThread *thread;
    char *text; /* NULL removes the draft */
    GError *error;
    int running; /* atomic */
} Write;

struct _SkDrafts {
    GObject parent;
    SkDocument *document;
    char *stem; /* the draft's path without its ending; NULL until one is claimed */
    int lock;
    guint timer;
    bool outdated;
    Write write;
    char *failure;
    bool complained;
};

G_DEFINE_FINAL_TYPE(SkDrafts, sk_drafts, G_TYPE_OBJECT)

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

static char *describe_work(SkDocument *document)
{
    GFile *file = sk_document_get_file(document);
    g_autofree char *board = sk_write_board(sk_document_get_board(document), SK_LAYOUT_ROWS);

    if (!file)
        return g_steal_pointer(&board);

    g_autofree char *uri = g_file_get_uri(file);
    g_autofree char *saved = sk_write_board(sk_document_get_saved_board(document), SK_LAYOUT_LINE);
    return g_strconcat(FILE_NOTE, uri, "\n" SAVED_NOTE, saved, board, NULL);
}

static bool claim_new(SkDrafts *self, GError **error)
{
    g_autofree char *folder = sk_state_path("drafts");
    g_autofree char *id = g_uuid_string_random();

    return (g_mkdir_with_parents(folder, 0700) == 0 && claim(self, folder, id)) ||
           sk_replace_fail(errno, error);
}

static void *write_pending(void *data)
{
    SkDrafts *self = data;
    Write *write = &self->write;

    if (write->text && !self->stem)
        claim_new(self, &write->error);
    if (self->stem) {
        g_autofree char *path = path_of(self, ".sdk");

        if (write->text)
            sk_replace_file(path, write->text, strlen(write->text), 0600, &write->error);
        else
            g_unlink(path);
    }
    g_atomic_int_set(&write->running, false);
    return NULL;
}

static void start_writing(SkDrafts *self)
{
    bool modified = sk_document_is_modified(self->document);

    self->outdated = false;
    self->write = (Write){.text = modified ? describe_work(self->document) : NULL, .running = true};
    self->write.thread = g_thread_try_new("drafts", write_pending, self, NULL);
    if (!self->write.thread)
        write_pending(self);
}

/* Waits for the last write. The caller frees its error, if it had one. */
static GError *finish_writing(SkDrafts *self)
{
    g_clear_pointer(&self->write.thread, g_thread_join);
    g_clear_pointer(&self->write.text, g_free);
    return g_steal_pointer(&self->write.error);
}

static void set_failure(SkDrafts *self, const char *cause)
{
    if (g_strcmp0(self->failure, cause) == 0)
        return;
    g_free(self->failure);
    self->failure = g_strdup(cause);
    g_signal_emit_by_name(self, "failure-changed");
    if (cause && !self->complained) {
        self->complained = true;
        g_signal_emit_by_name(self, "failed");
    }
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
    if (g_atomic_int_get(&SK_DRAFTS(data)->write.running))
        return G_SOURCE_CONTINUE;

    g_autoptr(SkDrafts) self = g_object_ref(data);
    bool wrote = self->write.text != NULL;
    g_autoptr(GError) error = finish_writing(self);
    bool failed = error && sk_document_is_modified(self->document);

    self->timer = 0;
    if (self->outdated) {
        start_writing(self);
        wake_in(self, DELAY_MS);
    } else if (failed) {
        self->outdated = true;
        wake_in(self, RETRY_MS);
    }
    if (wrote)
        set_failure(self, failed ? error->message : NULL);
    return G_SOURCE_REMOVE;
}

static void on_document_changed(SkDrafts *self)
{
    self->outdated = true;
    if (!self->timer)
        wake_in(self, DELAY_MS);
    if (sk_document_is_modified(self->document))
        return;

    /* A draft of saved work goes at once, or a crash would bring it back. */
    if (!g_atomic_int_get(&self->write.running)) {
        GError *error = finish_writing(self);

        g_clear_error(&error);
        self->outdated = false;
        if (self->stem)
            start_writing(self);
    }
    set_failure(self, NULL);
}

static void finalize(GObject *object)
{
    SkDrafts *self = SK_DRAFTS(object);
    g_autoptr(GError) error = finish_writing(self);

    g_clear_handle_id(&self->timer, g_source_remove);
    if (self->outdated || error) {
        g_clear_error(&error);
        start_writing(self);
        error = finish_writing(self);
    }
    if (self->stem)
        release(self);
    g_free(self->failure);
    g_object_unref(self->document);
    G_OBJECT_CLASS(sk_drafts_parent_class)->finalize(object);
}

static void sk_drafts_class_init(SkDraftsClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    g_signal_new("failed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("failure-changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                 NULL, G_TYPE_NONE, 0);
}

static void sk_drafts_init(SkDrafts *self)
{
}

SkDrafts *sk_drafts_new(SkDocument *document)
{
    g_return_val_if_fail(SK_IS_DOCUMENT(document), NULL);

    SkDrafts *self = g_object_new(sk_drafts_get_type(), NULL);

    self->document = g_object_ref(document);
    g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                            G_CONNECT_SWAPPED);
    return self;
}

const char *sk_drafts_get_failure(SkDrafts *self)
{
    g_return_val_if_fail(SK_IS_DRAFTS(self), NULL);
    return self->failure;
}

typedef struct {
    SkBoard board;
    int entries;
    bool damaged;
} Reading;

static void take_entry(const SkEntry *entry, void *data)
{
    Reading *reading = data;

    reading->board = entry->board;
    reading->entries++;
    reading->damaged |= entry->error != NULL;
}

static bool read_board(const char *text, SkBoard *board)
{
    Reading reading = {0};

    sk_read_all(text, strlen(text), take_entry, &reading);
    *board = reading.board;
    return reading.entries == 1 && !reading.damaged;
}

static bool restore(SkDocument *document, const char *text)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", 3);
    SkBoard board;
    SkBoard saved;

    if (!read_board(text, &board))
        return false;
    if (g_str_has_prefix(lines[0], FILE_NOTE) && lines[1] &&
        g_str_has_prefix(lines[1], SAVED_NOTE) &&
        read_board(lines[1] + strlen(SAVED_NOTE), &saved)) {
        g_autoptr(GFile) file = g_file_new_for_uri(lines[0] + strlen(FILE_NOTE));
        sk_document_restore(document, file, &saved, &board);
    } else {
        sk_document_restore(document, NULL, &(SkBoard){0}, &board);
    }
    return true;
}

static bool recover_claimed(SkDrafts *self)
{
    g_autofree char *path = path_of(self, ".sdk");
    g_autofree char *aside = path_of(self, ".damaged");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GBytes) bytes = sk_storage_load(file, NULL, NULL);
    g_autofree char *text =
        bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : NULL;

    if (text && restore(self->document, text))
        return true;
    /* Someone may still make sense of it by hand. */
    g_rename(path, aside);
    release(self);
    return false;
}

bool sk_drafts_recover(SkDrafts *self)
{
    g_autofree char *folder = sk_state_path("drafts");
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

    g_return_val_if_fail(SK_IS_DRAFTS(self) && !self->write.text && !self->stem, false);
    for (const char *name; listing && (name = g_dir_read_name(listing));) {
        /* A lock with no draft is claimed too, which clears it away. */
        if (!g_str_has_suffix(name, ".sdk") && !g_str_has_suffix(name, ".lock"))
            continue;

        g_autofree char *id = g_strndup(name, (size_t)(strrchr(name, '.') - name));
        if (claim(self, folder, id) && recover_claimed(self))
            return true;
    }
    return false;
}
