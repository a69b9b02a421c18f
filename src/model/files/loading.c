#include "model/files/loading.h"

#include "model/files/folders.h"
#include "model/files/reading.h"
#include "model/files/storage.h"
#include "model/picture.h"
#include "model/request.h"
#include "words/language.h"

#define MOST_GROWTH 1.2 /* in area: less than a further row and column would add */

/* The first of the files, or else the bytes, becomes the collection. */
typedef struct {
    GPtrArray *files; /* afterwards those still to be read */
    GBytes *bytes;
    char *answer_field, *puzzle_field;
    SkCollection *collection;
    char *saved_list;
} Loading;

typedef struct {
    SkCollection *collection;
    SkPoint corners[SK_CORNERS];
    bool keeps_rules;
    SkRules rules;
    SkPictureReading reading;
} Placing;

const SkPictureReading *sk_loading_get_reading(const SkRequest *request)
{
    return request->is_placed ? &request->reading
                              : sk_collection_get_reading(request->collection, 0);
}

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
    SkToRead source = {NULL, loading->bytes, true,
                       .fields = {loading->answer_field, loading->puzzle_field, NULL}};

    loading->files = given ? sk_expand_folders(given) : g_ptr_array_new();
    g_autoptr(GFile) first =
        loading->files->len > 0 ? g_ptr_array_steal_index(loading->files, 0) : NULL;
    source.file = first;
    if (given && given->len == 1)
        loading->saved_list = sk_folder_name_saved_list(given->pdata[0]);
    loading->collection = sk_read_collection(&source, stop);
}

static void clear_loading(void *job)
{
    Loading *loading = job;

    g_ptr_array_unref(loading->files);
    g_clear_pointer(&loading->bytes, g_bytes_unref);
    g_free(loading->answer_field);
    g_free(loading->puzzle_field);
    g_free(loading->saved_list);
    g_clear_object(&loading->collection);
}

static void on_field_picked(SkState *state)
{
    SkRequest *request = &state->request;

    request->fields[request->collection->asks_puzzle] = g_strdup(request->reply->option);
    sk_loading_read(state, request->when_read);
}

static void ask_for_field(SkState *state, const SkCollection *collection)
{
    SkOptions options = {
        collection->asks_puzzle ? _("Which field is the puzzle?") : _("Which field is the answer?"),
        collection->asks_puzzle
            ? _("Its digits will be taken as the clues.")
            : _("The names do not make it clear which grids are to be checked."),
        (const char *const *)collection->fields,
    };

    sk_request_await(state, "pick", &options, on_field_picked, sk_request_decline);
}

static void on_loaded(SkState *state)
{
    SkRequest *request = &state->request;
    const Loading *loading = request->job;
    SkCollection *collection = loading->collection;
    bool is_alone = loading->files->len == 0;

    g_set_object(&request->collection, collection);
    if (is_alone && collection->fields && !request->fields[collection->asks_puzzle]) {
        ask_for_field(state, collection);
        return;
    }

    request->saved_list = g_strdup(loading->saved_list);
    request->opened = request->command.files;
    request->command.files = g_ptr_array_ref(loading->files);
    if (!is_alone || collection->has_a_grid)
        request->when_read(state);
    else if (collection->picture)
        sk_loading_find_corners(state, request->when_read);
    else
        sk_loading_report_damage(state);
}

static bool are_same(const SkPoint *corners, const SkPoint *others)
{
    for (int i = 0; i < SK_CORNERS; i++) {
        if (sk_distance(corners[i], others[i]) > 0)
            return false;
    }
    return true;
}

static void read_between(void *job, const SkStop *stop)
{
    Placing *placing = job;
    const SkPictureReading *found = NULL;

    for (guint i = 0; (found = sk_collection_get_reading(placing->collection, i)); i++) {
        if (are_same(found->corners, placing->corners))
            break;
    }
    placing->reading = found
                           ? *found
                           : sk_picture_read_between(placing->collection->picture, placing->corners,
                                                     placing->keeps_rules ? &placing->rules : NULL);
}

static void clear_placing(void *placing)
{
    g_object_unref(((Placing *)placing)->collection);
}

static void on_read_between(SkState *state)
{
    state->request.reading = ((Placing *)state->request.job)->reading;
    state->request.is_placed = true;
    state->request.when_read(state);
}

/* Whether the corners only adjust the grid on show, whose rules are not in doubt. */
static bool keeps_rules(const SkState *state, const SkPoint *corners)
{
    if (state->request.collection != state->picture.source || !state->picture.has_grid)
        return false;

    SkPictureReading shown = sk_picture_get_reading(state);
    SkQuad before = sk_quad_new(shown.corners);
    SkQuad after = sk_quad_new(corners);
    double growth = sk_quad_area(&after) / sk_quad_area(&before);
    return !shown.ask_rules && sk_rules_find_fault(&shown.board.rules).kind == SK_RULES_SOUND &&
           sk_quad_holds(&after, sk_quad_middle(&before)) && growth < MOST_GROWTH &&
           growth > 1 / MOST_GROWTH;
}

static void on_corners_placed(SkState *state)
{
    static const SkWork work = {sizeof(Placing), read_between, sk_request_worked,
                                .clear = clear_placing};
    Placing placing = {.collection = g_object_ref(state->request.collection),
                       .keeps_rules = keeps_rules(state, state->request.reply->corners),
                       .rules = state->document.board.rules};

    memcpy(placing.corners, state->request.reply->corners, sizeof placing.corners);
    state->request.interruptible = true;
    sk_request_work(state, &work, &placing, on_read_between);
}

static void on_corners_cancelled(SkState *state)
{
    sk_loading_report_damage(state);
    sk_request_decline(state);
}

void sk_loading_find_corners(SkState *state, SkRequestStep then)
{
    const SkCollection *collection = state->request.collection;
    bool is_on_show = collection == state->picture.source && state->picture.has_grid;
    SkPage page = {collection->picture, collection->readings,
                   is_on_show ? state->picture.reading.corners : NULL};

    state->request.when_read = then;
    sk_request_await(state, "find-corners", &page, on_corners_placed, on_corners_cancelled);
}

void sk_loading_read(SkState *state, SkRequestStep then)
{
    static const SkWork work = {sizeof(Loading), load, sk_request_worked, .clear = clear_loading};
    SkRequest *request = &state->request;
    GPtrArray *files = request->command.files;
    GBytes *bytes = request->command.bytes;

    if (bytes && g_bytes_get_size(bytes) > SK_STORAGE_MAX_BYTES &&
        !sk_picture_sniff(g_bytes_get_data(bytes, NULL), SK_PICTURE_SNIFF_BYTES)) {
        sk_state_notice(state, _("Nothing was pasted: the text is larger than 32 MiB."));
        return;
    }
    request->when_read = then;
    request->interruptible = true;
    sk_request_work(state, &work,
                    &(Loading){files ? g_ptr_array_ref(files) : NULL,
                               bytes ? g_bytes_ref(bytes) : NULL, g_strdup(request->fields[0]),
                               g_strdup(request->fields[1]), NULL, NULL},
                    on_loaded);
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
