/* A resource's meta.xml gives each map its dimension, and names the scripts that may add to it. */
#include "mta/mta.h"

#include "support/numbers.h"
#include "xml/xml.h"

/* These only carry out the removals and LODs of the map itself. */
static const char HARMLESS_SCRIPTS[] =
    REMOVAL_SCRIPT " mapEditorScriptingExtension_s.lua mapEditorScriptingExtension_c.lua";

struct meta_reader {
    const char *map_path; /* below the resource */
    size_t map_count;
    size_t position; /* of the map among those, from 1; or 0 */
    uint32_t dimension;
    finding_list scripts;
};

static void take_map(struct xml *xml, const char *path, const char *dimension)
{
    struct meta_reader *reader = xml->context;
    const struct span number = span_trim(span_of(dimension ? dimension : ""));

    reader->map_count++;
    if (reader->position > 0 || !same_name(path, reader->map_path))
        return;
    reader->position = reader->map_count;
    if (number.length > 0 && !(parse_bits(number, &reader->dimension) && reader->dimension <= LAST_DIMENSION))
        report(xml->map, C_BAD_VALUE, xml_place(xml), "dimension is '%.*s': it must be a whole number from 0 to %d",
               SPAN_SHOWN(number), LAST_DIMENSION);
}

static void take_element(struct xml *xml, const char *tag, const char **attributes)
{
    struct meta_reader *reader = xml->context;
    struct heap *heap = xml->map->heap;
    const char *path = xml->depth == 2 ? xml_attribute(attributes, "src") : NULL;

    if (path && strcmp(tag, "map") == 0)
        take_map(xml, path_plain(heap, path), xml_attribute(attributes, "dimension"));
    else if (path && strcmp(tag, "script") == 0 && !name_in(path_name(path), HARMLESS_SCRIPTS))
        LIST_PUSH(
            heap, reader->scripts,
            ((struct finding){
                C_UNCHECKED, xml_place(xml),
                arena_format(
                    heap,
                    "%.*s is not run, so any objects that it makes or models that it replaces are not in the result",
                    SPAN_SHOWN(span_of(path)))}));
}

/* The nearest one above the map, within the folder that was named. `inner` becomes the map's path below it. */
static const char *find_meta(struct map *map, const struct document *document, const char **inner)
{
    const char *top = document->name + strlen(document->name) - strlen(document->path);

    for (*inner = path_name(document->name);; --*inner) {
        if (*inner > top && (*inner)[-1] != '/')
            continue;
        const char *meta = arena_format(map->heap, "%.*s" META_FILE, (int)(*inner - document->name), document->name);
        if (source_examine(map, document->source, meta).type == PATH_FILE)
            return meta;
        if (*inner <= top)
            return NULL;
    }
}

void mta_follow_meta(struct map *map, const struct document *document, item_list *items)
{
    struct meta_reader reader = {NULL};
    const char *meta = find_meta(map, document, &reader.map_path);
    const struct span bytes = meta ? source_read(map, document->source, meta) : (struct span){NULL, 0};

    if (!bytes.start)
        return;
    struct span text = mta_mend(map->heap, source_text_of(map->heap, bytes).text);
    if (!xml_read(&(struct xml){map, meta, {take_element}, &reader, "UTF-8"}, xml_from_span, &text))
        return;
    if (reader.position == 0)
        report(map, C_FILE_UNLISTED, place_at(document->name, 0),
               "%s does not list this map, so a server would not load it, but it is read all the same", meta);
    /* Once for a resource, however many maps it has. */
    for (size_t i = 0; i < reader.scripts.count && reader.position == 1; i++)
        report_text(map, reader.scripts.items[i].code, reader.scripts.items[i].place, reader.scripts.items[i].message);
    FOR_EACH_ITEM (struct item *, item, *items) {
        if (item->world != 0 || reader.dimension == 0)
            continue;
        item->world = (int32_t)reader.dimension;
        item->has_world = true;
    }
}
