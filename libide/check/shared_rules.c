#include "check/shared_rules.h"

#include "dialects/adjusters.h"
#include "dialects/meanings.h"
#include "support/numbers.h"

#include <math.h>

/* A placement's name is read and thrown away, so only the line scanner's buffer limits it. */
enum { LONGEST_SCANNED_NAME = 23 };

struct walk {
    struct map *map;
    unsigned rules;
    struct world world;
    const struct layout *layout; /* of the last record, with the columns that each rule looks at */
    uint8_t positions[MAX_COLUMNS], names[MAX_COLUMNS];
    size_t position_count, name_count;
    const char *messages[FIELD_COUNT]; /* a moved map can have every row outside */
};

static void pick_columns(struct walk *walk, const struct layout *layout)
{
    walk->layout = layout;
    walk->position_count = 0;
    walk->name_count = 0;
    for (uint8_t column = 0; column < layout->count; column++) {
        const struct field *field = &FIELDS[column_field(layout->columns[column])];
        if ((field->role == ROLE_WORLD || field->role == ROLE_LOCAL) && field->axis < 2 &&
            walk->rules & RULE_WORLD_EDGES)
            walk->positions[walk->position_count++] = column;
        if (field->longest[walk->map->game] > 0 && walk->rules & RULE_NAME_BUFFERS)
            walk->names[walk->name_count++] = column;
    }
}

static bool is_beyond_edge(const struct world *world, const struct ide_record *record, size_t column)
{
    const enum field_id field = record_field(record, column);
    const bool is_x = FIELDS[field].axis == 0;
    double low = record->values[column].number;

    if (FIELDS[field].per_unit)
        low /= FIELDS[field].per_unit;
    double high = low;
    /* A box may overhang the edge, as the games' own zones do. */
    if (field >= F_MIN_X && field <= F_MAX_Y) {
        const double a = record_number(record, is_x ? F_MIN_X : F_MIN_Y);
        const double b = record_number(record, is_x ? F_MAX_X : F_MAX_Y);
        low = fmin(a, b);
        high = fmax(a, b);
    }
    return high < (is_x ? world->min_x : world->min_y) || low > (is_x ? world->max_x : world->max_y);
}

static enum field_id field_beyond_edge(const struct walk *walk, const struct ide_record *head,
                                       const struct ide_record *record)
{
    if (record->layout->part == PART_NODE && record_number(record, F_NODE_TYPE) == NODE_UNUSED)
        return NO_FIELD;
    for (size_t i = 0; i < walk->position_count && walk->positions[i] < record->count; i++) {
        const enum field_id field = record_field(record, walk->positions[i]);
        if (is_beyond_edge(&walk->world, record, walk->positions[i]) &&
            (FIELDS[field].role == ROLE_WORLD || local_is_world(head)))
            return field;
    }
    return NO_FIELD;
}

/* A group is reported once, at its header. */
static bool check_edges(struct walk *walk, const struct ide_record *head, const struct ide_record *record)
{
    const struct game_facts *game = &GAMES[walk->map->game];
    const enum field_id field = field_beyond_edge(walk, head, record);

    if (field == NO_FIELD)
        return true;
    const bool is_x = FIELDS[field].axis == 0;
    if (!walk->messages[field])
        walk->messages[field] = arena_format(
            walk->map->heap, "%s%s lies outside the world of %s, which runs from %d to %d; move it inside%s",
            walk->rules & RULE_AFTER_MOVE ? "after the move, " : "", FIELDS[field].name, game->name,
            (int)(is_x ? walk->world.min_x : walk->world.min_y), (int)(is_x ? walk->world.max_x : walk->world.max_y),
            can_be_raised(walk->map->game, STORE_WORLD) ? ", or widen the world with a limit adjuster" : "");
    report_text(walk->map, C_OUTSIDE_WORLD, place_of(head, head == record ? field : NO_FIELD), walk->messages[field]);
    return false;
}

static void check_names(const struct walk *walk, const struct ide_record *record)
{
    struct map *map = walk->map;

    for (size_t i = 0; i < walk->name_count && walk->names[i] < record->count; i++) {
        const enum field_id field = record_field(record, walk->names[i]);
        const size_t longest = field == F_MODEL && !SECTIONS[record->section].defines_models
                                   ? LONGEST_SCANNED_NAME
                                   : FIELDS[field].longest[map->game];
        const struct span name = span_of(record->values[walk->names[i]].text);
        if (name.length > longest)
            report(map, C_NAME_TOO_LONG, place_of(record, field),
                   "%s %.*s has %zu characters, but %s has room for %zu; shorten it", FIELDS[field].name,
                   SPAN_SHOWN(name), name.length, GAMES[map->game].name, longest);
    }
}

static void check_section(struct walk *walk, const struct file *file, enum section_id section)
{
    const struct ide_record *head = NULL;

    FOR_EACH_RECORD (record, file, section) {
        if (record->layout != walk->layout)
            pick_columns(walk, record->layout);
        if (record->layout->part == PART_HEAD)
            head = record;
        if (head && !check_edges(walk, head, record))
            head = NULL;
        check_names(walk, record);
    }
}

void check_shared_rules(struct map *map, const struct limits *limits, unsigned rules)
{
    const struct world world = world_of(map->game, limits);
    struct walk walk = {map, world_is_known(&world) ? rules : rules & ~(unsigned)RULE_WORLD_EDGES, world};

    /* The names in object.dat are only looked up, and have no known limit. */
    FOR_EACH (const struct file *, file, map->files)
        for (enum section_id section = S_OBJS; section < S_OBJECTS && rules; section++)
            check_section(&walk, file, section);
}
