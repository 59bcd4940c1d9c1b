/* Decoding models. A sample's atomics are squares at z = 0, 1 and so on. */
#include "asset_samples.h"

#include "assets/mesh.h"

enum { TINTED = 0x40, NOT_A_NUMBER = 0x7FC00000 };

static struct dff read_model(struct span bytes)
{
    struct dff dff;

    ck_assert_pstr_eq(dff_read(test_heap, bytes, &dff), NULL);
    return dff;
}

static struct mesh decoded(struct dff dff, enum game game, enum mesh_scope scope)
{
    struct mesh mesh;

    ck_assert_pstr_eq(mesh_decode(test_heap, &dff, game, scope, &mesh), NULL);
    return mesh;
}

static struct mesh_part only_part(struct dff dff)
{
    const struct mesh mesh = decoded(dff, GAME_SA, MESH_MAIN);

    ck_assert_uint_eq(mesh.parts.count, 1);
    return mesh.parts.items[0];
}

/* The normal of a face, as long as twice its area. */
static void face_normal(const struct mesh_part *part, size_t face, double normal[3])
{
    const uint16_t *corners = part->corners.items + 3 * face;
    const float *a = part->vertices.items[corners[0]].position, *b = part->vertices.items[corners[1]].position,
                *c = part->vertices.items[corners[2]].position;

    for (size_t axis = 0; axis < 3; axis++) {
        const size_t u = (axis + 1) % 3, v = (axis + 2) % 3;
        normal[axis] = (b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u]);
    }
}

static void assert_faces_up(struct mesh_part part, size_t faces)
{
    ck_assert_uint_eq(part.corners.count, 3 * faces);
    for (size_t face = 0; face < faces; face++) {
        double normal[3];
        face_normal(&part, face, normal);
        ck_assert_double_eq(normal[2], 4);
    }
}

/* The model, read again with one word of it replaced. */
static struct dff with_word(struct span bytes, const char *at, uint32_t word)
{
    return read_model(patched(bytes, (size_t)(at - bytes.start), word));
}

START_TEST(lists_strips_and_triangles_give_the_same_faces)
{
    const struct span list = sample_model((struct model_sample){STAMP_3_6, {"hut"}});
    const struct rw_chunk *plugin = rw_find(read_model(list).geometries.items->extension, PLUGIN_MESH);
    const struct mesh_part part = only_part(read_model(list));

    assert_faces_up(part, 2);
    assert_faces_up(only_part(read_model(sample_model((struct model_sample){STAMP_3_1, {"hut"}, .has_strip = true}))),
                    2);
    assert_faces_up(only_part(with_word(list, plugin->data.start - RW_HEADER_SIZE, 0x999)), 2);
    ck_assert_str_eq(part.texture, "Brick");
    ck_assert(part.has_prelight && !part.has_normals && !part.is_lit && part.vertices.count == 4);
    ck_assert(part.vertices.items[1].prelight.red == 2 && part.vertices.items[1].uv[0] == 1);
}
END_TEST

START_TEST(the_scope_chooses_the_atomics)
{
    const struct dff dff = read_model(sample_model((struct model_sample){STAMP_3_4, {"a_L1", "a_L0", "a_dam"}}));
    const struct dff unnumbered = read_model(sample_model((struct model_sample){STAMP_3_4, {"a_L1", "a_L2"}}));
    const struct mesh all = decoded(dff, GAME_SA, MESH_ALL), animated = decoded(dff, GAME_SA, MESH_ANIMATED);

    ck_assert_float_eq(decoded(dff, GAME_VC, MESH_MAIN).parts.items->vertices.items->position[2], 1);
    ck_assert_float_eq(decoded(dff, GAME_SA, MESH_MAIN).parts.items->vertices.items->position[2], 1);
    ck_assert_float_eq(decoded(unnumbered, GAME_VC, MESH_MAIN).parts.items->vertices.items->position[2], 0);
    ck_assert(all.parts.count == 3 && animated.parts.count == 3);
    ck_assert_float_eq(mesh_extent(all.parts.items, 3).max[0], 1);
    ck_assert_float_eq(mesh_extent(animated.parts.items, 3).max[0], 11);
}
END_TEST

START_TEST(what_is_not_a_number_is_left_out)
{
    const struct span bytes = sample_model((struct model_sample){STAMP_3_6, {"hut"}, .has_normals = true});
    const struct dff_geometry geometry = read_model(bytes).geometries.items[0];
    const char *indices = geometry.meshes.items->indices.start;

    ck_assert(only_part(read_model(bytes)).has_normals);
    ck_assert(!only_part(with_word(bytes, geometry.normals.start + 8, 0)).has_normals);
    ck_assert_float_eq(only_part(with_word(bytes, geometry.normals.start + 8, 0x40800000)).vertices.items->normal[2],
                       1);
    ck_assert_float_eq(only_part(with_word(bytes, geometry.uvs.start, NOT_A_NUMBER)).vertices.items->uv[0], 0);
    assert_faces_up(only_part(with_word(bytes, geometry.positions.start, NOT_A_NUMBER)), 1);
    assert_faces_up(only_part(with_word(bytes, indices, 1)), 1);
    assert_faces_up(only_part(with_word(bytes, indices, 4)), 1);
    ck_assert_uint_eq(only_part(with_word(bytes, indices, 4)).vertices.count, 3);
}
END_TEST

START_TEST(a_material_tints_only_with_the_flag)
{
    const struct span white = sample_model((struct model_sample){STAMP_3_6, {"hut"}});
    const struct dff_geometry geometry = read_model(white).geometries.items[0];
    const size_t colour_at = (size_t)(geometry.materials->first->next->first->data.start - white.start) + 4;
    const struct span red = patched(white, colour_at, 0x800000C8);
    const struct rgba tint =
        only_part(read_model(patched(red, (size_t)(geometry.body.start - white.start) - 16, geometry.flags | TINTED)))
            .colour;

    ck_assert_uint_eq(only_part(read_model(red)).colour.green, 255);
    ck_assert(tint.red == 200 && tint.green == 0 && tint.alpha == 128);
}
END_TEST

START_TEST(atomics_cannot_multiply_a_geometry_without_end)
{
    struct dff dff = read_model(sample_model((struct model_sample){STAMP_3_6, {"hut"}}));
    const size_t size = (size_t)4 * MESH_MAX_CORNERS / 8;
    struct mesh mesh;

    dff.geometries.items->meshes.items->indices = (struct span){heap_zeroed(test_heap, size, 1), size};
    for (int i = 0; i < 8; i++) {
        const struct dff_atomic first = dff.atomics.items[0];
        LIST_PUSH(test_heap, dff.atomics, first);
    }
    ck_assert_ptr_null(mesh_decode(test_heap, &dff, GAME_SA, MESH_MAIN, &mesh));
    ck_assert_ptr_nonnull(mesh_decode(test_heap, &dff, GAME_SA, MESH_ANIMATED, &mesh));
}
END_TEST

START_TEST(a_box_faces_outwards)
{
    const struct mesh_part box =
        mesh_of_box(test_heap, (const float[]){-1, -1, -1}, (const float[]){1, 1, 1}).parts.items[0];

    ck_assert(box.vertices.count == 8 && box.corners.count == 36);
    for (size_t face = 0; face < 12; face++) {
        const float *corner = box.vertices.items[box.corners.items[3 * face]].position;
        double normal[3];
        face_normal(&box, face, normal);
        ck_assert_double_eq(normal[0] * corner[0] + normal[1] * corner[1] + normal[2] * corner[2], 4);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, lists_strips_and_triangles_give_the_same_faces);
    tcase_add_test(tests, the_scope_chooses_the_atomics);
    tcase_add_test(tests, what_is_not_a_number_is_left_out);
    tcase_add_test(tests, a_material_tints_only_with_the_flag);
    tcase_add_test(tests, atomics_cannot_multiply_a_geometry_without_end);
    tcase_add_test(tests, a_box_faces_outwards);
}
