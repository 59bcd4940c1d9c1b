/* 2dfx rows, to the plugin of a model and back. */
#include "asset_samples.h"

#include "assets/effects.h"

static const struct effect LAMP = {
    EFFECT_LIGHT, {1, 2, 3}, {10, 20, 30, 200}, {"coronastar", "shad_exp", 100, 18, 1.5F, 8, 40, 5, 1, 2, 0x11}};

static struct span light_data(int mode, int flags, const char *corona)
{
    return packed("bbbb ffff bbbbb ss bb bbb h", 10, 20, 30, 200, 100.0, 18.0, 1.5, 8.0, mode, 1, 2, 40, flags & 0xFF,
                  field(corona, 24), field("shad_exp", 24), 0, flags >> 8, 0, 0, 100, 0);
}

/* Empty if it does not cross. */
static struct span data_of(struct effect row, enum game from, struct asset_notes *notes)
{
    struct plugin_effect entry;

    return effect_to_plugin(test_heap, &row, from, GAME_SA, &entry, notes) ? entry.data : packed("");
}

static bool row_of(uint32_t type, struct span data, enum game to, struct effect *row, struct asset_notes *notes)
{
    return effect_from_plugin(test_heap, &(struct plugin_effect){type, {1, 2, 3}, data}, to, row, notes);
}

START_TEST(every_flash_crosses_and_comes_back)
{
    static const int MODES[] = {0, 0, 1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 3, 9};
    struct asset_notes notes = {0};
    struct effect row = LAMP, back;

    row.light.flash = (uint8_t)_i;
    const struct span data = data_of(row, GAME_VC, &notes);
    assert_same_bytes(data, light_data(MODES[_i], _i < 12 && _i % 2 ? 0x51 : 0x71, "coronastar"));
    ck_assert(row_of(0, data, GAME_VC, &back, &notes));
    ck_assert_int_eq(back.light.flash, _i == 13 ? 4 : _i);
    ck_assert_uint_eq(notes.list.count, _i == 13);
    assert_same_bytes(data_of(back, GAME_VC, &notes), data);
}
END_TEST

START_TEST(a_light_keeps_only_what_the_target_has)
{
    struct asset_notes notes = {0};
    struct effect row = LAMP;

    row.light.flags = 8;
    ck_assert_uint_eq(data_of(row, GAME_VC, &notes).length, 0);
    ck_assert(has_note(&notes, ASSET_LOSS, "blink"));
    row.light.corona_texture = "coronahex";
    assert_same_bytes(data_of(row, GAME_III, &notes), light_data(3, 0x40, "coronastar"));

    ck_assert(row_of(0, light_data(12, 0x839, "coronaringb"), GAME_III, &row, &notes));
    ck_assert(row.light.flash == 8 && row.light.flags == 1 && row.light.corona_size == 0);
    ck_assert_str_eq(row.light.corona_texture, "coronastar");
    ck_assert(has_note(&notes, ASSET_LOSS, "only by day") && has_note(&notes, ASSET_LOSS, "one side"));
    ck_assert(!row_of(0, light_data(10, 0x60, "coronastar"), GAME_VC, &row, &notes));
    ck_assert(!row_of(0, light_data(0, 0, "coronastar"), GAME_VC, &row, &notes));
    ck_assert(row_of(0, cut_at(light_data(0, 0x60, "coronastar"), 76), GAME_VC, &row, &notes));
    ck_assert(!row_of(0, cut_at(light_data(0, 0x60, "coronastar"), 75), GAME_VC, &row, &notes));
    ck_assert(has_note(&notes, ASSET_UNUSED, "never shines") && has_note(&notes, ASSET_UNUSED, "size"));
}
END_TEST

START_TEST(particles_go_by_name)
{
    struct asset_notes notes = {0};
    struct effect row = {EFFECT_PARTICLE, .particle = {6}};

    assert_same_bytes(data_of(row, GAME_VC, &notes), field("water_fountain", 24));

    ck_assert(row_of(1, field("Fire_Large", 24), GAME_III, &row, &notes));
    ck_assert(row.particle.kind == 3 && row.particle.direction[2] == 0.15F && row.particle.scale == 0.5F);
    ck_assert(!row_of(1, field("water_fnt_tme", 24), GAME_III, &row, &notes));
    ck_assert(!row_of(1, field("insects", 24), GAME_VC, &row, &notes));
    ck_assert(has_note(&notes, ASSET_LOSS, "insects"));
}
END_TEST

START_TEST(a_seat_crosses_but_ice_cream_does_not)
{
    const struct span seat =
        packed("w fff fff fff s ww", 1, 1.0, 2.0, 3.0, 4.0, 5.0, 6.0, -4.0, -5.0, -6.0, field("none", 8), 75, 0);
    struct asset_notes notes = {0};
    struct effect row;

    ck_assert(!row_of(3, seat, GAME_III, &row, &notes));
    ck_assert(!row_of(3, patched(seat, 0, 5), GAME_VC, &row, &notes));
    ck_assert(row_of(3, seat, GAME_VC, &row, &notes));
    assert_same_bytes(data_of(row, GAME_VC, &notes), seat);
    row.ped_queue.kind = 5;
    ck_assert_uint_eq(data_of(row, GAME_VC, &notes).length, 0);
    ck_assert_uint_eq(data_of((struct effect){EFFECT_ATTRACTOR}, GAME_VC, &notes).length, 0);
}
END_TEST

START_TEST(a_plugin_keeps_the_entries_that_the_game_can_use)
{
    const struct span entry = packed("fff ww s", 1.0, 2.0, 3.0, 1, 24, field("fire", 24));
    const struct span plugin = packed("w ss", 2, patched(entry, 12, 2), entry);
    struct asset_notes notes = {0};
    plugin_effect_list entries = {0};

    for (size_t length = 0; length < plugin.length; length++)
        ck_assert_ptr_nonnull(effects_read_plugin(test_heap, cut_at(plugin, length), &(plugin_effect_list){0}));
    ck_assert_pstr_eq(effects_read_plugin(test_heap, plugin, &entries), "one of its effects has an unknown type");
    assert_same_bytes(effects_write_plugin(test_heap, &entries, &notes), packed("ws", 1, entry));
    for (int i = 0; i < 300; i++)
        effects_read_plugin(test_heap, plugin, &entries);
    ck_assert_uint_eq(effects_write_plugin(test_heap, &entries, &notes).length, 4 + 255 * entry.length);
    ck_assert(has_note(&notes, ASSET_LOSS, "first 255"));
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, every_flash_crosses_and_comes_back, 0, 15);
    tcase_add_test(tests, a_light_keeps_only_what_the_target_has);
    tcase_add_test(tests, particles_go_by_name);
    tcase_add_test(tests, a_seat_crosses_but_ice_cream_does_not);
    tcase_add_test(tests, a_plugin_keeps_the_entries_that_the_game_can_use);
}
