/* The two promises of a whole port, on seeded maps that are full of faults: it loads, and it changes nothing. */
#include "support.h"

#include "dialects/games.h"
#include "map/models.h"

enum { ROUNDS = 12, MODELS = 14, PLACEMENTS = 40, FIRST_ID = 700 };

static const char *const NAMES[] = {"barn",
                                    "LODn",
                                    "tower",
                                    "LODer",
                                    "lodtower",
                                    "sign_dy",
                                    "sign_nt",
                                    "Barn",
                                    "kiosk",
                                    "vc_barn",
                                    "a_name_that_no_archive_can_hold",
                                    "LODame_that_no_archive_can_hold",
                                    "lamp"};
static const char *const TXDS[] = {"town", "generic", "farm", "a_dictionary_with_a_long_name"};
static const int DISTANCES[] = {2, 80, 299, 300, 450, 1500};

#define PICK(array) (array)[random_between(0, COUNT_OF(array) - 1)]

static void add_definition(struct buffer *out, enum game game, int id, const char *name, const char *txd, int distance)
{
    buffer_format(out, "%d, %s, %s, %s%d, 0", id, name, txd, game == GAME_SA && distance > 3 ? "" : "1, ", distance);
}

static void add_placement(struct buffer *out, enum game game, int id, const char *name, int lod)
{
    buffer_format(out, "%d, %s, %s%d, %d, 5, %s0, 0, 0, 1", id, name, game == GAME_III ? "" : "0, ",
                  random_between(0, 3) * 20, random_between(0, 2) * 20, game == GAME_SA ? "" : "1, 1, 1, ");
    buffer_add_text(out, game == GAME_SA ? TEXT(", %d\n", lod) : "\n");
}

static const char *physics_row(enum game game, const char *name, int mass)
{
    return TEXT("%s, %d, 50, 0.99, 0.05, 50, 0, 1, 0, 0, 0%s\n", name, mass,
                game == GAME_SA ? ", 0, 0, 0, 0, 0, none" : "");
}

static void provide(ide_map *map, const char *path, const char *text)
{
    ASSERT_OK(map, ide_provide_bytes(map, path, text, strlen(text)));
}

static void provide_target(ide_map *map, enum game game, const char *option)
{
    static const char *const OWN[] = {"barn", "LODn", "lamp", "sign_nt"};
    struct buffer ide = {test_heap};
    struct buffer ipl = {test_heap};

    for (int i = 0; i < (int)COUNT_OF(OWN); i++) {
        add_definition(&ide, game, FIRST_ID + 2 * i, OWN[i], i % 2 ? "town" : "farm", i == 1 ? 450 : 100);
        buffer_add_char(&ide, '\n');
        add_placement(&ipl, game, FIRST_ID + 2 * i, OWN[i], i == 0 ? 1 : -1);
    }
    provide(map, "game/data/level.dat", "IDE data\\town.ide\nIPL data\\town.ipl\n");
    provide(map, "game/data/town.ide", TEXT("objs\n%send\n", buffer_text(&ide)));
    provide(map, "game/data/town.ipl", TEXT("inst\n%send\n", buffer_text(&ipl)));
    provide(map, "game/data/object.dat", TEXT("%s*\n", physics_row(game, "lamp", 600)));
    ASSERT_OK(map, ide_set_option(map, option, "game/data/level.dat"));
}

/* Ids and names are doubled, models are unknown, and links lead anywhere. */
static void add_faulty_map(ide_map *map, enum game game)
{
    struct buffer objs = {test_heap};
    struct buffer tobj = {test_heap};
    struct buffer ipl = {test_heap};
    const char *names[MODELS + 2] = {[MODELS] = "lamp", "nowhere"};

    for (int i = 0; i < MODELS; i++) {
        const bool is_timed = random_between(0, 4) == 0;
        names[i] = PICK(NAMES);
        add_definition(is_timed ? &tobj : &objs, game,
                       random_between(0, 9) ? FIRST_ID + i : random_between(1, FIRST_ID + i), names[i], PICK(TXDS),
                       PICK(DISTANCES));
        buffer_add_text(is_timed ? &tobj : &objs, is_timed ? ", 6, 20\n" : "\n");
    }
    for (int i = 0; i < PLACEMENTS; i++) {
        const int model = random_between(0, MODELS + 1);
        add_placement(&ipl, game, FIRST_ID + model, names[model],
                      random_between(0, 2) ? -1 : random_between(0, PLACEMENTS + 2));
    }
    add_text(map, "town.ide", TEXT("objs\n%send\ntobj\n%send\n", buffer_text(&objs), buffer_text(&tobj)));
    add_text(map, "town.ipl", TEXT("inst\n%send\n", buffer_text(&ipl)));
    add_text(map, "object.dat", TEXT("%s%s*\n", physics_row(game, "lamp", 5), physics_row(game, PICK(NAMES), 7)));
}

static void assert_loads(enum game to, const char *folder)
{
    ide_map *result = new_map(GAMES[to].name);
    struct models installed;

    provide_target(result, to, "with");
    ASSERT_OK(result, ide_set_option(result, "limits", TEXT("%slimits.ini", folder)));
    ASSERT_OK(result, ide_add_path(result, TEXT("%sload.txt", folder)));
    ASSERT_OK(result, ide_read(result));
    ASSERT_OK(result, ide_check(result));

    models_index(result->session.context, NULL, &installed);
    for (enum section_id section = S_OBJS; section <= S_TOBJ; section++) {
        FOR_EACH_IN_SECTION (definition, &result->map, section) {
            const char *txd = record_text(definition, F_TXD);
            ck_assert_ptr_null(model_named(&installed, record_text(definition, F_MODEL)));
            ck_assert_ptr_null(model_with_id(&installed, record_number(definition, F_ID)));
            ck_assert_uint_le(strlen(record_text(definition, F_MODEL)), 19);
            ck_assert_msg(!name_in(txd, "town farm") && strlen(txd) <= 19, "the txd is %s", txd);
        }
    }
    FOR_EACH_IN_SECTION (physics, &result->map, S_OBJECTS)
        if (model_named(&installed, record_text(physics, F_MODEL)))
            ck_assert(same_name(record_text(physics, F_MODEL), "lamp") && record_number(physics, F_MASS) == 600);
}

START_TEST(a_port_passes_a_check_on_top_of_its_target)
{
    static const enum game GAMES_WITH_IDS[] = {GAME_III, GAME_VC, GAME_SA, GAME_LCS};
    const enum game from = GAMES_WITH_IDS[_i / 4];
    const enum game to = GAMES_WITH_IDS[_i % 4];

    for (int round = 0; round < ROUNDS; round++) {
        const char *folder = TEXT("%s/", scratch_path(TEXT("%d", round)));
        ide_map *map = new_map(GAMES[from].name);
        seed_random((uint64_t)_i * ROUNDS + (uint64_t)round);
        add_faulty_map(map, from);
        provide_target(map, to, "target");
        ASSERT_OK(map, ide_set_option(map, "no-assets", NULL));
        ASSERT_OK(map, ide_read(map));
        ASSERT_OK(map, ide_port_mod(map, GAMES[to].name));
        ASSERT_OK(map, ide_write(map, NULL, folder));
        assert_loads(to, folder);
        free_maps();
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_port_passes_a_check_on_top_of_its_target, 0, 16);
}
