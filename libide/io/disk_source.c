/* The file system as a source. It remembers what was read, so that no output replaces that unasked. */
#include "io/source.h"

#include <errno.h>

static struct path_facts examine(const struct source *source, struct heap *heap, const char *path)
{
    (void)source;
    return platform_examine(heap, path);
}

static const char *real_path(const struct source *source, struct heap *heap, const char *path)
{
    (void)source;
    return platform_real_path(heap, path);
}

static bool list_folder(const struct source *source, struct heap *heap, const char *folder, text_list *names)
{
    (void)source;
    return platform_list(heap, folder, names);
}

static void *open_file(const struct source *source, struct heap *heap, const char *path)
{
    const struct path_facts facts = platform_examine(heap, path);

    if (facts.type == PATH_FILE)
        hash_add_number(source->heap, source->files, facts.identity);
    return platform_open(heap, path);
}

static size_t read_file(struct open_file *file, uint64_t offset, char *out, size_t size)
{
    /* A pipe cannot seek, and never needs to. */
    if (offset != file->position && !platform_seek(file->handle, offset))
        return 0;

    const size_t count = fread(out, 1, size, file->handle);
    file->position = offset + count;
    if (!ferror(file->handle))
        errno = 0;
    else if (errno == 0)
        errno = EIO;
    return count;
}

static void close_file(void *stream)
{
    fclose(stream);
}

const struct source_kind DISK_SOURCE = {examine, real_path, list_folder, open_file, read_file, close_file};
