#include "mta/map_reader.h"

#include "mta/elements.h"
#include "mta/markup.h"

static const char *const RACE_TAGS[RACE_CHILD_COUNT] = {"model", "position", "rotation"};
static const char *const OFFSET_NAMES[3] = {"offsetX", "offsetY", "offsetZ"};

/* These are part of the world although they need no posX. */
static const char OTHER_WORLD_TAGS[] = "water radararea";

struct open_element {
    struct span start;
    uint32_t line;
    bool is_done; /* its attributes have said all */
    bool has_attributes;
    size_t first_item, first_inner_item;
    struct span children[RACE_CHILD_COUNT];
};

struct map_reader {
    struct server_text *text;
    bool names_models;
    struct open_element elements[MAX_XML_DEPTH + 1]; /* by depth */
    unsigned skipped_depth;                          /* of the element whose children do not count, or 0 */
};

static enum race_child race_child_of(const char *tag)
{
    enum race_child child = RACE_MODEL;

    while (child < RACE_CHILD_COUNT && strcmp(tag, RACE_TAGS[child]) != 0)
        child++;
    return child;
}

static void take_offset(struct xml *xml, const char **attributes, double offset[3])
{
    if (!xml_attribute(attributes, OFFSET_NAMES[0]))
        return;
    for (int axis = 0; axis < 3; axis++) {
        const struct span text = attribute_text(attributes, OFFSET_NAMES[axis]);
        offset[axis] = 0;
        if (text.length > 0 && !(parse_real(text, &offset[axis]) && fits_float(offset[axis])))
            report(xml->map, C_BAD_VALUE, xml_place(xml), "%s is '%.*s': it must be a number", OFFSET_NAMES[axis],
                   SPAN_SHOWN(text));
    }
}

static void open_element(struct xml *xml, const char *tag, const char **attributes)
{
    struct map_reader *reader = xml->context;
    struct server_text *text = reader->text;
    struct open_element *open = &reader->elements[xml->depth];
    const struct element element = {
        text, tag, attributes, xml_tag_in(xml, text->code), xml_place(xml).line, reader->names_models};
    const bool is_placed = xml_attribute(attributes, "posX") || name_in(tag, OTHER_WORLD_TAGS);

    *open = (struct open_element){element.start, element.line, true, *attributes != NULL, text->items.count};
    if (xml->depth == 1 && strcmp(tag, "map") != 0) {
        report(xml->map, C_NOT_MAP_DATA, xml_place(xml),
               "an MTA map has everything between <map> and </map>, but this starts with <%.*s>",
               SPAN_SHOWN(span_of(tag)));
        xml->has_failed = true;
    } else if (reader->skipped_depth > 0) {
        if (is_placed)
            take_skipped_element(&element);
    } else if (is_placed || (kind_of_tag(tag) != ITEM_THING && xml_attribute(attributes, "model"))) {
        reader->skipped_depth = take_element(&element) ? 0 : xml->depth;
    } else if (reader->names_models && strcmp(tag, "info") == 0) {
        take_offset(xml, attributes, text->offset);
    } else {
        open->is_done = false;
    }
    open->first_inner_item = text->items.count;
}

/* An edit that removes the element must know where it ends. */
static void note_end(struct server_text *text, size_t item, struct span end, bool holds_items)
{
    struct element_detail *detail = detail_of(text->map->heap, &text->items.items[item]);

    detail->end = end;
    detail->holds_items = holds_items;
}

static void close_element(struct xml *xml, const char *tag)
{
    struct map_reader *reader = xml->context;
    struct server_text *text = reader->text;
    const struct open_element *open = &reader->elements[xml->depth];
    const struct span end = xml_tag_in(xml, text->code);
    const enum race_child child = race_child_of(tag);
    const enum item_kind kind = kind_of_tag(tag);
    const size_t inner_end = text->items.count;

    if (reader->skipped_depth == xml->depth)
        reader->skipped_depth = 0;
    if (open->is_done) {
        if (open->first_inner_item > open->first_item && end.length > 0)
            note_end(text, open->first_item, end, inner_end > open->first_inner_item);
    } else if (child < RACE_CHILD_COUNT) {
        if (end.length > 0)
            reader->elements[xml->depth - 1].children[child] = span_between(span_end(open->start), end.start);
    } else if (kind == ITEM_OBJECT || open->children[RACE_POSITION].start ||
               (kind != ITEM_THING && open->has_attributes)) {
        take_race_element(&(struct element){text, tag, NULL, open->start, open->line}, open->children);
        if (text->items.count > inner_end)
            note_end(text, inner_end, end, inner_end > open->first_inner_item);
    }
}

void read_mta_map(struct server_text *text, bool names_models)
{
    struct map *map = text->map;
    const char *name = text->document.name;
    struct map_reader reader = {text, names_models};
    /* Most of the maps that declare UTF-16 are not. */
    struct xml xml = {map, name, {open_element, close_element, MAX_XML_DEPTH}, &reader, "UTF-8"};

    if (!span_starts(span_trim(text->code), "<")) {
        report(map, C_NOT_MAP_DATA, place_at(name, 0),
               "this is no MTA map, which starts with <map>, and no Pawn code with calls such as CreateObject");
        return;
    }
    text->code = mta_mend(map->heap, text->code);
    xml_read(&xml, xml_from_span, &(struct span){text->code.start, text->code.length});
}
