#include "map/links.h"

static const char *stream_suffix(const char *path)
{
    const char *at = strchr(path_name(path), '_');

    while (at && !name_starts(at, "_stream") && !name_starts(at, "_strbig"))
        at = strchr(at + 1, '_');
    return at;
}

const char *stream_parent_stem(struct heap *heap, const char *path)
{
    const char *suffix = stream_suffix(path);

    return suffix ? arena_copy(heap, path_name(path), (size_t)(suffix - path_name(path))) : NULL;
}

bool is_stream(const struct file *file)
{
    return file->kind == KIND_IPL && stream_suffix(file->path);
}

bool is_streamed(const struct file *file)
{
    return file->medium == MEDIUM_BINARY || is_stream(file);
}

void parents_add(struct parents *parents, const struct map *map)
{
    struct heap *heap = parents->heap;

    if (!map)
        return;
    FOR_EACH (struct file *, file, map->files) {
        if (file->kind != KIND_IPL || is_streamed(file) || name_ends(file->path, ".zon"))
            continue;
        const char *keys[] = {path_stem(heap, file->path), path_with_extension(heap, file->path, "/")};
        for (size_t i = 0; i < COUNT_OF(keys); i++)
            if (!hash_get(&parents->files, keys[i]))
                *hash_slot(heap, &parents->files, keys[i]) = file;
    }
}

struct file *parents_find(const struct parents *parents, const struct file *stream)
{
    struct heap *heap = parents->heap;

    if (stream->parent || !is_stream(stream))
        return stream->parent;

    const char *suffix = stream_suffix(stream->path);
    /* Where two files share a name, a stream belongs to the one beside it. */
    struct file *beside =
        hash_get(&parents->files, arena_format(heap, "%.*s/", (int)(suffix - stream->path), stream->path));
    return beside ? beside : hash_get(&parents->files, stream_parent_stem(heap, stream->path));
}

void links_find_parents(struct map *map)
{
    struct parents parents = {map->heap};

    parents_add(&parents, map);
    FOR_EACH (struct file *, file, map->files) {
        file->parent = NULL;
        file->parent = parents_find(&parents, file);
    }
    hash_release(map->heap, &parents.files);
}

bool *links_mark_parents(const struct map *map)
{
    bool *has_streams = heap_zeroed(map->heap, map->files.count, sizeof *has_streams);

    FOR_EACH (const struct file *, file, map->files)
        if (file->parent)
            has_streams[file->parent->position] = true;
    return has_streams;
}

/* The file whose rows this file's indices count. A binary IPL never means its own. */
static const struct file *indexed_file(const struct file *file)
{
    return is_streamed(file) ? file->parent : file;
}

void link_resolve(struct ide_record *record)
{
    const double index = record_lod_index(record);
    const struct file *indexed = !record->lod && index >= 0 ? indexed_file(record->home) : NULL;

    if (indexed && index < (double)indexed->records[S_INST].count)
        record->lod = indexed->records[S_INST].items[(size_t)index];
}

void links_resolve(struct map *map)
{
    if (goes_by_names(map->game))
        return;
    links_find_parents(map);
    FOR_EACH_IN_SECTION (record, map, S_INST)
        link_resolve(record);
}

void link_clear(struct ide_record *record)
{
    union value *index = record_value(record, F_LOD);

    record->lod = NULL;
    if (index)
        index->number = -1;
}

bool link_is_possible(const struct ide_record *record, const struct ide_record *lod)
{
    return lod->section == S_INST && lod->home && lod->home == indexed_file(record->home);
}

void links_number(struct map *map)
{
    if (goes_by_names(map->game))
        return;
    FOR_EACH (struct file *, file, map->files)
        file_sweep(file, S_INST);
    FOR_EACH_IN_SECTION (record, map, S_INST) {
        if (record->lod && !record->lod->home)
            report(map, C_BAD_LINK, place_of(record, F_LOD), "its LOD, from %s, has been removed; clear the link",
                   place_text(map, place_of(record->lod, NO_FIELD)));
        else if (record->lod)
            record_value(record, F_LOD)->number = record->lod->index;
    }
}
