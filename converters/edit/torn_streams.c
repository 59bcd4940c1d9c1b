#include "edit/torn_streams.h"

#include "assets/archive.h"
#include "edit/files.h"
#include "map/links.h"

/* The streams that are known to exist outside the map. */
struct search {
    struct map *scratch; /* nobody asked for these files, so nothing about them is reported */
    struct hash places;  /* the folders and archives that were searched */
    struct hash streams; /* the name of one, by its parent's stem */
};

static void note_name(struct search *search, const char *name)
{
    struct heap *heap = search->scratch->heap;
    const char *stem = kind_of_name(name) == KIND_IPL ? stream_parent_stem(heap, name) : NULL;

    if (stem && !hash_get(&search->streams, stem))
        *hash_slot(heap, &search->streams, stem) = (void *)path_name(name);
}

static void search_archive(struct search *search, const struct source *source, const char *path)
{
    archive_directory entries = {0};

    if (!hash_add(search->scratch->heap, &search->places, path))
        return;
    archive_list(search->scratch, source, path, NULL, &entries);
    FOR_EACH_ITEM (const struct asset *, entry, entries)
        note_name(search, entry->name);
    heap_release(search->scratch->heap, entries.items);
}

static void search_map(struct search *search, const struct map *map)
{
    FOR_EACH (const struct asset *, asset, map->assets.all)
        if (asset->origin == ASSET_PACKED && asset->source)
            search_archive(search, asset->source, asset->path);
    FOR_EACH (const struct file *, file, map->files)
        note_name(search, file->path);
}

static void search_beside(struct search *search, const struct io *io, const char *path)
{
    struct map *scratch = search->scratch;
    const struct source *source = io_source_of(scratch, io, path);
    const char *folder = path_folder(scratch->heap, path);

    if (source_examine(scratch, source, path).type != PATH_FILE || !hash_add(scratch->heap, &search->places, folder))
        return;

    const text_list names = source_list(scratch, source, folder, false);
    FOR_EACH (const char *, name, names)
        note_name(search, name);
}

static void check_parent(struct search *search, struct map *map, const struct io *io, const struct file *file)
{
    search_beside(search, io, file->shown);

    const char *stream = hash_get(&search->streams, path_stem(map->heap, file->path));
    if (stream)
        report(map, C_STREAMS_MISSING, place_at(file->shown, 0),
               "its streams, such as %s, are not in the map and stay where they are; convert them with it", stream);
    else if (has_childless_lod(map->heap, file))
        report(map, C_STREAMS_MISSING, place_at(file->shown, 0),
               "it has LODs without their objects, which most likely lie in its _stream files; those stay where they "
               "are unless they are converted with it");
}

static void check_stream(struct map *map, const struct file *file)
{
    FOR_EACH_RECORD (record, file, S_INST) {
        if (record_lod_index(record) < 0)
            continue;
        report(map, C_STREAMS_MISSING, place_at(file->shown, 0),
               "the LODs of this stream lie in %s.ipl, which is not in the map and stays where it is; convert the two "
               "together",
               stream_parent_stem(map->heap, file->path));
        return;
    }
}

void warn_of_torn_streams(struct map *map, const struct map *context, const struct io *io)
{
    struct search search = {map_new_scratch(map)};

    if (!GAMES[map->game].has_streams)
        return;
    search_map(&search, map);
    if (context)
        search_map(&search, context);

    bool *has_streams = links_mark_parents(map);
    FOR_EACH (const struct file *, file, map->files) {
        /* A tidy file comes from another game, whose streams have joined it. */
        if (file->tidy || file->records[S_INST].count == 0)
            continue;
        if (is_stream(file) && !file->parent)
            check_stream(map, file);
        else if (!is_streamed(file) && !has_streams[file->position])
            check_parent(&search, map, io, file);
    }
    heap_release(map->heap, has_streams);
}
