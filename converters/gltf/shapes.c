#include "gltf/shapes.h"

#include "assets/opened.h"

#include <math.h>

/* A box of unknown size is a cube, and one that is known to be flat can still be seen and picked. */
static const float CUBE_REACH = 1, THINNEST_BOX = 0.05F, FARTHEST_CORNER = 1e5F;

struct shape_source shape_source_of(const struct session *session)
{
    struct map *map = session->map;

    return (struct shape_source){map,
                                 session->context,
                                 session->target,
                                 map->assets.is_unconverted ? map->assets.made_for : map->game,
                                 !session->options.no_assets,
                                 {{map, session->context}, .is_tolerant = true}};
}

/* As large as the model's collision, or as its row says. */
static struct mesh box_for(struct shape_source *source, struct heap *scratch, const struct placed_model *model)
{
    const struct bounds *collision = source->uses_files ? bounds_find(&source->bounds, model->name) : NULL;
    struct bounds bounds = {{-CUBE_REACH, -CUBE_REACH, -CUBE_REACH}, {CUBE_REACH, CUBE_REACH, CUBE_REACH}};
    float min[3], max[3];

    if (collision) {
        bounds = *collision;
    } else if (model->definition && record_has(model->definition, F_MIN_X)) {
        record_vector(model->definition, F_MIN_X, bounds.min);
        record_vector(model->definition, F_MAX_X, bounds.max);
    }
    for (size_t axis = 0; axis < 3; axis++) {
        min[axis] = (float)fmin(fmax(bounds.min[axis], -FARTHEST_CORNER), FARTHEST_CORNER);
        max[axis] = (float)fmax(fmin(bounds.max[axis], FARTHEST_CORNER), min[axis] + THINNEST_BOX);
    }
    return mesh_of_box(scratch, min, max);
}

static const char *decode(struct opened_asset *opened, const struct placed_model *model, struct model_shape *shape)
{
    const enum section_id section = model->definition ? model->definition->section : S_OBJS;
    const enum mesh_scope scope = section == S_ANIM || section == S_HIER ? MESH_ANIMATED : MESH_MAIN;
    struct dff dff;
    const char *fault = dff_read_checked(&opened->heap, opened->bytes, &dff);

    return fault ? fault : mesh_decode(&opened->heap, &dff, shape->game, scope, &shape->mesh);
}

static void release_scratch(void *scratch)
{
    heap_destroy(scratch);
}

static void use_box(struct shape_source *source, const struct placed_model *model, const char *why, shape_user *use,
                    void *context)
{
    struct heap scratch = {source->map->heap};

    heap_push_cleanup(&scratch, release_scratch, &scratch);
    use(context, &scratch, &(struct model_shape){box_for(source, &scratch, model), why, source->game});
    heap_pop_cleanup(&scratch);
}

void with_shape(struct shape_source *source, const struct placed_model *model, shape_user *use, void *context)
{
    const struct asset *own = asset_among(source->map, source->context, model->name, ".dff");
    const struct asset *asset = own ? own : asset_among(source->target, NULL, model->name, ".dff");
    struct opened_asset opened;
    struct model_shape shape = {.game = own ? source->game : source->map->game};

    if (!asset || !source->uses_files) {
        use_box(source, model, model->definition ? "no DFF of that name was given" : "no IDE defines it", use, context);
        return;
    }
    const char *fault = asset_open(source->map, asset, &opened);
    fault = fault ? fault : decode(&opened, model, &shape);
    if (fault) {
        shape.mesh = box_for(source, &opened.heap, model);
        shape.why_box = arena_format(&opened.heap, "%s is unusable, since %s", asset->name, fault);
    }
    use(context, &opened.heap, &shape);
    asset_close(&opened);
}
