/* Files that the caller has handed over, as a tree of folders. */
#include "io/source.h"

#include <errno.h>

struct node {
    bool is_folder;
    struct memory_file file;
    text_list names; /* in a folder */
};

static struct node *node_at(const struct source *source, struct heap *heap, const char *path)
{
    struct node *node = hash_get(source->files, path_plain(heap, path));

    if (!node)
        errno = ENOENT;
    return node;
}

/* Adds the node, and the folders above it. NULL if a file is in the way. */
static struct node *make_node(const struct source *source, const char *path, bool is_folder, bool hides_disk)
{
    struct node *node = hash_get(source->files, path);

    if (node && !(is_folder && node->is_folder))
        return NULL;
    if (node && (node->file.hides_disk || !hides_disk))
        return node;

    struct node *folder = *path ? make_node(source, path_folder(source->heap, path), true, hides_disk) : NULL;
    if (*path && !folder)
        return NULL;
    if (!node) {
        node = arena_zeroed(source->heap, sizeof *node);
        *hash_slot(source->heap, source->files, path) = node;
        if (folder)
            LIST_PUSH(source->heap, folder->names, path_name(path));
    }
    node->is_folder = is_folder;
    node->file.hides_disk = hides_disk;
    return node;
}

void memory_add_root(const struct source *memory)
{
    make_node(memory, "", true, false);
}

struct open_file memory_open(struct memory_file *file)
{
    static const struct source LOOSE = {&MEMORY_SOURCE};

    return (struct open_file){&LOOSE, .handle = file};
}

bool memory_add(const struct source *memory, const char *path, struct memory_file file)
{
    const char *plain = path_plain(memory->heap, path);
    struct node *node = path_stays_inside(plain) ? make_node(memory, plain, false, file.hides_disk) : NULL;

    if (node)
        node->file = file;
    return node != NULL;
}

bool memory_holds(const struct source *memory, struct heap *heap, const char *path, const char *bytes)
{
    const struct node *node = node_at(memory, heap, path);

    return node && node->file.bytes == bytes;
}

bool memory_hides_disk(const struct source *memory, struct heap *heap, const char *path)
{
    const struct node *node = memory->files->count > 0 ? node_at(memory, heap, path) : NULL;

    return node && node->file.hides_disk;
}

static struct path_facts examine(const struct source *source, struct heap *heap, const char *path)
{
    const struct node *node = node_at(source, heap, path);

    if (!node)
        return (struct path_facts){.type = PATH_MISSING};
    return (struct path_facts){node->is_folder ? PATH_FOLDER : PATH_FILE, node->file.size, (intptr_t)node};
}

static const char *real_path(const struct source *source, struct heap *heap, const char *path)
{
    return node_at(source, heap, path) ? path_join(heap, "/", path_plain(heap, path)) : NULL;
}

static bool list_folder(const struct source *source, struct heap *heap, const char *folder, text_list *names)
{
    const struct node *node = node_at(source, heap, folder);

    if (node)
        FOR_EACH (const char *, name, node->names)
            LIST_PUSH(heap, *names, name);
    return node != NULL;
}

static void *open_file(const struct source *source, struct heap *heap, const char *path)
{
    struct node *node = node_at(source, heap, path);

    if (node && node->is_folder)
        errno = EISDIR;
    return node && !node->is_folder ? &node->file : NULL;
}

static size_t read_file(struct open_file *open, uint64_t offset, char *out, size_t size)
{
    const struct memory_file *file = open->handle;
    const uint64_t left = offset < file->size ? file->size - offset : 0;
    const size_t count = size < left ? size : (size_t)left;

    if (count > 0 && file->bytes) {
        memcpy(out, file->bytes + offset, count);
    } else if (count > 0 && !file->fetch(file->context, offset, out, count)) {
        errno = EIO;
        return 0;
    }
    errno = 0;
    return count;
}

static void close_file(void *file)
{
    (void)file;
}

const struct source_kind MEMORY_SOURCE = {examine, real_path, list_folder, open_file, read_file, close_file};
