#include "mta/meta_reader.h"

#include "mta/markup.h"

/* These only carry out the removals and LODs of the map itself. */
static const char HARMLESS_SCRIPTS[] =
    REMOVAL_SCRIPT " mapEditorScriptingExtension_s.lua mapEditorScriptingExtension_c.lua";

struct meta {
    const char *name;
    bool is_read;
    struct hash dimensions; /* by the path of each map that it lists */
};

static void take_map(struct xml *xml, const char *path, struct span number)
{
    struct meta *meta = xml->context;
    struct heap *heap = xml->map->heap;
    uint32_t dimension = 0;

    if (number.length > 0 && !(parse_bits(number, &dimension) && dimension <= LAST_DIMENSION))
        report(xml->map, C_BAD_VALUE, xml_place(xml), "dimension is '%.*s': it must be a whole number from 0 to %d",
               SPAN_SHOWN(number), LAST_DIMENSION);
    else if (!hash_get(&meta->dimensions, path))
        *hash_slot(heap, &meta->dimensions, path) = arena_clone(heap, &dimension, sizeof dimension);
}

static void take_entry(struct xml *xml, const char *tag, const char **attributes)
{
    const char *path = xml->depth == 2 ? xml_attribute(attributes, "src") : NULL;

    if (path && strcmp(tag, "map") == 0)
        take_map(xml, path_plain(xml->map->heap, path), attribute_text(attributes, "dimension"));
    else if (path && strcmp(tag, "script") == 0 && !name_in(path_name(path), HARMLESS_SCRIPTS) &&
             !same_name(path, LOADER_SCRIPT))
        report(xml->map, C_UNCHECKED, xml_place(xml),
               "%.*s is not run, so any objects that it makes or models that it replaces are not in the result",
               SPAN_SHOWN(span_of(path)));
}

static void read_meta(struct map *map, const struct source *source, struct meta *meta)
{
    const struct span bytes = source_read(map, source, meta->name);

    if (!bytes.start)
        return;
    struct span text = mta_mend(map->heap, source_text_of(map->heap, bytes).text);
    meta->is_read = xml_read(&(struct xml){map, meta->name, {take_entry}, meta, "UTF-8"}, xml_from_span, &text);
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

static void follow_meta(struct map *map, struct hash *metas, struct server_text *text)
{
    const char *path = NULL;
    const char *name = find_meta(map, &text->document, &path);
    struct meta *meta = name ? slot_value(map->heap, hash_slot(map->heap, metas, name), sizeof *meta) : NULL;

    if (meta && !meta->name) {
        meta->name = name;
        read_meta(map, text->document.source, meta);
    }
    if (!meta || !meta->is_read || text->is_list)
        return;

    const uint32_t *dimension = hash_get(&meta->dimensions, path);
    text->resource = path_folder(map->heap, name);
    text->outer_dimension = dimension ? *dimension : 0;
    if (!dimension)
        report(map, C_FILE_UNLISTED, place_at(text->document.name, 0),
               "%s does not list this map, so a server would not load it, but it is read all the same", name);
}

void follow_metas(struct map *map, const server_text_list *texts)
{
    struct hash metas = {.exact_case = true};

    /* A map that has its resource already is a client's, and its list stands for it. */
    FOR_EACH (struct server_text *, text, *texts)
        if (text->document.in_folder && (text->is_list || !text->resource))
            follow_meta(map, &metas, text);
}
