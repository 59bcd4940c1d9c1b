/* The file system on Linux, macOS and the BSDs. */
#define _XOPEN_SOURCE 700
#define _DEFAULT_SOURCE
#define _FILE_OFFSET_BITS 64

#include "io/platform.h"
#include "support/paths.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __linux__
#include <sys/syscall.h>
#endif

enum { NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777, PERMISSION_BITS = 0777, MOST_LINKS = 40, LONGEST_LINK = 4096 };

/* Devices and inodes both have small numbers, so the device's is spread over all 64 bits. */
static int64_t identity_of(const struct stat *status)
{
    return (int64_t)((uint64_t)status->st_dev * UINT64_C(0x9E3779B97F4A7C15) ^ (uint64_t)status->st_ino);
}

struct path_facts platform_examine(struct heap *heap, const char *path)
{
    struct stat status;

    (void)heap;
    if (stat(path, &status) != 0)
        return (struct path_facts){.type = PATH_MISSING};
    const int64_t identity = identity_of(&status);
    if (S_ISREG(status.st_mode))
        return (struct path_facts){PATH_FILE, (uint64_t)status.st_size, identity};
    return (struct path_facts){S_ISDIR(status.st_mode) ? PATH_FOLDER : PATH_DEVICE, 0, identity};
}

char *platform_real_path(struct heap *heap, const char *path)
{
    char *resolved = realpath(path, NULL);

    if (!resolved)
        return NULL;
    heap_push_cleanup(heap, free, resolved);
    char *copy = arena_string(heap, resolved);
    heap_pop_cleanup(heap);
    return copy;
}

static void close_folder(void *folder)
{
    closedir(folder);
}

/* Only errno tells a failure from the end of the folder. */
static const struct dirent *next_entry(DIR *folder)
{
    errno = 0;
    return readdir(folder);
}

bool platform_list(struct heap *heap, const char *folder, text_list *names)
{
    DIR *stream = opendir(folder);

    if (!stream)
        return false;
    heap_push_cleanup(heap, close_folder, stream);
    for (const struct dirent *entry = next_entry(stream); entry; entry = next_entry(stream))
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            LIST_PUSH(heap, *names, arena_string(heap, entry->d_name));
    const int cause = errno;
    heap_pop_cleanup(heap);
    errno = cause;
    return cause == 0;
}

FILE *platform_open(struct heap *heap, const char *path)
{
    (void)heap;
    return fopen(path, "rb");
}

bool platform_seek(FILE *stream, uint64_t offset)
{
    return fseeko(stream, (off_t)offset, SEEK_SET) == 0;
}

/* The open file that the path is a name for, or -1. */
static int descriptor_named(const char *path)
{
    static const char *const FOLDERS[] = {"/dev/fd/", "/proc/self/fd/"};

    for (size_t i = 0; i < COUNT_OF(FOLDERS); i++) {
        const size_t length = strlen(FOLDERS[i]);
        if (strncmp(path, FOLDERS[i], length) == 0 && path[length] &&
            !path[length + strspn(path + length, "0123456789")])
            return (int)strtol(path + length, NULL, 10);
    }
    if (strcmp(path, "/dev/stdout") == 0)
        return STDOUT_FILENO;
    return strcmp(path, "/dev/stderr") == 0 ? STDERR_FILENO : -1;
}

const char *platform_destination(struct heap *heap, const char *path, enum path_type *type)
{
    char target[LONGEST_LINK];

    for (int links = 0; links < MOST_LINKS; links++) {
        const ssize_t length = descriptor_named(path) >= 0 ? -1 : readlink(path, target, sizeof target - 1);
        if (length < 0) {
            *type = descriptor_named(path) >= 0 ? PATH_DEVICE : platform_examine(heap, path).type;
            return path;
        }
        target[length] = '\0';
        path = target[0] == '/' ? arena_string(heap, target) : path_join(heap, path_folder(heap, path), target);
    }
    /* A loop of links, which opening it will name. */
    *type = PATH_DEVICE;
    return path;
}

/* Opening /dev/stdout anew would empty a file that the shell is appending to. */
FILE *platform_open_device(struct heap *heap, const char *path)
{
    (void)heap;
    if (descriptor_named(path) < 0)
        return fopen(path, "wb");

    const int copy = dup(descriptor_named(path));
    FILE *stream = copy < 0 ? NULL : fdopen(copy, "wb");
    if (!stream && copy >= 0)
        close(copy);
    return stream;
}

FILE *platform_create(struct heap *heap, const char *path, const char *model)
{
    struct stat status;
    const bool has_model = model && stat(model, &status) == 0;
    const mode_t mode = has_model ? status.st_mode & PERMISSION_BITS : NEW_FILE_MODE;
    const int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);

    (void)heap;
    if (descriptor < 0)
        return NULL;
    /* Restores what the umask took. It fails on FAT, which has no permissions to lose. */
    if (has_model)
        (void)fchmod(descriptor, mode);
    FILE *stream = fdopen(descriptor, "wb");
    if (!stream) {
        const int cause = errno;
        close(descriptor);
        unlink(path);
        errno = cause;
        return NULL;
    }
    /* Output comes in large pieces, which a second buffer would only cut in two. */
    setvbuf(stream, NULL, _IONBF, 0);
    return stream;
}

bool platform_make_folder(struct heap *heap, const char *path)
{
    (void)heap;
    return mkdir(path, NEW_FOLDER_MODE) == 0;
}

bool platform_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool platform_remove(const char *path)
{
    return unlink(path) == 0;
}

bool platform_remove_folder(const char *path)
{
    return rmdir(path) == 0;
}

bool platform_link(const char *from, const char *to)
{
    return link(from, to) == 0;
}

/* Linux answers this advice by writing at once. */
bool platform_start_sync(FILE *stream)
{
    if (fflush(stream) != 0)
        return false;
#ifdef __linux__
    (void)posix_fadvise(fileno(stream), 0, 0, POSIX_FADV_DONTNEED);
#endif
    return true;
}

/* Some network and virtual file systems cannot, and say so with EINVAL. */
bool platform_sync(FILE *stream)
{
    return fflush(stream) == 0 && (fsync(fileno(stream)) == 0 || errno == EINVAL);
}

void platform_sync_folder(const char *path)
{
    const int descriptor = open(path, O_RDONLY | O_CLOEXEC);

    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

bool platform_sync_all(const char *folder)
{
#ifdef __linux__
    const int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    const bool is_synced = descriptor >= 0 && syscall(SYS_syncfs, descriptor) == 0;
    const int cause = errno;

    if (descriptor >= 0)
        close(descriptor);
    errno = cause;
    return is_synced;
#else
    (void)folder;
    errno = ENOSYS;
    return false;
#endif
}

/* The file has a byte while it is held, so one that has a byte and is free was left by a killed run. */
bool platform_lock(const char *path, intptr_t *lock, bool *was_abandoned)
{
    for (;;) {
        const int descriptor = open(path, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, NEW_FILE_MODE);
        struct stat held;
        struct stat named;
        if (descriptor < 0)
            return false;
        /* A file system without locks must still take the output. */
        if ((flock(descriptor, LOCK_EX) != 0 && errno == EINTR) || fstat(descriptor, &held) != 0) {
            close(descriptor);
            return false;
        }
        /* The run that we waited for has removed its file, and a third may have made another. */
        if (stat(path, &named) == 0 && identity_of(&named) == identity_of(&held)) {
            *lock = descriptor;
            *was_abandoned = held.st_size > 0;
            if (write(descriptor, "\n", 1) == 1)
                return true;
            platform_unlock(path, descriptor);
            return false;
        }
        close(descriptor);
    }
}

void platform_unlock(const char *path, intptr_t lock)
{
    const int cause = errno;

    unlink(path);
    close((int)lock);
    errno = cause;
}

unsigned long platform_process_id(void)
{
    return (unsigned long)getpid();
}

bool platform_process_runs(unsigned long id)
{
    return id > 0 && id <= INT32_MAX && (kill((pid_t)id, 0) == 0 || errno != ESRCH);
}
