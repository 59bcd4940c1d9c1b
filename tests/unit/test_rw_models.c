/* Reading and converting DFF files. */
#include "asset_samples.h"

#include "assets/dff_convert.h"
#include "dialects/asset_facts.h"

#define MODEL(...) sample_model((struct model_sample){__VA_ARGS__})
#define PORT(...) ((struct dff_port){__VA_ARGS__})

struct ported {
    struct dff_result result;
    struct span bytes;
    struct dff dff;
};

static struct dff read_model(struct span bytes)
{
    struct dff dff;

    ck_assert_pstr_eq(dff_read(test_heap, bytes, &dff), NULL);
    return dff;
}

static struct ported port(struct span bytes, struct dff_port plan)
{
    const struct dff source = read_model(bytes);
    struct ported ported;

    ck_assert_pstr_eq(dff_convert(test_heap, &source, &plan, &ported.result), NULL);
    ported.bytes = written(ported.result.file, plan.to);
    ck_assert_pstr_eq(dff_read_checked(test_heap, ported.bytes, &ported.dff), NULL);
    ck_assert_pstr_eq(ported.dff.flaw, NULL);
    return ported;
}

/* Each atomic's name, and which of the sample's it was. */
static const char *atomics_text(const struct dff *dff)
{
    struct buffer text = {.heap = test_heap};

    for (size_t i = 0; i < dff->atomics.count; i++) {
        const struct dff_atomic *atomic = &dff->atomics.items[i];
        const double z = read_f32(dff->geometries.items[atomic->geometry].positions.start + 8);
        buffer_add_item(&text, " ", TEXT("%s=%g", atomic->name, z));
    }
    return buffer_text(&text);
}

static void assert_refused(struct span bytes, const char *part)
{
    struct dff dff;
    const char *reason = dff_read(test_heap, bytes, &dff);

    ck_assert_msg(reason && strstr(reason, part), "wanted \"%s\", got %s", part, reason ? reason : "no refusal");
}

START_TEST(a_model_becomes_the_one_built_for_the_target)
{
    const enum game from = (enum game)(_i / 3), to = (enum game)(_i % 3);
    const struct ported ported = port(MODEL(from == GAME_III ? STAMP_3_1 : STAMPS[from], {"arm", "base"}, true),
                                      PORT(from, to, "x", .keeps_frames = true, .keeps_colours = true));

    /* Only this way round are the faces doubled. */
    if (from == GAME_III && to == GAME_VC)
        ck_assert_uint_gt(ported.bytes.length, MODEL(STAMPS[to], {"arm", "base"}, true).length);
    else
        assert_same_bytes(ported.bytes, MODEL(STAMPS[to], {"arm", "base"}, true));
}
END_TEST

static void assert_relit(struct span source, struct span day, struct span night)
{
    const struct ported ported = port(source, PORT(GAME_VC, GAME_SA, "a"));
    const struct dff_geometry *geometry = &ported.dff.geometries.items[0];

    assert_same_bytes(geometry->colours, day);
    assert_same_bytes(rw_find(geometry->extension, PLUGIN_NIGHT_COLOURS)->data, packed("ws", 1, night));
}

/* By day (c + 75) * 5 / 8 - 13, by night (c + 50) * 5 / 8 - 24; without the ambient light c * 5 / 8. */
START_TEST(colours_are_relit_for_san_andreas_and_only_there)
{
    const struct span plain = MODEL(STAMP_3_4, {"a"});
    const struct dff_geometry geometry = read_model(plain).geometries.items[0];
    const size_t colours_at = (size_t)(geometry.colours.start - plain.start);
    const struct span unlit = patched(plain, colours_at, 0x80FFC864);
    const struct span lit = patched(unlit, colours_at - 16, geometry.flags | 0x20);
    const struct span rest = packed("www", 0xFF000001, 0xFF000001, 0xFF000002);

    assert_relit(unlit, packed("ws", 0x809F7D3E, rest), packed("ws", 0x809F7D3E, rest));
    assert_relit(lit, packed("wwww", 0x80929260, 0xFF212123, 0xFF212123, 0xFF212124),
                 packed("wwww", 0x80878445, 0xFF070708, 0xFF070709, 0xFF070709));
    assert_same_bytes(port(lit, PORT(GAME_SA, GAME_VC, "a")).dff.geometries.items[0].colours,
                      read_model(lit).geometries.items[0].colours);
}
END_TEST

START_TEST(wrong_container_sizes_and_junk_are_put_right)
{
    const struct span good = MODEL(STAMP_3_4, {"a"});
    const struct span odd = packed("ss", patched(patched(good, 4, 7), 40, 0xFFFFFF), span_of("junk from an archive"));

    assert_same_bytes(port(odd, PORT(GAME_VC, GAME_VC, "a", .keeps_frames = true)).bytes, good);
}
END_TEST

START_TEST(a_model_cut_anywhere_is_refused)
{
    const struct span whole = MODEL(STAMPS[_i], {"a_L0", "a_L1"}, true);
    struct dff dff;

    for (size_t length = 0; length < whole.length; length++)
        if (!dff_read(test_heap, cut_at(whole, length), &dff))
            ck_abort_msg("%zu of %zu bytes were accepted", length, whole.length);
}
END_TEST

START_TEST(each_refusal_has_its_reason)
{
    const struct span good = MODEL(STAMP_3_4, {"a"});
    const struct dff dff = read_model(good);
    const size_t flags_at = (size_t)(dff.geometries.items[0].body.start - good.start) - 16;
    const size_t mesh_at = (size_t)(dff.geometries.items[0].meshes.items[0].indices.start - good.start);

    assert_refused(patched(good, flags_at, 0x0101000E), "console");
    assert_refused(MODEL(STAMP_3_4, {"a"}, .geometry_plugins = chunk(0x510, STAMP_3_4, packed("w", 0))), "console");
    assert_refused(MODEL(0x304, {"a"}), "3.0.4.0, is too old");
    assert_refused(patched(good, flags_at + 4, 0xFFFFFFFF), "count");
    assert_refused(patched(good, flags_at + 8, 65536), "65535");
    assert_refused(patched(good, mesh_at - 4, 1), "material");
    assert_refused(field("", 100), "does not start");

    struct dff stray = read_model(patched(good, mesh_at, 4));
    ck_assert_ptr_nonnull(dff_read_checked(test_heap, patched(good, mesh_at, 4), &stray));
    ck_assert_ptr_nonnull(read_model(patched(good, 28, 1)).flaw);
}
END_TEST

static const struct {
    enum game from, to;
    const char *names[4];
    struct mesh_row row;
    const char *atomics, *new_row;
} MESHES[] = {
    {GAME_III, GAME_SA, {"a_L1", "a_L0"}, {2, {20, 70}}, "new=1", "1 70 0 0 two-sided"},
    {GAME_VC, GAME_SA, {"a_l1", "a_l0"}, {2, {50, 50}}, "new=1 new_dam=0", "1 50 0 0 damageable"},
    {GAME_VC, GAME_SA, {"a_L0", "a_L1", "a_L2"}, {3, {30, 90, 40}}, "new=0 new_dam=2", "1 90 0 0 damageable"},
    {GAME_SA, GAME_VC, {"a_dam", "a"}, {1, {80}}, "new_L0=1 new_L1=0", "2 80 80 0"},
    {GAME_SA, GAME_III, {"a_L0", "a_L1", "a_DAM"}, {1, {80}}, "new_L0=0", "1 80 0 0"},
    {GAME_VC, GAME_III, {"a_L0", "a_L2"}, {3, {20, 70, 30}}, "new_L0=0 new_L1=1", "2 70 30 0"},
    {GAME_VC, GAME_III, {"a_L0", "a_L1"}, {1, {20}}, "new_L0=0", "1 20 0 0"},
    {GAME_VC, GAME_III, {"a_L1"}, {1, {20}}, "new_L0=0", "1 20 0 0"},
    {GAME_III, GAME_VC, {"a_L2", "a_L1", "a"}, {0}, "new_L0=2 new_L1=1 new_L2=0", "3 0 0 0"},
};

START_TEST(meshes_and_their_row_change_together)
{
    struct model_sample sample = {STAMPS[MESHES[_i].from]};

    memcpy(sample.names, MESHES[_i].names, sizeof sample.names);
    const struct ported ported =
        port(sample_model(sample), PORT(MESHES[_i].from, MESHES[_i].to, "new", MESHES[_i].row));
    const struct mesh_row *row = &ported.result.row;
    ck_assert_str_eq(atomics_text(&ported.dff), MESHES[_i].atomics);
    ck_assert_str_eq(TEXT("%zu %g %g %g%s%s", row->mesh_count, row->distances[0], row->distances[1], row->distances[2],
                          row->is_two_sided ? " two-sided" : "", row->is_damageable ? " damageable" : ""),
                     MESHES[_i].new_row);
}
END_TEST

START_TEST(no_mesh_is_taken_for_damaged_by_mistake)
{
    const struct ported ported = port(MODEL(STAMP_3_4, {"a_L0", "a_L1"}),
                                      PORT(GAME_VC, GAME_SA, "hoover_dam", {2, {50, 50}}, .drops_damaged = "no room"));

    ck_assert_str_eq(atomics_text(&ported.dff), "hoover_dam_L0=0");
    ck_assert(!ported.result.row.is_damageable && has_note(&ported.result.notes, ASSET_LOSS, "damaged"));
    ck_assert_uint_eq(dff_slot("x_L1_lamp", GAME_III), 0);
    ck_assert_uint_eq(dff_slot("x_L1_lamp", GAME_VC), 1);
}
END_TEST

/* Counts the drawn triangles that face `way` along z, and checks that their normals do too. */
static int faces_towards(const struct dff_geometry *geometry, float way)
{
    const struct span indices = geometry->meshes.items[0].indices;
    int count = 0;

    for (size_t at = 0; at + 12 <= indices.length; at += geometry->has_strips ? 4 : 12) {
        float p[3][3];
        for (size_t i = 0; i < 3; i++)
            read_reals(p[i], geometry->positions.start + 12 * read_u32(indices.start + at + 4 * i), 3);
        const float area = (p[1][0] - p[0][0]) * (p[2][1] - p[0][1]) - (p[1][1] - p[0][1]) * (p[2][0] - p[0][0]);
        if ((geometry->has_strips && at / 4 % 2 ? -area : area) * way <= 0)
            continue;
        count++;
        if (geometry->normals.length > 0)
            ck_assert(read_f32(geometry->normals.start + 12 * read_u32(indices.start + at) + 8) == way);
    }
    return count;
}

START_TEST(faces_are_doubled_where_the_target_culls)
{
    const bool has_normals = _i & 1, has_strip = _i & 2;
    const struct ported ported = port(MODEL(STAMP_3_2, {"a"}, has_normals, has_strip), PORT(GAME_III, GAME_VC, "a"));
    const struct dff_geometry *geometry = &ported.dff.geometries.items[0];

    ck_assert_int_eq(faces_towards(geometry, 1), 2);
    ck_assert_int_eq(faces_towards(geometry, -1), 2);
    ck_assert_uint_eq(geometry->triangle_count, 4);
    ck_assert_uint_eq(geometry->vertex_count, has_normals ? 8 : 4);

    for (uint32_t flag = 0; flag < 2; flag++) {
        const struct ported late = port(MODEL(STAMP_3_6, {"a"}), PORT(GAME_SA, GAME_VC, "a", {1, {9}, flag}));
        ck_assert_int_eq(faces_towards(&late.dff.geometries.items[0], -1), flag ? 2 : 0);
    }
}
END_TEST

static struct span night_colours(const struct ported *ported)
{
    return rw_find(ported->dff.geometries.items[0].extension, PLUGIN_NIGHT_COLOURS)->data;
}

START_TEST(the_back_of_a_face_has_the_colours_of_its_front)
{
    const struct span early = MODEL(STAMP_3_2, {"a"}, true);
    const struct ported flagged = port(early, PORT(GAME_III, GAME_SA, "a"));
    const struct span day = flagged.dff.geometries.items[0].colours;
    const struct span night = {night_colours(&flagged).start + 4, day.length};
    const struct ported doubled[] = {
        port(early, PORT(GAME_III, GAME_SA, "a", .lacks_flags = true)),
        port(flagged.bytes, PORT(GAME_SA, GAME_SA, "a", {1, {9}, true}, .lacks_flags = true)),
    };

    for (size_t i = 0; i < COUNT_OF(doubled); i++) {
        assert_same_bytes(doubled[i].dff.geometries.items[0].colours, packed("ss", day, day));
        assert_same_bytes(night_colours(&doubled[i]), packed("wss", 1, night, night));
    }
}
END_TEST

static struct span shiny(uint32_t stamp, const char *texture)
{
    return chunk(0x120, stamp, packed("w wfww s w", 2, 2, 0.5, 0, 1, sample_texture_reference(stamp, texture), 0));
}

START_TEST(textures_are_renamed_and_restamped_inside_material_effects)
{
    struct hash names = {0};
    char new_name[] = "chrome_2";

    *hash_slot(test_heap, &names, "CHROME") = new_name;
    const struct ported ported = port(MODEL(STAMP_3_6, {"a"}, .material_plugins = shiny(STAMP_3_6, "chrome")),
                                      PORT(GAME_SA, GAME_III, "a", .keeps_frames = true, .texture_names = &names));
    assert_same_bytes(ported.bytes, MODEL(STAMP_3_2, {"a"}, .material_plugins = shiny(STAMP_3_2, "chrome_2")));
    ck_assert_uint_eq(ported.result.textures.count, 2);
    ck_assert_str_eq(ported.result.textures.items[1], "chrome");
    ck_assert_str_eq(dff_textures(test_heap, &ported.dff).items[1], "chrome_2");
}
END_TEST

START_TEST(only_a_plugin_that_showed_is_a_loss)
{
    const struct span plugins =
        packed("sss", chunk(0x253F2F9, STAMP_3_6, packed("w wwww", 1, 1, 2, 3, 4)),
               chunk(0x253F2FD, STAMP_3_6, packed("w", 0)), chunk(0x777, STAMP_3_6, packed("b", 1)));
    const struct span model = MODEL(STAMP_3_6, {"a"}, .geometry_plugins = plugins);
    const struct ported ported = port(model, PORT(GAME_SA, GAME_VC, "a", .keeps_frames = true));

    assert_same_bytes(ported.bytes, MODEL(STAMP_3_4, {"a"}));
    ck_assert_uint_eq(ported.result.notes.list.count, 1);
    ck_assert(has_note(&ported.result.notes, ASSET_LOSS, "night colours"));
    assert_same_bytes(port(model, PORT(GAME_SA, GAME_SA, "a", .keeps_frames = true)).bytes, model);
}
END_TEST

START_TEST(effects_go_into_the_whole_mesh_and_come_out_again)
{
    struct effect fire = {EFFECT_PARTICLE, {1, 2, 3}, .particle = {3}};
    const struct ported there =
        port(MODEL(STAMP_3_4, {"a_L1", "a_L0"}), PORT(GAME_VC, GAME_SA, "a", {2, {50, 50}}, .effects = {&fire, 1}));
    const struct ported back = port(there.bytes, PORT(GAME_SA, GAME_VC, "a", there.result.row));

    ck_assert_uint_eq(there.dff.geometries.items[0].effects.count, 1);
    ck_assert_uint_eq(there.dff.geometries.items[1].effects.count, 0);
    ck_assert_uint_eq(back.dff.geometries.items[0].effects.count, 0);
    ck_assert_uint_eq(back.result.effects.count, 1);
    ck_assert_int_eq(back.result.effects.items[0].particle.kind, 3);
    ck_assert_mem_eq(back.result.effects.items[0].position, fire.position, sizeof fire.position);
}
END_TEST

START_TEST(effects_of_a_damaged_mesh_stay_or_are_a_loss)
{
    const struct span fire = packed("w fff ww s", 1, 0.0, 0.0, 0.0, 1, 24, field("fire", 24));
    const struct span model = MODEL(STAMP_3_6, {"a", "a_dam"}, .geometry_plugins = chunk(0x253F2F8, STAMP_3_6, fire));
    const struct ported early = port(model, PORT(GAME_SA, GAME_VC, "a"));

    ck_assert(early.result.effects.count == 1 && has_note(&early.result.notes, ASSET_LOSS, "damaged mesh"));
    ck_assert_uint_eq(port(model, PORT(GAME_SA, GAME_SA, "a")).dff.geometries.items[1].effects.count, 1);
}
END_TEST

START_TEST(frames_move_the_bounds_only_of_an_animated_model)
{
    const struct dff dff = read_model(MODEL(STAMP_3_4, {"a", "b"}));
    const struct extent fixed = dff_extent(test_heap, &dff, false), moved = dff_extent(test_heap, &dff, true);
    const struct extent expected = {{-1, -1, 0}, {1, 1, 1}, {0, 0, 0.5F}, 1.5F};

    ck_assert_mem_eq(&fixed, &expected, sizeof expected);
    ck_assert(moved.min[0] == 9 && moved.max[0] == 11);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_model_becomes_the_one_built_for_the_target, 0, 9);
    tcase_add_test(tests, colours_are_relit_for_san_andreas_and_only_there);
    tcase_add_test(tests, wrong_container_sizes_and_junk_are_put_right);
    tcase_add_loop_test(tests, a_model_cut_anywhere_is_refused, 0, 3);
    tcase_add_test(tests, each_refusal_has_its_reason);
    tcase_add_loop_test(tests, meshes_and_their_row_change_together, 0, COUNT_OF(MESHES));
    tcase_add_test(tests, no_mesh_is_taken_for_damaged_by_mistake);
    tcase_add_loop_test(tests, faces_are_doubled_where_the_target_culls, 0, 4);
    tcase_add_test(tests, the_back_of_a_face_has_the_colours_of_its_front);
    tcase_add_test(tests, textures_are_renamed_and_restamped_inside_material_effects);
    tcase_add_test(tests, only_a_plugin_that_showed_is_a_loss);
    tcase_add_test(tests, effects_go_into_the_whole_mesh_and_come_out_again);
    tcase_add_test(tests, effects_of_a_damaged_mesh_stay_or_are_a_loss);
    tcase_add_test(tests, frames_move_the_bounds_only_of_an_animated_model);
}
