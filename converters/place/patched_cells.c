/* A cell has one height or none, so it takes a lake that covers half of it, and dries only where no sea was. */
#include "place/water_files.h"

#include "assets/bytes.h"
#include "world/water_cells.h"

enum fate { UNSEEN, ARRIVED, WITHOUT_HEIGHT };

struct painter {
    const struct water_patch *patch;
    struct water_cells *cells;
    struct box_index lakes, dry, sea;
    enum fate *fates; /* of each lake */
};

static double area_in(const struct water_shape *lake, struct box cell)
{
    const struct box common = box_common(lake->box, cell);

    return shape_is_indoors(lake) ? 0 : box_width(common) * box_height(common);
}

/* The one that covers most of the cell, if all together cover half of it; otherwise NULL. */
static const struct water_shape *lake_in(const struct painter *painter, struct box cell)
{
    struct box_search search = box_search_start(&painter->lakes, cell);
    const struct water_shape *best = NULL;
    double covered = 0;

    for (size_t i = 0; box_search_next(&search, &i);) {
        const struct water_shape *lake = &painter->patch->lakes.items[i];
        covered += area_in(lake, cell);
        if (!best || area_in(lake, cell) > area_in(best, cell))
            best = lake;
    }
    return 2 * covered >= box_width(cell) * box_height(cell) ? best : NULL;
}

static void note_fate(const struct painter *painter, struct box cell, enum fate fate)
{
    struct box_search search = box_search_start(&painter->lakes, cell);

    for (size_t i = 0; box_search_next(&search, &i);)
        if (area_in(&painter->patch->lakes.items[i], cell) > 0 && fate > painter->fates[i])
            painter->fates[i] = fate;
}

/* A slope becomes steps of one unit. */
static void paint_cell(const struct painter *painter, struct box cell, size_t column, size_t row, bool takes_slopes)
{
    const struct water_shape *lake = lake_in(painter, cell);
    const double middle[2] = {(cell.west + cell.east) / 2, (cell.south + cell.north) / 2};

    if (!lake && box_index_meets(&painter->dry, cell) && !box_index_meets(&painter->sea, cell))
        water_cells_set(painter->cells, column, row, DRY_CELL);
    if (!lake || shape_is_level(lake) == takes_slopes)
        return;

    const double height = shape_surface(lake, middle).z;
    const uint8_t number = water_cells_number(painter->cells, takes_slopes ? round(height) : height);
    note_fate(painter, cell, number == DRY_CELL ? WITHOUT_HEIGHT : ARRIVED);
    if (number != DRY_CELL)
        water_cells_set(painter->cells, column, row, number);
}

/* Level water goes first, since slopes can use up the heights. */
static void paint(const struct painter *painter, const struct world_facts *facts)
{
    const struct box touched = box_around(painter->lakes.extent, painter->dry.extent);

    for (int takes_slopes = 0; takes_slopes < 2; takes_slopes++)
        for (size_t column = 0; column < SMALL_CELLS; column++)
            for (size_t row = 0; row < SMALL_CELLS; row++)
                if (boxes_meet(small_cell_box(facts, column, row), touched))
                    paint_cell(painter, small_cell_box(facts, column, row), column, row, takes_slopes);
}

enum harm { INDOORS, BEYOND, TOO_SMALL, NO_HEIGHT, STEPPED, DEEPENED, SHOWN, HARM_COUNT };

static enum harm harm_to(const struct water_shape *lake, enum fate fate, const struct world_facts *facts)
{
    if (shape_is_indoors(lake))
        return INDOORS;
    if (!box_holds(facts->water, lake->box))
        return BEYOND;
    if (fate != ARRIVED)
        return fate == UNSEEN ? TOO_SMALL : NO_HEIGHT;
    if (!shape_is_level(lake))
        return STEPPED;
    if (lake->flags & WATER_SHALLOW)
        return DEEPENED;
    return lake->flags & WATER_VISIBLE ? HARM_COUNT : SHOWN;
}

static void report_harms(struct map *map, const struct painter *painter, struct place from)
{
    static const char *const MESSAGES[HARM_COUNT] = {
        [INDOORS] = "is left out: it is indoors, and would flood all below it",
        [BEYOND] = "is left out where it lies beyond the game's grid of water",
        [TOO_SMALL] = "is left out: it is too small for the game's cells of 32 by 32",
        [NO_HEIGHT] = "is left out: the game's 48 heights of water are taken",
        [STEPPED] = "becomes steps: the game's water cannot slope",
        [DEEPENED] = "is a pool, but the game's water has no floor: all below it is under water",
        [SHOWN] = "was invisible, and now shows"};
    const struct water_shape *firsts[HARM_COUNT + 1] = {NULL};
    size_t counts[HARM_COUNT + 1] = {0};

    for (size_t i = 0; i < painter->patch->lakes.count; i++) {
        const struct water_shape *lake = &painter->patch->lakes.items[i];
        const enum harm harm = harm_to(lake, painter->fates[i], &WORLD_FACTS[map->game]);
        firsts[harm] = counts[harm]++ == 0 ? lake : firsts[harm];
    }
    for (enum harm harm = INDOORS; harm < HARM_COUNT; harm++) {
        if (!firsts[harm])
            continue;
        const struct box box = firsts[harm]->box;
        report(map, C_WATER_DROPPED, from, "the water at %.0f, %.0f%s %s", (box.west + box.east) / 2,
               (box.south + box.north) / 2,
               counts[harm] > 1 ? arena_format(map->heap, ", like %zu more,", counts[harm] - 1) : "", MESSAGES[harm]);
    }
}

struct span patched_cells(struct map *map, const struct water *base, const struct water_patch *patch, struct place from)
{
    struct heap *heap = map->heap;
    const box_list lakes = shape_boxes(heap, &patch->lakes);
    const struct painter painter = {patch,
                                    heap_zeroed(heap, 1, sizeof *painter.cells),
                                    box_index_build(heap, &lakes),
                                    box_index_build(heap, &patch->dry),
                                    box_index_build(heap, &patch->sea),
                                    heap_zeroed(heap, patch->lakes.count + 1, sizeof *painter.fates)};
    struct buffer out = {heap};

    if (base->bytes.start)
        water_cells_read(heap, base->bytes, painter.cells);
    else
        water_cells_clear(painter.cells);
    paint(&painter, &WORLD_FACTS[map->game]);
    report_harms(map, &painter, from);
    water_cells_write(painter.cells, &out);
    if (base->bytes.start && memcmp(base->bytes.start, out.data, out.size) == 0)
        return (struct span){NULL, 0};
    return buffer_span(&out);
}
