#include "gltf/row_edits.h"

#include "edit/files.h"
#include "map/links.h"

static const struct placement *own_lod(const struct placement *placement)
{
    return placement->lod && placement->lod->children == 1 ? placement->lod : NULL;
}

static void carry(const struct map *map, struct ide_record *record, const struct pose *from, const struct pose *to)
{
    const struct pose shown = pose_shown(record, map->game);
    const struct pose carried = pose_carried(&shown, from, to);

    pose_store(record, map->game, &carried);
}

void placement_copy(struct map *map, const struct placement *placement, const struct pose *pose)
{
    const struct pose from = pose_shown(placement->record, map->game);
    struct ide_record *child = NULL;

    for (const struct placement *part = placement; part; part = own_lod(part)) {
        struct ide_record *copy = record_copy(map, part->record);
        link_clear(copy);
        carry(map, copy, &from, pose);
        record_append(map, part->record->home, copy);
        LIST_PUSH(map->heap, map->copied_rows, ((struct copied_row){part->record, copy}));
        if (child && !goes_by_names(map->game))
            child->lod = copy;
        child = copy;
    }
}

void placement_move(struct map *map, const struct placement *placement, const struct pose *pose)
{
    const struct pose from = pose_shown(placement->record, map->game);

    for (const struct placement *part = placement; part; part = own_lod(part))
        carry(map, part->record, &from, pose);
    if (!own_lod(placement) && record_lod_index(placement->record) >= 0)
        report(map, C_LOD_LEFT_BEHIND, place_of(placement->record, F_LOD), "%s has moved, but its LOD stays, since %s",
               placement->model->name, placement->lod ? "other placements share it" : "the base does not hold it");
}

void placement_delete(const struct placement *placement)
{
    placement->record->home = NULL;
    for (struct placement *lod = placement->lod; lod && --lod->children == 0; lod = lod->lod)
        lod->record->home = NULL;
}

static bool has_shifted_rows(const struct file *file)
{
    const record_list *rows = &file->records[S_INST];

    for (size_t i = 1; i < rows->count; i++)
        if (rows->items[i]->home && !rows->items[i - 1]->home)
            return true;
    return false;
}

void sweep_deleted(struct session *session)
{
    const bool *has_streams = links_mark_parents(session->map);

    FOR_EACH (struct file *, file, session->map->files) {
        if (has_shifted_rows(file))
            warn_of_stale_indices(session, file, has_streams[file_at]);
    }
    FOR_EACH (struct file *, file, session->map->files)
        file_sweep(file, S_INST);
    links_number(session->map);
}
