/* Lays an imported path or interior out as lines again. */
#include "records/importer.h"

#include "dialects/markers.h"
#include "text/lexer.h"

static void append_all(struct map *map, const struct open_group *group, enum part part)
{
    FOR_EACH (struct ide_record *, record, group->parts[part])
        record_append(map, group->home->file, record);
}

static const struct ide_record *old_line(const struct open_group *group, size_t offset)
{
    const record_list *rows = &group->home->old[S_MLO];
    const size_t at = group->old->index + offset;

    return at < rows->count && rows->items[at]->layout && rows->items[at]->layout->part != PART_HEAD ? rows->items[at]
                                                                                                     : NULL;
}

/* `lender` is the source's line that this one stands for, if there is one. */
static void add_hidden_line(struct map *map, const struct open_group *group, enum part part, const char *text,
                            const struct ide_record *lender)
{
    struct ide_record *record =
        record_new(map, S_MLO, lender ? lender->origin : group->head->origin, lender ? lender->line : 0);

    record->spelling = lender ? lender->spelling : NULL;
    record_assign(map, record, section_layout(S_MLO, map->game, part), &(union value){.text = text}, 1);
    record_append(map, group->home->file, record);
}

static bool is_old_part(const struct open_group *group, size_t offset, enum part part)
{
    return group->old && old_line(group, offset) && old_line(group, offset)->layout->part == part;
}

/* Adds the marker, with the spelling of the first one like it in the source from `offset` on. */
static void add_marker(struct map *map, const struct open_group *group, enum marker marker, size_t offset)
{
    const struct ide_record *lender = NULL;

    for (; group->old && offset > 0 && !lender && old_line(group, offset); offset++)
        if (is_old_part(group, offset, PART_MARKER) &&
            marker_named(record_text(old_line(group, offset), F_MARKER)) == marker)
            lender = old_line(group, offset);
    add_hidden_line(map, group, PART_MARKER, lender ? record_text(lender, F_MARKER) : MARKER_WORDS[marker], lender);
}

/* How far the room's line was from the source group's head, or 0 if it was not in that group. */
static size_t old_offset(const struct open_group *group, const struct ide_record *room)
{
    for (size_t offset = 1; group->old && room->spelling && old_line(group, offset); offset++)
        if (old_line(group, offset)->line == room->line)
            return offset;
    return 0;
}

static void add_room(struct map *map, const struct open_group *group, struct ide_record *room)
{
    struct span rest = span_of(record_text(room, F_ROOM_ENTITIES));
    const size_t start = old_offset(group, room);
    size_t offset = start;

    record_append(map, group->home->file, room);
    do {
        struct buffer line = {map->heap};
        for (int i = 0; i < INDEX_LINE_ENTITIES; i++) {
            struct span number;
            if (!next_token(&rest, &number))
                number = span_of("-1");
            buffer_add_item(&line, " ", "");
            buffer_add(&line, number.start, number.length);
        }
        const bool has_lender = start > 0 && is_old_part(group, offset + 1, PART_INDEX);
        offset += has_lender;
        add_hidden_line(map, group, PART_INDEX, buffer_finish(&line), has_lender ? old_line(group, offset) : NULL);
    } while (rest.length > 0);
    add_marker(map, group, MARKER_ROOM_END, offset);
}

static void lay_out_interior(struct map *map, const struct open_group *group)
{
    append_all(map, group, PART_ENTITY);
    if (group->parts[PART_ROOM].count > 0)
        add_marker(map, group, MARKER_ROOMS, 1);
    FOR_EACH (struct ide_record *, room, group->parts[PART_ROOM])
        add_room(map, group, room);
    if (group->parts[PART_PORTAL].count > 0)
        add_marker(map, group, MARKER_PORTALS, 1);
    append_all(map, group, PART_PORTAL);
    add_marker(map, group, MARKER_END, 1);
}

/* Counts the source's parts. True if its markers and index lines still describe the group. */
static bool keeps_its_shape(const struct open_group *group, size_t counts[PART_COUNT])
{
    bool is_same = true;

    for (size_t offset = 1; old_line(group, offset); offset++) {
        const struct ide_record *old = old_line(group, offset);
        const size_t number = counts[old->layout->part]++;
        if (old->layout->part == PART_ROOM && number < group->parts[PART_ROOM].count)
            is_same &= strcmp(record_text(old, F_ROOM_ENTITIES),
                              record_text(group->parts[PART_ROOM].items[number], F_ROOM_ENTITIES)) == 0;
    }
    for (enum part part = PART_ENTITY; part <= PART_PORTAL; part++)
        is_same &= counts[part] == group->parts[part].count;
    return is_same;
}

static void lay_out_as_before(struct map *map, const struct open_group *group)
{
    size_t taken[PART_COUNT] = {0};

    for (size_t offset = 1; old_line(group, offset); offset++) {
        const struct ide_record *old = old_line(group, offset);
        const enum part part = old->layout->part;
        record_append(map, group->home->file,
                      part <= PART_PORTAL ? group->parts[part].items[taken[part]++]
                                          : arena_clone(map->heap, old, sizeof *old));
    }
}

static void check_counts(struct map *map, const struct open_group *group, const size_t old_counts[PART_COUNT])
{
    static const enum field_id COUNTS[] = {
        [PART_ENTITY] = F_ENTITY_COUNT, [PART_ROOM] = F_ROOM_COUNT, [PART_PORTAL] = F_PORTAL_COUNT};

    for (enum part part = PART_ENTITY; part <= PART_PORTAL; part++)
        if (group->parts[part].count != old_counts[part] &&
            record_number(group->head, COUNTS[part]) != (double)group->parts[part].count)
            report(map, C_COUNT_MISMATCH, group->place, "the interior has %zu %s, which %s does not say",
                   group->parts[part].count, PART_NAMES[part].many, FIELDS[COUNTS[part]].name);
}

void importer_end_group(struct importer *importer)
{
    struct map *map = importer->map;
    const struct open_group *group = &importer->group;
    size_t old_counts[PART_COUNT] = {0};

    if (!group->head)
        return;
    record_append(map, group->home->file, group->head);
    if (group->head->section != S_MLO) {
        if (group->given[PART_NODE] != PATH_NODES)
            report(map, C_BAD_VALUE, group->place,
                   "the path has %zu nodes, but needs exactly %d; an unused node has node_type 0",
                   group->given[PART_NODE], PATH_NODES);
        append_all(map, group, PART_NODE);
    } else if (group->old && keeps_its_shape(group, old_counts)) {
        lay_out_as_before(map, group);
    } else {
        if (group->old && !map_failed(map))
            check_counts(map, group, old_counts);
        lay_out_interior(map, group);
    }
}
