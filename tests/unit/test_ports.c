/* For every pair of games, a port there and back either restores a value's meaning or reported the change. */
#include "random_rows.h"
#include "support.h"

#include "dialects/flags.h"
#include "dialects/meanings.h"
#include "support/numbers.h"
#include "text/writer.h"

#include <math.h>

enum { ROWS_PER_LAYOUT = 100, ROWS_THAT_CANNOT_CROSS = 2 };

struct trip {
    enum section_id section;
    const char *row;
    ide_map *original, *there, *back, *result; /* `there` and `back` are ported, and hold the reports */
};

/* What a report may stand for: fields whose names start with one of these words. Others must mention theirs. */
static const struct {
    const char *code, *fields;
} EXCUSES[] = {
    {"flag-dropped", "flags light_flags car_mask"},
    {"distance-capped", "draw_distance"},
    {"distance-raised", "draw_distance"},
    {"box-enlarged", "half_"},
    {"id-assigned", "id"},
    {"bounds-guessed", "bbox_ sphere_"},
    {"tilt-guessed", "rot_ flags"},
};

/* By the first word of its name, or by one of its flags. */
static bool mentions(const char *message, const struct field *field)
{
    for (size_t i = 0; i < FLAG_COUNT; i++)
        if (FLAGS[i].set == field->flags && FLAGS[i].name && strstr(message, FLAGS[i].name))
            return true;
    return strstr(message, TEXT("%.*s", (int)strcspn(field->name, "_"), field->name)) != NULL;
}

static bool excuses(const ide_diagnostic *diagnostic, const struct field *field)
{
    const char *severity = ide_diagnostic_severity(diagnostic);

    if (strcmp(ide_diagnostic_code(diagnostic), "value-unused") == 0)
        return mentions(ide_diagnostic_message(diagnostic), field) ||
               ((strstr(field->name, "flags") || strstr(field->name, "mask")) &&
                strstr(ide_diagnostic_message(diagnostic), "so it is left out"));
    if (strcmp(severity, "loss") != 0 && strcmp(severity, "guess") != 0)
        return false;
    for (size_t i = 0; i < COUNT_OF(EXCUSES); i++) {
        if (strcmp(ide_diagnostic_code(diagnostic), EXCUSES[i].code) != 0)
            continue;
        struct span words = span_of(EXCUSES[i].fields);
        for (struct span word; span_next(&words, " ", &word);)
            if (strncmp(field->name, word.start, word.length) == 0)
                return true;
        return false;
    }
    return mentions(ide_diagnostic_message(diagnostic), field);
}

static bool reported(const ide_map *map, const struct field *field)
{
    for (size_t i = 0; ide_diagnostic_at(map, i); i++)
        if (excuses(ide_diagnostic_at(map, i), field))
            return true;
    return false;
}

static uint32_t visible_hours(int on, int off)
{
    uint32_t hours = 0;

    for (int hour = 0; hour < 24; hour++)
        if (on > off ? hour >= on || hour < off : hour >= on && hour < off)
            hours |= UINT32_C(1) << hour;
    return hours;
}

/* A box that is not rotated may list its two edges in either order, and each in either direction. */
static void order_edges(struct row *row)
{
    const double a[2] = {row_number(row, F_HALF_A_X), row_number(row, F_HALF_A_Y)};
    const double b[2] = {row_number(row, F_HALF_B_X), row_number(row, F_HALF_B_Y)};

    if (a[0] * a[1] != 0 || b[0] * b[1] != 0)
        return;
    row_set_number(row, F_HALF_A_X, 0);
    row_set_number(row, F_HALF_A_Y, fabs(a[1] + b[1]));
    row_set_number(row, F_HALF_B_X, fabs(a[0] + b[0]));
    row_set_number(row, F_HALF_B_Y, 0);
}

/* The record's values, with those that a game cannot tell apart made equal. */
static void load_meaning(struct row *row, const ide_record *record, enum game game)
{
    row_load(row, record);
    if (row->has[F_INTERIOR])
        row_set_number(row, F_INTERIOR, bits_of(row_number(row, F_INTERIOR)) % 256);
    if (row->has[F_TIME_ON]) {
        const int on = (int)row_take(row, F_TIME_ON);
        row_set_number(row, F_HOUR_MASK, visible_hours(on, (int)row_take(row, F_TIME_OFF)));
    }
    if (row->has[F_HALF_A_X])
        order_edges(row);
    /* The sign matters only where the model would otherwise be a LOD. */
    if (game == GAME_LCS && row->has[F_DRAW_DISTANCE] && row_number(row, F_DRAW_DISTANCE) >= -LOD_DISTANCE)
        row_set_number(row, F_DRAW_DISTANCE, fabs(row_number(row, F_DRAW_DISTANCE)));
    if (game != GAME_IV && bits_of(row_number(row, F_OBJECT_FLAGS)) & OBJECT_ADDITIVE)
        row_set_number(row, F_OBJECT_FLAGS, bits_of(row_number(row, F_OBJECT_FLAGS)) | OBJECT_DRAW_LAST);
}

static bool restored(const struct row *before, const struct row *after, enum field_id field)
{
    const union value a = before->has[field] ? before->values[field] : FIELDS[field].fallback_value;
    const union value b = after->has[field] ? after->values[field] : FIELDS[field].fallback_value;

    if (FIELDS[field].hidden || (!before->has[field] && !after->has[field]))
        return true;
    if (before->has[field] != after->has[field] && FIELDS[field].fallback != FALLBACK_NEUTRAL)
        return false;
    return type_is_text(FIELDS[field].type) ? strcmp(a.text, b.text) == 0 : fabs(a.number - b.number) < 1e-9;
}

static const char *file_text(ide_map *map, const struct file *file)
{
    struct buffer text = {.heap = test_heap};

    text_write(&map->map, file, &text);
    return buffer_finish(&text);
}

/* Nothing but the text carries over. */
static ide_map *reread(ide_map *map)
{
    ide_map *again = new_map(ide_game(map));

    FOR_EACH (const struct file *, file, map->map.files)
        add_text(again, file->path, file_text(map, file));
    ASSERT_OK(again, ide_read(again));
    return again;
}

static ide_map *ported(ide_map *map, enum game game)
{
    ide_map *copy = reread(map);

    ASSERT_OK(copy, ide_port(copy, GAMES[game].name));
    return copy;
}

/* NULL if it is gone. An animated object may have become a still one. */
static const ide_record *subject(const ide_map *map, enum section_id section)
{
    for (enum section_id id = S_OBJS; id < SECTION_COUNT; id++)
        if (id == section || (SECTIONS[section].defines_models && SECTIONS[id].defines_models))
            FOR_EACH_IN_SECTION (record, &map->map, id)
                return record;
    return NULL;
}

static const char *story(const struct trip *trip)
{
    return TEXT("%s %s: %s\nto %s:\n%s%sback:\n%s%s", ide_game(trip->original), SECTIONS[trip->section].name, trip->row,
                ide_game(trip->there), records_text(trip->there), diagnostics_text(trip->there),
                records_text(trip->result), diagnostics_text(trip->back));
}

static bool is_accounted_for(const struct trip *trip, enum field_id field)
{
    /* A long list of dropped columns is cut short. */
    if (!record_has(subject(trip->there, trip->section), field) && strstr(diagnostics_text(trip->there), " and more"))
        return true;
    return reported(trip->there, &FIELDS[field]) || reported(trip->back, &FIELDS[field]);
}

static void assert_accounted_for(const struct trip *trip)
{
    const ide_record *original = subject(trip->original, trip->section);
    const ide_record *result = subject(trip->result, trip->section);
    struct row before = {0};
    struct row after = {0};

    ck_assert_msg(original, "%s", story(trip));
    if (!result) {
        const bool must_stay = trip->section == S_OBJS || trip->section == S_TOBJ || trip->section == S_INST;
        ck_assert_msg(!must_stay &&
                          (find_diagnostic(trip->there, "row-dropped") || find_diagnostic(trip->back, "row-dropped") ||
                           section_is_idle(trip->section, trip->original->map.game)),
                      "the row is gone\n%s", story(trip));
        return;
    }
    load_meaning(&before, original, trip->original->map.game);
    load_meaning(&after, result, trip->original->map.game);
    for (enum field_id field = F_ID; field < FIELD_COUNT; field++)
        if (!restored(&before, &after, field))
            ck_assert_msg(is_accounted_for(trip, field), "%s changed unreported\n%s", FIELDS[field].name, story(trip));
}

static ide_map *map_with_row(enum game game, const struct section *section, const struct layout *layout,
                             const char *row)
{
    ide_map *map = new_map(GAMES[game].name);

    if (!section->defines_models && game == GAME_IV)
        add_text(map, "models.ide", "objs\n" RANDOM_MODEL ", town, 100, 0\nend\n");
    else if (!section->defines_models)
        add_text(map, "models.ide", TEXT("objs\n%d, " RANDOM_MODEL ", town, 1, 100, 0\nend\n", RANDOM_MODEL_ID));
    if (section->kind == KIND_OBJECT_DAT)
        add_text(map, "object.dat", TEXT("%s\n*\n", row));
    else
        add_text(map, TEXT("town.%s", layout->medium == MEDIUM_OPL ? "opl" : KIND_NAMES[section->kind]),
                 TEXT("%s\n%s\nend\n", section->name, row));
    ASSERT_OK(map, ide_read(map));
    return map;
}

static void try_layout(enum game from, enum game to, enum section_id id, const struct layout *layout)
{
    const struct section *section = &SECTIONS[id];
    const bool crosses = game_in(from, section->crosses) && game_in(to, section->crosses);

    for (int i = 0; i < (crosses ? ROWS_PER_LAYOUT : ROWS_THAT_CANNOT_CROSS); i++) {
        struct trip trip = {id, random_row(from, layout)};
        trip.original = map_with_row(from, section, layout, trip.row);
        trip.there = ported(trip.original, to);
        trip.back = ported(trip.there, from);
        trip.result = reread(trip.back);
        assert_accounted_for(&trip);
        free_maps();
    }
}

START_TEST(there_and_back_restores_or_reports)
{
    const enum game from = (enum game)(_i / (GAME_COUNT - 1));
    const enum game to = (from + 1 + (unsigned)_i % (GAME_COUNT - 1)) % GAME_COUNT;

    seed_random((uint64_t)_i);
    for (enum section_id id = S_OBJS; id < SECTION_COUNT; id++) {
        for (size_t i = 0; SECTIONS[id].shape == SHAPE_FLAT && i < SECTIONS[id].layouts->count; i++) {
            const struct layout *layout = &SECTIONS[id].layouts->items[i];
            if (game_in(from, layout->games & ~layout->tolerated) && layout->medium != MEDIUM_BINARY)
                try_layout(from, to, id, layout);
        }
    }
}
END_TEST

/* Whole maps, with their groups and streams. */
START_TEST(a_ported_map_is_readable_and_keeps_its_objects)
{
    const char *from = GAMES[_i / GAME_COUNT].name;
    const char *to = GAMES[_i % GAME_COUNT].name;
    ide_map *map = read_path(from, TEXT("tests/fixtures/%s", from));
    const size_t placements = map_count(&map->map, S_INST);
    const size_t objects = map_count(&map->map, S_OBJS) + map_count(&map->map, S_TOBJ) + map_count(&map->map, S_ANIM);

    ASSERT_OK(map, ide_port(map, to));
    ASSERT_OK(map, ide_write(map, NULL, scratch_path("out/")));
    const ide_map *again = read_path(to, scratch_path("out"));
    size_t carriers = 0;
    FOR_EACH_IN_SECTION (definition, &again->map, S_OBJS)
        carriers += name_starts(record_text(definition, F_MODEL), CARRIER_PREFIX);
    ck_assert_uint_eq(map_count(&again->map, S_INST), placements + carriers);
    ck_assert_uint_ge(map_count(&again->map, S_OBJS) + map_count(&again->map, S_TOBJ) + map_count(&again->map, S_ANIM),
                      objects);
    if (strcmp(from, to) != 0)
        assert_same_text(diagnostics_text(again), "", TEXT("%s to %s", from, to));
}
END_TEST

static size_t count_at_line(const ide_map *map, const char *file, size_t line)
{
    size_t count = 0;

    for (size_t i = 0; ide_diagnostic_at(map, i); i++) {
        const ide_diagnostic *diagnostic = ide_diagnostic_at(map, i);
        count += ide_diagnostic_line(diagnostic) == line && strcmp(ide_diagnostic_file(diagnostic), file) == 0;
    }
    return count;
}

/* The passes reuse one row, of which nothing may carry over. */
START_TEST(a_placement_crosses_alike_alone_and_after_another)
{
    static const char *const ROWS[] = {
        "1234, " RANDOM_MODEL ", 0, 4, 5, 6, 0, 0, 0.6, 0.8, -1",
        "1234, " RANDOM_MODEL ", 13, 4, 5, 6, 0, 0, 0, 1, -1",
        "1234, " RANDOM_MODEL ", 512, 4, 5, 6, 0, 0, 0, 1, -1",
        "1234, " RANDOM_MODEL ", 0, 4, 5, 6, 0.02, 0, 0, 0.9998, -1",
        "1234, " RANDOM_MODEL ", 0, 4, 5, 6, 0, 0.02, 0, 0.9998, -1",
        "1234, " RANDOM_MODEL ", 0, 4, 5, 6, 0, 0, 0, 1, 70",
        "1234, " RANDOM_MODEL ", 0, 9000, 5, 6, 0, 0, 0, 1, -1",
        "77, other, 0, 4, 5, 6, 0, 0, 0, 1, -1",
    };
    const char *before = "1234, " RANDOM_MODEL ", 0, 1, 2, 3, 0, 0, 0, 1, -1";
    const struct layout *layout = SECTIONS[S_INST].layouts->items;

    for (size_t i = 0; i < COUNT_OF(ROWS); i++) {
        ide_map *alone =
            ported(map_with_row(GAME_SA, &SECTIONS[S_INST], layout, TEXT("#\n%s", ROWS[i])), (enum game)_i);
        ide_map *after =
            ported(map_with_row(GAME_SA, &SECTIONS[S_INST], layout, TEXT("%s\n%s", before, ROWS[i])), (enum game)_i);
        const char *path = record_at(alone, "inst", 0)->origin->path;

        ck_assert_uint_eq(count_at_line(after, path, 3), count_at_line(alone, path, 3));
        ASSERT_OK(after, ide_remove_record(after, record_at(after, "inst", 0)));
        ck_assert(map_sweep(&after->map));
        assert_same_text(records_text(after), records_text(alone), ROWS[i]);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_placement_crosses_alike_alone_and_after_another, 0, GAME_COUNT);
    tcase_add_loop_test(tests, there_and_back_restores_or_reports, 0, GAME_COUNT * (GAME_COUNT - 1));
    tcase_add_loop_test(tests, a_ported_map_is_readable_and_keeps_its_objects, 0, GAME_COUNT * GAME_COUNT);
}
