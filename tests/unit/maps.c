/* Making maps, and looking into them. */
#include "support.h"

enum { MAX_MAPS = 64 };

static ide_map *maps[MAX_MAPS];
static size_t map_total;

ide_map *new_map(const char *game)
{
    ide_map *map = ide_map_new();

    ck_assert(map && map_total < MAX_MAPS);
    maps[map_total++] = map;
    if (game)
        ASSERT_OK(map, ide_set_option(map, "from", game));
    return map;
}

void free_maps(void)
{
    while (map_total > 0)
        ide_map_free(maps[--map_total]);
}

void add_text(ide_map *map, const char *name, const char *text)
{
    ASSERT_OK(map, ide_add_bytes(map, name, text, strlen(text)));
}

ide_map *read_text(const char *game, const char *name, const char *text)
{
    ide_map *map = new_map(game);

    add_text(map, name, text);
    ASSERT_OK(map, ide_import(map));
    return map;
}

ide_map *read_path(const char *game, const char *path)
{
    ide_map *map = new_map(game);

    ASSERT_OK(map, ide_add_path(map, path));
    ASSERT_OK(map, ide_import(map));
    return map;
}

static bool collect(void *buffer, const char *data, size_t size)
{
    buffer_add(buffer, data, size);
    return true;
}

bool discard(void *context, const char *data, size_t size)
{
    (void)context;
    (void)data;
    (void)size;
    return true;
}

struct span exported(ide_map *map, const char *format)
{
    struct buffer out = {.heap = test_heap};

    ide_set_sink(map, collect, &out);
    ASSERT_OK(map, ide_export(map, format, NULL));
    ide_set_sink(map, NULL, NULL);
    const size_t size = out.size;
    return (struct span){buffer_finish(&out), size};
}

ide_record *record_at(ide_map *map, const char *section, size_t index)
{
    ide_record *record = ide_first(map, section);

    for (size_t i = 0; record && i < index; i++)
        record = ide_next(map, record);
    ck_assert_msg(record, "%s has no record %zu\n%.1500s", section, index, diagnostics_text(map));
    return record;
}

static void add_record_text(struct buffer *out, const ide_record *record)
{
    buffer_format(out, "%s:", SECTIONS[record->section].name);
    for (size_t i = 0; i < record->count; i++) {
        const struct field *field = &FIELDS[record_field(record, i)];
        const union value value = record->values[i];
        if (field->hidden ||
            (field->fallback == FALLBACK_NEUTRAL && same_value(record_field(record, i), value, field->fallback_value)))
            continue;
        if (type_is_text(field->type))
            buffer_format(out, " %s=%s", field->name, value.text);
        else
            buffer_format(out, " %s=%.15g", field->name, value.number == 0 ? 0 : value.number);
    }
    buffer_format(out, " %s\n", record->has_extra ? record_extra(record) : "");
}

const char *records_text(const ide_map *map)
{
    struct buffer out = {.heap = test_heap};

    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
        FOR_EACH_IN_SECTION (record, &map->map, section)
            if (record->layout->part <= PART_PORTAL)
                add_record_text(&out, record);
    return buffer_finish(&out);
}

void assert_same_text(const char *actual, const char *expected, const char *what)
{
    size_t line = 0;

    for (size_t i = 0; actual[i] && actual[i] == expected[i]; i++)
        line = actual[i] == '\n' ? i + 1 : line;
    ck_assert_msg(strcmp(actual, expected) == 0, "%s:\n  got    %.*s\n  wanted %.*s", what,
                  (int)strcspn(actual + line, "\n"), actual + line, (int)strcspn(expected + line, "\n"),
                  expected + line);
}

const char *diagnostics_text(const ide_map *map)
{
    struct buffer out = {.heap = test_heap};

    for (size_t i = 0; ide_diagnostic_at(map, i); i++) {
        const ide_diagnostic *diagnostic = ide_diagnostic_at(map, i);
        buffer_format(&out, "  line %zu: %s [%s]\n", ide_diagnostic_line(diagnostic),
                      ide_diagnostic_message(diagnostic), ide_diagnostic_code(diagnostic));
    }
    return buffer_finish(&out);
}

const ide_diagnostic *find_diagnostic(const ide_map *map, const char *code)
{
    size_t i = 0;

    while (ide_diagnostic_at(map, i) && strcmp(ide_diagnostic_code(ide_diagnostic_at(map, i)), code) != 0)
        i++;
    return ide_diagnostic_at(map, i);
}
