#include "svg/scene.h"

#include "dialects/flags.h"
#include "dialects/meanings.h"
#include "dialects/servers.h"
#include "map/models.h"
#include "map/path_groups.h"
#include "map/rotation.h"
#include "support/numbers.h"
#include "world/contents.h"
#include "world/world_files.h"

#include <inttypes.h>
#include <math.h>

enum { FARTHEST_DRAWN = 1000000, AREA_OUTSIDE = 0 };

static const char *const PATH_NAMES[TRAVELLER_COUNT] = {"pedestrian path", "car path", "boat path"};

const enum shape_kind LAYER_SHAPES[LAYER_COUNT] = {
    [LAYER_WATER] = BOXES, [LAYER_ZONES] = BOXES,  [LAYER_CULL] = BOXES,     [LAYER_OCCLUDERS] = BOXES,
    [LAYER_LODS] = DOTS,   [LAYER_PATHS] = LINES,  [LAYER_INTERIORS] = DOTS, [LAYER_PLACEMENTS] = DOTS,
    [LAYER_MOVES] = LINES, [LAYER_CHANGED] = DOTS, [LAYER_REMOVED] = DOTS,   [LAYER_ADDED] = DOTS,
};

struct builder {
    struct map *map;
    struct scene *scene;
    struct models models;
    struct hash linked_lods; /* by the record's address */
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

static struct point point_at(const double at[2])
{
    return (struct point){at[0], at[1]};
}

/* San Andreas does not read the rows that its nodes files were made from, but they show the same. */
static void add_paths(struct scene *scene, const struct map *map, const struct map *context)
{
    struct path_graph graph = has_world_file(map, WORLD_NODES) ? paths_of(map, context) : paths_of_rows(map, context);
    const struct path_node *nodes = graph.nodes.items;

    FOR_EACH_ITEM (const struct path_link *, link, graph.links)
        add_shape(scene, LAYER_PATHS, PATH_NAMES[nodes[link->nodes[0]].traveller],
                  (const struct point[LINES]){point_at(nodes[link->nodes[0]].at), point_at(nodes[link->nodes[1]].at)});
    FOR_EACH_ITEM (const struct loose_end *, end, graph.loose_ends)
        add_shape(scene, LAYER_PATHS, PATH_NAMES[nodes[end->node].traveller],
                  (const struct point[LINES]){point_at(nodes[end->node].at), point_at(end->at)});
    path_graph_release(scene->heap, &graph);
}

static void add_water_shape(struct scene *scene, const struct water_shape *shape, double sea)
{
    static const enum corner AROUND[BOXES] = {SOUTH_WEST, SOUTH_EAST, NORTH_EAST, NORTH_WEST};
    const char *height = real_text(scene->heap, round_to(shape->corners[SOUTH_WEST].z, 1));
    struct point corners[BOXES];

    for (size_t i = 0; i < BOXES; i++) {
        double at[2];
        corner_position(shape->box, AROUND[AROUND[i] == shape->lacks ? (i + 1) % BOXES : i], at);
        corners[i] = point_at(at);
    }
    add_shape(scene, LAYER_WATER, shape_is_sea(shape, sea) ? "sea" : arena_format(scene->heap, "water at %s", height),
              corners);
}

void scene_add_water(struct scene *scene, const struct map *map)
{
    struct water water;

    if (scene->layers[LAYER_WATER].shapes > 0 || !water_file_of(map) || water_of(map, &water).why)
        return;
    FOR_EACH_ITEM (const struct water_shape *, shape, water.shapes)
        if (!shape_is_indoors(shape))
            add_water_shape(scene, shape, water.sea);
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

    add_shape(builder->scene, is_lod(builder, placement, model, name) ? LAYER_LODS : solid_layer, name, &position);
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
    if (shown_layers >> LAYER_PATHS & 1)
        add_paths(scene, map, context);
    FOR_EACH_IN_SECTION (placement, map, S_INST)
        add_placement(&builder, placement);
    FOR_EACH (const struct file *, file, map->files)
        add_volumes(&builder, file);
    hash_release(map->heap, &builder.linked_lods);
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
