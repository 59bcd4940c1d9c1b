/* After a port, the water at a seeded point is the source's inside the map, and the target's outside it. */
#include "world_samples.h"

#include "assets/bytes.h"
#include "map/motion.h"
#include "world/contents.h"
#include "world/water_cells.h"
#include "world/world_files.h"

enum {
    ROUNDS = 36,
    POINTS = 4000,
    PLOT = 256, /* a side of a square that is all sea, all lake or all dry */
    PLOTS = 4,  /* along a side, around the origin; all else is sea */
    BLUR = 48,  /* how far a cell may shift a shore */
    REACH = 64
};

#define DRY (-1000.0)

static const enum game LIVING[] = {GAME_III, GAME_VC, GAME_SA};

struct plots {
    enum game game;
    double heights[PLOTS][PLOTS];
    struct box box;
};

static double height_in(const struct plots *plots, const double point[2])
{
    const double column = floor((point[0] - plots->box.west) / PLOT);
    const double row = floor((point[1] - plots->box.south) / PLOT);

    if (column < 0 || row < 0 || column >= PLOTS || row >= PLOTS)
        return WORLD_FACTS[plots->game].sea;
    return plots->heights[(int)column][(int)row];
}

static void add_row(struct buffer *out, struct box box, double z)
{
    if (z != DRY)
        buffer_format(out, "%g %g %g 0 0 0 0  %g %g %g 0 0 0 0  %g %g %g 0 0 0 0  %g %g %g 0 0 0 0  1\n", box.west,
                      box.south, z, box.east, box.south, z, box.west, box.north, z, box.east, box.north, z);
}

static void write_water(const struct plots *plots, struct buffer *out)
{
    const struct world_facts *facts = &WORLD_FACTS[plots->game];
    struct water_cells *cells = heap_zeroed(test_heap, 1, sizeof *cells);
    struct box land = plots->box;
    box_list parts = {0};

    water_cells_clear(cells);
    for (size_t i = 0; i < (size_t)SMALL_CELLS * SMALL_CELLS && facts->water_form == WATER_IN_CELLS; i++) {
        const struct box cell = small_cell_box(facts, i / SMALL_CELLS, i % SMALL_CELLS);
        const double z = height_in(plots, (const double[2]){cell.west, cell.south});
        water_cells_set(cells, i / SMALL_CELLS, i % SMALL_CELLS, z == DRY ? DRY_CELL : water_cells_number(cells, z));
    }
    if (facts->water_form == WATER_IN_CELLS) {
        water_cells_write(cells, out);
        return;
    }
    boxes_find_gaps(test_heap, facts->water, &(box_list){&land, 1, 1}, &parts);
    for (int column = 0; column < PLOTS; column++)
        for (int row = 0; row < PLOTS; row++)
            LIST_PUSH(test_heap, parts,
                      box_shifted((struct box){0, 0, PLOT, PLOT}, land.west + column * PLOT, land.south + row * PLOT));
    FOR_EACH_ITEM (const struct box *, box, parts)
        add_row(out, *box, height_in(plots, (const double[2]){box->west, box->south}));
}

/* They lie on the lines of the game's cells. */
static struct plots put_plots(const char *root, enum game game)
{
    const struct world_facts *facts = &WORLD_FACTS[game];
    const double off_line = facts->water_form == WATER_IN_CELLS ? fmod(facts->water.west, SMALL_CELL_UNITS) : 0;
    struct plots plots = {game, .box = box_shifted(box_of_square(PLOTS * PLOT), off_line, 0)};
    struct buffer bytes = {test_heap};

    for (int i = 0; i < PLOTS * PLOTS; i++) {
        const double choices[] = {facts->sea, DRY, facts->sea + random_between(1, 9), facts->sea - 4};
        plots.heights[i / PLOTS][i % PLOTS] = choices[random_between(0, 3)];
    }
    write_water(&plots, &bytes);
    put_file(TEXT("%s/data/%s", root, facts->water_form == WATER_IN_ROWS ? "water.dat" : "WATERPRO.DAT"),
             buffer_span(&bytes));
    return plots;
}

static double height_at(const struct water *water, const double point[2])
{
    double height = box_holds(water->extent, box_at(point)) ? DRY : water->sea;
    size_t count = 0;

    FOR_EACH_ITEM (const struct water_shape *, shape, water->shapes) {
        if (shape_holds(shape, point)) {
            height = shape_surface(shape, point).z;
            count++;
        }
    }
    if (count > 1)
        ck_abort_msg("two rows overlap at %g, %g", point[0], point[1]);
    return height;
}

static bool is_near_shore(const struct plots *plots, const double point[2])
{
    return fabs(remainder(point[0] - plots->box.west, PLOT)) < BLUR ||
           fabs(remainder(point[1] - plots->box.south, PLOT)) < BLUR;
}

static struct water water_in(const char *level, enum game game)
{
    const struct map *map = &read_path(GAMES[game].name, level)->map;
    struct water water;

    ck_assert_ptr_nonnull(water_file_of(map));
    ck_assert_pstr_eq(water_of(map, &water).why, NULL);
    FOR_EACH_ITEM (const struct water_shape *, shape, water.shapes)
        ck_assert(fmod(shape->box.west, 2) == 0 && fmod(shape->box.north, 2) == 0);
    return water;
}

START_TEST(water_is_the_sources_inside_the_map_and_the_targets_outside)
{
    static const struct slab LAND = {{-400, -400, 400, 400}, -30, 20};
    const enum game from = LIVING[_i % 3];
    const enum game to = LIVING[_i / 3 % 3];
    size_t judged[2] = {0};

    seed_random((uint64_t)_i);

    const struct plots source = put_plots("isle", from);
    const struct plots target = put_plots("game", to);
    const int degrees = _i / 9 % 2 ? random_between(0, 359) : 90 * random_between(0, 3);
    /* San Andreas's water can be widened, so there the map may go beyond the edge. */
    const double by[3] = {random_between(-700, 700) * (to == GAME_SA ? 5 : 1), random_between(-700, 700),
                          WORLD_FACTS[to].sea - WORLD_FACTS[from].sea};
    const struct motion motion = motion_of(degrees, 0, 0, by);
    const struct box box = motion_box(&motion, LAND.box);
    const char *mod = port_level(put_slabs("isle", from, &LAND, 1, ""), from, to,
                                 put_slabs("game", to, &(struct slab){{1500, 1500, 1510, 1510}}, 1, ""),
                                 TEXT("rotate %d move %g,%g,%g", degrees, by[0], by[1], by[2]), "mod");
    const struct water water = water_in(mod, to);
    for (int i = 0; i < POINTS; i++) {
        const double point[2] = {by[0] + random_between(-800, 800) + 0.3, by[1] + random_between(-800, 800) + 0.3};
        double was[2] = {point[0], point[1]};
        motion_undo(&motion, was);
        const bool is_inside = box_holds(box_grown(box, -BLUR), box_at(point));
        if (is_inside ? is_near_shore(&source, was) : box_holds(box_grown(box, REACH), box_at(point)))
            continue;
        const double own = height_in(&source, was);
        const bool is_own = is_inside && own != WORLD_FACTS[from].sea;
        const double wanted = is_own ? own + (own == DRY ? 0 : by[2]) : height_in(&target, point);
        if (!same_height(height_at(&water, point), wanted))
            ck_abort_msg("at %g, %g it is %g, not %g", point[0], point[1], height_at(&water, point), wanted);
        judged[is_own]++;
    }
    ck_assert(judged[0] > 0 && judged[1] > 0);
}
END_TEST

/* Without a target the file is the map's own, so the sea moves too. What is cut away becomes sea. */
START_TEST(an_edit_takes_all_of_the_water_along)
{
    static const struct box AREA = {-400, -600, 600, 300};
    const enum game game = LIVING[_i % 3];
    ide_map *map = new_map(GAMES[game].name);

    seed_random((uint64_t)_i);

    const struct plots source = put_plots("isle", game);
    const int degrees = _i % 2 ? random_between(0, 359) : 90 * random_between(0, 3);
    const struct motion motion = motion_of(degrees, 0, 0, (const double[3]){random_between(-300, 300), 77, 3});
    ASSERT_OK(map, ide_add_path(map, put_slabs("isle", game, &(struct slab){{0, 0, 10, 10}}, 1, "")));
    ASSERT_OK(map, ide_import(map));
    ASSERT_OK(map, ide_set_option(map, "area", "-400,-600,600,300"));
    ASSERT_OK(map, ide_set_option(map, "rotate", TEXT("%d", degrees)));
    ASSERT_OK(map, ide_set_option(map, "move", TEXT("%g,77,3", motion.offset[0])));
    ASSERT_OK(map, ide_port(map, NULL));
    ASSERT_OK(map, ide_export(map, NULL, scratch_path("cut/")));

    const struct water water = water_in(scratch_path("cut"), game);
    for (int i = 0; i < POINTS; i++) {
        double point[2] = {random_between(-900, 900) + 0.3, random_between(-900, 900) + 0.3};
        const bool is_inside = box_holds(box_grown(AREA, -BLUR), box_at(point));
        const double own = is_inside ? height_in(&source, point) : WORLD_FACTS[game].sea;
        if (is_inside ? is_near_shore(&source, point) : box_holds(box_grown(AREA, BLUR), box_at(point)))
            continue;
        motion_apply(&motion, point);
        if (!same_height(height_at(&water, point), own == DRY ? DRY : own + 3))
            ck_abort_msg("at %g, %g it is %g, and was %g", point[0], point[1], height_at(&water, point), own);
    }
}
END_TEST

START_TEST(a_triangle_of_sea_is_cut_around_a_pit)
{
    static const struct slab PIT = {{100, 100, 200, 200}, -30, 20};

    put_file("isle/data/water.dat", span_of("processed\n"));
    put_file("game/data/water.dat", span_of("0 0 0 0 0 0 0  800 0 0 0 0 0 0  0 800 0 0 0 0 0  1\n"));

    const char *game = put_slabs("game", GAME_SA, &(struct slab){{1500, 1500, 1510, 1510}}, 1, "");
    const struct water water =
        water_in(port_level(put_slabs("isle", GAME_SA, &PIT, 1, ""), GAME_SA, GAME_SA, game, "", "mod"), GAME_SA);
    for (int x = 5; x < 900; x += 20) {
        for (int y = 5; y < 900; y += 20) {
            const double point[2] = {x, y};
            ck_assert(height_at(&water, point) == (x + y < 800 && !box_holds(PIT.box, box_at(point)) ? 0 : DRY));
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, water_is_the_sources_inside_the_map_and_the_targets_outside, 0, ROUNDS);
    tcase_add_loop_test(tests, an_edit_takes_all_of_the_water_along, 0, ROUNDS / 3);
    tcase_add_test(tests, a_triangle_of_sea_is_cut_around_a_pit);
}
