/* A map as a glb, and back. The transcripts have the rules one by one. */
#include "asset_samples.h"

#include "gltf/contents.h"
#include "gltf/corners.h"

static const char HUT_IDE[] = "objs\n700, hut, huts, 100, 0\nend\n";
static const char HUT_IPL[] = "inst\n700, hut, 0, 1, 2, 3, 0, 0, 0.6, 0.8, -1\nend\n";

/* One texture, Brick, of two texels. */
static struct span sample_txd(uint32_t sampling, uint32_t second_texel)
{
    const struct span fields = packed("ww ss ww hh bbbb w ww", 9, sampling, field("brick", 32), field("", 32), 0x500,
                                      21, 2, 1, 32, 1, 4, 1, 8, 0xFF102030, second_texel);

    return chunk(
        0x16, STAMP_3_6,
        packed("ss", chunk(1, STAMP_3_6, packed("hh", 1, 2)), chunk(0x15, STAMP_3_6, chunk(1, STAMP_3_6, fields))));
}

static const char *write_hut(struct span txd)
{
    write_bytes(scratch_path("a.ide"), span_of(HUT_IDE));
    write_bytes(scratch_path("a.ipl"), span_of(HUT_IPL));
    write_bytes(scratch_path("hut.dff"), sample_model((struct model_sample){STAMP_3_6, {"hut"}, .has_normals = true}));
    write_bytes(scratch_path("huts.txd"), txd);
    return scratch_path("");
}

static const char *json_of(struct span glb)
{
    return arena_copy(test_heap, glb.start + 20, read_u32(glb.start + 12));
}

static ide_status import_glb(ide_map *map, struct span glb, const char *base)
{
    ASSERT_OK(map, ide_set_option(map, "base", base));
    ASSERT_OK(map, ide_add_bytes(map, "edited.glb", glb.start, glb.length));
    return ide_import(map);
}

START_TEST(every_game_comes_back_unchanged)
{
    const char *game = GAMES[_i].name, *folder = TEXT("tests/fixtures/%s", game);
    ide_map *original = read_path(game, folder), *back = new_map(game);
    const char *before = records_text(original);

    ASSERT_OK(back, import_glb(back, exported(original, "glb"), folder));
    assert_same_text(records_text(original), before, "the map that was exported");
    assert_same_text(records_text(back), before, "the map that came back");
    ck_assert(!back->session.map->edited && !find_diagnostic(back, "mesh-changed") &&
              !find_diagnostic(back, "nothing-deleted"));
}
END_TEST

START_TEST(a_texture_decides_the_alpha_mode_and_the_wrapping)
{
    const char *solid = json_of(exported(read_path("sa", write_hut(sample_txd(0x0202, 0xFF000000))), "glb"));
    const char *cut_out = json_of(exported(read_path("sa", write_hut(sample_txd(0x1402, 0))), "glb"));
    const char *glass = json_of(exported(read_path("sa", write_hut(sample_txd(0x3002, 0x80000000))), "glb"));

    ck_assert(!strstr(solid, "alphaMode") && strstr(solid, "\"wrapS\":33648,\"wrapT\":33648"));
    ck_assert(strstr(cut_out, "\"MASK\"") && strstr(cut_out, "\"wrapS\":33071,\"wrapT\":10497"));
    ck_assert(strstr(glass, "\"BLEND\"") && strstr(glass, "\"wrapS\":10497,\"wrapT\":33071"));
}
END_TEST

static struct span images_written(ide_map *handle, const struct contents *contents)
{
    struct buffer out = {test_heap};

    images_write(handle->session.map, &contents->images, &out);
    return buffer_span(&out);
}

START_TEST(an_image_that_was_not_kept_is_made_again)
{
    ide_map *map = read_path("sa", write_hut(sample_txd(0x1102, 0)));
    const struct contents contents = contents_measure(&map->session, UINT32_MAX);
    const struct span kept = images_written(map, &contents);

    contents.images.all.items[0]->png = NULL;
    contents.images.txds.items[0]->has_unkept_images = true;
    assert_same_bytes(images_written(map, &contents), kept);
    ck_assert(kept.length == contents.images.size && !map_failed(map->session.map));

    write_hut(sample_txd(0x1102, 0xFF102030));
    images_written(map, &contents);
    ck_assert_ptr_nonnull(find_diagnostic(map, "read-failed"));
}
END_TEST

START_TEST(a_model_that_changes_meanwhile_is_an_error)
{
    ide_map *map = read_path("sa", write_hut(sample_txd(0x1102, 0)));
    const struct contents contents = contents_measure(&map->session, UINT32_MAX);

    write_bytes(scratch_path("hut.dff"), patched(file_bytes(scratch_path("hut.dff")), 0, 0));
    contents_write_binary(map->session.map, &contents, &(struct buffer){test_heap});
    ck_assert_ptr_nonnull(find_diagnostic(map, "read-failed"));
}
END_TEST

/* With its length as it was, and with the length mended, which takes the reader further. */
START_TEST(a_glb_cut_at_any_byte_is_refused)
{
    const char *base = write_hut(sample_txd(0x1102, 0));
    const struct span glb = exported(read_path("sa", base), "glb");

    for (size_t length = 1; length < glb.length; length++) {
        ide_map *plain = new_map("sa"), *mended = new_map("sa");
        ASSERT_STATUS(plain, import_glb(plain, cut_at(glb, length), base), IDE_BAD_DATA);
        ASSERT_STATUS(mended, import_glb(mended, cut_at(patched(glb, 8, (uint32_t)length), length), base),
                      IDE_BAD_DATA);
        free_maps();
    }
}
END_TEST

/* Half of them are tilted only a little, which some games treat apart. */
static struct pose random_pose(void)
{
    const double tilt = random_between(0, 1) ? 1 : 0.04;
    struct pose pose;

    for (size_t axis = 0; axis < 3; axis++)
        pose.position[axis] = random_between(-3000000, 3000000) / 1000.0;
    for (size_t i = 0; i < 4; i++)
        pose.rotation[i] =
            i == 3 ? random_between(1, 1000) : random_between(-1, 1) * random_between(0, 1000) * (i < 2 ? tilt : 1);

    const double length = vector_length(pose.rotation, 4);
    for (size_t i = 0; i < 4; i++)
        pose.rotation[i] /= length;
    return pose;
}

START_TEST(the_game_shows_the_pose_that_was_stored)
{
    const enum game game = (enum game)_i;
    struct ide_record *row =
        record_at(read_path(GAMES[game].name, TEXT("tests/fixtures/%s", GAMES[game].name)), "inst", 0);

    seed_random((uint64_t)_i + 1);
    for (int round = 0; round < 2000; round++) {
        const struct pose wanted = random_pose();
        pose_store(row, game, &wanted);
        const struct pose shown = pose_shown(row, game);
        ck_assert_msg(!pose_differs(&shown, &wanted), "round %d", round);
    }
}
END_TEST

START_TEST(a_matrix_gives_its_pose_back)
{
    seed_random(7);
    for (int round = 0; round < 2000; round++) {
        const struct pose wanted = random_pose();
        const double scale[] = {round % 2 + 1, 1, 1};
        struct pose node = wanted, found;
        to_y_up(node.position);
        to_y_up(node.rotation);
        const struct node_transform transform = transform_of_parts(node.position, node.rotation, scale);
        ck_assert_int_eq(transform_pose(&transform, &found), round % 2 ? DISTORTION_SCALED : DISTORTION_NONE);
        ck_assert_msg(!pose_differs(&found, &wanted), "round %d", round);
    }
}
END_TEST

static bool boxes_match(float reach, float other_reach)
{
    const float min[] = {0, 0, 0};
    const struct mesh a = mesh_of_box(test_heap, min, (const float[]){1, 1, reach});
    const struct mesh b = mesh_of_box(test_heap, min, (const float[]){1, 1, other_reach});
    struct corner_set first = {test_heap}, second = {test_heap};

    corners_add_mesh(&first, &a);
    corners_add_mesh(&second, &b);
    return corners_match(&first, &second);
}

START_TEST(corners_may_drift_by_a_millimetre)
{
    ck_assert(boxes_match(2.0005F, 2.0014F) && boxes_match(2.0005F, 1.9996F) && boxes_match(1e30F, 1e30F));
    ck_assert(!boxes_match(2.0005F, 2.0016F) && !boxes_match(2.0005F, 1.9994F) && !boxes_match(0, 1) &&
              !boxes_match(1, 0));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_game_comes_back_unchanged, 0, GAME_COUNT);
    tcase_add_test(tests, a_texture_decides_the_alpha_mode_and_the_wrapping);
    tcase_add_test(tests, an_image_that_was_not_kept_is_made_again);
    tcase_add_test(tests, a_model_that_changes_meanwhile_is_an_error);
    tcase_add_test(tests, a_glb_cut_at_any_byte_is_refused);
    tcase_add_loop_test(tests, the_game_shows_the_pose_that_was_stored, 0, GAME_COUNT);
    tcase_add_test(tests, a_matrix_gives_its_pose_back);
    tcase_add_test(tests, corners_may_drift_by_a_millimetre);
}
