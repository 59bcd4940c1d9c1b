/* Workbooks and multiplayer maps: rotations against independent matrices, and files that are cut or changed. */
#include "support.h"

#include "map/rotation.h"

#include <math.h>

enum { PLACEMENTS = 2000, CHANGES = 600 };

static const char *const MULTIPLAYER_FORMATS[] = {"mta", "pawn"};

static void turn(double vector[3], int axis, double degrees)
{
    const int a = (axis + 1) % 3;
    const int b = (axis + 2) % 3;
    const double first = vector[a];

    vector[a] = first * cos(degrees * DEGREE) - vector[b] * sin(degrees * DEGREE);
    vector[b] = first * sin(degrees * DEGREE) + vector[b] * cos(degrees * DEGREE);
}

/* As the game does: by the conjugate, and about z alone unless the tilt is large or has its flag. */
static void turn_as_placed(double vector[3], const ide_record *record)
{
    const double q[3] = {-record_number(record, F_ROT_X), -record_number(record, F_ROT_Y),
                         -record_number(record, F_ROT_Z)};
    const double w = record_number(record, F_ROT_W);
    const bool has_flag = ((unsigned)record_number(record, F_INSTANCE_FLAGS) & 0x200) != 0;
    double cross[3];

    if (fabs(q[0]) <= 0.05 && fabs(q[1]) <= 0.05 && !(has_flag && q[0] != 0 && q[1] != 0)) {
        turn(vector, 2, (q[2] > 0 ? 2 : -2) * acos(w) / DEGREE);
        return;
    }
    for (int i = 0; i < 3; i++)
        cross[i] = 2 * (q[(i + 1) % 3] * vector[(i + 2) % 3] - q[(i + 2) % 3] * vector[(i + 1) % 3]);
    for (int i = 0; i < 3; i++)
        vector[i] += w * cross[i] + q[(i + 1) % 3] * cross[(i + 2) % 3] - q[(i + 2) % 3] * cross[(i + 1) % 3];
}

/* Often none, small or a right angle, where converters go wrong. */
static double random_angle(void)
{
    const double choices[] = {0, 90 * random_between(-4, 4), random_between(-600, 600) / 100.0,
                              random_between(-36000, 36000) / 100.0};

    return choices[random_between(0, 3)];
}

static void assert_turned(ide_map *map, double angles[PLACEMENTS][3])
{
    const record_list *records = &map->map.files.items[0]->records[S_INST];

    ck_assert_uint_eq(records->count, PLACEMENTS);
    for (size_t i = 0; i < PLACEMENTS * 2; i++) {
        const double *own = angles[i / 2];
        double expected[3] = {i % 2 == 0, i % 2 == 1, 0};
        double actual[3] = {i % 2 == 0, i % 2 == 1, 0};
        turn(expected, 1, own[1]);
        turn(expected, 0, own[0]);
        turn(expected, 2, own[2]);
        turn_as_placed(actual, records->items[i / 2]);
        if (hypot(hypot(actual[0] - expected[0], actual[1] - expected[1]), actual[2] - expected[2]) > 0.003)
            ck_abort_msg("the object with the angles %g, %g, %g is turned otherwise", own[0], own[1], own[2]);
    }
}

START_TEST(an_object_shows_as_its_angles_say_after_every_way)
{
    static double angles[PLACEMENTS][3];
    struct buffer code = {test_heap};

    seed_random((uint64_t)_i + 1);
    for (size_t i = 0; i < PLACEMENTS; i++) {
        for (int axis = 0; axis < 3; axis++)
            angles[i][axis] = random_angle();
        buffer_format(&code, "CreateObject(700, 1.0, 2.0, 3.0, %f, %f, %f);\n", angles[i][0], angles[i][1],
                      angles[i][2]);
    }
    ide_map *placed = read_text("sa", "a.ipl", exported(read_text(NULL, "a.pwn", buffer_text(&code)), NULL).start);
    assert_turned(placed, angles);
    assert_turned(read_text(NULL, "b.map", exported(placed, MULTIPLAYER_FORMATS[_i]).start), angles);
}
END_TEST

static ide_status import_bytes(ide_map *map, const char *name, struct span bytes)
{
    ASSERT_OK(map, ide_add_bytes(map, name, bytes.start, bytes.length));
    const ide_status status = ide_import(map);
    ck_assert_msg(status == IDE_OK || (status == IDE_BAD_DATA && ide_diagnostic_at(map, 0)),
                  "%s of %zu bytes gave %d\n%s", name, bytes.length, (int)status, diagnostics_text(map));
    return status;
}

/* Code that is cut between two functions is still whole. */
START_TEST(a_cut_multiplayer_map_is_refused)
{
    static const char *const NAMES[] = {"yard.map", "race.map", "yard.pwn"};
    const struct span whole = span_trim(file_bytes(TEXT("examples/multiplayer/%s", NAMES[_i])));
    const char *brace = strchr(whole.start, '{');
    const char *between = strstr(whole.start, "}\n\npublic");

    for (struct span cut = {whole.start, 0}; cut.length <= whole.length; cut.length++) {
        const bool is_outside_block =
            brace && (span_end(cut) <= brace || (span_end(cut) > between && span_end(cut) <= strchr(between, '{')));
        const ide_status status = import_bytes(new_map(NULL), NAMES[_i], cut);
        ck_assert_msg(is_outside_block || (status == IDE_OK) == (cut.length == whole.length), "%s cut at %zu gave %d",
                      NAMES[_i], cut.length, (int)status);
        free_maps();
    }
}
END_TEST

START_TEST(a_cut_workbook_is_refused)
{
    const struct span whole = exported(read_path("sa", "tests/fixtures/sa/hills.zon"), "xlsx");

    for (struct span cut = {whole.start, 0}; cut.length < whole.length; cut.length++) {
        ck_assert_msg(import_bytes(new_map(NULL), "a.xlsx", cut) != IDE_OK, "a workbook cut at %zu was accepted",
                      cut.length);
        free_maps();
    }
}
END_TEST

START_TEST(a_changed_workbook_is_refused_or_gives_the_same_map)
{
    const char *path = "tests/fixtures/sa/hills.zon";
    const struct span whole = exported(read_path("sa", path), "xlsx");
    size_t refused = 0;

    seed_random(1);
    for (int i = 0; i < CHANGES; i++) {
        char *changed = arena_copy(test_heap, whole.start, whole.length);
        char *byte = changed + random_between(0, (int)whole.length - 1);
        *byte = (char)(*byte ^ 1 << random_between(0, 7));
        ide_map *map = new_map(NULL);
        if (import_bytes(map, "a.xlsx", (struct span){changed, whole.length}) == IDE_OK)
            assert_same_text(exported(map, NULL).start, file_bytes(path).start, "a changed workbook");
        else
            refused++;
        free_maps();
    }
    ck_assert_uint_gt(refused, CHANGES / 4);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_object_shows_as_its_angles_say_after_every_way, 0, COUNT_OF(MULTIPLAYER_FORMATS));
    tcase_add_loop_test(tests, a_cut_multiplayer_map_is_refused, 0, 3);
    tcase_add_test(tests, a_cut_workbook_is_refused);
    tcase_add_test(tests, a_changed_workbook_is_refused_or_gives_the_same_map);
}
