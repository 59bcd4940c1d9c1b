/* Level files, IMG archives and collision files, whole and cut at every byte. */
#include "support.h"

#include "io/platform.h"

enum { SECTOR = 2048, TEXT_PLACEMENTS = 5, STREAMED_PLACEMENTS = 2, COLLISION_BYTES = 72 };

static const char LEVEL[] = "# Hills\r\nIMG MODELS\\Extra.IMG\r\nIDE DATA\\HILLS.IDE\r\nIPL data/Hills.ipl\r\n";

static void add_padded(struct buffer *out, const char *text, size_t size)
{
    buffer_add(out, strncpy(arena_zeroed(test_heap, size + 1), text, size), size);
}

static struct span archive(void)
{
    const struct span stream = file_bytes("tests/fixtures/sa/hills_stream0.ipl");
    struct buffer out = {.heap = test_heap};

    buffer_add_text(&out, "VER2");
    add_word(&out, 1);
    add_word(&out, 1);
    add_word(&out, (uint32_t)(stream.length / SECTOR));
    add_padded(&out, "HILLS_stream0.ipl", SECTOR - out.size);
    buffer_add(&out, stream.start, stream.length);
    return (struct span){out.data, out.size};
}

static void make_install(void)
{
    ck_assert(platform_make_folder(test_heap, scratch_path("data")));
    ck_assert(platform_make_folder(test_heap, scratch_path("models")));
    write_bytes(scratch_path("data/gta.dat"), span_of(LEVEL));
    write_bytes(scratch_path("data/hills.ide"), file_bytes("tests/fixtures/sa/hills.ide"));
    write_bytes(scratch_path("data/hills.ipl"), file_bytes("tests/fixtures/sa/hills.ipl"));
    write_bytes(scratch_path("models/extra.img"), archive());
}

START_TEST(a_stream_in_an_archive_is_linked_to_its_parent)
{
    make_install();
    ide_map *map = read_path(NULL, scratch_path("data/gta.dat"));
    const ide_record *streamed = record_at(map, "inst", TEXT_PLACEMENTS);

    ck_assert_str_eq(ide_game(map), "sa");
    ck_assert_str_eq(ide_record_file(streamed), "models/extra.img.d/HILLS_stream0.ipl");
    ck_assert_ptr_eq(ide_get_lod(streamed), record_at(map, "inst", 3));
}
END_TEST

static ide_status read_install(ide_map *map)
{
    ASSERT_OK(map, ide_add_path(map, scratch_path("data/gta.dat")));
    const ide_status status = ide_read(map);
    ck_assert_msg(status == IDE_OK || (status == IDE_BAD_DATA && ide_diagnostic_at(map, 0)), "status %d\n%s",
                  (int)status, diagnostics_text(map));
    return status;
}

START_TEST(a_cut_archive_never_loses_placements_silently)
{
    const struct span whole = archive();

    make_install();
    for (struct span cut = {whole.start, 0}; cut.length <= whole.length; cut.length++) {
        ide_map *map = new_map("sa");
        write_bytes(scratch_path("models/extra.img"), cut);
        const bool is_whole =
            read_install(map) == IDE_OK && map_count(&map->map, S_INST) == TEXT_PLACEMENTS + STREAMED_PLACEMENTS;
        ck_assert_msg(is_whole || ide_diagnostic_at(map, 0), "the archive cut at %zu gave no diagnostic", cut.length);
        free_maps();
    }
}
END_TEST

START_TEST(a_cut_level_file_loads_its_whole_lines)
{
    const size_t ide_end = (size_t)(strstr(LEVEL, ".IDE") - LEVEL) + strlen(".IDE");

    make_install();
    for (struct span cut = {LEVEL, 0}; cut.length < sizeof LEVEL; cut.length++) {
        ide_map *map = new_map("sa");
        write_bytes(scratch_path("data/gta.dat"), cut);
        const bool has_objects = read_install(map) == IDE_OK && map_count(&map->map, S_OBJS) > 0;
        ck_assert_msg(has_objects == (cut.length >= ide_end), "cut at %zu\n%s", cut.length, diagnostics_text(map));
        free_maps();
    }
}
END_TEST

/* The first version has the sphere before the box, and the radius before the centre. */
static const struct {
    const char *tag;
    float bounds[10];
} COLLISIONS[] = {
    {"COLL", {10, 7, 8, 9, -1, -2, -3, 4, 5, 6}},
    {"COL3", {-1, -2, -3, 4, 5, 6, 7, 8, 9, 10}},
};

START_TEST(bounds_come_from_a_whole_collision_entry_or_are_a_guess)
{
    struct buffer entry = {.heap = test_heap};

    buffer_add_text(&entry, COLLISIONS[_i].tag);
    add_word(&entry, COLLISION_BYTES - 8);
    add_padded(&entry, "BARN", 24);
    for (size_t i = 0; i < COUNT_OF(COLLISIONS[_i].bounds); i++)
        add_float(&entry, COLLISIONS[_i].bounds[i]);
    for (struct span cut = {entry.data, 0}; cut.length <= COLLISION_BYTES; cut.length++) {
        ide_map *map = new_map("sa");
        write_bytes(scratch_path("hills.col"), cut);
        ASSERT_OK(map, ide_set_option(map, "with", scratch_path("hills.col")));
        add_text(map, "hills.ide", "objs\n5001, barn, hills, 150, 0\nend\n");
        const bool is_ported = ide_read(map) == IDE_OK && ide_port(map, "iv") == IDE_OK;
        if (cut.length < COLLISION_BYTES)
            ck_assert_msg(is_ported ? find_diagnostic(map, "bounds-guessed") : ide_diagnostic_at(map, 0), "cut at %zu",
                          cut.length);
        else
            ck_assert_str_eq(exported(map, NULL).start,
                             "objs\nbarn, hills, 150, 0, 0, -1, -2, -3, 4, 5, 6, 7, 8, 9, 10, null\nend\n");
        free_maps();
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_stream_in_an_archive_is_linked_to_its_parent);
    tcase_add_test(tests, a_cut_archive_never_loses_placements_silently);
    tcase_add_test(tests, a_cut_level_file_loads_its_whole_lines);
    tcase_add_loop_test(tests, bounds_come_from_a_whole_collision_entry_or_are_a_guess, 0, COUNT_OF(COLLISIONS));
}
