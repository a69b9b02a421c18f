#include "cli/input.h"

#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    CHUNKS_AHEAD = 4,
    LARGE_FILE = 16 * SK_CHUNK_BYTES,
};

struct SkInput {
    int descriptor;
    SkChunk *current;
    GThreadPool *reader; /* one thread, which keeps the order; NULL if there is no reading ahead */
    GAsyncQueue *filled;
};

static void fill(const SkInput *input, SkChunk *chunk)
{
    do {
        chunk->length = read(input->descriptor, chunk->bytes, SK_CHUNK_BYTES);
        chunk->failure = chunk->length < 0 ? errno : 0;
    } while (chunk->failure == EINTR);
}

static void fill_in_thread(void *chunk, void *data)
{
    const SkInput *input = data;

    fill(input, chunk);
    g_async_queue_push(input->filled, chunk);
}

SkInput *sk_input_new(int descriptor)
{
    SkInput *input = g_new0(SkInput, 1);
    struct stat status;

    input->descriptor = descriptor;
    input->current = g_new(SkChunk, 1);
    input->filled = g_async_queue_new_full(g_free);

    /* Never a pipe: a thread waiting on one could not be stopped. */
    if (fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode) && status.st_size > LARGE_FILE &&
        g_get_num_processors() > 1)
        input->reader = g_thread_pool_new(fill_in_thread, input, 1, TRUE, NULL);
    for (int i = 0; input->reader && i < CHUNKS_AHEAD; i++)
        g_thread_pool_push(input->reader, g_new(SkChunk, 1), NULL);
    return input;
}

const SkChunk *sk_input_next(SkInput *input)
{
    if (input->reader) {
        g_thread_pool_push(input->reader, input->current, NULL);
        input->current = g_async_queue_pop(input->filled);
    } else {
        fill(input, input->current);
    }
    return input->current;
}

void sk_input_free(SkInput *input)
{
    if (input->reader)
        g_thread_pool_free(input->reader, FALSE, TRUE);
    g_async_queue_unref(input->filled);
    g_free(input->current);
    g_free(input);
}
