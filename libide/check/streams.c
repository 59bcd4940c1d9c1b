#include "check/streams.h"

#include "map/links.h"

bool is_streamed(const struct file *file)
{
    return file->medium == MEDIUM_BINARY || is_stream(file);
}

void parents_add(struct heap *heap, struct hash *parents, const struct ide_map *map)
{
    if (!map)
        return;
    FOR_EACH (struct file *, file, map->files) {
        if (file->kind != KIND_IPL || is_streamed(file) || name_ends(file->path, ".zon"))
            continue;
        void **slot = hash_slot(heap, parents, path_stem(heap, file->path));
        if (!*slot)
            *slot = file;
    }
}

const struct file *parent_of(struct heap *heap, const struct hash *parents, const struct file *stream)
{
    if (stream->parent || !is_stream(stream))
        return stream->parent;
    return hash_get(parents, stream_parent_stem(heap, stream->path));
}
