#include "load/streams.h"

#include "dialects/mod_loader.h"
#include "map/links.h"

static void add_stream(struct stream_index *index, struct heap *heap, struct found_ipl stream)
{
    const char *stem = stream_parent_stem(heap, stream.where.name);

    if (!stem)
        return;

    ipl_list *siblings = slot_value(heap, hash_slot(heap, &index->by_parent, stem), sizeof *siblings);
    LIST_PUSH(heap, *siblings, stream);
}

/* The loose ones come first: they replace those in an archive, as with a mod loader. */
void streams_find(struct stream_index *index, struct map *map, const struct source *source, const char *root,
                  const text_list *paths, const ipl_list *packed)
{
    struct heap *heap = map->heap;

    *index = (struct stream_index){root};
    FOR_EACH (const char *, path, *paths) {
        if (kind_of_name(path) != KIND_IPL)
            continue;
        hash_add(heap, &index->loose, path);
        add_stream(index, heap,
                   (struct found_ipl){
                       {path_name(path), ASSET_PLACEMENTS, ASSET_LOOSE, source, path_join(heap, root, path)}, path});
    }
    for (size_t i = 0; i < packed->count; i++)
        add_stream(index, heap, packed->items[i]);
}

/* A folder that repeats the parent's path holds a copy of the map: a backup, or an earlier result. */
static const char *copy_around(const struct stream_index *index, struct heap *heap, const struct found_ipl *stream,
                               const char *parent)
{
    if (stream->where.origin == ASSET_PACKED || name_starts(stream->path, MODS_FOLDER "/"))
        return NULL;
    for (const char *folder = path_folder(heap, stream->path); *folder; folder = path_folder(heap, folder))
        if (hash_get(&index->loose, path_join(heap, folder, parent)))
            return folder;
    return NULL;
}

ipl_list streams_take(struct stream_index *index, struct map *map, const char *parent, bool is_below_root)
{
    struct heap *heap = map->heap;
    ipl_list *streams = index->by_parent.count > 0 ? hash_get(&index->by_parent, path_stem(heap, parent)) : NULL;
    ipl_list found = {0};
    struct hash taken = {0};

    for (size_t i = 0; streams && i < streams->count; i++) {
        struct found_ipl *stream = &streams->items[i];
        const struct place place = place_at(asset_shown(heap, &stream->where), 0);
        const char *copy = is_below_root ? copy_around(index, heap, stream, parent) : NULL;
        const struct found_ipl *first = hash_get(&taken, stream->where.name);
        if (copy) {
            report(map, C_FILE_SKIPPED, place,
                   "this stream is left out, because it belongs to the copy of the map in %s",
                   path_join(heap, index->root, copy));
        } else if (first) {
            report(map, C_FILE_DOUBLED, place, "this stream is there twice; %s is read in its place",
                   asset_shown(heap, &first->where));
        } else {
            *hash_slot(heap, &taken, stream->where.name) = stream;
            LIST_PUSH(heap, found, *stream);
        }
    }
    if (streams)
        streams->count = 0;
    hash_release(heap, &taken);
    return found;
}
