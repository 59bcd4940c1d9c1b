#include "port/path_nodes.h"

#include "assets/bytes.h"
#include "place/superseded.h"
#include "traffic/lights.h"
#include "traffic/squares.h"
#include "world/contents.h"
#include "world/nodes_graph.h"
#include "world/world_files.h"

/* Mod Loader takes a nodes file only from a folder that is named like an archive. */
static void add_square(struct map *map, const struct map *target, size_t number, struct span bytes)
{
    const struct world_file *installed = world_file_of(target, WORLD_NODES, number);

    world_file_add(map, arena_format(map->heap, "nodes.img/nodes%zu.dat", number), WORLD_NODES, RANK_MADE, bytes);
    if (installed && installed->mod)
        report_superseded(map, installed->shown, "nodes file");
}

static size_t count_squares(const struct map *map)
{
    size_t count = 0;

    for (size_t number = 0; number < SQUARE_COUNT; number++)
        count += world_file_of(map, WORLD_NODES, number) != NULL;
    return count;
}

static bool were_made(const struct map *map)
{
    FOR_EACH (const struct world_file *, file, map->world_files)
        if (file->kind == WORLD_NODES && file->rank == RANK_MADE)
            return true;
    return false;
}

/* An archive pads its entries. */
static bool is_installed(const struct map *target, const struct world_file *own)
{
    const struct world_file *file = world_file_of(target, WORLD_NODES, own->square);
    struct damage damage;
    const struct span bytes = file ? world_file_bytes(target, file, &damage) : (struct span){NULL, 0};
    const size_t length = bytes.length < own->bytes.length ? bytes.length : own->bytes.length;
    const bool is_same = length > 0 && memcmp(bytes.start, own->bytes.start, length) == 0;

    heap_release(target->heap, (void *)bytes.start);
    return is_same;
}

/* The files name each other's nodes by number, so they cannot be merged with those of another mod. */
static void pass_on(struct map *map, const struct journey *journey)
{
    for (size_t number = 0; number < SQUARE_COUNT; number++) {
        const struct world_file *own = world_file_of(journey->source, WORLD_NODES, number);
        const struct world_file *installed = world_file_of(journey->target, WORLD_NODES, number);
        if (!own || !own->bytes.start || (installed && is_installed(journey->target, own)))
            continue;
        add_square(map, NULL, number, own->bytes);
        if (installed && installed->mod)
            report(map, C_PATHS_CHANGED, place_at(installed->shown, 0),
                   "the map has its own nodes file for this square, and the game takes only one of the two");
    }
}

static int64_t key_of(const struct path_node *node)
{
    int64_t key = node->traveller == ON_FOOT;

    for (int axis = 0; axis < 3; axis++)
        key = key << 16 | (uint16_t)lround(node->at[axis] * NODE_STEPS);
    return key;
}

static bool is_new(const struct path_node *node, const void *known)
{
    return !hash_get_number(known, key_of(node));
}

/* A mod's file holds the game's nodes of its square too. */
static void drop_nodes_of(struct heap *heap, struct path_graph *graph, const struct map *game)
{
    struct path_graph others = paths_of(game, NULL);
    struct hash known = {0};

    FOR_EACH_ITEM (const struct path_node *, node, others.nodes)
        hash_add_number(heap, &known, key_of(node));
    path_graph_keep(heap, graph, is_new, &known);
    path_graph_release(heap, &others);
    hash_release(heap, &known);
}

bool node_lies_in(const struct path_node *node, const void *box)
{
    return box_holds(*(const struct box *)box, box_at(node->at));
}

static struct path_graph read_graph(struct map *map, const struct map *side)
{
    struct square squares[SQUARE_COUNT];
    const struct world_fault fault = squares_of(side, squares);
    const struct path_graph graph = paths_of_squares(map->heap, squares);

    if (fault.why)
        report(map, C_PATHS_DROPPED, fault.place, "%s; so the paths of its square are left out", fault.why);
    squares_release(map->heap, squares);
    return graph;
}

/* The game whose nodes are in the map's files without being the map's, or NULL. */
static const struct map *game_beneath(const struct journey *journey)
{
    const bool is_same_game = !changes_game(journey->route);

    if (is_same_game && (motion_is_none(&journey->motion) || were_made(journey->source)))
        return journey->target;
    return count_squares(journey->source) < SQUARE_COUNT ? journey->context : NULL;
}

struct path_graph nodes_lift(struct map *map, const struct journey *journey)
{
    const bool has_own = has_world_file(journey->source, WORLD_NODES);
    const bool has_moved = changes_game(journey->route) || !motion_is_none(&journey->motion);
    struct path_graph graph = {0};

    if (stays_put(journey) && (!journey->route.is_whole_mod || were_made(journey->source)))
        return graph;
    world_files_drop(map, WORLD_NODES);
    if (stays_put(journey))
        pass_on(map, journey);
    if (stays_put(journey) || !(has_own || (journey->route.is_whole_mod && has_moved)))
        return graph;
    graph = read_graph(map, has_own ? journey->source : journey->context);
    path_graph_keep(map->heap, &graph, node_lies_in, &journey->area);
    if (has_own && game_beneath(journey))
        drop_nodes_of(map->heap, &graph, game_beneath(journey));
    path_graph_move(&graph, &journey->motion);
    /* The files hold a whole world, of which the map may be a small part. */
    if (!has_own || journey->picks_models) {
        const struct box ground = ground_box(journey->footprints);
        path_graph_keep(map->heap, &graph, node_lies_in, &ground);
    }
    return graph;
}

static const char *read_target(struct heap *heap, const struct map *target, struct square squares[SQUARE_COUNT])
{
    const struct world_fault fault = squares_of(target, squares);
    const size_t count = count_squares(target);

    if (fault.why)
        return arena_format(heap, "the target's %s cannot be used: %s", fault.place.file, fault.why);
    if (target && count < SQUARE_COUNT)
        return arena_format(heap, "the target has %zu of its %d nodes files, which are in its models/gta3.img", count,
                            SQUARE_COUNT);
    return NULL;
}

static void set_lights(struct map *map, const struct journey *journey, const struct path_graph *graph)
{
    const lamp_list lamps = lamps_of(map, journey->target ? journey->target : journey->context);
    const size_t darkened = lights_set(map->heap, graph, &lamps);

    if (darkened > 0)
        report(map, C_PATHS_CHANGED, NOWHERE, "%zu %s a traffic light, since the map has no lamp there", darkened,
               darkened == 1 ? "link of the paths loses" : "links of the paths lose");
    heap_release(map->heap, lamps.items);
}

const char *nodes_lay(struct map *map, const struct journey *journey, struct path_graph *graph)
{
    struct square squares[SQUARE_COUNT];
    bool changes[SQUARE_COUNT] = {false};
    const char *why = read_target(map->heap, journey->target, squares);

    graph->loose_ends.count = 0;
    path_graph_keep(map->heap, graph, NULL, NULL);
    if (!why) {
        set_lights(map, journey, graph);
        why = squares_add_paths(map->heap, graph, WORLD_FACTS[map->game].usual_speed, squares, changes);
    }
    for (size_t number = 0; number < SQUARE_COUNT; number++) {
        struct buffer bytes = {map->heap};
        if (!changes[number])
            continue;
        square_write(&squares[number], number, &bytes);
        add_square(map, journey->target, number, buffer_span(&bytes));
    }
    squares_release(map->heap, squares);
    return why;
}
