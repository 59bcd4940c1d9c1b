/* Water that is accepted can be turned, moved and laid over itself, and what that gives is accepted too. */
#include "assets.h"

#include "place/water_files.h"
#include "world/water_cells.h"

/* Inputs are shorter than a file of cells, so one is repeated until it is as long. */
static struct span as_cells(struct heap *heap, const uint8_t *data, size_t size)
{
    enum { HEAD = 4 + 4 * WATER_HEIGHTS };
    char *bytes = heap_zeroed(heap, WATER_CELLS_BYTES, 1);

    for (size_t i = 0; i < WATER_CELLS_BYTES && size > HEAD; i++)
        bytes[i] = (char)data[i < HEAD ? i : HEAD + (i - HEAD) / 8 % (size - HEAD)];
    return (struct span){bytes, WATER_CELLS_BYTES};
}

static void try_patches(struct map *map, const struct water *water, size_t choice)
{
    const struct motion motion = motion_of((double)(choice % 8) * 45, 0, 0, (const double[3]){101, -33, 2});
    struct footprint land = {box_of_square(600), -20, 20, .bounds = &(struct bounds){0}, .is_ground = true};
    const struct water bases[] = {*water, {.extent = water->extent, .sea = water->sea}};
    const struct water_patch patches[] = {
        patch_for_port(map->heap, water, &motion, &(footprint_list){&land, 1, 1}, water->sea),
        patch_for_edit(map->heap, water, &motion, land.box, water->extent)};

    for (size_t i = 0; i < COUNT_OF(patches); i++) {
        const struct span bytes = (WORLD_FACTS[map->game].water_form == WATER_IN_ROWS ? patched_rows : patched_cells)(
            map, &bases[i], &patches[i], NOWHERE);
        must_hold(!bytes.start || !water_read(map->heap, bytes, map->game, &(struct water){0}).why);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct heap heap = {0};
    struct log log = {&heap};

    for (size_t i = 0; i < 3; i++) {
        struct map map = {&heap, &log, game_picked(i)};
        const bool has_rows = WORLD_FACTS[map.game].water_form == WATER_IN_ROWS;
        struct water water;
        if (!water_read(&heap, has_rows ? (struct span){(const char *)data, size} : as_cells(&heap, data, size),
                        map.game, &water)
                 .why)
            try_patches(&map, &water, size);
    }
    heap_destroy(&heap);
    return 0;
}
