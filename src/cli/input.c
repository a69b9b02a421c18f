#include "cli/input.h"

#include "words/language.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdint.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    BUFFER_BYTES = 128 << 10, /* large enough to make system calls cheap, and still in the cache */
    WINDOW_BYTES = 2 << 20,   /* of a mapped file, so that memory stays flat */
};

struct SkInput {
    SkInputOptions options;
    int descriptor;
    bool is_stdin;
    bool is_regular;
    bool ended;
    int failure; /* an errno */
    off_t size;  /* when it was opened */
    char buffer[BUFFER_BYTES];
};

/* Global, because a signal handler needs it. */
static char *_Atomic window;
static atomic_bool window_failed;

/* Touching a mapped page that the file has lost, or the disk cannot read, raises SIGBUS. */
static void on_bus_error(int number, siginfo_t *info, void *context)
{
    char *start = window;

    if (start && (uintptr_t)info->si_addr - (uintptr_t)start < WINDOW_BYTES &&
        mmap(start, WINDOW_BYTES, PROT_READ, MAP_PRIVATE | MAP_ANONYMOUS | MAP_FIXED, -1, 0) !=
            MAP_FAILED) {
        window_failed = true;
        return;
    }
    signal(number, SIG_DFL);
    raise(number);
}

static void unmap_window(void)
{
    char *start = atomic_exchange(&window, NULL);

    if (start)
        munmap(start, WINDOW_BYTES);
}

/* Maps from the file's position to the end of its window, and moves the position there.
 * 0 if that cannot be done, as in the last window, which is read like a small file. */
static size_t map_next(SkInput *input, const char **bytes)
{
    off_t position = lseek(input->descriptor, 0, SEEK_CUR);
    off_t start = position - position % WINDOW_BYTES;

    if (position < 0 || start + WINDOW_BYTES > input->size)
        return 0;

    char *mapped = mmap(NULL, WINDOW_BYTES, PROT_READ, MAP_PRIVATE, input->descriptor, start);
    if (mapped == MAP_FAILED) {
        input->options.may_map = false;
        return 0;
    }
    window = mapped;
    madvise(mapped, WINDOW_BYTES, MADV_SEQUENTIAL);
    lseek(input->descriptor, start + WINDOW_BYTES, SEEK_SET);
    *bytes = mapped + (position - start);
    return (size_t)(start + WINDOW_BYTES - position);
}

static bool is_ready(int descriptor)
{
    return poll(&(struct pollfd){.fd = descriptor, .events = POLLIN}, 1, 0) > 0;
}

static size_t read_next(SkInput *input, size_t least)
{
    size_t length = 0;

    while (length < least && !input->ended) {
        if (!input->is_regular && !is_ready(input->descriptor))
            input->options.wait(input->descriptor, input->options.data);

        ssize_t more = read(input->descriptor, input->buffer + length, BUFFER_BYTES - length);
        if (more < 0 && (errno == EINTR || errno == EAGAIN))
            continue;
        input->failure = more < 0 ? errno : 0;
        input->ended = more <= 0;
        length += (size_t)MAX(more, 0);
    }
    return length;
}

static bool has_shrunk(const SkInput *input)
{
    struct stat status;

    return fstat(input->descriptor, &status) == 0 && status.st_size < input->size;
}

size_t sk_input_next(SkInput *input, size_t least, const char **bytes)
{
    g_return_val_if_fail(input && bytes && least > 0 && least <= BUFFER_BYTES, 0);

    if (window && has_shrunk(input))
        window_failed = true;
    unmap_window();
    if (sk_input_failure(input))
        return 0;

    size_t length = input->options.may_map ? map_next(input, bytes) : 0;
    if (length >= least)
        return length;
    if (length)
        lseek(input->descriptor, -(off_t)length, SEEK_CUR);
    *bytes = input->buffer;
    return read_next(input, least);
}

const char *sk_input_failure(const SkInput *input)
{
    if (window_failed)
        return _("the file shrank, or its disk failed, while it was being read");
    return input->failure ? g_strerror(input->failure) : NULL;
}

bool sk_input_is_terminal(const SkInput *input)
{
    return !input->is_regular && isatty(input->descriptor);
}

SkInput *sk_input_open(const char *path, SkInputOptions options)
{
    g_return_val_if_fail(path && options.wait, NULL);

    SkInput *input = g_new(SkInput, 1);
    struct stat status = {0};

    input->options = options;
    input->is_stdin = g_str_equal(path, "-");
    if (!input->is_stdin && stat(path, &status) == 0 && S_ISFIFO(status.st_mode))
        options.wait(-1, options.data);
    input->descriptor = input->is_stdin ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    input->failure = input->descriptor < 0 || fstat(input->descriptor, &status) != 0 ? errno : 0;
    input->ended = false;
    input->is_regular = S_ISREG(status.st_mode);
    input->size = status.st_size;
    input->options.may_map &= input->is_regular && input->size >= WINDOW_BYTES;

    if (input->options.may_map)
        sigaction(SIGBUS, &(struct sigaction){.sa_sigaction = on_bus_error, .sa_flags = SA_SIGINFO},
                  NULL);
    return input;
}

void sk_input_free(SkInput *input)
{
    unmap_window();
    window_failed = false;
    if (!input->is_stdin && input->descriptor >= 0)
        close(input->descriptor);
    g_free(input);
}
