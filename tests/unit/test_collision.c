/* Reading and converting the entries of COL files. */
#include "asset_samples.h"

#include "assets/col.h"
#include "dialects/asset_facts.h"

static struct span entry_of(const char *tag, struct span body)
{
    return packed("sw sh s", span_of(tag), (uint32_t)body.length + 24, field("shed", 22), 7, body);
}

static struct span early_entry(struct span parts)
{
    return entry_of("COLL", packed("f fff fff fff s", 9.0, 0.5, 0.0, 0.0, -1.0, -2.0, -3.0, 2.0, 2.0, 3.0, parts));
}

static struct span late_entry(struct span parts)
{
    return entry_of("COL3", packed("fff fff fff f s", -1.0, -2.0, -3.0, 2.0, 2.0, 3.0, 0.5, 0.0, 0.0, 9.0, parts));
}

/* A sphere of grass, a box of glass and a face of pavement, in the forms of VC and of SA. */
static struct span shed(bool is_late)
{
    const struct span box = packed("fff fff", -1.0, -1.0, -1.0, 1.0, 1.0, 1.0);

    if (is_late)
        return late_entry(packed("hhhh w wwwwww www  ffff bbbb  s bbbb  hhh hhh hhh h  hhh bb", 1, 1, 1, 0, 2, 116, 136,
                                 0, 164, 184, 0, 0, 0, 0, 1.0, 2.0, 3.0, 4.0, 9, 6, 0, 255, box, 45, 0, 0, 255, 0, 0, 0,
                                 192, 0, 0, 0, -256, 1, 0, 0, 1, 2, 4, 255));
    return early_entry(packed("w ffff bbbb  w  w s bbbb  w fff fff fff  w www bbbb", 1, 4.0, 1.0, 2.0, 3.0, 2, 6, 0, 0,
                              0, 1, box, 7, 0, 0, 0, 3, 0.0, 0.0, 0.0, 1.5, 0.0, 0.0, 0.0, -2.0, 1 / 128.0, 1, 0, 1, 2,
                              5, 0, 0, 0));
}

/* Separate faces, each as large as its number and at that height in 1/16, in a shuffled order. */
static struct span many_faces(uint32_t count)
{
    struct buffer vertices = {.heap = test_heap}, faces = {.heap = test_heap};

    for (uint32_t i = 0; i < count; i++) {
        const double size = (i * 37 % count + 1) / 16.0;
        buffer_add(&vertices, packed("fff fff fff", 0.0, 0.0, size, size, 0.0, size, 0.0, 1.0, size).start, 36);
        buffer_add(&faces, packed("wwww", 3 * i, 3 * i + 1, 3 * i + 2, 0).start, 16);
    }
    return early_entry(packed("w ffff w ww ws ws", 1, 1.0, 0.0, 0.0, 0.0, 0, 0, 0, 3 * count, buffer_span(&vertices),
                              count, buffer_span(&faces)));
}

static struct col_entry read_entry(struct span bytes)
{
    struct col_entry entry;

    ck_assert(col_next(&bytes, &entry));
    ck_assert_pstr_eq(entry.damage, NULL);
    return entry;
}

static struct span bytes_of(struct col_model model)
{
    struct buffer out = {.heap = test_heap};

    col_write(test_heap, &out, &model);
    ck_assert_uint_eq(out.size, col_size(&model));
    return buffer_span(&out);
}

static struct col_entry port(struct span bytes, enum game from, enum game to, struct asset_notes *notes)
{
    const struct col_entry source = read_entry(bytes);
    const struct col_entry result = read_entry(bytes_of(col_convert(test_heap, &source, from, to, notes)));

    ck_assert_pstr_eq(col_fault(test_heap, &result, to), NULL);
    return result;
}

START_TEST(an_entry_becomes_the_one_built_for_the_target)
{
    const enum game from = (enum game)(_i / 3), to = (enum game)(_i % 3);
    struct asset_notes notes = {0};

    assert_same_bytes(port(shed(from == GAME_SA), from, to, &notes).bytes, shed(to == GAME_SA));
    ck_assert_uint_eq(notes.list.count, 0);
}
END_TEST

START_TEST(damage_costs_only_its_own_entry)
{
    const struct span good = shed(_i);
    struct span rest = packed("sss", patched(good, good.length - 8, 900), good, field("", 100));
    struct col_entry entry;

    ck_assert(col_next(&rest, &entry) && entry.damage);
    ck_assert_str_eq(entry.name, "shed");
    ck_assert(col_next(&rest, &entry) && !entry.damage && entry.id == 7);
    ck_assert(!col_next(&rest, &entry) && rest.length == 100);
    for (size_t length = 4; length < good.length; length++) {
        rest = cut_at(good, length);
        ck_assert(col_next(&rest, &entry) && entry.damage && rest.length == 0);
        rest = cut_at(patched(good, 4, (uint32_t)length - 8), length);
        ck_assert(col_next(&rest, &entry) && entry.damage);
    }
}
END_TEST

START_TEST(surfaces_keep_their_meaning)
{
    for (uint8_t surface = 0; surface < 35; surface++)
        ck_assert_uint_eq(surface_in(GAME_VC, GAME_SA, surface_in(GAME_SA, GAME_VC, surface)), surface);
    ck_assert_uint_eq(surface_in(GAME_III, GAME_VC, 34), 5);
    ck_assert_uint_eq(surface_in(GAME_III, GAME_SA, 79), 18);
    ck_assert_uint_eq(surface_in(GAME_VC, GAME_SA, 176), 2);
    ck_assert_uint_eq(surface_in(GAME_VC, GAME_SA, 35), 0);
    ck_assert_uint_eq(surface_in(GAME_SA, GAME_VC, 200), 0);
}
END_TEST

START_TEST(groups_hold_faces_that_lie_together)
{
    struct asset_notes notes = {0};
    const struct col_entry entry = port(many_faces(100), GAME_VC, GAME_SA, &notes);
    const struct col_model model = col_decode(test_heap, &entry);
    const uint32_t count = read_u32(entry.faces.start - 4);
    uint32_t next = 0;

    ck_assert_uint_eq(read_u32(entry.bytes.start + 80), 2 | 8);
    for (const char *group = entry.faces.start - 4 - 28 * count; group < entry.faces.start - 4; group += 28) {
        ck_assert_uint_eq(read_u16(group + 24), next);
        ck_assert(read_f32(group + 20) - read_f32(group + 8) <= 2);
        for (; next <= read_u16(group + 26); next++)
            for (size_t i = 0; i < 9; i++) {
                const float at = model.vertices.items[model.faces.items[next].corners[i / 3]].at[i % 3];
                ck_assert(read_f32(group + 4 * (i % 3)) <= at && at <= read_f32(group + 12 + 4 * (i % 3)));
            }
    }
    ck_assert_uint_eq(next, 100);
}
END_TEST

/* Each share as the target reads it back, and with its shapes where they lie in the whole. */
static struct col_model shares_joined(struct span bytes, enum game to, size_t expected_count)
{
    const struct col_entry source = read_entry(bytes);
    struct asset_notes notes = {0};
    const struct col_model whole = col_translate(test_heap, &source, GAME_VC, to, &notes);
    const col_share_list shares = col_divide(test_heap, &whole, to, &notes);
    struct col_model joined = {0};

    ck_assert_ptr_nonnull(col_fault(test_heap, &source, to));
    ck_assert_uint_eq(shares.count, expected_count);
    ck_assert_uint_eq(notes.list.count, 0);
    FOR_EACH_ITEM (const struct col_share *, share, shares) {
        const struct col_entry entry = read_entry(bytes_of(share->model));
        const struct col_model model = col_decode(test_heap, &entry);
        ck_assert_pstr_eq(col_fault(test_heap, &entry, to), NULL);
        joined.spheres.count += model.spheres.count;
        joined.faces.count += model.faces.count;
        for (size_t i = 0; i < 3 * model.faces.count; i++) {
            struct col_vertex corner = model.vertices.items[model.faces.items[i / 3].corners[i % 3]];
            for (size_t axis = 0; axis < 3; axis++)
                corner.at[axis] += share->origin[axis];
            LIST_PUSH(test_heap, joined.vertices, corner);
        }
    }
    return joined;
}

static double area_from_above(const struct col_model *joined)
{
    double area = 0;

    for (size_t i = 0; i < joined->vertices.count; i += 3) {
        const float *a = joined->vertices.items[i].at, *b = joined->vertices.items[i + 1].at;
        const float *c = joined->vertices.items[i + 2].at;
        area += ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2;
    }
    return area;
}

START_TEST(too_large_an_entry_is_shared_among_several)
{
    enum { FACES = 2000 };
    const struct col_model joined = shares_joined(many_faces(FACES), GAME_III, 2);

    ck_assert(joined.spheres.count == 1 && joined.faces.count == FACES);
    ck_assert_double_eq_tol(area_from_above(&joined), FACES * (FACES + 1) / 64.0, 1);
}
END_TEST

START_TEST(counts_stay_within_15_bits)
{
    const struct span faces = field("", 40000 * 16), spheres = field("", 3000 * 20);
    const struct span source = early_entry(packed("ws ww ws ws", 3000, spheres, 0, 0, 1, field("", 12), 40000, faces));
    const struct col_model joined = shares_joined(source, GAME_SA, 2);

    ck_assert(joined.spheres.count == 3000 && joined.faces.count == 40000);
}
END_TEST

START_TEST(a_face_that_reaches_too_far_gets_a_second_origin)
{
    const struct span source = early_entry(
        packed("www w fff fff fff w wwww", 0, 0, 0, 3, 0.0, 0.0, 1.0, 512.0, 0.0, 1.0, 0.0, 10.0, 1.0, 1, 0, 1, 2, 0));
    const struct col_model joined = shares_joined(source, GAME_SA, 2);

    ck_assert_double_eq_tol(area_from_above(&joined), 512 * 10 / 2.0, 2);
}
END_TEST

START_TEST(an_entry_without_a_map_keeps_what_fits_and_says_so)
{
    struct asset_notes notes = {0};
    const struct col_entry entry = port(many_faces(2000), GAME_VC, GAME_III, &notes);

    ck_assert(entry.sphere_count == 1 && entry.face_count > 1000 && entry.face_count < 2000);
    ck_assert(notes.list.count == 1 && notes.list.items[0].kind == ASSET_LOSS);
}
END_TEST

START_TEST(bounds_alone_make_an_entry)
{
    const struct extent bounds = read_entry(shed(false)).bounds;

    assert_same_bytes(bytes_of(col_of_bounds("shed", 7, &bounds, GAME_VC)), early_entry(field("", 20)));
    assert_same_bytes(bytes_of(col_of_bounds("shed", 7, &bounds, GAME_SA)), late_entry(field("", 48)));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, an_entry_becomes_the_one_built_for_the_target, 0, 9);
    tcase_add_loop_test(tests, damage_costs_only_its_own_entry, 0, 2);
    tcase_add_test(tests, surfaces_keep_their_meaning);
    tcase_add_test(tests, groups_hold_faces_that_lie_together);
    tcase_add_test(tests, too_large_an_entry_is_shared_among_several);
    tcase_add_test(tests, counts_stay_within_15_bits);
    tcase_add_test(tests, a_face_that_reaches_too_far_gets_a_second_origin);
    tcase_add_test(tests, an_entry_without_a_map_keeps_what_fits_and_says_so);
    tcase_add_test(tests, bounds_alone_make_an_entry);
}
