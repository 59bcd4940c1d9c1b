/* Installs with mods through the library: in memory, edited before a check, and with each file cut at every byte. */
#include "support.h"

static const struct {
    const char *path, *text;
} INSTALL[] = {
    {"game/data/default.dat", "IDE data\\town.ide\n"},
    {"game/data/gta.dat", "IPL data\\town.ipl\n"},
    {"game/data/town.ide", "objs\n700, bench, town, 100, 0\n701, fountain, town, 100, 0\nend\n"},
    {"game/data/town.ipl", "inst\n701, fountain, 0, 0, 0, 5, 0, 0, 0, 1, -1\nend\n"},
    {"game/data/town_stream0.ipl", "inst\n700, bench, 0, 0, 0, 5, 0, 0, 0, 1, 0\nend\n"},
    {"game/modloader/modloader.ini", "[Folder.Config]\nProfile=A\n[Profiles.A.Config]\nParents=A, B\n"
                                     "[Profiles.B.Priority]\nkiosk=60\n[Profiles.B.IgnoreFiles]\n*.bak.*\n"},
    {"game/modloader/kiosk/load.txt", "IPL data\\kiosk.ipl\r\nIDE data\\kiosk.ide\r\n"},
    {"game/modloader/kiosk/kiosk.ide", "objs\n18700, kiosk, kiosk, 100, 0\nend\n"},
    {"game/modloader/kiosk/kiosk.ipl", "inst\n18700, kiosk, 0, 9, 0, 5, 0, 0, 0, 1, -1\nend\n"},
    {"game/modloader/kiosk/town.ide", "objs\n700, bench, town, 120, 0\n701, fountain, town, 100, 0\nend\n"},
    {"game/modloader/park/town.ide", "objs\n700, bench, town, 100, 0\n701, fountain, town, 130, 0\nend\n"},
    {"game/modloader/park/town.ipl", "inst\n701, fountain, 0, 1, 0, 5, 0, 0, 0, 1, -1\nend\n"},
    {"game/modloader/park/gta.dat", "IPL data\\town.ipl\n"},
};

/* The file at `cut_file` keeps only `length` bytes. */
static ide_map *install(const char *input, size_t cut_file, size_t length)
{
    ide_map *map = new_map("sa");

    for (size_t i = 0; i < COUNT_OF(INSTALL); i++)
        ASSERT_OK(map, ide_provide_bytes(map, INSTALL[i].path, INSTALL[i].text,
                                         i == cut_file ? length : strlen(INSTALL[i].text)));
    ASSERT_OK(map, ide_set_option(map, "as-loaded", NULL));
    ASSERT_OK(map, ide_add_path(map, input));
    return map;
}

static const char *const INPUTS[] = {"game", "game/modloader", "game/modloader/kiosk"};

START_TEST(an_install_in_memory_is_read_like_one_on_disk)
{
    ide_map *map = install(INPUTS[_i], SIZE_MAX, 0);

    ASSERT_OK(map, ide_read(map));
    ASSERT_OK(map, ide_check(map));
    ck_assert_ptr_nonnull(find_diagnostic(map, "mod-conflict"));
    ck_assert_ptr_null(find_diagnostic(map, "unknown-model"));
    ck_assert_double_eq(ide_get_number(record_at(map, "objs", 0), "draw_distance"), 120);
}
END_TEST

START_TEST(a_second_check_sees_what_an_edit_breaks_beneath)
{
    ide_map *map = install("game/modloader/kiosk", SIZE_MAX, 0);

    ASSERT_OK(map, ide_read(map));
    ASSERT_OK(map, ide_check(map));
    ASSERT_OK(map, ide_remove_record(map, record_at(map, "objs", 0)));
    ASSERT_STATUS(map, ide_check(map), IDE_BAD_DATA);
    ck_assert_str_eq(ide_diagnostic_file(find_diagnostic(map, "breaks-game")), "game/modloader/kiosk/town.ide");
}
END_TEST

static bool has_error(const ide_map *map)
{
    for (size_t i = 0; ide_diagnostic_at(map, i); i++)
        if (strcmp(ide_diagnostic_severity(ide_diagnostic_at(map, i)), "error") == 0)
            return true;
    return false;
}

START_TEST(a_cut_file_passes_or_is_explained)
{
    for (size_t length = 0; length < strlen(INSTALL[_i].text); length++) {
        for (size_t input = 0; input < COUNT_OF(INPUTS); input++) {
            ide_map *map = install(INPUTS[input], (size_t)_i, length);
            ide_status status = ide_read(map);
            if (status == IDE_OK)
                status = ide_check(map);
            ck_assert_msg(status == IDE_OK || (status == IDE_BAD_DATA && has_error(map)), "%s cut at %zu gave %d\n%s",
                          INSTALL[_i].path, length, (int)status, diagnostics_text(map));
            free_maps();
        }
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_install_in_memory_is_read_like_one_on_disk, 0, COUNT_OF(INPUTS));
    tcase_add_test(tests, a_second_check_sees_what_an_edit_breaks_beneath);
    tcase_add_loop_test(tests, a_cut_file_passes_or_is_explained, 0, COUNT_OF(INSTALL));
}
