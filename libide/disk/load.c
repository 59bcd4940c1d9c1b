#include "disk/load.h"

#include "binary/binary_ipl.h"
#include "disk/gather.h"
#include "map/assets.h"
#include "map/links.h"
#include "text/detect.h"
#include "text/reader.h"

static void refuse_documents(struct ide_map *map, const struct ide_map *holder, const char *why)
{
    for (size_t i = 0; i < holder->documents.count; i++)
        report(map, C_USAGE, place_at(holder->documents.items[i].name, 0), "%s", why);
}

/* A default.dat may list files before the inputs that stand in for them are known. */
static void drop_replaced_context(struct ide_map *context, const struct gatherer *inputs)
{
    size_t kept = 0;

    FOR_EACH (struct file *, file, context->files) {
        file->position = kept;
        if (!hash_get(&inputs->names, path_name(file->path)))
            context->files.items[kept++] = file;
    }
    context->files.count = kept;
}

bool load_gather(struct ide_map *map)
{
    const struct options *options = &map->session->options;
    struct gatherer inputs = {map};
    struct gatherer context = {map_companion(map, NO_GAME), .inputs = &inputs};

    if (map->game != NO_GAME || map->session->failure != IDE_OK) {
        report(map, C_USAGE, NOWHERE, "a map is read only once");
        return false;
    }
    inputs.defaults = &context;
    context.defaults = &context;
    gather_inputs(&inputs, &map->inputs);
    if (map->inputs.count > 0 && !map_failed(map) && !map->level && map->files.count + map->documents.count == 0)
        report(map, C_NOT_MAP_DATA, place_at(map->inputs.items[0].name, 0),
               "it holds no IPL; an archive of models or collision goes after --with");
    drop_replaced_context(context.map, &inputs);
    gather_inputs(&context, &options->with);
    refuse_documents(map, context.map, "--with takes the game's own files; convert this one first");
    if (context.map->files.count > 0 || options->with.count > 0)
        map->context = context.map;
    return !map_failed(map);
}

void load_parse_files(struct ide_map *map)
{
    FOR_EACH (struct file *, file, map->files) {
        if (!file->source.start || !map_progress(map, file->shown, file_at, map->files.count))
            continue;
        if (file->medium == MEDIUM_BINARY)
            binary_read(map, file);
        else
            text_read(map, file);
    }
    links_resolve(map);
}

bool load_parse(struct ide_map *map)
{
    if (map->game == NO_GAME && map->session->options.from != NO_GAME) {
        map->game = map->session->options.from;
        map->game_reason = "given with --from";
    }
    if (map->game == NO_GAME && !detect_game(map))
        return false;
    load_parse_files(map);
    if (map->context) {
        map->context->game = map->game;
        load_parse_files(map->context);
    }
    return !map_failed(map);
}

bool load_target(struct ide_map *map, enum game game)
{
    const input_list *inputs = &map->session->options.target;

    if (inputs->count == 0 || (map->target && map->target->game == game))
        return true;
    struct gatherer gatherer = {map_companion(map, game)};
    gatherer.defaults = &gatherer;
    gather_inputs(&gatherer, inputs);
    refuse_documents(map, gatherer.map, "--target takes the game's own files; convert this one first");
    if (!map_failed(map))
        load_parse_files(gatherer.map);
    map->target = gatherer.map;
    return !map_failed(map);
}

static void read_map(struct ide_map *map, const void *arguments)
{
    (void)arguments;
    const bool is_first = map->game == NO_GAME;
    if (load_gather(map)) {
        refuse_documents(map, map, "JSON and CSV are read by ide_import()");
        if (!map_failed(map))
            load_parse(map);
    }
    if (is_first)
        map->session->failure = map->session->status;
}

ide_status ide_read(ide_map *map)
{
    return map_call(map, read_map, NULL);
}
