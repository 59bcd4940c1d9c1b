/* Walks the tree of a map. */
#include "mta/mta.h"

#include "xml/xml.h"

enum race_child { RACE_MODEL, RACE_POSITION, RACE_ROTATION, RACE_CHILD_COUNT };

static const char *const RACE_TAGS[RACE_CHILD_COUNT] = {"model", "position", "rotation"};

/* These are part of the world although they need no posX. */
static const char OTHER_WORLD_TAGS[] = "water radararea";

struct open_element {
    struct place place;
    bool is_done; /* its attributes have said all */
    bool has_attributes;
    const char *children[RACE_CHILD_COUNT];
};

struct map_reader {
    item_list *items;
    struct open_element elements[MAX_XML_DEPTH + 1]; /* by depth */
    unsigned skipped_depth;                          /* of the element whose children do not count, or 0 */
    struct buffer text;
};

static enum race_child race_child_of(const char *tag)
{
    enum race_child child = RACE_MODEL;

    while (child < RACE_CHILD_COUNT && strcmp(tag, RACE_TAGS[child]) != 0)
        child++;
    return child;
}

static void open_element(struct xml *xml, const char *tag, const char **attributes)
{
    struct map_reader *reader = xml->context;
    struct open_element *element = &reader->elements[xml->depth];
    const bool is_placed = xml_attribute(attributes, "posX") || name_in(tag, OTHER_WORLD_TAGS);

    *element = (struct open_element){xml_place(xml), .has_attributes = *attributes != NULL};
    reader->text.size = 0;
    xml->text = race_child_of(tag) < RACE_CHILD_COUNT ? &reader->text : NULL;
    if (xml->depth == 1 && strcmp(tag, "map") != 0) {
        report(xml->map, C_NOT_MAP_DATA, element->place,
               "an MTA map has everything between <map> and </map>, but this starts with <%.*s>",
               SPAN_SHOWN(span_of(tag)));
        xml->has_failed = true;
    } else if (reader->skipped_depth > 0) {
        element->is_done = true;
        if (is_placed)
            report(xml->map, C_ROW_DROPPED, element->place,
                   "MTA skips this element with the one around it, so it is left out");
    } else if (mta_kind_of(tag) < ITEM_KIND_COUNT && (is_placed || xml_attribute(attributes, "model"))) {
        element->is_done = true;
        if (!mta_take_element(xml->map, element->place, tag, attributes, reader->items))
            reader->skipped_depth = xml->depth;
    } else if (is_placed) {
        element->is_done = true;
        mta_drop_element(xml->map, element->place, tag);
    }
}

static void close_element(struct xml *xml, const char *tag)
{
    struct map_reader *reader = xml->context;
    const struct open_element *element = &reader->elements[xml->depth];
    const char *const *children = element->children;
    const enum race_child child = race_child_of(tag);

    if (reader->skipped_depth == xml->depth)
        reader->skipped_depth = 0;
    if (element->is_done)
        return;
    if (child < RACE_CHILD_COUNT)
        reader->elements[xml->depth - 1].children[child] = arena_string(xml->map->heap, buffer_text(&reader->text));
    else if (mta_kind_of(tag) == ITEM_OBJECT)
        mta_take_race_object(xml->map, element->place, children[RACE_MODEL], children[RACE_POSITION],
                             children[RACE_ROTATION], reader->items);
    else if (children[RACE_POSITION] || (mta_kind_of(tag) < ITEM_KIND_COUNT && element->has_attributes))
        mta_drop_element(xml->map, element->place, tag);
}

void mta_read(struct map *map, const struct document *document, struct span text, item_list *items)
{
    const char *name = document->name;
    struct map_reader reader = {items, .text = {map->heap}};
    /* Most of the maps that declare UTF-16 are not. */
    struct xml xml = {map, name, {open_element, close_element, MAX_XML_DEPTH}, &reader, "UTF-8"};

    if (!span_starts(span_trim(text), "<")) {
        report(map, C_NOT_MAP_DATA, place_at(name, 0),
               "this is no MTA map, which starts with <map>, and no Pawn code with calls such as CreateObject");
        return;
    }
    text = mta_mend(map->heap, text);
    if (xml_read(&xml, xml_from_span, &text) && document->in_folder)
        mta_follow_meta(map, document, items);
    buffer_release(&reader.text);
}
