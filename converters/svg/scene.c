#include "svg/scene.h"

#include "dialects/flags.h"
#include "dialects/meanings.h"
#include "dialects/servers.h"
#include "map/models.h"
#include "map/rotation.h"
#include "support/numbers.h"

#include <inttypes.h>
#include <math.h>

enum { FARTHEST_DRAWN = 1000000, AREA_OUTSIDE = 0 };

/* A model has at most one group of each kind. */
enum traveller { TRAVELLER_PED, TRAVELLER_CAR, TRAVELLER_BOAT, TRAVELLER_COUNT };

static const char *const PATH_NAMES[TRAVELLER_COUNT] = {"pedestrian path", "car path", "boat path"};

const enum shape_kind LAYER_SHAPES[LAYER_COUNT] = {
    [LAYER_ZONES] = BOXES,  [LAYER_CULL] = BOXES,     [LAYER_OCCLUDERS] = BOXES, [LAYER_LODS] = DOTS,
    [LAYER_PATHS] = LINES,  [LAYER_INTERIORS] = DOTS, [LAYER_PLACEMENTS] = DOTS, [LAYER_MOVES] = LINES,
    [LAYER_CHANGED] = DOTS, [LAYER_REMOVED] = DOTS,   [LAYER_ADDED] = DOTS,
};

struct path_group {
    enum traveller traveller;
    const struct ide_record *nodes[PATH_NODES]; /* NULL where a node is unused */
};

struct model_paths {
    struct path_group *groups[TRAVELLER_COUNT];
};

struct builder {
    struct map *map;
    struct scene *scene;
    struct models models;
    struct hash linked_lods; /* by the record's address */
    struct hash model_paths; /* by model id */
};

unsigned layers_showing(enum section_id section)
{
    static const unsigned LAYERS[NO_SECTION + 1] = {
        [S_INST] = 1 << LAYER_PLACEMENTS | 1 << LAYER_INTERIORS | 1 << LAYER_LODS,
        [S_ZONE] = 1 << LAYER_ZONES,
        [S_MZON] = 1 << LAYER_ZONES,
        [S_CULL] = 1 << LAYER_CULL,
        [S_OCCL] = 1 << LAYER_OCCLUDERS,
        [S_IDE_PATH] = 1 << LAYER_PATHS,
        [S_IPL_PATH] = 1 << LAYER_PATHS,
        [NO_SECTION] = (1 << LAYER_COUNT) - 1,
    };

    return LAYERS[section];
}

static void add_shape(struct scene *scene, enum layer_id id, const char *name, const struct point *points)
{
    struct layer *layer = &scene->layers[id];

    if (!(scene->shown_layers >> id & 1))
        return;
    for (size_t i = 0; i < LAYER_SHAPES[id]; i++) {
        if (!(fabs(points[i].x) <= FARTHEST_DRAWN && fabs(points[i].y) <= FARTHEST_DRAWN)) {
            scene->left_out++;
            return;
        }
    }
    void **slot = hash_slot(scene->heap, &layer->by_name, name);
    struct figure *figure = *slot;
    if (!figure) {
        figure = *slot = arena_zeroed(scene->heap, sizeof *figure);
        figure->name = name;
        LIST_PUSH(scene->heap, layer->figures, figure);
    }
    for (size_t i = 0; i < LAYER_SHAPES[id]; i++)
        LIST_PUSH(scene->heap, figure->points, points[i]);
    layer->shapes++;
}

/* The two fields that start at `x`. */
static struct point point_of(const struct ide_record *record, enum field_id x)
{
    return (struct point){record_number(record, x), record_number(record, x + 1)};
}

static void add_turned_box(struct scene *scene, enum layer_id layer, const char *name, struct point center,
                           struct point half_a, struct point half_b)
{
    static const struct point SIGNS[BOXES] = {{-1, -1}, {1, -1}, {1, 1}, {-1, 1}};
    struct point corners[BOXES];

    for (size_t i = 0; i < BOXES; i++)
        corners[i] = (struct point){center.x + SIGNS[i].x * half_a.x + SIGNS[i].y * half_b.x,
                                    center.y + SIGNS[i].x * half_a.y + SIGNS[i].y * half_b.y};
    add_shape(scene, layer, name, corners);
}

static void add_upright_box(struct scene *scene, enum layer_id layer, const char *name, const struct ide_record *box)
{
    const struct point min = point_of(box, F_MIN_X);
    const struct point max = point_of(box, F_MAX_X);
    const struct point corners[BOXES] = {min, {max.x, min.y}, max, {min.x, max.y}};

    add_shape(scene, layer, name, corners);
}

static const char *cull_name(struct map *map, const struct ide_record *box)
{
    const uint32_t flags = bits_of(record_number(box, F_CULL_FLAGS));
    struct buffer name = {map->heap};

    if (record_has(box, F_MIRROR_FLAGS))
        return "mirror";
    buffer_add_text(&name, flags != 0 ? "cull box: " : "cull box");
    flags_add_names(&name, FLAGS_CULL, map->game, flags, ", ");
    return buffer_finish(&name);
}

static void add_cull_box(const struct builder *builder, const struct ide_record *box)
{
    const char *name = cull_name(builder->map, box);

    if (record_has(box, F_MIN_X))
        add_upright_box(builder->scene, LAYER_CULL, name, box);
    else
        add_turned_box(builder->scene, LAYER_CULL, name, point_of(box, F_CENTER_X), point_of(box, F_HALF_A_X),
                       point_of(box, F_HALF_B_X));
}

static void add_occluder(struct scene *scene, const struct ide_record *occluder)
{
    const double angle = record_number(occluder, F_ANGLE) * DEGREE;
    const double half_width = record_number(occluder, F_WIDTH) / 2;
    const double half_length = record_number(occluder, F_LENGTH) / 2;

    add_turned_box(scene, LAYER_OCCLUDERS, "occluder", point_of(occluder, F_CENTER_X),
                   (struct point){cos(angle) * half_width, sin(angle) * half_width},
                   (struct point){-sin(angle) * half_length, cos(angle) * half_length});
}

/* `placement` is NULL for a path in the world. Its quaternion is the conjugate of its rotation. */
static struct point node_position(const struct ide_record *node, const struct ide_record *placement)
{
    const double unit = FIELDS[F_NODE_X].per_unit;
    double v[3];
    double q[3];

    record_vector(node, F_NODE_X, v);
    if (!placement)
        return (struct point){v[0] / unit, v[1] / unit};
    record_vector(placement, F_ROT_X, q);
    const double w = record_number(placement, F_ROT_W);
    const double x = (1 - 2 * (q[1] * q[1] + q[2] * q[2])) * v[0] + 2 * (q[0] * q[1] + q[2] * w) * v[1] +
                     2 * (q[0] * q[2] - q[1] * w) * v[2];
    const double y = 2 * (q[0] * q[1] - q[2] * w) * v[0] + (1 - 2 * (q[0] * q[0] + q[2] * q[2])) * v[1] +
                     2 * (q[1] * q[2] + q[0] * w) * v[2];
    return (struct point){record_number(placement, F_X) + x / unit, record_number(placement, F_Y) + y / unit};
}

static void add_path(struct scene *scene, const struct path_group *group, const struct ide_record *placement)
{
    for (size_t i = 0; i < PATH_NODES; i++) {
        const double next = group->nodes[i] ? record_number(group->nodes[i], F_NEXT) : -1;
        if (next < 0 || next >= PATH_NODES || !group->nodes[(size_t)next])
            continue;
        const struct point ends[LINES] = {node_position(group->nodes[i], placement),
                                          node_position(group->nodes[(size_t)next], placement)};
        add_shape(scene, LAYER_PATHS, PATH_NAMES[group->traveller], ends);
    }
}

static enum traveller traveller_of(const struct ide_record *head)
{
    const double type = record_number(head, F_GROUP_TYPE);

    if (record_has(head, F_GROUP_WORD))
        return same_name(record_text(head, F_GROUP_WORD), "ped") ? TRAVELLER_PED : TRAVELLER_CAR;
    return type == TRAVELLER_PED || type == TRAVELLER_BOAT ? (enum traveller)type : TRAVELLER_CAR;
}

static struct path_group read_group(const struct file *file, enum section_id section, size_t head)
{
    struct ide_record *const *rows = file->records[section].items + head;
    const size_t nodes = group_end(file, section, head) - head - 1;
    struct path_group group = {traveller_of(rows[0])};

    for (size_t i = 0; i < nodes && i < PATH_NODES; i++)
        if (rows[i + 1]->layout && record_number(rows[i + 1], F_NODE_TYPE) != NODE_UNUSED)
            group.nodes[i] = rows[i + 1];
    return group;
}

static void keep_for_model(struct builder *builder, const struct ide_record *head, const struct path_group *group)
{
    struct heap *heap = builder->map->heap;
    void **slot = hash_slot_number(heap, &builder->model_paths, (int64_t)record_number(head, F_MODEL_ID));
    struct model_paths *paths = slot_value(heap, slot, sizeof *paths);

    paths->groups[group->traveller] = arena_clone(heap, group, sizeof *group);
}

/* Paths on a model wait for its placements. The context lends only those. */
static void add_paths(struct builder *builder, const struct map *side, enum section_id section)
{
    FOR_EACH (const struct file *, file, side->files) {
        for (size_t row = 0; row < file->records[section].count; row++) {
            const struct ide_record *head = file->records[section].items[row];
            if (!head->layout || head->layout->part != PART_HEAD)
                continue;
            const struct path_group group = read_group(file, section, row);
            if (!local_is_world(head))
                keep_for_model(builder, head, &group);
            else if (side == builder->map)
                add_path(builder->scene, &group, NULL);
        }
    }
}

static const char *placement_name(struct heap *heap, const struct ide_record *placement, const struct model *model)
{
    if (model)
        return model->name;
    if (record_has(placement, F_MODEL))
        return record_text(placement, F_MODEL);
    return arena_format(heap, "id %" PRId64, (int64_t)record_number(placement, F_MODEL_ID));
}

/* The name stands in for the links or definitions that were not given. */
static bool is_lod(const struct builder *builder, const struct ide_record *placement, const struct model *model,
                   const char *name)
{
    if (!goes_by_names(builder->map->game))
        return hash_get_number(&builder->linked_lods, (intptr_t)placement) || name_starts(name, "lod");
    return model ? model_is_distant(model) : name_starts(name, "lod");
}

static void add_placement(const struct builder *builder, const struct ide_record *placement)
{
    const struct model *model = model_of(&builder->models, placement);
    const char *name = placement_name(builder->map->heap, placement, model);
    const struct point position = point_of(placement, F_X);
    const double area = record_number(placement, F_INTERIOR);
    const enum layer_id solid_layer = area == AREA_OUTSIDE || area == EVERY_AREA ? LAYER_PLACEMENTS : LAYER_INTERIORS;
    const struct model_paths *paths =
        hash_get_number(&builder->model_paths, (int64_t)record_number(placement, F_MODEL_ID));

    add_shape(builder->scene, is_lod(builder, placement, model, name) ? LAYER_LODS : solid_layer, name, &position);
    for (size_t i = 0; paths && i < TRAVELLER_COUNT; i++)
        if (paths->groups[i])
            add_path(builder->scene, paths->groups[i], placement);
}

static void add_volumes(const struct builder *builder, const struct file *file)
{
    FOR_EACH_RECORD (zone, file, S_ZONE)
        add_upright_box(builder->scene, LAYER_ZONES, record_text(zone, F_NAME), zone);
    FOR_EACH_RECORD (zone, file, S_MZON)
        add_upright_box(builder->scene, LAYER_ZONES, record_text(zone, F_NAME), zone);
    FOR_EACH_RECORD (box, file, S_CULL)
        add_cull_box(builder, box);
    FOR_EACH_RECORD (occluder, file, S_OCCL)
        add_occluder(builder->scene, occluder);
}

void scene_build(struct map *map, const struct map *context, unsigned shown_layers, struct scene *scene)
{
    struct builder builder = {map, scene};

    *scene = (struct scene){map->heap, shown_layers};
    models_index(map, context, &builder.models);
    FOR_EACH_IN_SECTION (placement, map, S_INST)
        if (placement->lod)
            hash_add_number(map->heap, &builder.linked_lods, (intptr_t)placement->lod);
    if (context)
        add_paths(&builder, context, S_IDE_PATH);
    add_paths(&builder, map, S_IDE_PATH);
    if (!GAMES[map->game].skips_world_paths)

        add_paths(&builder, map, S_IPL_PATH);
    FOR_EACH_IN_SECTION (placement, map, S_INST)
        add_placement(&builder, placement);
    FOR_EACH (const struct file *, file, map->files)
        add_volumes(&builder, file);
    hash_release(map->heap, &builder.linked_lods);
    hash_release(map->heap, &builder.model_paths);
}

void scene_of_changes(struct heap *heap, const struct changes *changes, struct scene *scene)
{
    static const enum layer_id LAYERS[] = {[CHANGED] = LAYER_CHANGED, [ADDED] = LAYER_ADDED, [REMOVED] = LAYER_REMOVED};

    *scene = (struct scene){heap, layers_showing(NO_SECTION)};
    for (size_t i = 0; i < changes->list.count; i++) {
        const struct change *change = &changes->list.items[i];
        const enum side side = change->kind == REMOVED ? OLD : NEW;
        const struct point ends[SIDE_COUNT] = {{change->at[OLD][0], change->at[OLD][1]},
                                               {change->at[NEW][0], change->at[NEW][1]}};
        if (!change->is_placed)
            continue;
        const char *name = change->section == S_INST ? placement_name(heap, change->records[side], NULL)
                                                     : SECTIONS[change->section].name;
        add_shape(scene, LAYERS[change->kind], name, &ends[side]);
        if (change->kind == CHANGED && (ends[OLD].x != ends[NEW].x || ends[OLD].y != ends[NEW].y))
            add_shape(scene, LAYER_MOVES, name, ends);
    }
}
