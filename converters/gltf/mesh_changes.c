#include "gltf/mesh_changes.h"

#include "gltf/corners.h"
#include "gltf/shapes.h"

struct claims_of_model {
    LIST(struct claim *) all;
};

struct comparison {
    struct glb_file *file;
    const struct gltf_outline *outline;
    const struct claims_of_model *claims;
};

/* The same for objects that have the same meshes; NULL if one of them is shifted within its object. */
static const char *pieces_key(struct heap *heap, const struct scene_object *object)
{
    struct buffer key = {heap};

    for (size_t i = 0; i < object->piece_count; i++) {
        if (!transform_is_none(object->pieces[i].transform))
            return NULL;
        buffer_add_integer(&key, object->pieces[i].mesh);
        buffer_add_char(&key, ' ');
    }
    return buffer_finish(&key);
}

static bool has_corners(const struct comparison *comparison, const struct scene_object *object,
                        const struct corner_set *wanted)
{
    const struct heap_mark mark = heap_set_mark(wanted->heap);
    struct corner_set found = {wanted->heap};
    bool is_read = true;

    for (size_t i = 0; i < object->piece_count && is_read; i++)
        is_read = corners_add_piece(&found, comparison->file, comparison->outline, &object->pieces[i]);

    const bool is_same = is_read && corners_match(wanted, &found);
    heap_rewind(wanted->heap, mark);
    return is_same;
}

static void compare_with_shape(void *context, struct heap *scratch, const struct model_shape *shape)
{
    const struct comparison *comparison = context;
    struct corner_set wanted = {scratch};
    struct hash judged = {0};

    corners_add_mesh(&wanted, &shape->mesh);
    FOR_EACH (struct claim *, claim, comparison->claims->all) {
        const char *key = pieces_key(scratch, claim->object);
        const struct claim *twin = key ? hash_get(&judged, key) : NULL;
        claim->has_other_mesh = twin ? twin->has_other_mesh : !has_corners(comparison, claim->object, &wanted);
        claim->model_is_box = shape->why_box != NULL;
        if (key)
            *hash_slot(scratch, &judged, key) = claim;
    }
}

bool find_changed_meshes(struct session *session, struct glb_file *file, const struct gltf_outline *outline,
                         const struct placements *placements, const claim_list *claims)
{
    struct map *map = session->map;
    struct shape_source shapes = shape_source_of(session);
    struct claims_of_model *by_model = heap_zeroed(map->heap, placements->models.count, sizeof *by_model);

    FOR_EACH_ITEM (struct claim *, claim, *claims)
        if (claim->model)
            LIST_PUSH(map->heap, by_model[claim->model->position].all, claim);
    FOR_EACH (const struct placed_model *, model, placements->models)
        if (by_model[model_at].all.count > 0 && !map_failed(map) &&
            io_progress(map, &session->io, model->name, model_at, placements->models.count))
            with_shape(&shapes, model, compare_with_shape, &(struct comparison){file, outline, &by_model[model_at]});
    return !map_failed(map);
}
