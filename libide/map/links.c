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

static bool can_be_parent(const struct file *file)
{
    return file->kind == KIND_IPL && file->medium != MEDIUM_BINARY && !is_stream(file) &&
           !name_ends(file->path, ".zon");
}

void links_find_parents(struct ide_map *map)
{
    struct heap *heap = map->heap;
    struct hash by_stem = {0};
    struct hash by_place = {0};

    FOR_EACH (struct file *, file, map->files) {
        if (!can_be_parent(file))
            continue;
        const char *stem = path_stem(heap, file->path);
        *hash_slot(heap, &by_place, path_join(heap, path_folder(heap, file->path), stem)) = file;
        if (!hash_get(&by_stem, stem))
            *hash_slot(heap, &by_stem, stem) = file;
    }
    FOR_EACH (struct file *, file, map->files) {
        if (!is_stream(file))
            continue;
        const char *stem = stream_parent_stem(heap, file->path);
        /* Where two files share a name, a stream belongs to the one beside it. */
        file->parent = hash_get(&by_place, path_join(heap, path_folder(heap, file->path), stem));
        if (!file->parent)
            file->parent = hash_get(&by_stem, stem);
    }
    hash_release(heap, &by_stem);
    hash_release(heap, &by_place);
}

/* The file whose rows this file's indices count. A binary IPL never means its own. */
static const struct file *indexed_file(const struct file *file)
{
    return is_stream(file) || file->medium == MEDIUM_BINARY ? file->parent : file;
}

void links_resolve(struct ide_map *map)
{
    if (GAMES[map->game].lod_rule != LOD_BY_INDEX)
        return;
    links_find_parents(map);
    FOR_EACH (struct file *, file, map->files) {
        const struct file *indexed = indexed_file(file);
        if (!indexed)
            continue;
        FOR_EACH_RECORD (record, file, S_INST) {
            const double index = record_lod_index(record);
            if (!record->lod && index >= 0 && index < (double)indexed->records[S_INST].count)
                record->lod = indexed->records[S_INST].items[(size_t)index];
        }
    }
}

bool link_is_possible(const struct ide_record *record, const struct ide_record *lod)
{
    return lod->section == S_INST && lod->home && lod->home == indexed_file(record->home);
}

void links_number(struct ide_map *map)
{
    if (GAMES[map->game].lod_rule != LOD_BY_INDEX)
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
