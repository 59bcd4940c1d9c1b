/* The end of an import: keys become links. */
#include "exchange/importer.h"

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

static void follow_key(struct map *map, const struct link_request *request, const struct link_request *target)
{
    if (!target)
        report(map, C_BAD_LINK, request->place,
               "lod is '%s', but no row has that key; restore the LOD, or clear the lod of %s", request->lod,
               request->key ? request->key : "this row");
    else if (target->twin)
        report(map, C_BAD_LINK, request->place,
               "lod is '%s', which is the key of both %s and %s; give the copy a key of its own", request->lod,
               place_text(map, target->place), place_text(map, target->twin->place));
    else if (!link_is_possible(request->record, target->record))
        report(map, C_BAD_LINK, request->place,
               "lod is '%s', which lies in %s; a LOD must be in the same file, or in a stream's parent", request->lod,
               target->record->home->path);
    else
        request->record->lod = target->record;
}

/* Without a source, only the key still tells where a row was. */
static bool key_shows_move(const struct link_request *request)
{
    const char *colon = request->key && strchr(request->key, '@') ? strrchr(request->key, ':') : NULL;
    double index = 0;

    return colon && !request->record->home->source.start && parse_real(span_of(colon + 1), &index) &&
           index != request->record->index;
}

static void make_links(struct importer *importer)
{
    struct map *map = importer->map;
    struct hash keys = {.exact_case = true};
    struct link_request *const requests = importer->links.items;

    for (size_t i = 0; i < importer->links.count; i++) {
        void **slot = requests[i].key ? hash_slot(map->heap, &keys, requests[i].key) : NULL;
        if (slot && *slot)
            ((struct link_request *)*slot)->twin = &requests[i];
        else if (slot)
            *slot = &requests[i];
    }
    for (size_t i = 0; i < importer->links.count; i++) {
        const size_t first = map->log->diagnostics.count;
        if (requests[i].lod)
            follow_key(map, &requests[i], hash_get(&keys, requests[i].lod));
        else if (requests[i].old_lod)
            follow_old_link(importer, requests[i].record, requests[i].old_lod, requests[i].place);
        name_the_record(map, first, S_INST, requests[i].number);
        if (key_shows_move(&requests[i]))
            ((struct imported_file *)hash_get(&importer->by_path, requests[i].record->home->path))->has_moved_rows =
                true;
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
    bool *has_streams = heap_zeroed(map->heap, map->files.count, sizeof *has_streams);

    FOR_EACH (struct importer *, importer, import->importers)
        FOR_EACH (struct imported_file *, imported, importer->files)
            if (importer->has_started)
                importer_restore_kept(importer, imported);
    import_settle_names(import);
    links_find_parents(map);
    FOR_EACH (const struct file *, file, map->files)
        if (file->parent)
            has_streams[file->parent->position] = true;
    FOR_EACH (struct importer *, importer, import->importers)
        make_links(importer);
    follow_kept_links(import);
    FOR_EACH (const struct importer *, importer, import->importers)
        if (GAMES[map->game].has_streams && !map_failed(map))
            warn_of_missing_streams(importer, has_streams);
    heap_release(map->heap, has_streams);
}
