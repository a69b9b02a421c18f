/* The new contents are written to a file with no name, which a kill cannot leave behind. It is
 * named only for the moment before it takes the old file's place, or from the start where the file
 * system insists. Its writer holds a lock on it, so the next save can tell that one was abandoned.
 * The static functions return 0 or an errno. */
#define _GNU_SOURCE
#include "model/files/replace.h"

#include "words/language.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/limits.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#define ACL "system.posix_acl_access"

enum {
    LINKS_MAX = 40,
    NAMES_MAX = 32,      /* saves at one time in one folder */
    CANNOT_IMITATE = -1, /* a new file could not have the old one's owner or attributes */
    CANNOT_BE_UNNAMED = -2,
};

typedef struct {
    const char *path;
    const char *bytes;
    size_t length;
    mode_t mode;
    const struct stat *old; /* NULL for a new file */
} Job;

typedef struct {
    int descriptor;
    char *path; /* NULL while it has no name */
} Temporary;

static bool fail(GError **error, GIOErrorEnum code, const char *cause)
{
    g_set_error_literal(error, G_IO_ERROR, (int)code, cause);
    return false;
}

bool sk_replace_fail(int number, GError **error)
{
    if (number == ENOSPC)
        return fail(error, G_IO_ERROR_NO_SPACE, _("the disk is full"));
    if (number == ENOENT)
        return fail(error, G_IO_ERROR_NOT_FOUND, _("its folder no longer exists"));
    if (number == EACCES || number == EROFS)
        return fail(error, G_IO_ERROR_PERMISSION_DENIED, _("its folder is read-only"));
    return fail(error, g_io_error_from_errno(number), g_strerror(number));
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *follow_links(const char *start)
{
    char *path = g_strdup(start);

    for (int followed = 0; followed < LINKS_MAX; followed++) {
        g_autofree char *target = g_file_read_link(path, NULL);
        if (!target)
            break;

        g_autofree char *folder = g_path_get_dirname(path);
        g_free(path);
        path = g_path_is_absolute(target) ? g_steal_pointer(&target)
                                          : g_build_filename(folder, target, NULL);
    }
    return path;
}

static int write_all(const Job *job, int descriptor)
{
    for (size_t done = 0; done < job->length;) {
        ssize_t count = write(descriptor, job->bytes + done, job->length - done);

        if (count < 0 && errno != EINTR)
            return errno;
        done += (size_t)MAX(count, 0);
    }
    return 0;
}

/* For a file that cannot be swapped for another. Nothing is written until the room for all of it
 * is certain. */
static int overwrite(const Job *job)
{
    struct rlimit limit;

    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < job->length)
        return EFBIG;

    int descriptor = open(job->path, O_WRONLY | O_CLOEXEC);
    if (descriptor < 0)
        return errno;

    int failure = job->length ? posix_fallocate(descriptor, 0, (off_t)job->length) : 0;
    off_t size =
        failure ? job->old->st_size : (off_t)job->length; /* it may have got part of the room */
    if (!failure)
        failure = write_all(job, descriptor);
    if ((ftruncate(descriptor, size) != 0 || fsync(descriptor) != 0) && !failure)
        failure = errno;
    close(descriptor);
    return failure;
}

static bool copy_attributes(const char *path, int descriptor)
{
    char names[XATTR_LIST_MAX];
    char value[XATTR_SIZE_MAX];
    ssize_t length = listxattr(path, names, XATTR_LIST_MAX);

    if (length < 0)
        return errno == ENOTSUP;
    fremovexattr(descriptor, ACL); /* inherited from the folder */
    for (const char *name = names; name < names + length; name += strlen(name) + 1) {
        /* The others in this family vouch for the old contents. */
        if (g_str_has_prefix(name, "security.") && !g_str_equal(name, "security.selinux"))
            continue;

        ssize_t size = getxattr(path, name, value, XATTR_SIZE_MAX);
        if (size < 0 || fsetxattr(descriptor, name, value, (size_t)size, 0) != 0)
            return false;
    }
    return true;
}

static int imitate(const Job *job, int descriptor)
{
    struct stat made;

    if (fstat(descriptor, &made) != 0)
        return errno;

    bool same_owner = made.st_uid == job->old->st_uid && made.st_gid == job->old->st_gid;
    if ((!same_owner && fchown(descriptor, job->old->st_uid, job->old->st_gid) != 0) ||
        !copy_attributes(job->path, descriptor))
        return CANNOT_IMITATE;
    fchmod(descriptor, job->old->st_mode & 07777); /* fails only where files have no modes */
    return 0;
}

static bool is_named(int descriptor, const char *path)
{
    struct stat held;
    struct stat named;

    return fstat(descriptor, &held) == 0 && lstat(path, &named) == 0 &&
           held.st_dev == named.st_dev && held.st_ino == named.st_ino;
}

static char *temporary_path(const char *folder, int number)
{
    return g_strdup_printf("%s/.sudokode-saving-%d", folder, number);
}

static void remove_abandoned(const char *folder)
{
    for (int number = 0; number < NAMES_MAX; number++) {
        g_autofree char *path = temporary_path(folder, number);
        int descriptor = open(path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);

        if (descriptor < 0)
            continue;
        if (flock(descriptor, LOCK_EX | LOCK_NB) == 0 && is_named(descriptor, path))
            unlink(path);
        close(descriptor);
    }
}

static int link_as(Temporary *temporary, const char *path)
{
    g_autofree char *handle = g_strdup_printf("/proc/self/fd/%d", temporary->descriptor);

    if (linkat(AT_FDCWD, handle, AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0)
        return 0;
    return errno == EEXIST ? EEXIST : CANNOT_BE_UNNAMED;
}

static int create_as(Temporary *temporary, const char *path, mode_t mode)
{
    temporary->descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (temporary->descriptor < 0)
        return errno;
    flock(temporary->descriptor, LOCK_EX);
    if (is_named(temporary->descriptor, path))
        return 0;
    /* Before it was locked, another save took it for abandoned. */
    close(temporary->descriptor);
    temporary->descriptor = -1;
    return EEXIST;
}

/* Names the open file, or makes one with a name. */
static int take_a_name(Temporary *temporary, const char *folder, mode_t mode)
{
    int failure = EEXIST;

    for (int number = 0; failure == EEXIST && number < NAMES_MAX; number++) {
        g_autofree char *path = temporary_path(folder, number);

        failure =
            temporary->descriptor < 0 ? create_as(temporary, path, mode) : link_as(temporary, path);
        if (!failure)
            temporary->path = g_steal_pointer(&path);
    }
    return failure == EEXIST ? EBUSY : failure;
}

static int open_unnamed(Temporary *temporary, const char *folder, mode_t mode)
{
    temporary->descriptor = open(folder, O_WRONLY | O_TMPFILE | O_CLOEXEC, mode);
    if (temporary->descriptor < 0)
        return CANNOT_BE_UNNAMED;
    flock(temporary->descriptor, LOCK_EX);
    return 0;
}

static int swap_in(const Job *job, const char *folder, bool unnamed)
{
    Temporary temporary = {.descriptor = -1};
    mode_t mode = job->old ? 0600 : job->mode;
    int failure =
        unnamed ? open_unnamed(&temporary, folder, mode) : take_a_name(&temporary, folder, mode);

    if (!failure)
        failure = write_all(job, temporary.descriptor);
    if (!failure && job->old)
        failure = imitate(job, temporary.descriptor);
    if (!failure && fsync(temporary.descriptor) != 0 && errno != EINVAL)
        failure = errno;
    if (!failure && unnamed)
        failure = take_a_name(&temporary, folder, mode);
    if (!failure && rename(temporary.path, job->path) != 0)
        failure = errno;

    if (failure && temporary.path)
        unlink(temporary.path);
    if (temporary.descriptor >= 0)
        close(temporary.descriptor);
    g_free(temporary.path);
    return failure;
}

/* So that the new name survives a power cut. The save stands even if this fails. */
static void sync_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

static int replace(const Job *job)
{
    g_autofree char *folder = g_path_get_dirname(job->path);

    /* A new file would be cut off from the old one's other names. */
    if (job->old && job->old->st_nlink > 1)
        return overwrite(job);
    remove_abandoned(folder);

    int failure = swap_in(job, folder, true);
    if (failure == CANNOT_BE_UNNAMED)
        failure = swap_in(job, folder, false);
    if (failure == CANNOT_IMITATE && job->old)
        return overwrite(job);
    if (!failure)
        sync_folder(folder);
    return failure;
}

bool sk_replace_file(const char *path, const void *bytes, gsize length, mode_t mode, GError **error)
{
    g_return_val_if_fail(path && bytes, false);

    g_autofree char *target = follow_links(path);
    struct stat old;
    bool exists = stat(target, &old) == 0;

    if (!exists && errno != ENOENT)
        return fail(error, g_io_error_from_errno(errno), g_strerror(errno));
    if (exists && !S_ISREG(old.st_mode))
        return fail(error, G_IO_ERROR_NOT_REGULAR_FILE, _("it is not an ordinary file"));
    /* The mode is tested too, because root may write anywhere. */
    if (exists && (access(target, W_OK) != 0 || !(old.st_mode & 0222)))
        return fail(error, G_IO_ERROR_READ_ONLY, _("the file is read-only"));

    int failure = replace(&(Job){target, bytes, length, mode, exists ? &old : NULL});
    return !failure || sk_replace_fail(failure, error);
}
