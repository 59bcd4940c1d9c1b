/* The end of an import: the rows that were never exported return, and keys become links. */
#include "exchange/importer.h"

#include "map/links.h"
#include "support/numbers.h"

static bool is_group_start(const struct ide_record *record)
{
    return !record->layout || record->layout->part == PART_HEAD;
}

/* Puts each kept row after as many surviving rows as came before it, which is where the writer has its line. */
static void merge_kept(struct importer *importer, struct imported_file *imported, enum section_id section,
                       const bool *is_listed)
{
    struct file *file = imported->file;
    const record_list new_rows = file->records[section];
    size_t next = 0;
    size_t slots = 0;

    file->records[section] = (record_list){0};
    FOR_EACH (struct ide_record *, old, imported->old[section]) {
        const bool never_exported =
            !importer->replaces[section] || (imported->has_unparsed_list ? is_listed[old->line] : !old->layout);
        if (imported->new_by_line[old->line] || !never_exported) {
            slots += imported->new_by_line[old->line] != NULL;
            old->home = NULL;
            continue;
        }
        for (; next < new_rows.count && (slots > 0 || !is_group_start(new_rows.items[next])); next++) {
            struct ide_record *record = new_rows.items[next];
            slots -= slots > 0 && record->origin == file && imported->new_by_line[record->line] == record;
            record_append(importer->map, file, record);
        }
        imported->new_by_line[old->line] = old;
        record_append(importer->map, file, old);
    }
    for (; next < new_rows.count; next++)
        record_append(importer->map, file, new_rows.items[next]);
    heap_release(importer->map->heap, (void *)new_rows.items);
}

static void restore_kept(struct importer *importer, struct imported_file *imported)
{
    bool *is_listed = heap_zeroed(importer->map->heap, imported->line_count + 1, sizeof *is_listed);

    for (size_t i = 0; i < imported->unparsed.count; i++)
        if (imported->unparsed.items[i] <= imported->line_count)
            is_listed[imported->unparsed.items[i]] = true;
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        if (imported->old[section].count > 0)
            merge_kept(importer, imported, section, is_listed);
    FOR_EACH (const struct ide_record *, old, imported->old[S_INST])
        imported->has_moved_rows |=
            !imported->new_by_line[old->line] || imported->new_by_line[old->line]->index != old_at;
    heap_release(importer->map->heap, is_listed);
}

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

static void follow_key(struct ide_map *map, const struct link_request *request, const struct link_request *target)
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
    struct ide_map *map = importer->map;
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
        if (requests[i].lod)
            follow_key(map, &requests[i], hash_get(&keys, requests[i].lod));
        else if (requests[i].old_lod)
            follow_old_link(importer, requests[i].record, requests[i].old_lod, requests[i].place);
        if (key_shows_move(&requests[i]))
            ((struct imported_file *)hash_get(&importer->by_path, requests[i].record->home->path))->has_moved_rows =
                true;
    }
    hash_release(map->heap, &keys);
    FOR_EACH_IN_SECTION (record, map, S_INST)
        if (record->lod && !record->lod->home)
            follow_old_link(importer, record, record->lod, place_of(record, F_LOD));
}

static void warn_of_missing_streams(const struct importer *importer)
{
    struct ide_map *map = importer->map;
    bool *has_streams = heap_zeroed(map->heap, map->files.count, sizeof *has_streams);

    FOR_EACH (const struct file *, file, map->files)
        if (file->parent)
            has_streams[file->parent->position] = true;
    FOR_EACH (const struct imported_file *, imported, importer->files) {
        const struct file *file = imported->file;
        if (imported->has_moved_rows && file->medium != MEDIUM_BINARY && !is_stream(file) &&
            !has_streams[file->position])
            report(map, C_STREAMS_MISSING, place_at(file->shown, 0),
                   "rows changed their index; if the file has _stream children, convert them with it, or their LOD "
                   "links break");
    }
    heap_release(map->heap, has_streams);
}

void importer_finish(struct importer *importer)
{
    FOR_EACH (struct imported_file *, imported, importer->files)
        restore_kept(importer, imported);
    links_find_parents(importer->map);
    make_links(importer);
    if (importer->map->game == GAME_SA && !map_failed(importer->map))
        warn_of_missing_streams(importer);
}
