/* Boxes and the search for open sea, each beside a plain way to the same answer. */
#include "support.h"

#include "dialects/world_facts.h"
#include "place/room.h"

enum { ROUNDS = 30 };

static const struct box WORLD = {-1000, -1000, 1000, 1000};

static struct box random_box(int reach, int largest)
{
    const int west = random_between(-reach, reach);
    const int south = random_between(-reach, reach);

    return (struct box){west, south, west + random_between(0, largest), south + random_between(0, largest)};
}

static box_list random_boxes(int count, int reach, int largest)
{
    box_list boxes = {0};

    while (count-- > 0)
        LIST_PUSH(test_heap, boxes, random_box(reach, largest));
    return boxes;
}

static size_t count_meeting(const box_list *boxes, struct box box)
{
    size_t count = 0;

    FOR_EACH_ITEM (const struct box *, other, *boxes)
        count += boxes_meet(*other, box);
    return count;
}

START_TEST(each_point_is_in_a_box_or_in_one_gap)
{
    seed_random((uint64_t)_i);

    const box_list boxes = random_boxes(_i, 25, 20);
    box_list gaps = {0};
    boxes_find_gaps(test_heap, (struct box){-20, -20, 20, 20}, &boxes, &gaps);
    for (int x = -22; x < 22; x++) {
        for (int y = -22; y < 22; y++) {
            const struct box point = box_at((const double[2]){x + 0.5, y + 0.5});
            ck_assert_uint_eq(count_meeting(&gaps, point), box_reach(point) < 20 && count_meeting(&boxes, point) == 0);
        }
    }
}
END_TEST

START_TEST(an_index_gives_each_box_that_touches_once)
{
    seed_random((uint64_t)_i);

    box_list boxes = random_boxes(100 * _i, 2000, 40);
    LIST_PUSH(test_heap, boxes, random_box(100, 90000));
    LIST_PUSH(test_heap, boxes, NO_BOX);

    const struct box_index index = box_index_build(test_heap, &boxes);
    for (int round = 0; round < 50; round++) {
        struct box_search search = box_search_start(&index, random_box(2200, 400));
        size_t count = 0;
        for (size_t i = 0; box_search_next(&search, &i); count++)
            ck_assert(box_exists(box_common(boxes.items[i], search.wanted)));
        ck_assert_uint_eq(count, count_meeting(&boxes, box_grown(search.wanted, 0.5)));
    }
}
END_TEST

static bool is_open_sea(const struct land *land, struct box box, double margin)
{
    return box_holds(WORLD, box_grown(box, margin)) && count_meeting(&land->boxes, box_grown(box, margin)) == 0;
}

static struct room room_for(const struct land *land, struct box ground, double widest)
{
    return room_find(test_heap, &(struct room_request){ground, ground, WORLD, widest}, land);
}

/* It may be coarse, but must not miss a place with 150 on each side, or go over 100 farther. */
START_TEST(the_nearest_open_sea_is_found)
{
    seed_random((uint64_t)_i);

    const struct land land = {random_boxes(_i, 1000, _i % 2 ? 300 : 0)};
    const struct box ground = random_box(900, 700);
    const struct room room = room_for(&land, ground, 0);
    double nearest = INFINITY;
    for (int x = -2000; x <= 2000; x += 25)
        for (int y = -2000; y <= 2000; y += 25)
            if (is_open_sea(&land, box_shifted(ground, x, y), 150))
                nearest = fmin(nearest, hypot(x, y));
    ck_assert(room.is_found || isinf(nearest));
    ck_assert(!room.is_found || is_open_sea(&land, box_shifted(ground, room.by[0], room.by[1]), SEA_MARGIN));
    ck_assert(!room.is_found || hypot(room.by[0], room.by[1]) <= nearest + 100);
    ck_assert(!is_open_sea(&land, ground, SEA_MARGIN) || (room.by[0] == 0 && room.by[1] == 0));
}
END_TEST

START_TEST(the_largest_free_box_can_be_filled)
{
    seed_random((uint64_t)_i);

    const struct land land = {random_boxes(1 + _i / 2, 800, 200)};
    const struct room none = room_for(&land, box_of_square(1890), 0);
    ck_assert(!none.is_found && none.largest[0] > 0);
    ck_assert(room_for(&land, (struct box){7, 13, 7 + none.largest[0], 13 + none.largest[1]}, 0).is_found);
    ck_assert(!room_for(&land, (struct box){0, 0, none.largest[0] + 100, none.largest[1] + 100}, 0).is_found);
}
END_TEST

START_TEST(maps_without_room_line_up_beyond_the_edge)
{
    struct land land = {0};

    LIST_PUSH(test_heap, land.boxes, WORLD);
    for (int map = 0; map < 12; map++) {
        const struct box ground = {0, 0, 1500, 900};
        const struct room room = room_for(&land, ground, 12000);
        const struct box taken = box_shifted(ground, room.by[0], room.by[1]);
        ck_assert(room.is_found && count_meeting(&land.boxes, box_grown(taken, SEA_MARGIN)) == 0);
        ck_assert(map > 2 || boxes_meet(box_grown(taken, SEA_MARGIN), box_grown(WORLD, 300)));
        LIST_PUSH(test_heap, land.boxes, taken);
    }
}
END_TEST

START_TEST(a_long_map_lies_along_the_edge_where_paths_reach)
{
    const struct box world = box_of_square(6000);
    const struct box ground = {-450, 1000, 450, 2900};
    struct land land = {0};

    LIST_PUSH(test_heap, land.boxes, world);

    const struct room room = room_find(test_heap, &(struct room_request){ground, ground, world, WIDEST_MAP}, &land);
    const struct box taken = box_shifted(ground, room.by[0], room.by[1]);
    ck_assert(room.is_found && !boxes_meet(taken, world) && box_reach(taken) < PATH_REACH);
}
END_TEST

START_TEST(what_is_not_ground_only_stays_inside_the_world)
{
    struct land land = {0};
    const struct box rooms = {900, -20, 1200, 20};

    LIST_PUSH(test_heap, land.boxes, WORLD);

    const struct room room = room_find(test_heap, &(struct room_request){NO_BOX, rooms, WORLD}, &land);
    ck_assert(room.is_found && room.by[0] == -201 && room.by[1] == 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, each_point_is_in_a_box_or_in_one_gap, 0, ROUNDS);
    tcase_add_loop_test(tests, an_index_gives_each_box_that_touches_once, 0, ROUNDS);
    tcase_add_loop_test(tests, the_nearest_open_sea_is_found, 0, ROUNDS);
    tcase_add_loop_test(tests, the_largest_free_box_can_be_filled, 0, ROUNDS);
    tcase_add_test(tests, maps_without_room_line_up_beyond_the_edge);
    tcase_add_test(tests, a_long_map_lies_along_the_edge_where_paths_reach);
    tcase_add_test(tests, what_is_not_ground_only_stays_inside_the_world);
}
