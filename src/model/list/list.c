#include "model/list/list.h"

#include "model/files/reading.h"
#include "model/signals.h"

enum {
    BATCH = 512,
    BATCH_TIME = 100 * G_TIME_SPAN_MILLISECOND, /* so that hard grids still show progress */
    NEWS_MS = 150,
};

typedef struct {
    guint number;
    GFile *file;
    SkCollection *collection;
} Reading;

typedef struct {
    guint first_row;
    SkRules rules;
    SkCollection *old, *fresh;
} Rereading;

typedef struct {
    guint count;
    guint done;
    guint32 rows[BATCH];
    SkBoard boards[BATCH];
    SkListItem items[BATCH];
    bool ends_in_picture; /* and then this is its reading */
    SkPictureReading reading;
} Batch;

typedef struct {
    SkRows *rows;
    SkArrangement arrangement;
    GArray *order;
} Sorting;

G_DEFINE_FINAL_TYPE(SkResult, sk_result, G_TYPE_OBJECT)

static void sk_result_class_init(SkResultClass *class)
{
}

static void sk_result_init(SkResult *self)
{
}

static GType get_item_type(GListModel *list)
{
    return sk_result_get_type();
}

static guint get_n_items(GListModel *list)
{
    return SK_LIST(list)->order->len;
}

/* Made on request, since a list shows only a few of what may be millions. */
static void *get_item(GListModel *list, guint position)
{
    const GArray *order = SK_LIST(list)->order;

    if (position >= order->len)
        return NULL;

    SkResult *result = g_object_new(sk_result_get_type(), NULL);
    result->row = g_array_index(order, guint32, position);
    return result;
}

static void list_model_init(GListModelInterface *interface)
{
    interface->get_item_type = get_item_type;
    interface->get_n_items = get_n_items;
    interface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE(SkList, sk_list, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, list_model_init))

static void halt(SkList *self)
{
    sk_cancel(&self->reading);
    sk_cancel(&self->judging);
    g_hash_table_remove_all(self->early);
    self->next_to_read = self->next_to_add;
    self->readers = self->judges = self->next_to_reread = 0;
}

static void finalize(GObject *object)
{
    SkList *self = SK_LIST(object);

    halt(self);
    sk_cancel(&self->arranging);
    g_clear_handle_id(&self->timer, g_source_remove);
    g_hash_table_unref(self->early);
    g_hash_table_unref(self->awaited);
    g_ptr_array_unref(self->files);
    sk_rows_free(self->rows);
    g_array_unref(self->order);
    G_OBJECT_CLASS(sk_list_parent_class)->finalize(object);
}

static void sk_list_class_init(SkListClass *class)
{
    G_OBJECT_CLASS(class)->finalize = finalize;
    sk_add_signal(class, "changed");
}

static void sk_list_init(SkList *self)
{
    self->order = g_array_new(FALSE, FALSE, sizeof(guint32));
    self->awaited = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_object_unref);
    self->early = g_hash_table_new_full(NULL, NULL, NULL, g_object_unref);
}

/* Removing and adding are told apart, or a list view would ask for every new item to find out
 * whether it is one of those that it shows. */
static void take_order(SkList *self, const GArray *order)
{
    guint old = self->order->len;
    guint same = 0;

    while (same < MIN(old, order->len) &&
           g_array_index(order, guint32, same) == g_array_index(self->order, guint32, same))
        same++;
    g_array_set_size(self->order, same);
    if (old > same)
        g_list_model_items_changed(G_LIST_MODEL(self), same, old - same, 0);
    if (order->len > same) {
        g_array_append_vals(self->order, &g_array_index(order, guint32, same), order->len - same);
        g_list_model_items_changed(G_LIST_MODEL(self), same, 0, order->len - same);
    }
}

static void rearrange(SkList *self);

static void sort(void *job, const SkStop *stop)
{
    Sorting *sorting = job;

    sorting->order = sk_arrange(sorting->rows, &sorting->arrangement, stop->cancellable);
}

static void on_sorted(void *owner, void *sorting)
{
    SkList *self = owner;

    g_clear_object(&self->arranging);
    take_order(self, ((Sorting *)sorting)->order);
    if (self->order_outdated)
        rearrange(self);
    sk_emit_changed(self);
}

static void clear_sorting(void *sorting)
{
    sk_rows_free(((Sorting *)sorting)->rows);
    g_array_unref(((Sorting *)sorting)->order);
}

static void rearrange(SkList *self)
{
    static const SkWork work = {sizeof(Sorting), sort, on_sorted, .clear = clear_sorting};
    guint count = self->rows->items->len;

    sk_cancel(&self->arranging);
    self->order_outdated = false;
    if (!sk_arrangement_is_plain(&self->arrangement)) {
        sk_work_start(&work, &(Sorting){sk_rows_copy(self->rows), self->arrangement, NULL}, self,
                      sk_restart(&self->arranging));
        return;
    }

    g_autoptr(GArray) order = g_array_set_size(g_array_new(FALSE, FALSE, sizeof(guint32)), count);
    for (guint32 row = 0; row < count; row++)
        g_array_index(order, guint32, row) = row;
    take_order(self, order);
}

static void take_stock(SkList *self)
{
    SkProgress *progress = &self->progress;
    guint count = self->rows->items->len;
    guint read = self->rows->sources->len;

    *progress = (SkProgress){.unread = self->files->len - self->next_to_add,
                             .running = self->readers + self->judges > 0};
    for (guint row = 0; row < count; row++)
        progress->grades[sk_item_get_grade(sk_rows_get(self->rows, row))]++;
    progress->done = (double)(count - progress->grades[SK_GRADE_UNKNOWN]) / count * read /
                     (read + progress->unread);
    if (self->arranging)
        self->order_outdated = true;
    else
        rearrange(self);
}

static gboolean tell_news(void *list)
{
    g_autoptr(SkList) self = g_object_ref(list);

    self->timer = 0;
    take_stock(self);
    sk_emit_changed(self);
    return G_SOURCE_REMOVE;
}

static void tell_news_in(SkList *self, guint milliseconds)
{
    g_clear_handle_id(&self->timer, g_source_remove);
    self->timer = g_timeout_add(milliseconds, tell_news, self);
}

static void carry_on(SkList *self);

static void read_file(void *job, const SkStop *stop)
{
    Reading *reading = job;

    reading->collection = sk_read_collection(&(SkToRead){.file = reading->file}, stop);
}

static void on_read(void *owner, void *job)
{
    SkList *self = owner;
    const Reading *reading = job;
    SkCollection *next = NULL;

    self->readers--;
    g_hash_table_insert(self->early, GUINT_TO_POINTER(reading->number),
                        g_object_ref(reading->collection));
    while ((next = g_hash_table_lookup(self->early, GUINT_TO_POINTER(self->next_to_add)))) {
        sk_rows_append(self->rows, next);
        g_hash_table_remove(self->early, GUINT_TO_POINTER(self->next_to_add++));
    }
    carry_on(self);
}

static void clear_reading(void *reading)
{
    g_object_unref(((Reading *)reading)->file);
    g_object_unref(((Reading *)reading)->collection);
}

/* Here and in judging, keys and frames come first. */
static void start_reader(SkList *self)
{
    static const SkWork work = {sizeof(Reading), read_file, on_read, clear_reading,
                                G_PRIORITY_DEFAULT_IDLE};
    guint number = self->next_to_read++;

    self->readers++;
    sk_work_start(&work, &(Reading){number, g_object_ref(self->files->pdata[number]), NULL}, self,
                  self->reading);
}

static void reread_file(void *job, const SkStop *stop)
{
    Rereading *rereading = job;
    char *const *fields = rereading->old->chosen_fields;

    rereading->fresh = sk_read_collection(
        &(SkToRead){rereading->old->file, .fields = {.answer = fields[0], .puzzle = fields[1]},
                    .rules = &rereading->rules},
        stop);
}

static void on_reread(void *owner, void *job)
{
    SkList *self = owner;
    const Rereading *rereading = job;
    guint count = MIN(rereading->old->items->len, rereading->fresh->items->len);

    self->readers--;
    for (guint index = 0; index < count; index++) {
        SkEntry old = sk_rows_get_own_entry(self->rows, rereading->first_row + index);
        SkEntry fresh = sk_collection_get_entry(rereading->fresh, index);

        if (old.error && !fresh.error &&
            rereading->old->items->len == rereading->fresh->items->len &&
            (count == 1 || fresh.line == old.line))
            sk_rows_rewrite(self->rows, rereading->first_row + index, &fresh.board);
    }
    sk_list_rejudge(self);
}

static void clear_rereading(void *rereading)
{
    g_object_unref(((Rereading *)rereading)->old);
    g_object_unref(((Rereading *)rereading)->fresh);
}

/* Some text is a grid only to a reader that knows the puzzle, such as a bare 5×5. */
static void reread_next_row(SkList *self)
{
    static const SkWork work = {sizeof(Rereading), reread_file, on_reread, clear_rereading,
                                G_PRIORITY_DEFAULT_IDLE};
    guint row = self->next_to_reread++;
    const SkListItem *item = sk_rows_get(self->rows, row);
    SkCollection *source = sk_rows_get_source(self->rows, row);

    if (!item->damaged || source->is_part || source->readings)
        return;
    self->readers++;
    self->next_to_reread = row - item->entry + source->items->len;
    sk_work_start(
        &work,
        &(Rereading){row - item->entry, self->reread_with.rules, .old = g_object_ref(source)}, self,
        self->reading);
}

static void judge(void *job, const SkStop *stop)
{
    gint64 deadline = g_get_monotonic_time() + BATCH_TIME;
    Batch *batch = job;

    do {
        bool is_picture = batch->ends_in_picture && batch->done + 1 == batch->count;
        sk_item_judge(&batch->items[batch->done], &batch->boards[batch->done],
                      is_picture ? &batch->reading : NULL, stop);
    } while (++batch->done < batch->count && g_get_monotonic_time() < deadline);
}

static void start_judge(SkList *self, const Batch *batch);

static void on_judged(void *owner, void *job)
{
    SkList *self = owner;
    const Batch *batch = job;

    self->judges--;
    for (guint i = 0; i < batch->done; i++)
        *sk_rows_get(self->rows, batch->rows[i]) = batch->items[i];
    start_judge(self, batch);
    carry_on(self);
}

static void start_judge(SkList *self, const Batch *batch)
{
    static const SkWork work = {sizeof(Batch), judge, on_judged, NULL, G_PRIORITY_DEFAULT_IDLE};

    if (batch->done == batch->count)
        return;
    self->judges++;
    sk_work_start(&work, batch, self, self->judging);
}

static void start_batch(SkList *self)
{
    Batch *batch = g_new(Batch, 1); /* too large to clear each time */

    batch->count = batch->done = batch->ends_in_picture = 0;
    while (self->next_to_judge < self->rows->items->len && batch->count < BATCH &&
           !batch->ends_in_picture) {
        guint row = self->next_to_judge++;

        if (sk_rows_get(self->rows, row)->judged)
            continue;
        batch->rows[batch->count] = row;
        batch->items[batch->count] = *sk_rows_get(self->rows, row);
        batch->boards[batch->count++] = sk_rows_get_entry(self->rows, row).board;
        batch->ends_in_picture = sk_rows_get_doubts(self->rows, row, &batch->reading) != NULL;
    }
    start_judge(self, batch);
    g_free(batch);
}

static void carry_on(SkList *self)
{
    guint cores = g_get_num_processors();

    while (self->reading && self->readers < cores && self->next_to_read < self->files->len)
        start_reader(self);
    if (!sk_board_equal(&self->reread_with, &self->rows->puzzle))
        self->next_to_reread = 0;
    self->reread_with = self->rows->puzzle;
    if (self->reading && self->rows->has_puzzle && !g_hash_table_size(self->awaited)) {
        while (self->readers < cores && self->next_to_reread < self->rows->items->len)
            reread_next_row(self);
    }
    while (self->judges < cores && self->next_to_judge < self->rows->items->len)
        start_batch(self);

    if (self->readers + self->judges == 0)
        tell_news_in(self, 0);
    else if (!self->timer)
        tell_news_in(self, NEWS_MS);
}

SkList *sk_list_new(GPtrArray *opened, SkCollection *first, GPtrArray *more)
{
    SkList *self = g_object_new(sk_list_get_type(), NULL);

    self->files = g_ptr_array_ref(more);
    self->rows = sk_rows_new(opened, first);
    sk_list_resume(self);
    return self;
}

guint sk_list_find(const SkList *self, guint row)
{
    if (row < self->order->len && g_array_index(self->order, guint32, row) == row)
        return row;
    for (guint position = 0; position < self->order->len; position++) {
        if (g_array_index(self->order, guint32, position) == row)
            return position;
    }
    return SK_NO_POSITION;
}

void sk_list_arrange(SkList *self, const SkArrangement *arrangement)
{
    g_return_if_fail(g_utf8_validate(arrangement->search, -1, NULL));

    self->arrangement = *arrangement;
    rearrange(self);
    sk_emit_changed(self);
}

void sk_list_stop(SkList *self)
{
    halt(self);
    self->progress.running = false;
    tell_news_in(self, 0);
}

void sk_list_resume(SkList *self)
{
    if (!self->reading) {
        sk_restart(&self->reading);
        sk_list_rejudge(self);
    }
}

void sk_list_rejudge(SkList *self)
{
    /* Batches under way hold the boards as they were. */
    sk_restart(&self->judging);
    self->judges = self->next_to_judge = 0;
    carry_on(self);
    take_stock(self);
}

bool sk_list_is_settled(const SkList *self)
{
    return !self->progress.running && !self->arranging;
}
