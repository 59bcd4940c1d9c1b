#include "world/water.h"

#include "world/water_cells.h"
#include "world/water_rows.h"

struct damage water_read(struct heap *heap, struct span bytes, enum game game, struct water *water)
{
    const struct world_facts *facts = &WORLD_FACTS[game];
    struct damage damage = {NULL};

    *water = (struct water){.extent = facts->water, .sea = facts->sea, .bytes = bytes};
    if (facts->water_form == WATER_IN_ROWS) {
        damage = water_rows_read(heap, bytes, &water->shapes);
        water->extent = box_of_square(water_rows_size(&water->shapes));
    } else {
        struct water_cells *cells = heap_zeroed(heap, 1, sizeof *cells);
        damage.why = water_cells_read(heap, bytes, cells);
        if (!damage.why)
            water_cells_outline(heap, cells, facts, &water->shapes);
        heap_release(heap, cells);
    }
    if (damage.why)
        water->shapes.count = 0;
    return damage;
}

void water_find_land(struct heap *heap, const struct water *water, box_list *land)
{
    box_list sea = {0};

    FOR_EACH_ITEM (const struct water_shape *, shape, water->shapes)
        if (shape->lacks == NO_CORNER && shape_is_sea(shape, water->sea))
            LIST_PUSH(heap, sea, shape->box);
    boxes_find_gaps(heap, water->extent, &sea, land);
    heap_release(heap, sea.items);
}
