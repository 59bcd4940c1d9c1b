#include "world/examine.h"

#include "world/contents.h"
#include "world/water_cells.h"
#include "world/water_rows.h"
#include "world/world_files.h"

static void add_share(struct heap *heap, struct world_file *file, enum store_id store, size_t used)
{
    LIST_PUSH(heap, file->shares, ((struct store_share){store, used}));
}

static void measure_water(struct heap *heap, struct world_file *file, const struct water *water)
{
    file->shares.count = 0;
    if (file->kind == WORLD_WATER_CELLS) {
        add_share(heap, file, STORE_WATER_HEIGHTS, water_cells_heights(file->bytes));
        return;
    }

    const struct water_use use = water_rows_use(heap, &water->shapes);
    add_share(heap, file, STORE_WATER_QUADS, use.quads);
    add_share(heap, file, STORE_WATER_TRIANGLES, use.triangles);
    add_share(heap, file, STORE_WATER_VERTICES, use.vertices);
    add_share(heap, file, STORE_WATER_LIST, use.listed);
    add_share(heap, file, STORE_WATER_SIZE, water_rows_size(&water->shapes));
}

static void measure_square(struct heap *heap, struct world_file *file, const struct square *square)
{
    file->shares.count = 0;
    add_share(heap, file, STORE_LANE_POINTS, square->points.count);
    add_share(heap, file, STORE_SQUARE_LINKS, square->links.count);
}

/* A file that was named is what the run is about; any other costs only what needs it. */
static void report_damage(struct map *map, const struct world_file *file, struct damage damage)
{
    if (damage.why)
        report_text(map, file->rank == RANK_NAMED ? C_BAD_BINARY : C_BAD_WORLD_FILE, place_at(file->shown, damage.line),
                    damage.why);
}

static void examine_water(struct map *map, struct world_file *file)
{
    struct water water;
    const struct damage damage = water_read(map->heap, file->bytes, map->game, &water);

    report_damage(map, file, damage);
    if (!damage.why && file == water_file_of(map) && !water_of(map, &water).why)
        measure_water(map->heap, file, &water);
}

static void examine_square(struct map *map, struct world_file *file, struct square *square)
{
    if (nodes_are_widened(file->bytes)) {
        report(map, C_NODES_WIDENED, place_at(file->shown, 0),
               "the file has the layout of an adjuster's wider grid, so it is kept as it is, and not checked");
        return;
    }
    report_damage(map, file, (struct damage){square_read(map->heap, file->bytes, file->square, square)});
    if (square->is_there)
        measure_square(map->heap, file, square);
}

static bool is_taken_nodes(const struct map *map, const struct world_file *file)
{
    return file->kind == WORLD_NODES && WORLD_FACTS[map->game].path_form == PATHS_IN_NODES &&
           file == world_file_of(map, WORLD_NODES, file->square);
}

static void examine_nodes(struct map *map, const struct map *context)
{
    struct square squares[SQUARE_COUNT];

    squares_of(context, squares);
    FOR_EACH (struct world_file *, file, map->world_files) {
        if (!is_taken_nodes(map, file) || !file->bytes.start)
            continue;
        square_release(map->heap, &squares[file->square]);
        examine_square(map, file, &squares[file->square]);
    }
    FOR_EACH (const struct world_file *, file, map->world_files)
        if (is_taken_nodes(map, file))
            report_damage(map, file, (struct damage){square_link_fault(map->heap, squares, file->square)});
    squares_release(map->heap, squares);
}

/* Even a file that another hides, or the text form of waterpro.dat, is the map's and comes back with it. */
static void read_own_files(struct map *map)
{
    FOR_EACH (struct world_file *, file, map->world_files) {
        struct damage damage = {NULL};
        if (is_water_file(file) || (file->kind == WORLD_NODES && WORLD_FACTS[map->game].path_form == PATHS_IN_NODES))
            file->bytes = world_file_bytes(map, file, &damage);
        if (damage.why)
            report_text(map, C_FILE_UNREADABLE, place_at(file->shown, 0), damage.why);
    }
}

static void examine_files(struct map *map, const struct map *context)
{
    const struct world_file *water = water_file_of(map);

    FOR_EACH (struct world_file *, file, map->world_files)
        if (water && file->kind == water->kind && file->bytes.start)
            examine_water(map, file);
    if (has_world_file(map, WORLD_NODES))
        examine_nodes(map, context);
}

void world_files_examine(struct map *map, const struct map *context)
{
    read_own_files(map);
    examine_files(map, context);
}

void world_files_measure(struct map *map)
{
    struct map *quiet = map_new_scratch(map);

    quiet->game = map->game;
    quiet->world_files = map->world_files;
    examine_files(quiet, NULL);
}

bool has_only_world_files(const struct map *map)
{
    return !map->level && map->files.count + map->assets.all.count == 0 &&
           (has_world_file(map, WORLD_WATER_CELLS) || has_world_file(map, WORLD_WATER_ROWS) ||
            has_world_file(map, WORLD_NODES));
}

enum game world_files_tell_game(const struct map *map)
{
    const bool has_cells = has_world_file(map, WORLD_WATER_CELLS);
    enum game best = NO_GAME;

    for (enum game game = FIRST_GAME; game < GAME_COUNT; game++)
        if (WORLD_FACTS[game].water_form == (has_cells ? WATER_IN_CELLS : WATER_IN_ROWS) &&
            (best == NO_GAME || GAMES[game].preference < GAMES[best].preference))
            best = game;
    return best;
}
