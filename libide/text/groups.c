#include "text/groups.h"

#include "dialects/markers.h"

static enum marker marker_of_token(struct span token)
{
    enum marker marker = MARKER_ROOMS;

    while (marker < MARKER_COUNT && !span_is_name(token, MARKER_WORDS[marker]))
        marker++;
    return marker;
}

enum part interior_next_part(enum interior_state *state, const struct tokens *tokens)
{
    static const enum interior_state AFTER_MARKER[MARKER_COUNT] = {BEFORE_ROOM, BEFORE_ROOM, IN_PORTALS,
                                                                   BEFORE_INTERIOR};
    static const enum interior_state AFTER_ROW[] = {IN_ENTITIES, IN_ENTITIES, IN_ROOM, IN_ROOM, IN_PORTALS};
    static const enum part PARTS[] = {PART_HEAD, PART_ENTITY, PART_ROOM, PART_INDEX, PART_PORTAL};
    const enum marker marker = tokens->count == 1 ? marker_of_token(tokens->items[0]) : MARKER_COUNT;
    const enum part part = marker == MARKER_COUNT ? PARTS[*state] : PART_MARKER;

    *state = marker == MARKER_COUNT ? AFTER_ROW[*state] : AFTER_MARKER[marker];
    return part;
}

static bool is_part(const struct ide_record *record, enum part part)
{
    return record->layout && record->layout->part == part;
}

static void give_up(struct map *map, const record_list *rows, size_t first, size_t end, const char *why)
{
    bool is_reported = false;

    for (size_t i = first; i < end; i++) {
        if (rows->items[i]->layout && !is_reported)
            report(map, C_ROW_UNPARSED, place_of(rows->items[i], NO_FIELD),
                   "the %zu lines from here are kept as they are: %s", end - i, why);
        is_reported |= rows->items[i]->layout != NULL;
        rows->items[i]->layout = NULL;
        rows->items[i]->count = 0;
    }
}

static void finish_paths(struct map *map, const record_list *rows)
{
    for (size_t first = 0, end = 0; first < rows->count; first = end) {
        size_t nodes = 0;
        for (end = first + 1; end < rows->count && !is_part(rows->items[end], PART_HEAD); end++)
            nodes += nodes == end - first - 1 && is_part(rows->items[end], PART_NODE);
        const bool is_whole = is_part(rows->items[first], PART_HEAD) && nodes >= PATH_NODES;
        give_up(map, rows, first + (is_whole ? 1 + PATH_NODES : 0), end,
                "a path is one header and exactly 12 nodes, which the game finds by counting");
    }
}

static void collect_entities(struct map *map, const record_list *rows, size_t room)
{
    struct buffer list = {map->heap};

    for (size_t i = room + 1; i < rows->count && is_part(rows->items[i], PART_INDEX); i++) {
        struct span rest = span_of(record_text(rows->items[i], F_INDEX_LINE));
        for (struct span number; next_token(&rest, &number) && !span_is(number, "-1");) {
            buffer_add_item(&list, " ", "");
            buffer_add(&list, number.start, number.length);
        }
    }
    record_value(rows->items[room], F_ROOM_ENTITIES)->text = buffer_finish(&list);
}

static bool ends_interior(const struct ide_record *record)
{
    return is_part(record, PART_MARKER) && marker_named(record_text(record, F_MARKER)) == MARKER_END;
}

static void finish_interiors(struct map *map, const record_list *rows)
{
    for (size_t first = 0, end = 0; first < rows->count; first = end) {
        bool is_whole = is_part(rows->items[first], PART_HEAD);
        enum part latest = PART_HEAD;
        for (end = first + 1; end < rows->count && !ends_interior(rows->items[end - 1]); end++) {
            const struct layout *layout = rows->items[end]->layout;
            is_whole = is_whole && layout && layout->part != PART_HEAD && layout->part >= latest;
            if (is_whole && layout->part <= PART_PORTAL)
                latest = layout->part;
        }
        if (!is_whole)
            give_up(map, rows, first, end,
                    "an interior is a header, entities, rooms and portals, all readable, and mloend");
        for (size_t i = first; i < end; i++)
            if (is_part(rows->items[i], PART_ROOM))
                collect_entities(map, rows, i);
    }
}

void groups_finish(struct map *map, struct file *file)
{
    for (enum section_id section = S_OBJS; section < SECTION_COUNT; section++) {
        if (SECTIONS[section].shape == SHAPE_PATH)
            finish_paths(map, &file->records[section]);
        else if (SECTIONS[section].shape == SHAPE_INTERIOR)
            finish_interiors(map, &file->records[section]);
    }
}
