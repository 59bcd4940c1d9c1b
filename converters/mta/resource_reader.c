#include "mta/resource_reader.h"

#include "mta/definitions.h"
#include "mta/map_reader.h"
#include "mta/resource_water.h"
#include "server/excuses.h"

struct resource {
    struct session *session;
    struct server_text *list;
    struct resource_files files;
    struct hash zones;
    server_text_list texts;
    double water_offset[3];
};

bool is_resource_list(const char *name)
{
    return same_name(path_name(name), EAGLE_ZONES) || same_name(path_name(name), path_name(OWN_DEFINITIONS));
}

bool lies_in_resource(struct map *map, const struct document *document)
{
    const char *folder = path_folder(map->heap, document->name);
    const char *lists[] = {path_join(map->heap, folder, "../../" EAGLE_ZONES),
                           path_with_extension(map->heap, document->name, ".definition"),
                           path_join(map->heap, folder, path_name(OWN_DEFINITIONS))};
    const char *real = document->source ? source_real_path(map, document->source, folder) : NULL;

    if (!real)
        return false;
    if (same_name(path_name(document->name), path_name(OWN_PLACEMENTS)))
        return source_examine(map, document->source, lists[2]).type == PATH_FILE;
    return same_name(path_name(real), path_stem(map->heap, document->name)) &&
           (source_examine(map, document->source, lists[0]).type == PATH_FILE ||
            source_examine(map, document->source, lists[1]).type == PATH_FILE);
}

/* `path` is below the list's folder. NULL after an error. */
static struct server_text *open_part(struct resource *resource, const char *path)
{
    struct map *map = resource->session->map;
    struct document document = resource->list->document;

    document.name = path_join(map->heap, resource->files.folder, path);
    document.path = path_join(map->heap, path_folder(map->heap, document.path), path);
    document.bytes = source_read(map, document.source, document.name);

    struct server_text *text = document.bytes.start ? server_text_open(resource->session, &document) : NULL;
    if (!text)
        return NULL;
    text->rows_path = resource->list->rows_path;
    text->resource = resource->list->resource;
    memcpy(text->offset, resource->list->offset, sizeof text->offset);
    return text;
}

/* Reads a map, or the definitions of `zone` if that is given. False if there is no such file. */
static bool read_part(struct resource *resource, const char *path, const char *zone)
{
    struct map *map = resource->session->map;
    struct resource_files *files = &resource->files;
    const struct log_mark mark = log_mark_of(map);
    const char *found = source_resolve(map, resource->list->document.source, &files->listings, files->folder, path);
    struct server_text *text = found ? open_part(resource, found) : NULL;

    if (text && zone) {
        text->is_list = true;
        read_definitions(text, files, zone);
    } else if (text) {
        read_mta_map(text, true);
    }
    if (!excuse_text(map, text, mark) && text)
        LIST_PUSH(map->heap, resource->texts, text);
    return found != NULL;
}

static void read_zone(struct resource *resource, const char *zone, uint32_t line)
{
    struct map *map = resource->session->map;
    const char *stem = arena_format(map->heap, "zones/%s/%s", zone, zone);
    const bool has_definitions = read_part(resource, arena_format(map->heap, "%s.definition", stem), zone);
    const bool has_placements = read_part(resource, arena_format(map->heap, "%s.map", stem), NULL);

    if (!has_definitions && !has_placements)
        report(map, C_FILE_MISSING, place_at(resource->list->document.name, line),
               "the zone %.*s has neither a .definition nor a .map", SPAN_SHOWN(span_of(zone)));
}

/* False if the line starts with another word. */
static bool take_offset(struct server_text *list, const char *text, uint32_t line, const char *keyword,
                        double offset[3])
{
    size_t count = 0;
    bool is_plain = true;

    if (!name_starts(text, keyword))
        return false;

    struct span numbers = span_of(text + strlen(keyword));
    for (struct span word; is_plain && span_next(&numbers, ", \t", &word); count++)
        is_plain = count < 3 && parse_real(word, &offset[count]) && fits_float(offset[count]);
    if (!is_plain || count != 3)
        report(list->map, C_BAD_VALUE, place_at(list->document.name, line), "%s takes three numbers, such as 100,0,1",
               keyword);
    return true;
}

static void take_line(struct resource *resource, struct span text, uint32_t line)
{
    struct heap *heap = resource->session->map->heap;
    const char *copy = arena_copy(heap, text.start, text.length);

    if (take_offset(resource->list, copy, line, "#offset", resource->list->offset) ||
        take_offset(resource->list, copy, line, "#waterOffset", resource->water_offset))
        return;
    if (*copy && *copy != '#' && hash_add(heap, &resource->zones, copy))
        read_zone(resource, copy, line);
}

static void report_unlisted_zones(struct resource *resource)
{
    struct map *map = resource->session->map;
    const struct source *source = resource->list->document.source;
    const char *folder = path_join(map->heap, resource->files.folder, "zones");
    const text_list folders = source_list(map, source, folder, false);

    FOR_EACH (const char *, zone, folders) {
        const char *path = arena_format(map->heap, "%s/%s.map", zone, zone);
        if (!hash_get(&resource->zones, zone) && source_resolve(map, source, &resource->files.listings, folder, path))
            report(map, C_FILE_SKIPPED, place_at(path_join(map->heap, folder, path), 0),
                   "%s does not list this zone, so it is not read", EAGLE_ZONES);
    }
}

static void read_zones(struct resource *resource)
{
    struct map *map = resource->session->map;
    struct resource_files *files = &resource->files;
    const struct span all = resource->list->code;
    const char *water =
        source_resolve(map, resource->list->document.source, &files->listings, files->folder, RESOURCE_WATER);
    uint32_t line = 1;

    index_archives(resource->list, files, "imgs");
    for (const char *start = all.start, *at = start; at <= span_end(all); at++) {
        if (at < span_end(all) && !ends_line(at))
            continue;
        take_line(resource, span_trim(span_between(start, at)), line++);
        start = at + 1;
    }
    report_unlisted_zones(resource);
    if (water)
        take_resource_water(resource->session, resource->list, path_join(map->heap, files->folder, water),
                            resource->water_offset);
}

static void read_own_files(struct resource *resource)
{
    index_archives(resource->list, &resource->files, "");
    read_definitions(resource->list, &resource->files, "");
    if (!read_part(resource, path_name(OWN_PLACEMENTS), NULL))
        report(resource->list->map, C_FILE_MISSING, place_at(resource->list->document.name, 0),
               "%s is not beside it, so the models are not placed", path_name(OWN_PLACEMENTS));
}

/* Of two definitions with one id, the later counts. */
static void find_own_models(struct heap *heap, const server_text_list *texts)
{
    struct hash models[2] = {{.exact_case = true}, {0}};

    FOR_EACH (const struct server_text *, text, *texts)
        FOR_EACH (struct own_model *, model, text->models)
            for (int i = 0; i < 2; i++)
                *hash_slot(heap, &models[i], model->name) = model;
    FOR_EACH (const struct server_text *, text, *texts) {
        FOR_EACH_ITEM (struct item *, item, text->items)
            for (int i = 0; i < 2 && item->names_model && !item->own; i++)
                item->own = hash_get(&models[i], item->name);
        FOR_EACH (struct own_model *, model, text->models)
            model->lod = model->lod_name ? hash_get(&models[1], model->lod_name) : NULL;
    }
}

void open_resource(struct session *session, const struct document *list)
{
    struct map *map = session->map;
    const bool is_own = !same_name(path_name(list->name), EAGLE_ZONES);
    struct resource resource = {session, server_text_open(session, list), {path_folder(map->heap, list->name)}};

    if (!resource.list)
        return;
    resource.list->is_list = true;
    resource.list->resource = is_own ? path_folder(map->heap, resource.files.folder) : resource.files.folder;
    resource.list->rows_path = rows_path_after(resource.list, resource.list->resource);
    LIST_PUSH(map->heap, resource.texts, resource.list);
    (is_own ? read_own_files : read_zones)(&resource);
    find_own_models(map->heap, &resource.texts);
}
