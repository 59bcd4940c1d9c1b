#include "edit/files.h"

#include "map/links.h"
#include "text/outline.h"

file_list *streams_by_parent(struct map *map)
{
    file_list *streams = heap_zeroed(map->heap, map->files.count + 1, sizeof *streams);

    FOR_EACH (struct file *, file, map->files)
        if (file->parent)
            LIST_PUSH(map->heap, streams[file->parent->position], file);
    return streams;
}

struct file *file_like(struct map *map, const struct file *model, const char *path, enum section_id first)
{
    struct file *file = file_new(map, path, model->kind);

    file->medium = model->medium;
    file->encoding = held_encoding(model->encoding);
    file->padding = model->padding;
    file->tidy = model->tidy;
    file->listed_at = model->listed_at;
    /* The writer ends lines as a file's first one does. */
    if (model->medium == MEDIUM_TEXT) {
        const struct span line = model->lines.count > 0 ? file_line(model, 1) : span_of("");
        const char *end = memchr(line.start, '\r', line.length) ? "\r\n" : "\n";
        const char *frame =
            first == NO_SECTION ? "" : arena_format(map->heap, "%s%send%s", SECTIONS[first].name, end, end);
        file->source = span_of(arena_format(map->heap, "# Made by gtamap%s%s", end, frame));
        text_outline(map_new(map, map->game, MAP_COPY), file);
    }
    return file;
}

static bool context_has_streams_of(const struct session *session, const struct file *parent)
{
    struct heap *heap = session->map->heap;
    const char *stem = path_stem(heap, parent->path);

    if (!session->context)
        return false;
    FOR_EACH (const struct file *, file, session->context->files)
        if (name_starts(path_name(file->path), stem) && is_stream(file) &&
            same_name(stream_parent_stem(heap, file->path), stem))
            return true;
    return false;
}

bool has_childless_lod(struct heap *heap, const struct file *file)
{
    bool *has_child = heap_zeroed(heap, file->records[S_INST].count + 1, sizeof *has_child);
    bool is_found = false;

    FOR_EACH_RECORD (record, file, S_INST)
        if (record->lod && record->lod->index < file->records[S_INST].count)
            has_child[record->lod->index] = true;
    /* One that comes from another IPL has been judged there, before a merge. */
    FOR_EACH_RECORD (record, file, S_INST)
        is_found |= !has_child[record_at] && (record->origin == file || record->origin->kind != KIND_IPL) &&
                    record_has(record, F_MODEL) && name_starts(record_text(record, F_MODEL), "lod");
    heap_release(heap, has_child);
    return is_found;
}

void warn_of_stale_indices(struct session *session, const struct file *file, bool has_streams)
{
    struct map *map = session->map;

    /* A tidy file comes from another game, whose streams have joined it. */
    if (goes_by_names(map->game) || file->tidy)
        return;
    if (!is_streamed(file) &&
        (context_has_streams_of(session, file) || (!has_streams && has_childless_lod(map->heap, file))))
        report(map, C_STREAMS_MISSING, place_at(file->shown, 0),
               "rows change their index; if the file has _stream children, convert them with it, or their LOD links "
               "break");
    for (enum section_id section = S_MLO_PLUS; section <= S_MLOP; section++)
        FOR_EACH (const struct ide_record *, record, file->records[section])
            report(map, C_NOT_UPDATED, place_of(record, NO_FIELD),
                   "placements change their index, but those that this row gives stay as they are");
    FOR_EACH (const struct ide_record *, record, file->records[S_INST])
        if (!record->layout && record->home)
            report(map, C_NOT_UPDATED, place_of(record, NO_FIELD),
                   "placements change their index, but this row could not be read, so its lod stays as it is");
}
