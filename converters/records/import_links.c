/* The end of an import: keys become links. */
#include "records/importer.h"

#include "map/links.h"
#include "support/numbers.h"

static void follow_old_link(struct importer *importer, struct ide_record *record, const struct ide_record *old_lod,
                            struct place place)
{
    const struct imported_file *holder = hash_get(&importer->by_path, old_lod->origin->path);

    if (holder && holder->file == old_lod->origin)
        record->lod = holder->new_by_line[old_lod->line];
    if (!record->lod)
        report(importer->map, C_BAD_LINK, place,
               "its lod, the row at %s, has been deleted; restore it or clear the lod",
               place_text(importer->map, place_of(old_lod, NO_FIELD)));
}

/* The rows that have a key which some link names. */
struct key_holders {
    const struct link_request *first;
    const struct link_request *twin;
};

static struct place place_of_row(const struct link_request *request)
{
    return place_at(request->input, request->line);
}

static void follow_key(struct map *map, const struct link_request *request, const struct key_holders *holders)
{
    const struct link_request *target = holders->first;

    if (!target)
        report(map, C_BAD_LINK, *request->lod_place,
               "lod is '%s', but no row has that key; restore the LOD, or clear the lod of %s", request->lod,
               request->key && !request->is_key_number ? request->key : "this row");
    else if (holders->twin)
        report(map, C_BAD_LINK, *request->lod_place,
               "lod is '%s', which is the key of both %s and %s; give the copy a key of its own", request->lod,
               place_text(map, place_of_row(target)), place_text(map, place_of_row(holders->twin)));
    else if (!link_is_possible(request->record, target->record))
        report(map, C_BAD_LINK, *request->lod_place,
               "lod is '%s', which lies in %s; a LOD must be in the same file, or in a stream's parent", request->lod,
               target->record->home->path);
    else
        request->record->lod = target->record;
}

/* From each key that a link names to its holders. Most rows are no LOD, and stay out. */
static struct hash index_named_keys(const struct importer *importer)
{
    struct heap *heap = importer->map->heap;
    struct hash keys = {.exact_case = true};

    FOR_EACH_ITEM (const struct link_request *, request, importer->links)
        if (request->lod)
            *hash_slot(heap, &keys, request->lod) = arena_zeroed(heap, sizeof(struct key_holders));
    FOR_EACH_ITEM (const struct link_request *, request, importer->links) {
        struct key_holders *holders = request->key ? hash_get(&keys, request->key) : NULL;
        if (holders)
            *(holders->first ? &holders->twin : &holders->first) = request;
    }
    return keys;
}

/* Without a source, only the key still tells where a row was. */
static bool key_shows_move(const struct link_request *request)
{
    const bool has_only_key = !request->record->home->source.start && request->key;
    const char *colon = has_only_key && strchr(request->key, '@') ? strrchr(request->key, ':') : NULL;
    double index = 0;

    return colon && parse_real(span_of(colon + 1), &index) && index != request->record->index;
}

/* An export gives a number for a LOD that is not in the map, and never a number for a key. */
static bool is_exported_index(const struct link_request *request, const struct hash *keys)
{
    const struct key_holders *holders = hash_get(keys, request->lod);

    return request->key && !request->is_key_number &&
           !(holders->first && link_is_possible(request->record, holders->first->record));
}

static void make_links(struct importer *importer)
{
    struct map *map = importer->map;
    struct hash keys = index_named_keys(importer);
    bool has_numbered_rows = false;

    FOR_EACH_ITEM (const struct link_request *, request, importer->links)
        has_numbered_rows |= request->is_key_number;
    FOR_EACH_ITEM (const struct link_request *, request, importer->links) {
        const size_t first = map->log->diagnostics.count;
        if (request->lod && (!request->is_lod_number || (has_numbered_rows && !is_exported_index(request, &keys))))
            follow_key(map, request, hash_get(&keys, request->lod));
        else if (request->old_lod)
            follow_old_link(importer, request->record, request->old_lod, place_of_row(request));
        name_the_record(map, first, S_INST, request->number);
        if (key_shows_move(request))
            ((struct imported_file *)hash_get(&importer->by_path, request->record->home->path))->has_moved_rows = true;
    }
    hash_release(map->heap, &keys);
}

static void warn_of_missing_streams(const struct importer *importer, const bool *has_streams)
{
    struct map *map = importer->map;

    FOR_EACH (const struct imported_file *, imported, importer->files) {
        const struct file *file = imported->file;
        if (imported->has_moved_rows && file->medium != MEDIUM_BINARY && !is_stream(file) &&
            !has_streams[file->position])
            report(map, C_STREAMS_MISSING, place_at(file->shown, 0),
                   "rows changed their index; if the file has _stream children, convert them with it, or their LOD "
                   "links break");
    }
}

/* A row that was kept, in any input, may point at one that an import has replaced. */
static void follow_kept_links(const struct import *import)
{
    struct map *map = import->session->map;
    struct importer **owners = heap_zeroed(map->heap, map->files.count, sizeof *owners);

    FOR_EACH (struct importer *, importer, import->importers)
        FOR_EACH (const struct imported_file *, imported, importer->files)
            owners[imported->file->position] = importer;
    FOR_EACH_IN_SECTION (record, map, S_INST)
        if (record->lod && !record->lod->home)
            follow_old_link(owners[record->lod->origin->position], record, record->lod, place_of(record, F_LOD));
    heap_release(map->heap, (void *)owners);
}

void import_finish(struct import *import)
{
    struct map *map = import->session->map;

    FOR_EACH (struct importer *, importer, import->importers)
        FOR_EACH (struct imported_file *, imported, importer->files)
            if (importer->has_started)
                importer_restore_kept(importer, imported);
    import_settle_names(import);
    links_find_parents(map);
    bool *has_streams = links_mark_parents(map);
    FOR_EACH (struct importer *, importer, import->importers)
        make_links(importer);
    follow_kept_links(import);
    FOR_EACH (const struct importer *, importer, import->importers)
        if (GAMES[map->game].has_streams && !map_failed(map))
            warn_of_missing_streams(importer, has_streams);
    heap_release(map->heap, has_streams);
}
