/* The file system on Linux, macOS and the BSDs. */
#define _XOPEN_SOURCE 700
#define _FILE_OFFSET_BITS 64

#include "disk/platform.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { NEW_FILE_MODE = 0666, NEW_FOLDER_MODE = 0777, PERMISSION_BITS = 0777 };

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

FILE *platform_open_device(struct heap *heap, const char *path)
{
    (void)heap;
    return fopen(path, "wb");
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
    }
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
