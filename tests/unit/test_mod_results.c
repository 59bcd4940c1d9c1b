/* What a port says against what it wrote, on seeded maps with assets and on targets that are nearly full. */
#include "asset_samples.h"

#include "dialects/games.h"
#include "dialects/stores.h"
#include "io/source.h"
#include "map/models.h"
#include "support/paths.h"

#include <sys/stat.h>

enum { ROUNDS = 10, MODELS = 9, PLACEMENTS = 24, FIRST_ID = 700, OWN_OBJECTS = 8, OWN_COLLISION = 100 };

static const char *const NAMES[MODELS] = {
    "barn", "LODn", "tower", "sign_dy", "sign_nt", "kiosk", "lamp", "shed", "a_name_that_no_archive_can_hold"};
static const char *const TXDS[] = {"town", "generic", "farm"};
static const char *const LEVEL_FILES[] = {"gta3.dat", "gta_vc.dat", "gta.dat"};

static bool one_in(int count)
{
    return random_between(1, count) == 1;
}

static void put(const char *folder, const char *name, struct span bytes)
{
    const char *path = TEXT("%s/%s", folder, name);

    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/'))
        mkdir(arena_copy(test_heap, path, (size_t)(slash - path)), 0700);
    write_bytes(path, bytes);
}

static const char *definition(enum game game, int id, const char *name, const char *txd, int distance)
{
    return TEXT("%d, %s, %s, %s%d, 0", id, name, txd, game == GAME_SA ? "" : "1, ", distance);
}

static const char *placement(enum game game, int id, const char *name)
{
    return TEXT("%d, %s, %s%d, %d, 5, %s0, 0, 0, 1%s\n", id, name, game == GAME_III ? "" : "0, ",
                random_between(0, 5) * 20, random_between(0, 5) * 20, game == GAME_SA ? "" : "1, 1, 1, ",
                game == GAME_SA ? ", -1" : "");
}

static const char *zones(enum game game, const char *prefix, int count)
{
    struct buffer out = {test_heap};

    for (int i = 0; i < count; i++)
        buffer_format(&out, "%s%d, 0, 0, 0, 0, %d, 50, 50, 1%s\n", prefix, i, 10 + i, game == GAME_SA ? ", TOWN" : "");
    return TEXT("zone\n%send\n", buffer_text(&out));
}

static struct span empty_txd(enum game game)
{
    const uint32_t stamp = STAMPS[game];

    return chunk(RW_DICTIONARY, stamp,
                 packed("ss", chunk(RW_STRUCT, stamp, packed("w", 0)), chunk(RW_EXTENSION, stamp, span_of(""))));
}

/* Some models are missing or damaged, but never the first. */
static void write_map(const char *folder, enum game game)
{
    struct buffer objs = {test_heap};
    struct buffer tobj = {test_heap};
    struct buffer inst = {test_heap};

    for (int i = 0; i < MODELS; i++) {
        const bool is_timed = one_in(5);
        const char *row = definition(game, FIRST_ID + i, NAMES[i], TXDS[random_between(0, 2)], i == 1 ? 900 : 100);
        buffer_format(is_timed ? &tobj : &objs, "%s%s\n", row, is_timed ? ", 6, 20" : "");
        if (i == 0 || !one_in(8))
            put(folder, TEXT("%s.dff", NAMES[i]),
                i > 0 && one_in(8) ? span_of("no model")
                                   : sample_model((struct model_sample){STAMPS[game], {NAMES[i]}}));
    }
    for (int i = 0; i < PLACEMENTS; i++) {
        const int model = i == 0 ? 0 : random_between(0, MODELS - 1);
        buffer_add_text(&inst, placement(game, FIRST_ID + model, NAMES[model]));
    }
    for (size_t i = 0; i < COUNT_OF(TXDS); i++)
        put(folder, TEXT("%s.txd", TXDS[i]), empty_txd(game));
    put(folder, "town.ide", span_of(TEXT("objs\n%send\ntobj\n%send\n", buffer_text(&objs), buffer_text(&tobj))));
    put(folder, "town.ipl", span_of(TEXT("inst\n%send\n%s", buffer_text(&inst), zones(game, "NEW", 3))));
}

static int nearly(enum store_id store, enum game game, int room)
{
    return (int)STORES[store].allowed[game] - random_between(0, room);
}

/* Its objects, timed objects and zones nearly fill their pools, and a mod has one of the map's ids and names. */
static void write_target(const char *folder, enum game game)
{
    const int timed = nearly(STORE_TOBJ, game, 4);
    /* San Andreas runs out of collision before it does of objects. */
    const int objects = game == GAME_SA ? nearly(STORE_COL_MODELS, game, 3 * MODELS) - OWN_COLLISION - timed - 1
                                        : nearly(STORE_OBJS, game, 2 * MODELS) - OWN_OBJECTS - 1;
    struct buffer ide = {test_heap};
    int id = GAMES[game].first_map_id;

    buffer_add_text(&ide, "objs\n");
    for (int i = 0; i < objects + timed; i++, id += id == FIRST_ID - 1 ? 2 : 1)
        buffer_format(&ide, "%s%s%s\n", i == objects ? "end\ntobj\n" : "",
                      definition(game, id, i == 0 ? "lamp" : TEXT("stock%d", i), "town", 100),
                      i < objects ? "" : ", 6, 20");
    put(folder, TEXT("data/%s", LEVEL_FILES[game]), span_of("IDE data\\town.ide\nIPL data\\town.ipl\n"));
    put(folder, "data/town.ide", span_of(TEXT("%send\n", buffer_text(&ide))));
    put(folder, "data/town.ipl",
        span_of(TEXT("inst\n%send\n%s", placement(game, GAMES[game].first_map_id, "lamp"),
                     zones(game, "OLD", nearly(STORE_ZONES, game, 5)))));
    put(folder, "modloader/other/load.txt", span_of("IDE data\\other.ide\n"));
    put(folder, "modloader/other/data/other.ide",
        span_of(TEXT("objs\n%s\nend\n", definition(game, FIRST_ID, "kiosk", "town", 100))));
}

struct trial {
    enum game from, to;
    const char *map, *target, *mod;
};

static const char *verdict_of(const ide_map *map)
{
    for (size_t i = 0; ide_fact_at(map, i); i++)
        if (strcmp(ide_fact_topic(ide_fact_at(map, i)), "verdict") == 0)
            return ide_fact_name(ide_fact_at(map, i));
    ck_abort_msg("no verdict\n%.1500s", diagnostics_text(map));
}

static const char *run_port(const struct trial *trial, bool is_beyond_edge)
{
    ide_map *map = new_map(GAMES[trial->from].name);

    ASSERT_OK(map, ide_add_path(map, trial->map));
    ASSERT_OK(map, ide_set_option(map, "to", GAMES[trial->to].name));
    ASSERT_OK(map, ide_set_option(map, "target", trial->target));
    ASSERT_OK(map, ide_set_option(map, "output", TEXT("%s/", trial->mod)));
    ASSERT_OK(map, ide_set_option(map, "move", is_beyond_edge ? "3100,0,0" : "500,0,0"));
    if (one_in(3))
        ASSERT_OK(map, ide_set_option(map, "loose", NULL));
    if (one_in(3))
        ASSERT_OK(map, ide_set_option(map, "only", "*ar*"));
    if (one_in(4))
        ASSERT_OK(map, ide_set_option(map, "split", "10"));

    const ide_status status = ide_run(map, "port");
    ck_assert_int_eq(status, strcmp(verdict_of(map), "needs-work") == 0 ? IDE_BAD_DATA : IDE_OK);
    return verdict_of(map);
}

static ide_map *read_mod(const struct trial *trial, bool has_adjuster)
{
    ide_map *mod = new_map(GAMES[trial->to].name);

    ASSERT_OK(mod, ide_set_option(mod, "as-loaded", NULL));
    ASSERT_OK(mod, ide_set_option(mod, "with", trial->target));
    if (has_adjuster)
        ASSERT_OK(mod, ide_set_option(mod, "limits", TEXT("%s/limits.ini", trial->mod)));
    ASSERT_OK(mod, ide_add_path(mod, trial->mod));
    ASSERT_OK(mod, ide_read(mod));
    return mod;
}

static bool passes_check(ide_map *mod)
{
    return ide_check(mod) == IDE_OK && !find_diagnostic(mod, "soft-limit");
}

/* The lines of a file of the mod, without comments. */
static text_list lines_of(const struct trial *trial, const char *name)
{
    struct span rest = file_bytes(TEXT("%s/%s", trial->mod, name));
    text_list lines = {0};

    for (struct span line; span_next(&rest, "\r\n", &line);)
        if (*line.start != '#')
            LIST_PUSH(test_heap, lines, arena_copy(test_heap, line.start, line.length));
    return lines;
}

static void assert_load_list_names_the_files(const struct trial *trial, ide_map *mod)
{
    const text_list lines = lines_of(trial, "load.txt");
    const text_list files = source_walk(&mod->map, &mod->session.io.disk, trial->mod, false);
    struct hash listed = {0};

    FOR_EACH (const char *, line, lines) {
        const char *path = path_plain(test_heap, strrchr(line, ' ') + 1);
        ck_assert_msg(path_exists(TEXT("%s/%s", trial->mod, path)), "load.txt names %s", path);
        hash_add(test_heap, &listed, path);
    }
    FOR_EACH (const char *, file, files)
        ck_assert_msg(!name_in(path_extension(file), ".ide .ipl .zon .img") || hash_get(&listed, file),
                      "load.txt lacks %s", file);
}

static void assert_id_table_names_the_models(const struct trial *trial, ide_map *mod)
{
    const text_list rows = lines_of(trial, "ids.csv");
    struct models models;
    size_t count = 0;

    models_index(&mod->map, NULL, &models);
    for (size_t i = 1; i < rows.count; i++) {
        struct span rest = span_of(rows.items[i]);
        struct span cells[6] = {0};
        for (size_t cell = 0; cell < COUNT_OF(cells); cell++)
            span_next(&rest, ",", &cells[cell]);
        if (strstr(rows.items[i], ",-,"))
            continue;
        const struct model *model = model_named(&models, TEXT("%.*s", SPAN_SHOWN(cells[3])));
        ck_assert_msg(model && span_is(cells[1], TEXT("%d", (int)model->id)) &&
                          span_is(cells[5], record_text(model->definition, F_TXD)),
                      "no IDE has %s", rows.items[i]);
        count++;
    }
    ck_assert_uint_eq(count, models.all.count);
}

static void assert_asset_table_names_the_assets(const struct trial *trial, const ide_map *mod)
{
    const text_list rows = lines_of(trial, "assets.csv");
    struct hash listed = {0};

    for (size_t i = 1; i < rows.count; i++) {
        const char *name = strrchr(rows.items[i], ',') + 1;
        ck_assert_msg(assets_find(&mod->map, name), "assets.csv names %s", name);
        hash_add(test_heap, &listed, name);
    }
    FOR_EACH (const struct asset *, asset, mod->map.assets.all)
        ck_assert_msg(asset->kind == ASSET_COLLISION || (hash_get(&listed, asset->name) && !asset->namesake),
                      "%s is left over", asset->name);
}

static struct trial new_trial(int pair, int round)
{
    const struct trial trial = {(enum game)(pair / 3), (enum game)(pair % 3), scratch_path(TEXT("map%d", round)),
                                scratch_path(TEXT("game%d", round)), scratch_path(TEXT("mod%d", round))};

    seed_random((uint64_t)pair * ROUNDS + (uint64_t)round);
    write_map(trial.map, trial.from);
    write_target(trial.target, trial.to);
    return trial;
}

START_TEST(a_mod_is_what_its_lists_say_also_over_an_earlier_one)
{
    for (int round = 0; round < ROUNDS / 2; round++) {
        const struct trial trial = new_trial(_i, round);
        for (int again = 0; again < 2; again++) {
            if (strcmp(run_port(&trial, false), "needs-work") == 0)
                continue;
            ide_map *mod = read_mod(&trial, true);
            assert_load_list_names_the_files(&trial, mod);
            assert_id_table_names_the_models(&trial, mod);
            assert_asset_table_names_the_assets(&trial, mod);
        }
        free_maps();
    }
}
END_TEST

START_TEST(the_verdict_is_what_a_check_says)
{
    struct hash seen = {0};

    for (int round = 0; round < ROUNDS; round++) {
        const struct trial trial = new_trial(_i, round);
        const char *verdict = TEXT("%s", run_port(&trial, round == 0));
        hash_add(test_heap, &seen, verdict);
        if (strcmp(verdict, "needs-work") == 0) {
            ck_assert(!path_exists(trial.mod));
        } else {
            ide_map *stock = read_mod(&trial, false);
            ide_map *adjusted = read_mod(&trial, true);
            ck_assert_msg(passes_check(stock) == (strcmp(verdict, "loads") == 0), "%s, but\n%.1500s", verdict,
                          diagnostics_text(stock));
            ck_assert_msg(passes_check(adjusted), "with limits.ini\n%.1500s", diagnostics_text(adjusted));
        }
        free_maps();
    }
    ck_assert(hash_get(&seen, "loads"));
    ck_assert(hash_get(&seen, _i % 3 == GAME_SA ? "needs-adjuster" : "needs-work"));
}
END_TEST

START_TEST(a_second_port_with_new_ids_keeps_the_models)
{
    const struct trial trial = new_trial(GAME_VC * 3 + GAME_SA, 0);
    ide_map *map = new_map("vc");

    ASSERT_OK(map, ide_add_path(map, trial.map));
    ASSERT_OK(map, ide_set_option(map, "target", trial.target));
    ASSERT_OK(map, ide_read(map));
    ASSERT_OK(map, ide_port_mod(map, "sa"));
    ASSERT_OK(map, ide_set_option(map, "ids", "19000"));
    ASSERT_OK(map, ide_port(map, NULL));
    ASSERT_OK(map, ide_write(map, NULL, TEXT("%s/", trial.mod)));

    ide_map *mod = read_mod(&trial, true);
    ck_assert_double_ge(ide_get_number(ide_first(mod, "inst"), "id"), 19000);
    ck_assert_ptr_nonnull(assets_find(&mod->map, "barn.dff"));
    assert_id_table_names_the_models(&trial, mod);
    assert_asset_table_names_the_assets(&trial, mod);
    ck_assert(passes_check(mod));
}
END_TEST

START_TEST(a_job_gives_its_summary_as_facts)
{
    ide_map *map = new_map(NULL);
    struct buffer facts = {test_heap};

    ASSERT_OK(map, ide_add_path(map, "examples/harbour/data/gta_vc.dat"));
    ASSERT_OK(map, ide_set_option(map, "to", "sa"));
    ASSERT_OK(map, ide_set_option(map, "target", "examples/mainland"));
    ASSERT_OK(map, ide_set_option(map, "no-assets", NULL));
    ASSERT_OK(map, ide_set_option(map, "move", "10,20,0"));
    ASSERT_OK(map, ide_set_option(map, "output", scratch_path("mod/")));
    ASSERT_STATUS(map, ide_run(map, "import"), IDE_BAD_USAGE);
    ASSERT_OK(map, ide_run(map, "port"));
    const ide_fact *fact = NULL;
    for (size_t i = 0; (fact = ide_fact_at(map, i)) != NULL; i++)
        buffer_format(&facts, "%s %s %g %g;", ide_fact_topic(fact), ide_fact_name(fact), ide_fact_number(fact, 0),
                      ide_fact_number(fact, 1));
    const char *text = buffer_text(&facts);
    ck_assert_msg(name_starts(text, "games vc 0 0;games sa 0 0;") && strstr(text, ";carried inst 87 0;") &&
                      strstr(text, ";move by 10 20;") && name_ends(text, ";verdict loads 0 0;"),
                  "%s", text);
    ASSERT_STATUS(map, ide_run(map, "check"), IDE_BAD_USAGE);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_mod_is_what_its_lists_say_also_over_an_earlier_one, 0, 9);
    tcase_add_loop_test(tests, the_verdict_is_what_a_check_says, 0, 9);
    tcase_add_test(tests, a_second_port_with_new_ids_keeps_the_models);
    tcase_add_test(tests, a_job_gives_its_summary_as_facts);
}
