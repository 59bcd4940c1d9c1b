#include "load/load.h"

#include "load/loader.h"
#include "load/media.h"
#include "map/links.h"
#include "text/detect.h"

/* A default.dat may list files before the inputs that stand in for them are known. */
static void drop_replaced_context(struct map *context, const struct loader *inputs)
{
    size_t kept = 0;

    FOR_EACH (struct file *, file, context->files) {
        file->position = kept;
        if (!hash_get(&inputs->names, path_name(file->path)))
            context->files.items[kept++] = file;
    }
    context->files.count = kept;
}

bool load_files(struct session *session)
{
    struct map *map = session->map;
    struct loader inputs = {session, map};
    struct loader context = {session, map_new_quiet(map, NO_GAME), .inputs = &inputs};

    inputs.defaults = &context;
    context.defaults = &context;
    load_inputs(&inputs, &session->inputs);
    if (session->inputs.count > 0 && !map_failed(map) && !map->level &&
        map->files.count + session->documents.count + map->assets.all.count == 0)
        report(map, C_NOT_MAP_DATA, place_at(session->inputs.items[0].name, 0),
               "it holds no IPL, model, texture dictionary or collision");
    drop_replaced_context(context.map, &inputs);
    load_inputs(&context, &session->options.with);
    if (context.map->files.count > 0 || session->options.with.count > 0)
        session->context = context.map;
    return !map_failed(map);
}

static void parse_files(struct map *map, const struct io *io)
{
    FOR_EACH (struct file *, file, map->files)
        if (file->source.start && io_progress(map, io, file->shown, file_at, map->files.count))
            file_parse(map, file);
    links_resolve(map);
}

bool load_records(struct session *session)
{
    struct map *map = session->map;

    if (map->game == NO_GAME && session->options.from != NO_GAME) {
        map->game = session->options.from;
        map->game_reason = "given with --from";
    }
    if (map->game == NO_GAME && !detect_game(map, session->context))
        return false;
    parse_files(map, &session->io);
    if (session->context) {
        session->context->game = map->game;
        parse_files(session->context, &session->io);
    }
    return !map_failed(map);
}

struct map *load_target(struct session *session, enum game game)
{
    if (session->options.target.count == 0)
        return NULL;

    struct loader loader = {session, map_new_quiet(session->map, game)};
    loader.defaults = &loader;
    load_inputs(&loader, &session->options.target);
    if (!map_failed(loader.map))
        parse_files(loader.map, &session->io);
    return loader.map;
}
