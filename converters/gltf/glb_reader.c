#include "gltf/glb_reader.h"

#include "edit/edit.h"
#include "edit/footprint.h"
#include "gltf/mesh_changes.h"
#include "gltf/row_edits.h"
#include "support/patterns.h"

struct tally {
    size_t moved, copied, deleted;
};

static void report_other_mesh(struct map *map, const struct claim *claim)
{
    report(map, C_MESH_CHANGED, place_of(claim->placement->record, NO_FIELD),
           "the mesh of %.200s is not that of %s, so %s%s", claim->object->name, claim->model->name,
           claim->is_copy ? "no copy is made" : "its placement stays as it was",
           claim->model_is_box ? "; the base has only a box for it, so repeat any --with of the export" : "");
}

static void report_losses(struct map *map, const char *file, const struct claim *claim)
{
    const struct scene_object *object = claim->object;

    if (!claim->model)
        report(map, C_MESH_CHANGED, place_at(file, 0), "%.200s has a new mesh, and is left out", object->name);
    else if (claim->has_other_mesh)
        report_other_mesh(map, claim);
    else if (object->distortion == DISTORTION_SCALED)
        report(map, C_SCALE_DROPPED, place_of(claim->placement->record, NO_FIELD),
               "%.200s is scaled, but %s keeps its size", object->name, claim->model->name);
    else if (object->distortion == DISTORTION_MIRRORED)
        report(map, C_SCALE_DROPPED, place_of(claim->placement->record, NO_FIELD),
               "%.200s is mirrored or flattened, but %s keeps its shape and its rotation", object->name,
               claim->model->name);
}

/* Returns how many of the claims of that kind have changed the map. */
static size_t follow_claims(struct map *map, const claim_list *claims, bool copies)
{
    size_t count = 0;

    FOR_EACH_ITEM (const struct claim *, claim, *claims) {
        if (!claim->model || claim->has_other_mesh || claim->is_copy != copies)
            continue;
        const struct pose shown = pose_shown(claim->placement->record, map->game);
        const struct pose pose = claim_pose(claim, &shown);
        if (!copies && !pose_differs(&shown, &pose))
            continue;
        (copies ? placement_copy : placement_move)(map, claim->placement, &pose);
        count++;
    }
    return count;
}

static bool matches_one_of(const text_list *patterns, const struct placement *placement)
{
    FOR_EACH (const char *, pattern, *patterns)
        if ((placement->model->is_named && pattern_matches(placement->model->name, pattern)) ||
            places_exactly(placement->record, pattern))
            return true;
    return false;
}

static bool was_exported(const struct options *options, const struct placement *placement)
{
    return placement->model && (options->only.count == 0 || matches_one_of(&options->only, placement)) &&
           (!options->area.is_set || record_in_area(placement->record, &options->area) == INSIDE) &&
           !matches_one_of(&options->drop, placement);
}

typedef LIST(const struct placement *) placement_list;

/* Those of the exported part that have no node, unless the file looks like a selection. */
static placement_list find_deleted(struct session *session, const char *file, const struct placements *placements,
                                   const struct claim *const *holders)
{
    placement_list missing = {0};
    size_t exported = 0;

    for (size_t i = 0; i < placements->all.count; i++) {
        if (!was_exported(&session->options, &placements->all.items[i]))
            continue;
        exported++;
        if (!holders[i])
            LIST_PUSH(session->map->heap, missing, &placements->all.items[i]);
    }
    if (missing.count <= exported / 2 || session->options.force)
        return missing;
    report(session->map, C_NOTHING_DELETED, place_at(file, 0),
           "%zu of %zu placements have no node, so this looks like a selection, and nothing is deleted; repeat the "
           "export's --area, --only and --drop, or add --force to delete them all",
           missing.count, exported);
    return (placement_list){0};
}

/* Copies come first, since they start from the rows as they were. */
static struct tally edit_rows(struct session *session, const claim_list *claims, const placement_list *deleted)
{
    struct tally tally = {.copied = follow_claims(session->map, claims, true), .deleted = deleted->count};

    tally.moved = follow_claims(session->map, claims, false);
    FOR_EACH (const struct placement *, placement, *deleted)
        placement_delete(placement);
    sweep_deleted(session);
    session->map->edited |= tally.moved + tally.copied + tally.deleted > 0;
    return tally;
}

void glb_amend(struct session *session, const struct document *document)
{
    struct map *map = session->map;
    struct glb_file file;
    struct gltf_outline outline;
    object_list objects = {0};
    claim_list claims = {0};

    if (!glb_open(map, document, &file) || !outline_read(&file, &outline) || !objects_find(&file, &outline, &objects))
        return;

    const struct placements placements = placements_of(session);
    if (!claims_start(&file, &outline, &objects, &placements, &claims) ||
        !find_changed_meshes(session, &file, &outline, &placements, &claims))
        return;

    const struct claim **holders = claims_settle(map->heap, map->game, &placements, &claims);
    const placement_list deleted = find_deleted(session, document->name, &placements, holders);
    FOR_EACH_ITEM (const struct claim *, claim, claims)
        report_losses(map, document->name, claim);

    const struct tally tally = edit_rows(session, &claims, &deleted);
    report(map, C_SCENE_EDITS, place_at(document->name, 0), "placements: %zu moved or turned, %zu copied, %zu deleted",
           tally.moved, tally.copied, tally.deleted);
    session->options.area.is_set = false;
    session->options.only.count = session->options.drop.count = 0;
}
