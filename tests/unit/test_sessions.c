/* What one call leaves for the next, and maps that never touch the disk. */
#include "support.h"

#include "io/platform.h"

#define FARM "inst\n7, barn, 0, 1, 2, 3, 0, 0, 0, 1, -1\nend\n"

static size_t diagnostic_count(const ide_map *map)
{
    size_t count = 0;

    while (ide_diagnostic_at(map, count))
        count++;
    return count;
}

START_TEST(strict_still_refuses_after_a_check)
{
    ide_map *map = read_text("sa", "a.ipl", "inst\nbroken row\nend\n");

    ide_set_sink(map, discard, NULL);
    ASSERT_STATUS(map, ide_check(map), IDE_BAD_DATA);
    ASSERT_OK(map, ide_set_option(map, "strict", NULL));
    ASSERT_STATUS(map, ide_write(map, NULL, NULL), IDE_REFUSED);
}
END_TEST

START_TEST(a_second_check_adds_only_what_is_new)
{
    ide_map *map = read_text("sa", "a.ipl", "inst\n7, barn, 0, 1, 2, 3, 0, 0, 0, 5, -1\nend\n");

    ide_set_sink(map, discard, NULL);
    ASSERT_STATUS(map, ide_check(map), IDE_BAD_DATA);
    const size_t count = diagnostic_count(map);
    ASSERT_STATUS(map, ide_check(map), IDE_BAD_DATA);
    ck_assert_uint_eq(diagnostic_count(map), count);

    ASSERT_OK(map, ide_set_option(map, "strict", NULL));
    ASSERT_OK(map, ide_set_option(map, "allow", "unknown-model"));
    ASSERT_STATUS(map, ide_write(map, NULL, NULL), IDE_REFUSED);
    ASSERT_OK(map, ide_set_number(map, ide_first(map, "inst"), "rot_w", 1));
    ASSERT_OK(map, ide_check(map));
    ASSERT_OK(map, ide_write(map, NULL, NULL));
}
END_TEST

static bool set_an_option(void *map, const char *file, size_t done, size_t total)
{
    (void)file;
    (void)done;
    (void)total;
    ck_assert_int_eq(ide_write(map, NULL, NULL), IDE_BAD_USAGE);
    return ide_set_option(map, "euler", NULL) == IDE_OK;
}

START_TEST(a_callback_does_not_change_the_status_of_its_call)
{
    for (int is_missing = 0; is_missing < 2; is_missing++) {
        ide_map *map = new_map("vc");
        ide_set_progress(map, set_an_option, map);
        if (is_missing)
            ide_add_path(map, scratch_path("missing.ipl"));
        ide_add_path(map, "examples/harbour/data/gta_vc.dat");
        ASSERT_STATUS(map, ide_read(map), is_missing ? IDE_SYSTEM_ERROR : IDE_OK);
    }
}
END_TEST

START_TEST(writing_as_text_leaves_a_binary_file_binary)
{
    const struct span binary = exported(read_text("sa", "a.ipl", FARM), "binary");
    ide_map *map = new_map("sa");

    ide_add_bytes(map, "a.ipl", binary.start, binary.length);
    ASSERT_OK(map, ide_read(map));
    ck_assert(span_starts(exported(map, "text"), "inst"));
    const struct span again = exported(map, NULL);
    ck_assert_uint_eq(again.length, binary.length);
    ck_assert_mem_eq(again.start, binary.start, binary.length);
}
END_TEST

START_TEST(calls_that_only_read_give_their_memory_back)
{
    ide_map *map = read_path(NULL, "examples/harbour/data/gta_vc.dat");

    ide_set_sink(map, discard, NULL);
    ASSERT_OK(map, ide_set_number(map, ide_first(map, "inst"), "z", 9));
    const struct heap before = map->session.heap;
    ASSERT_OK(map, ide_export(map, "json", NULL));
    ASSERT_OK(map, ide_export(map, "svg", NULL));
    ASSERT_OK(map, ide_check(map));
    ASSERT_OK(map, ide_describe(map, "json"));
    ck_assert_ptr_eq(map->session.heap.blocks, before.blocks);
    ck_assert_uint_eq(map->session.heap.arena.left, before.arena.left);
}
END_TEST

START_TEST(options_can_be_cleared)
{
    ide_map *map = read_text("sa", "a.ipl", FARM "zone\nend\n");

    ASSERT_OK(map, ide_set_option(map, "dry-run", NULL));
    ASSERT_OK(map, ide_set_option(map, "section", "zone"));
    ck_assert_uint_eq(exported(map, NULL).length, 0);
    ASSERT_OK(map, ide_clear_option(map, "dry-run"));
    ASSERT_OK(map, ide_clear_option(map, "section"));
    ck_assert_str_eq(exported(map, NULL).start, FARM "zone\nend\n");
    ASSERT_STATUS(map, ide_clear_option(map, "help"), IDE_BAD_USAGE);
}
END_TEST

static bool lists(const char *list, const char *name)
{
    for (size_t i = 0; ide_list(list, i); i++)
        if (strcmp(ide_list(list, i), name) == 0)
            return true;
    return false;
}

START_TEST(the_tables_are_listed)
{
    ck_assert(lists("formats", "level") && lists("formats", "json") && lists("outputs", "svg"));
    ck_assert(!lists("outputs", "level"));
    ck_assert(lists("fields:inst", "rot_w") && lists("fields:ipl.cars", "alarm_chance"));
    ck_assert(!lists("fields:ide.cars", "alarm_chance") && !lists("fields:objs", "mesh_count"));
    ck_assert(lists("options", "dry-run"));
    ck_assert_str_eq(ide_detail("options", "move", "value"), "X,Y,Z|auto");
    ck_assert_ptr_null(ide_detail("options", "force", "value"));
    ck_assert_ptr_null(ide_detail("formats", "svg", "read"));
    ck_assert_str_eq(ide_detail("codes", "undefined-model", "harm"), "1");
    ck_assert_str_eq(ide_detail("codes", "collision-lost", "harm"), "2");
    ck_assert_str_eq(ide_detail("codes", "flag-dropped", "harm"), "3");
    ck_assert_str_eq(ide_detail("formats", "mta", "server"), "sa");
    ck_assert_ptr_null(ide_detail("formats", "svg", "server"));
    ck_assert_double_eq(ide_game_number("vc", "sea"), 6);
    ck_assert_double_eq(ide_game_number("sa", "min_y"), -3000);
    ck_assert_double_nan(ide_game_number("iv", "sea"));
    ck_assert_double_nan(ide_game_number("sa", "sky"));
}
END_TEST

static bool fetch(void *bytes, uint64_t offset, char *data, size_t size)
{
    memcpy(data, (const char *)bytes + offset, size);
    return true;
}

/* The names are relative, and not on the disk. */
static void provide_folder(ide_map *map, const char *folder, const char *as)
{
    const text_list paths = source_walk(&map->map, &map->session.io.disk, folder, true);

    FOR_EACH (const char *, path, paths) {
        const struct span bytes = file_bytes(TEXT("%s/%s", folder, path));
        if (path_at % 2)
            ASSERT_OK(map, ide_provide_bytes(map, TEXT("%s/%s", as, path), bytes.start, bytes.length));
        else
            ASSERT_OK(map, ide_provide_source(map, TEXT("%s/%s", as, path), bytes.length, fetch, (void *)bytes.start));
    }
}

struct received {
    struct buffer content;
    size_t files;
};

static bool compare_with_disk(void *context, const char *path, const char *data, size_t size)
{
    struct received *received = context;

    if (data) {
        buffer_add(&received->content, data, size);
        return true;
    }
    const struct span expected = file_bytes(scratch_path(path));
    ck_assert_uint_eq(received->content.size, expected.length);
    ck_assert_mem_eq(received->content.data, expected.start, expected.length);
    received->content.size = 0;
    received->files++;
    return true;
}

START_TEST(a_port_in_memory_equals_one_on_disk)
{
    ide_map *disk = new_map(NULL);
    ide_map *memory = new_map(NULL);
    struct received received = {{test_heap}};

    ide_add_path(disk, "examples/harbour/data/gta_vc.dat");
    ide_set_option(disk, "target", "examples/mainland/data/gta.dat");
    ASSERT_OK(disk, ide_read(disk));
    ASSERT_OK(disk, ide_port(disk, "sa"));
    ASSERT_OK(disk, ide_write(disk, NULL, scratch_path("ported/")));

    provide_folder(memory, "examples/harbour", "vice");
    provide_folder(memory, "examples/mainland", "andreas");
    ide_add_path(memory, "vice/data/gta_vc.dat");
    ide_set_option(memory, "target", "andreas/data/gta.dat");
    ide_set_file_sink(memory, compare_with_disk, &received);
    ASSERT_OK(memory, ide_read(memory));
    ASSERT_OK(memory, ide_port(memory, "sa"));
    ASSERT_OK(memory, ide_write(memory, NULL, "ported/"));
    ck_assert_uint_eq(received.files,
                      source_walk(&disk->map, &disk->session.io.disk, scratch_path("ported"), true).count);
    ck_assert(!path_exists("ported"));
    ASSERT_STATUS(memory, ide_provide_bytes(memory, "vice/./data/gta_vc.dat", "", 0), IDE_BAD_USAGE);
}
END_TEST

START_TEST(a_level_file_among_bytes_finds_the_others_once)
{
    ide_map *map = new_map("sa");

    add_text(map, "data/gta.dat", "IPL DATA\\MAPS\\FARM.IPL\n");
    add_text(map, "data/maps/farm.ipl", FARM);
    ASSERT_OK(map, ide_read(map));
    ck_assert_str_eq(ide_file_path(map, 0), "data/maps/farm.ipl");
    ck_assert_ptr_null(ide_file_path(map, 1));
    ck_assert_uint_eq(diagnostic_count(map), 0);
}
END_TEST

static const char *verdict_text(const ide_map *map)
{
    size_t last = 0;

    while (ide_fact_at(map, last + 1))
        last++;
    return ide_fact_text(ide_fact_at(map, last));
}

START_TEST(a_port_to_a_server_can_be_exported_but_is_no_mod)
{
    ide_map *map = read_text("sa", "a.ipl", "inst\n700, tree, 0, 4000, 2, 3, 0, 0, 0, 1, -1\nend\n");

    ASSERT_OK(map, ide_set_option(map, "to", "mta"));
    ASSERT_OK(map, ide_port_mod(map, NULL));
    ck_assert_ptr_nonnull(strstr(exported(map, "json").start, "4000"));
    ck_assert_str_eq(verdict_text(map), "It loads on MTA:SA 1.6 as it is.");
    ASSERT_STATUS(map, ide_write(map, NULL, scratch_path("mod/")), IDE_BAD_USAGE);
    ASSERT_STATUS(map, ide_export(map, "pawn", scratch_path("server/")), IDE_BAD_USAGE);
    ASSERT_OK(map, ide_export(map, "mta", scratch_path("resource/")));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_port_to_a_server_can_be_exported_but_is_no_mod);
    tcase_add_test(tests, strict_still_refuses_after_a_check);
    tcase_add_test(tests, a_second_check_adds_only_what_is_new);
    tcase_add_test(tests, a_callback_does_not_change_the_status_of_its_call);
    tcase_add_test(tests, writing_as_text_leaves_a_binary_file_binary);
    tcase_add_test(tests, calls_that_only_read_give_their_memory_back);
    tcase_add_test(tests, options_can_be_cleared);
    tcase_add_test(tests, the_tables_are_listed);
    tcase_add_test(tests, a_port_in_memory_equals_one_on_disk);
    tcase_add_test(tests, a_level_file_among_bytes_finds_the_others_once);
}
