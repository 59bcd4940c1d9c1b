/* Each of the library's allocations fails in turn. The linker sends them here. */
#include "support.h"
#include "zip_samples.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void *__wrap_malloc(size_t size);
void *__wrap_calloc(size_t count, size_t size);
void *__wrap_realloc(void *block, size_t size);

/* Counts down to the allocation that fails; 0 lets all succeed. */
static size_t countdown;

static bool fails(void)
{
    return countdown > 0 && --countdown == 0;
}

void *__wrap_malloc(size_t size)
{
    return fails() ? NULL : __real_malloc(size);
}

void *__wrap_calloc(size_t count, size_t size)
{
    return fails() ? NULL : __real_calloc(count, size);
}

void *__wrap_realloc(void *block, size_t size)
{
    return fails() ? NULL : __real_realloc(block, size);
}

struct job {
    const char *game, *input;
    const char *port, *target;
    const char *format, *output;
    bool inspects, is_whole_mod;
    const char *base;
};

/* Nothing in here asserts, because Check allocates too. */
static ide_status run(ide_map *map, const struct job *job)
{
    ide_status status = ide_add_path(map, job->input);

    if (status == IDE_OK && job->game)
        status = ide_set_option(map, "from", job->game);
    if (status == IDE_OK && job->target)
        status = ide_set_option(map, "target", job->target);
    if (status == IDE_OK && job->is_whole_mod && job->format)
        status = ide_set_option(map, "to", job->format);
    if (status == IDE_OK && job->base)
        status = ide_set_option(map, "base", job->base);
    if (status == IDE_OK)
        status = ide_import(map);
    if (status == IDE_OK && job->inspects)
        status = ide_check(map);
    if (status == IDE_OK && job->inspects)
        status = ide_describe(map, "text");
    if (status == IDE_OK && job->port)
        status = (job->is_whole_mod ? ide_port_mod : ide_port)(map, job->port);
    return status == IDE_OK ? ide_export(map, job->format, job->output) : status;
}

static int first_free_descriptor(void)
{
    const int descriptor = open("/dev/null", O_RDONLY);

    close(descriptor);
    return descriptor;
}

static void starve(struct job job)
{
    const char *folder = scratch_path(job.format ? job.format : "text");

    job.output = TEXT("%s/%s", folder, job.output);
    for (size_t failing = 1;; failing++) {
        const int descriptor = first_free_descriptor();
        ide_map *map = new_map(NULL);
        ide_set_sink(map, discard, NULL);
        countdown = failing;
        const ide_status status = run(map, &job);
        const bool starved = countdown == 0;
        countdown = 0;
        ck_assert_msg(first_free_descriptor() == descriptor, "%s: allocation %zu left a file open", job.input, failing);
        if (!starved) {
            ASSERT_OK(map, status);
            ck_assert(failing > 1 && path_exists(job.output));
            return;
        }
        ASSERT_STATUS(map, status, IDE_SYSTEM_ERROR);
        ck_assert_ptr_nonnull(find_diagnostic(map, "out-of-memory"));
        ck_assert_msg(!path_exists(folder), "%s: allocation %zu left output behind", job.input, failing);
        ASSERT_STATUS(map, ide_write(map, NULL, job.output), IDE_SYSTEM_ERROR);
        free_maps();
    }
}

static const char *const FOLDERS[][2] = {
    {"iii", "iii"}, {"vc", "vc"}, {"sa", "sa"}, {"lcs", "lcs"}, {"iv", "iv"}, {"vc", "typed"}, {"vc", "broken"},
};

START_TEST(through_json_and_csv)
{
    const char *game = FOLDERS[_i][0];
    const char *input = TEXT("tests/fixtures/%s", FOLDERS[_i][1]);

    starve((struct job){game, input, .format = "json", .output = "map.json"});
    starve((struct job){NULL, scratch_path("json/map.json"), .format = "csv", .output = ""});
    starve((struct job){NULL, scratch_path("csv"), .output = ""});
}
END_TEST

START_TEST(through_a_workbook_and_multiplayer_maps)
{
    starve((struct job){NULL, "examples/multiplayer/yard.map", .format = "pawn", .output = "yard.pwn"});
    starve((struct job){NULL, scratch_path("pawn/yard.pwn"), .format = "mta", .output = ""});
    starve((struct job){NULL, scratch_path("mta"), .format = "xlsx", .output = "yard.xlsx"});
    starve((struct job){NULL, scratch_path("xlsx/yard.xlsx"), .output = ""});
}
END_TEST

START_TEST(in_a_port)
{
    starve((struct job){GAMES[_i].name, TEXT("tests/fixtures/%s", GAMES[_i].name), GAMES[(_i + 1) % GAME_COUNT].name,
                        .output = ""});
}
END_TEST

START_TEST(with_level_files_a_target_a_check_and_a_picture)
{
    const char *harbour = "examples/harbour/data/gta_vc.dat";
    const char *mainland = "examples/mainland/data/gta.dat";

    starve((struct job){NULL, harbour, "sa", mainland, .output = ""});
    starve((struct job){NULL, harbour, .format = "svg", .output = "map.svg", .inspects = true});
}
END_TEST

START_TEST(in_a_port_with_assets)
{
    write_bytes(scratch_path("a.ide"),
                span_of("objs\n4000, hut, huts, 2, 80, 80, 0\n4001, barn, huts, 1, 80, 0\nend\n"));
    write_bytes(scratch_path("hut.dff"), sample_model((struct model_sample){STAMP_3_4, {"hut_L0", "hut_L1"}}));
    write_bytes(scratch_path("barn.dff"), span_of("no model"));
    write_bytes(scratch_path("huts.txd"), chunk(RW_DICTIONARY, STAMP_3_4,
                                                packed("ss", chunk(RW_STRUCT, STAMP_3_4, packed("w", 0)),
                                                       chunk(RW_EXTENSION, STAMP_3_4, span_of("")))));
    starve((struct job){"vc", scratch_path(""), "sa", "examples/mainland/data/gta.dat", .output = "",
                        .is_whole_mod = true});
}
END_TEST

/* Gives its folder. */
static const char *write_small_map(void)
{
    const struct span texture =
        packed("ww ss ww hh bbbb ww", 9, 0x1102, field("brick", 32), field("", 32), 0x500, 21, 1, 1, 32, 1, 4, 0, 4, 0);
    const char *base = scratch_path("map");

    ck_assert_int_eq(mkdir(base, 0700), 0);
    write_bytes(scratch_path("map/a.ide"), span_of("objs\n700, hut, huts, 80, 0\nend\n"));
    write_bytes(scratch_path("map/a.ipl"),
                span_of("inst\n700, hut, 0, 1, 2, 3, 0, 0, 0, 1, -1\n701, box, 0, 1, 2, 3, 0, 0, 0, 1, -1\nend\n"));
    write_bytes(scratch_path("map/hut.dff"), sample_model((struct model_sample){STAMP_3_6, {"hut"}}));
    write_bytes(scratch_path("map/huts.txd"),
                chunk(RW_DICTIONARY, STAMP_3_6,
                      packed("ss", chunk(RW_STRUCT, STAMP_3_6, packed("w", 1)),
                             chunk(RW_NATIVE_TEXTURE, STAMP_3_6, chunk(RW_STRUCT, STAMP_3_6, texture)))));
    return base;
}

START_TEST(to_each_server_and_back)
{
    const char *game = "examples/mainland/data/gta.dat";

    starve((struct job){"sa", write_small_map(), "sa", .format = "mta", .output = "", .is_whole_mod = true});
    starve((struct job){NULL, scratch_path("mta"), "sa", .format = "pawn", .output = "", .is_whole_mod = true});
    starve((struct job){NULL, scratch_path("pawn"), "sa", game, .output = "", .is_whole_mod = true});
}
END_TEST

START_TEST(to_a_glb_and_back)
{
    const char *base = write_small_map();

    starve((struct job){"sa", base, "sa", .format = "glb", .output = "map.glb"});
    starve((struct job){"sa", scratch_path("glb/map.glb"), .output = "", .base = base});
}
END_TEST

START_TEST(from_a_zip_and_an_archive_in_it)
{
    const struct span archive = packed("sw ww ss", span_of("VER2"), 1, 200, 1, field("a.dat", 24), field("", 420000));

    write_bytes(scratch_path("mod.zip"), ZIP_OF({"a.ipl", span_of("inst\nend\n")}, {"a.img", archive}));
    starve((struct job){"sa", scratch_path("mod.zip"), .output = ""});
}
END_TEST

START_TEST(a_new_map_is_null_without_memory)
{
    countdown = 1;
    const ide_map *map = ide_map_new();
    countdown = 0;
    ck_assert_ptr_null(map);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, through_json_and_csv, 0, COUNT_OF(FOLDERS));
    tcase_add_test(tests, through_a_workbook_and_multiplayer_maps);
    tcase_add_loop_test(tests, in_a_port, 0, GAME_COUNT);
    tcase_add_test(tests, with_level_files_a_target_a_check_and_a_picture);
    tcase_add_test(tests, in_a_port_with_assets);
    tcase_add_test(tests, to_each_server_and_back);
    tcase_add_test(tests, to_a_glb_and_back);
    tcase_add_test(tests, from_a_zip_and_an_archive_in_it);
    tcase_add_test(tests, a_new_map_is_null_without_memory);
}
