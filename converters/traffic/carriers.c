#include "traffic/carriers.h"

#include "assets/col.h"
#include "assets/speck.h"
#include "map/models.h"
#include "world/world_files.h"

/* Every node then lies within the 200 units in which the game looks for a road. */
enum { PAIR_UNITS = 280 };

/* The game hides a model that is drawn from under 2 units. */
enum { HIDDEN_DISTANCE = 1 };

static struct box box_of_nodes(const struct path_group *group)
{
    struct box box = NO_BOX;

    for (int i = 0; i < group->node_count; i++)
        box = box_around(box, box_at(group->nodes[i].node.at));
    return box;
}

static void add_carrier(struct heap *heap, carrier_list *carriers, const struct path_group *cars,
                        const struct path_group *peds)
{
    const struct box box = box_around(cars ? box_of_nodes(cars) : NO_BOX, peds ? box_of_nodes(peds) : NO_BOX);
    const struct carrier carrier = {{[PATHS_FOR_CARS] = cars, [PATHS_FOR_PEDS] = peds},
                                    {round((box.west + box.east) / 2) + 0.0, round((box.south + box.north) / 2) + 0.0,
                                     round((cars ? cars : peds)->nodes[0].node.at[2]) + 0.0}};

    LIST_PUSH(heap, *carriers, carrier);
}

/* The free group of pedestrians that lies most snugly with the box, or SIZE_MAX. */
static size_t partner_for(const struct box_index *peds, const bool *is_taken, struct box cars)
{
    struct box_search search = box_search_start(peds, box_grown(cars, PAIR_UNITS / 2.0));
    double least = PAIR_UNITS;
    size_t best = SIZE_MAX;

    for (size_t i = 0; box_search_next(&search, &i);) {
        const struct box both = box_around(cars, peds->boxes[i]);
        if (!is_taken[i] && fmax(box_width(both), box_height(both)) < least) {
            least = fmax(box_width(both), box_height(both));
            best = i;
        }
    }
    return best;
}

static void pair_groups(struct heap *heap, const group_list groups[PATH_KIND_COUNT], carrier_list *carriers)
{
    const group_list *peds = &groups[PATHS_FOR_PEDS];
    bool *is_taken = heap_zeroed(heap, peds->count + 1, sizeof *is_taken);
    box_list boxes = {0};

    FOR_EACH (const struct path_group *, group, *peds)
        LIST_PUSH(heap, boxes, box_of_nodes(group));

    const struct box_index index = box_index_build(heap, &boxes);
    FOR_EACH (const struct path_group *, cars, groups[PATHS_FOR_CARS]) {
        const size_t partner = partner_for(&index, is_taken, box_of_nodes(cars));
        add_carrier(heap, carriers, cars, partner < peds->count ? peds->items[partner] : NULL);
        is_taken[partner < peds->count ? partner : peds->count] = true;
    }
    FOR_EACH (const struct path_group *, group, *peds)
        if (!is_taken[group_at])
            add_carrier(heap, carriers, NULL, group);
    box_index_release(heap, &index);
    heap_release(heap, boxes.items);
    heap_release(heap, is_taken);
}

/* A row holds a position on its model in 16 bits. */
static bool can_hold(const struct carrier *carrier, const double at[3])
{
    for (int axis = 0; axis < 3; axis++)
        if (!(fabs(at[axis] - carrier->at[axis]) * FIELDS[F_NODE_X].per_unit < INT16_MAX))
            return false;
    return true;
}

static bool holds_its_groups(const struct carrier *carrier)
{
    bool holds = true;

    for (enum path_kind kind = PATHS_FOR_CARS; kind < PATH_KIND_COUNT; kind++) {
        const struct path_group *group = carrier->groups[kind];
        for (int i = 0; group && i < group->node_count; i++)
            holds &= can_hold(carrier, group->nodes[i].node.at);
        for (int i = 0; group && i < group->end_count; i++)
            holds &= can_hold(carrier, group->ends[i].end.at);
    }
    return holds;
}

/* From the top down, where the game's own map has no ids even if it was not named. */
static bool name_carriers(const struct map *map, const struct map *target, const carrier_list *carriers)
{
    struct models models;
    struct hash placed = {0};
    int id = LAST_PATH_MODEL + 1;

    models_index(map, target, &models);
    FOR_EACH_IN_SECTION (placement, map, S_INST)
        hash_add_number(map->heap, &placed, (int64_t)record_number(placement, F_MODEL_ID));
    FOR_EACH_ITEM (struct carrier *, carrier, *carriers) {
        do {
            carrier->id = --id;
            carrier->name = arena_format(map->heap, CARRIER_PREFIX "%d", id);
        } while (model_with_id(&models, id) || hash_get_number(&placed, id) || model_named(&models, carrier->name));
    }
    hash_release(map->heap, &placed);
    return id >= GAMES[map->game].first_map_id;
}

const char *carriers_choose(const struct map *map, const struct map *target, const group_list groups[PATH_KIND_COUNT],
                            carrier_list *carriers)
{
    pair_groups(map->heap, groups, carriers);
    FOR_EACH_ITEM (const struct carrier *, carrier, *carriers)
        if (!holds_its_groups(carrier))
            return arena_format(map->heap, "a link near %.0f, %.0f is too long to lie on a model", carrier->at[0],
                                carrier->at[1]);
    if (!name_carriers(map, target, carriers))
        return arena_format(map->heap, "they need %zu models with ids up to %d, and fewer are free", carriers->count,
                            LAST_PATH_MODEL);
    return NULL;
}

static void add_model_rows(struct map *map, struct file *ide, struct file *ipl, const struct carrier *carrier)
{
    const struct path_group *group = carrier->groups[carrier->groups[PATHS_FOR_CARS] ? PATHS_FOR_CARS : PATHS_FOR_PEDS];
    struct row row = {0};

    row_set_number(&row, F_ID, carrier->id);
    row_set_text(&row, F_MODEL, carrier->name);
    row_set_text(&row, F_TXD, BUILT_IN_TXD);
    row_set_number(&row, F_MESHES, 1);
    row_set_number(&row, F_DRAW_DISTANCE, HIDDEN_DISTANCE);
    row_set_number(&row, F_OBJECT_FLAGS, 0);
    add_row_for(map, ide, group, S_OBJS, PART_HEAD, &row);
    row_set_number(&row, F_MODEL_ID, carrier->id);
    for (unsigned axis = 0; axis < 3; axis++) {
        row_set_number(&row, F_X + axis, carrier->at[axis]);
        row_set_number(&row, F_ROT_X + axis, 0);
    }
    row_set_number(&row, F_ROT_W, 1);
    add_row_for(map, ipl, group, S_INST, PART_HEAD, &row);
}

void carriers_add_rows(struct map *map, struct file *ide, struct file *ipl, const carrier_list *carriers)
{
    FOR_EACH_ITEM (const struct carrier *, carrier, *carriers) {
        add_model_rows(map, ide, ipl, carrier);
        for (enum path_kind kind = PATHS_FOR_CARS; kind < PATH_KIND_COUNT; kind++)
            if (carrier->groups[kind])
                add_group_rows(map, ide, carrier->groups[kind], carrier);
    }
}

static void produce_bytes(struct map *map, const void *subject, struct buffer *out)
{
    (void)map;
    put_span(out, *(const struct span *)subject);
}

static void add_asset(struct map *map, const char *name, enum asset_kind kind, struct buffer *bytes)
{
    const struct span copy = {arena_copy(map->heap, bytes->data, bytes->size), bytes->size};

    assets_add_produced(map, name, kind, copy.length, produce_bytes, arena_clone(map->heap, &copy, sizeof copy));
    bytes->size = 0;
}

/* They join the converted assets. Without those they go by themselves, since no user could supply them. */
void carriers_add_files(struct map *map, const carrier_list *carriers)
{
    static const struct extent NOTHING = {{0}};
    struct buffer collision = {map->heap};

    FOR_EACH_ITEM (const struct carrier *, carrier, *carriers) {
        const struct col_model entry = col_of_bounds(carrier->name, (uint16_t)carrier->id, &NOTHING, map->game);
        struct buffer model = {map->heap};
        speck_write(map->heap, carrier->name, map->game, &model);
        col_write(map->heap, &collision, &entry);
        if (map->assets.are_produced) {
            add_asset(map, carrier->name, ASSET_MODEL, &model);
            add_asset(map, carrier->name, ASSET_COLLISION, &collision);
        } else {
            world_file_add(map, arena_format(map->heap, "models/paths/%s.dff", carrier->name), WORLD_CARRIER_MODEL,
                           RANK_MADE, buffer_span(&model));
        }
    }
    if (collision.size > 0)
        world_file_add(map, arena_format(map->heap, "models/coll/%s.col", carriers->items[0].name),
                       WORLD_CARRIER_COLLISION, RANK_MADE, buffer_span(&collision));
}
