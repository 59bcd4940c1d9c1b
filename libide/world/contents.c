#include "world/contents.h"

#include "map/path_groups.h"
#include "support/numbers.h"
#include "world/nodes_graph.h"
#include "world/world_files.h"

#define USUAL_GXT "american.gxt"

static struct world_fault fault_of(const struct world_file *file, struct damage damage)
{
    return (struct world_fault){damage.why, place_at(file->shown, damage.line)};
}

static struct world_fault read_water(const struct map *map, const struct world_file *file, struct water *water)
{
    struct damage damage;
    const struct span bytes = world_file_bytes(map, file, &damage);
    const struct damage inside = water_read(map->heap, bytes, map->game, water);

    return fault_of(file, damage.why ? damage : inside);
}

/* How many mods have a row, and whether the game does. */
struct row_count {
    size_t mods;
    const struct world_file *last_mod;
    bool is_stock, is_taken;
};

static struct row_count *count_of(struct heap *heap, struct hash *counts, const struct water_shape *shape)
{
    const struct box box = shape->box;
    const char *key = arena_format(heap, "%d %d %d %d %d %s", (int)box.west, (int)box.south, (int)box.east,
                                   (int)box.north, (int)shape->lacks, real_text(heap, shape->corners->z));

    return slot_value(heap, hash_slot(heap, counts, key), sizeof(struct row_count));
}

/* Mod Loader keeps a row that any mod has added, and one of the game's only if all mods keep it. */
static void merge_rows(const struct map *map, struct water *water)
{
    struct hash counts = {0};
    shape_list all = water->shapes;
    size_t mods = 0;

    FOR_EACH (const struct world_file *, file, map->world_files) {
        struct water other;
        if (file->kind != WORLD_WATER_ROWS || read_water(map, file, &other).why)
            continue;
        mods += file->mod != NULL;
        FOR_EACH_ITEM (const struct water_shape *, shape, other.shapes) {
            struct row_count *count = count_of(map->heap, &counts, shape);
            count->is_stock |= !file->mod;
            count->mods += file->mod && file != count->last_mod;
            count->last_mod = file;
            LIST_PUSH(map->heap, all, *shape);
        }
        water->extent = box_around(water->extent, other.extent);
    }
    water->shapes = (shape_list){0};
    FOR_EACH_ITEM (const struct water_shape *, shape, all) {
        struct row_count *count = count_of(map->heap, &counts, shape);
        if (!count->is_taken && (!count->is_stock || count->mods == mods))
            LIST_PUSH(map->heap, water->shapes, *shape);
        count->is_taken = true;
    }
}

struct world_fault water_of(const struct map *map, struct water *water)
{
    const struct world_file *winner = water_file_of(map);
    const struct world_fault fault = read_water(map, winner, water);
    bool has_rival = false;

    FOR_EACH (const struct world_file *, file, map->world_files)
        has_rival |= file->kind == WORLD_WATER_ROWS && file->mod && winner->mod && !same_name(file->mod, winner->mod);
    if (!fault.why && winner->kind == WORLD_WATER_ROWS && has_rival)
        merge_rows(map, water);
    return fault;
}

struct world_fault squares_of(const struct map *map, struct square squares[SQUARE_COUNT])
{
    struct world_fault fault = {NULL};

    for (size_t number = 0; number < SQUARE_COUNT; number++) {
        const struct world_file *file = world_file_of(map, WORLD_NODES, number);
        struct damage damage = {NULL};
        const struct span bytes = file ? world_file_bytes(map, file, &damage) : (struct span){NULL, 0};
        squares[number] = (struct square){.is_there = false};
        if (bytes.start)
            damage.why = square_read(map->heap, bytes, number, &squares[number]);
        if (file && !file->bytes.start)
            heap_release(map->heap, (void *)bytes.start);
        if (damage.why && !fault.why)
            fault = fault_of(file, damage);
    }
    return fault;
}

void squares_release(struct heap *heap, struct square squares[SQUARE_COUNT])
{
    for (size_t number = 0; number < SQUARE_COUNT; number++)
        square_release(heap, &squares[number]);
}

static struct world_fault read_texts(const struct map *map, const struct world_file *file, struct texts *texts)
{
    struct damage damage;
    const struct span bytes = world_file_bytes(map, file, &damage);

    return fault_of(file,
                    damage.why ? damage : (file->kind == WORLD_FXT ? fxt_read : gxt_read)(map->heap, bytes, texts));
}

struct world_fault added_texts_of(const struct map *map, struct texts *texts)
{
    struct world_fault fault = {NULL};

    for (size_t i = 0; map && i < map->world_files.count; i++) {
        const struct world_file *file = map->world_files.items[i];
        const struct world_fault own = file->kind == WORLD_FXT ? read_texts(map, file, texts) : fault;
        fault = fault.why ? fault : own;
    }
    return fault;
}

static int preference_of(const struct world_file *gxt)
{
    return (same_name(path_name(gxt->path), USUAL_GXT) ? RANK_MADE + 1 : 0) + (int)gxt->rank;
}

struct world_fault game_texts_of(const struct map *map, struct texts *texts)
{
    const struct world_file *best = NULL;

    for (size_t i = 0; map && i < map->world_files.count; i++) {
        const struct world_file *file = map->world_files.items[i];
        if (file->kind == WORLD_GXT && (!best || preference_of(file) > preference_of(best)))
            best = file;
    }
    return best ? read_texts(map, best, texts) : (struct world_fault){NULL};
}

struct path_graph paths_of(const struct map *map, const struct map *context)
{
    struct square squares[SQUARE_COUNT];

    if (WORLD_FACTS[map->game].path_form != PATHS_IN_NODES)
        return paths_of_rows(map, context);
    squares_of(map, squares);

    const struct path_graph graph = paths_of_squares(map->heap, squares);
    squares_release(map->heap, squares);
    return graph;
}
