#include "check/shared_rules.h"

#include "dialects/meanings.h"
#include "support/numbers.h"

#include <math.h>

/* A placement's name is read and thrown away, so only the line scanner's buffer limits it. */
enum { LONGEST_SCANNED_NAME = 23 };

static double in_world_units(const struct ide_record *record, enum field_id field)
{
    return record_number(record, field) / (FIELDS[field].per_unit ? FIELDS[field].per_unit : 1);
}

static bool is_beyond_edge(const struct world *world, const struct ide_record *record, enum field_id field)
{
    const bool is_x = FIELDS[field].axis == 0;
    double low = in_world_units(record, field);
    double high = low;

    /* A box may overhang the edge, as the games' own zones do. */
    if (field == F_MIN_X || field == F_MIN_Y || field == F_MAX_X || field == F_MAX_Y) {
        const double a = record_number(record, is_x ? F_MIN_X : F_MIN_Y);
        const double b = record_number(record, is_x ? F_MAX_X : F_MAX_Y);
        low = fmin(a, b);
        high = fmax(a, b);
    }
    return high < (is_x ? world->min_x : world->min_y) || low > (is_x ? world->max_x : world->max_y);
}

static enum field_id field_beyond_edge(enum game game, const struct ide_record *head, const struct ide_record *record)
{
    if (record->layout->part == PART_NODE && record_number(record, F_NODE_TYPE) == NODE_UNUSED)
        return NO_FIELD;
    for (size_t column = 0; column < record->count; column++) {
        const enum field_id field = record_field(record, column);
        const enum role role = FIELDS[field].role;
        const bool is_position = role == ROLE_WORLD || (role == ROLE_LOCAL && local_is_world(head));
        if (is_position && FIELDS[field].axis < 2 && is_beyond_edge(&GAMES[game].world, record, field))
            return field;
    }
    return NO_FIELD;
}

static void report_beyond_edge(struct ide_map *map, struct place place, enum field_id field, double value)
{
    const struct world *world = &GAMES[map->game].world;
    const bool is_x = FIELDS[field].axis == 0;

    report(map, C_OUTSIDE_WORLD, place, "%s is %s, but the world of %s runs from %d to %d; move it inside",
           FIELDS[field].name, real_text(map->heap, value), GAMES[map->game].name,
           (int)(is_x ? world->min_x : world->min_y), (int)(is_x ? world->max_x : world->max_y));
}

/* A group is reported once, at its header. */
static void check_section_edges(struct ide_map *map, const struct file *file, enum section_id section)
{
    const struct ide_record *head = NULL;

    FOR_EACH_RECORD (record, file, section) {
        if (record->layout->part == PART_HEAD)
            head = record;
        const enum field_id field = head ? field_beyond_edge(map->game, head, record) : NO_FIELD;
        if (field == NO_FIELD)
            continue;
        report_beyond_edge(map, place_of(head, head == record ? field : NO_FIELD), field,
                           in_world_units(record, field));
        head = NULL;
    }
}

void check_world_edges(struct ide_map *map)
{
    if (!world_is_known(&GAMES[map->game].world))
        return;
    FOR_EACH (const struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
            check_section_edges(map, file, section);
}

static void check_names_of(struct ide_map *map, const struct ide_record *record)
{
    for (size_t column = 0; column < record->count; column++) {
        const enum field_id field = record_field(record, column);
        size_t longest = FIELDS[field].longest[map->game];
        if (longest == 0)
            continue;
        if (field == F_MODEL && !SECTIONS[record->section].defines_models)
            longest = LONGEST_SCANNED_NAME;
        const struct span name = span_of(record->values[column].text);
        if (name.length > longest)
            report(map, C_NAME_TOO_LONG, place_of(record, field),
                   "%s %.*s has %zu characters, but %s has room for %zu; shorten it", FIELDS[field].name,
                   SPAN_SHOWN(name), name.length, GAMES[map->game].name, longest);
    }
}

void check_name_buffers(struct ide_map *map)
{
    FOR_EACH (const struct file *, file, map->files) {
        /* Its names are only looked up, and have no known limit. */
        if (file->kind == KIND_OBJECT_DAT)
            continue;
        for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++)
            FOR_EACH_RECORD (record, file, section)
                check_names_of(map, record);
    }
}
