#include "mta/definitions.h"

#include "assets/archive.h"
#include "dialects/flags.h"
#include "mta/markup.h"
#include "server/own_models.h"

enum { DEFAULT_DISTANCE = 200, NO_COLLISION_BIT = 50, HOURS_OF_DAY = 24 };

/* Converted maps still have these bits of Vice City, which the loader ignores. */
static const uint32_t IDLE_FLAGS = 0x120;

struct definition_reader {
    struct server_text *text;
    struct resource_files *files;
    const char *zone;
};

void index_archives(const struct server_text *text, struct resource_files *files, const char *inner_folder)
{
    struct map *map = text->map;
    const struct source *source = text->document.source;
    const char *folder = path_join(map->heap, files->folder, inner_folder);
    const text_list names = source_list(map, source, folder, false);

    FOR_EACH (const char *, name, names) {
        archive_directory entries = {0};
        if (!name_ends(name, ".img") || !archive_list(map, source, path_join(map->heap, folder, name), NULL, &entries))
            continue;
        FOR_EACH_ITEM (struct asset *, entry, entries)
            if (!hash_get(&files->packed, entry->name))
                *hash_slot(map->heap, &files->packed, entry->name) = entry;
    }
}

static struct asset find_file(const struct definition_reader *reader, const char *zone, struct span stem,
                              const char *kind)
{
    struct heap *heap = reader->text->map->heap;
    struct resource_files *files = reader->files;
    const char *name = arena_format(heap, "%.*s.%s", (int)stem.length, stem.start, kind);
    const struct asset *packed = hash_get(&files->packed, name);

    if (packed)
        return *packed;

    const struct asset in_zone = loose_asset_at(reader->text, &files->listings, files->folder,
                                                arena_format(heap, "zones/%s/%s/%s", zone, kind, name));
    if (in_zone.source || asset_kind_of(name) != ASSET_TEXTURES)
        return in_zone;
    return loose_asset_at(reader->text, &files->listings, files->folder, path_join(heap, "textures", name));
}

static bool names_nothing(struct span name)
{
    return name.length == 0 || span_is_name(name, "nil");
}

static struct span text_or(const char **attributes, const char *name, const char *fallback)
{
    const struct span text = attribute_text(attributes, name);

    return text.length > 0 ? text : span_of(fallback);
}

static void find_files(const struct definition_reader *reader, const char **attributes, struct own_model *model)
{
    struct heap *heap = reader->text->map->heap;
    const struct span zone_text = text_or(attributes, "zone", reader->zone);
    const char *zone = arena_copy(heap, zone_text.start, zone_text.length);
    const struct span collision = text_or(attributes, "col", model->name);
    struct span txds = attribute_text(attributes, "txd");

    model->mesh = find_file(reader, zone, text_or(attributes, "dff", model->name), "dff");
    if (!names_nothing(collision))
        model->collision = find_file(reader, zone, collision, "col");
    model->collision.kind = ASSET_COLLISION;
    for (struct span txd; span_next(&txds, ",", &txd);)
        if (!names_nothing(span_trim(txd)))
            LIST_PUSH(heap, model->txds, find_file(reader, zone, span_trim(txd), "txd"));
}

/* They are the numbers of bits, or their names. */
static void take_flags(struct span list, struct own_model *model)
{
    for (struct span word; span_next(&list, ", ", &word);) {
        uint32_t number = 0;
        const bool is_number = parse_bits(word, &number);
        if (is_number ? number == NO_COLLISION_BIT : span_is_name(word, "disable_collisions"))
            model->is_hollow = true;
        else if (is_number ? number < FLAG_BITS : flag_parse(FLAGS_OBJECT, MULTIPLAYER_GAME, word, &number))
            model->flags |= (is_number ? UINT32_C(1) << number : number) & ~IDLE_FLAGS;
        else if (!names_nothing(word) && !span_is_name(word, "ignore_lighting"))
            leave_over(model->text, HOLDS_TEXT, C_FLAG_DROPPED, model->line, 0, "the flag '%.*s' is not known",
                       SPAN_SHOWN(word));
    }
}

/* False if it is absent, or after an error. */
static bool take_number(struct xml *xml, const char **attributes, const char *name, double most, double *number)
{
    const struct span text = attribute_text(attributes, name);

    if (names_nothing(text))
        return false;
    if (parse_real(text, number) && *number >= 0 && *number <= most)
        return true;
    report(xml->map, C_BAD_VALUE, xml_place(xml), "%s is '%.*s': it must be a number from 0 to %.0f", name,
           SPAN_SHOWN(text), most);
    return false;
}

static void take_definition(struct xml *xml, const char **attributes, struct span id)
{
    const struct definition_reader *reader = xml->context;
    struct heap *heap = xml->map->heap;
    struct own_model *model = own_model_add(reader->text, xml_place(xml).line, arena_copy(heap, id.start, id.length));
    const struct span lod = attribute_text(attributes, "lodID");
    double hours[2] = {0, 0};

    find_files(reader, attributes, model);
    take_flags(attribute_text(attributes, "flags"), model);
    if (!take_number(xml, attributes, "lodDistance", INT32_MAX, &model->distance))
        model->distance = DEFAULT_DISTANCE;
    model->is_timed = take_number(xml, attributes, "timeIn", HOURS_OF_DAY, &hours[0]) &&
                      take_number(xml, attributes, "timeOut", HOURS_OF_DAY, &hours[1]);
    for (int i = 0; i < 2; i++)
        model->hours[i] = (int32_t)hours[i];
    if (span_is_name(attribute_text(attributes, "lod"), "true"))
        model->lod_name = names_nothing(lod) ? model->name : arena_copy(heap, lod.start, lod.length);
}

static void take_element(struct xml *xml, const char *tag, const char **attributes)
{
    const struct definition_reader *reader = xml->context;
    const struct span id = attribute_text(attributes, "id");

    if (xml->depth != 2)
        return;
    if (strcmp(tag, "definition") == 0 && id.length > 0)
        take_definition(xml, attributes, id);
    else
        leave_over(reader->text, HOLDS_TEXT, C_ROW_DROPPED, xml_place(xml).line, 0, "<%.*s> is left out: %s",
                   SPAN_SHOWN(span_of(tag)),
                   strcmp(tag, "override") == 0 ? "a map changes none of the game's own models"
                                                : "only a <definition> with an id is read");
}

void read_definitions(struct server_text *text, struct resource_files *files, const char *zone)
{
    struct definition_reader reader = {text, files, zone};
    struct span code = mta_mend(text->map->heap, text->code);

    xml_read(&(struct xml){text->map, text->document.name, {take_element}, &reader, "UTF-8"}, xml_from_span, &code);
}
