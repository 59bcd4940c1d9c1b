#include "install/reading.h"

#include "install/inputs.h"
#include "install/originals.h"
#include "io/unreadable.h"
#include "load/asset_game.h"
#include "load/loader.h"
#include "load/media.h"
#include "map/known_findings.h"
#include "map/links.h"
#include "map/models.h"
#include "session/limits.h"
#include "text/detect.h"
#include "text/level_file.h"
#include "world/examine.h"

static void refuse_if_empty(const struct session *session, bool has_level)
{
    struct map *map = session->map;
    const struct place place = place_at(session->inputs.items[0].name, 0);

    if (map->files.count + session->documents.count + (map->level ? 0 : map->assets.all.count) > 0 ||
        has_only_world_files(map))
        return;
    if (has_unreadable_input(map))
        report(map, C_NOT_MAP_DATA, place, "it holds no map file that can be read");
    else if (!has_level)
        report(map, C_NOT_MAP_DATA, place, "it holds no IPL, model, TXD or collision");
}

static bool names_only_assets(const struct session *session)
{
    FOR_EACH_ITEM (const struct input *, input, session->inputs) {
        const struct format *format = input->name ? format_of_name(session->formats, input->name) : NULL;
        if (!format || !format->stays_unread ||
            source_examine(session->map, io_source_of(session->map, &session->io, input->name), input->name).type ==
                PATH_FOLDER)
            return false;
    }
    return true;
}

bool load_files(struct session *session)
{
    struct map *map = session->map;
    struct loader inputs = {session, map};
    struct loader context = {session, map_new(map, NO_GAME, MAP_CONTEXT), .inputs = &inputs};

    inputs.unpacks = session->options.loose && names_only_assets(session);
    inputs.defaults = &context;
    context.defaults = &context;
    load_inputs(&inputs, &session->inputs, &context, &session->options.with);
    if (session->inputs.count > 0 && !map_failed(map))
        refuse_if_empty(session, map->level || context.map->level);
    if (context.map->files.count > 0 || session->options.with.count > 0)
        session->context = context.map;
    return !map_failed(map);
}

/* Nobody asked for these files, so one that cannot be followed stops nothing. */
static void read_adjusters(struct map *map, const struct io *io)
{
    FOR_EACH (const char *, path, map->adjuster_files) {
        struct map *scratch = map_new_scratch(map);
        struct limits own = {0};
        limits_read(scratch, io_source_of(map, io, path), path, map->game, &own);
        FOR_EACH (const struct ide_diagnostic *, diagnostic, scratch->log->diagnostics)
            if (diagnostic->severity == SEVERITY_ERROR)
                report_always(map, C_INSTALL_READ, place_of_diagnostic(diagnostic),
                              arena_format(map->heap, "not followed: %s", diagnostic->message));
        if (!any_limit_is_raised(&own))
            continue;
        report_always(map, C_INSTALL_READ, place_at(path, 0), "the limits that this file raises are taken to hold");
        raise_limits(&map->limits, &own);
    }
}

static void parse_files(struct map *map, const struct io *io)
{
    FOR_EACH (struct file *, file, map->files)
        if (file->source.start && io_progress(map, io, file->shown, file_at, map->files.count))
            file_parse(map, file);
    links_resolve(map);
    read_adjusters(map, io);
}

bool load_records(struct session *session)
{
    struct map *map = session->map;

    if (map->game == NO_GAME && session->options.from != NO_GAME) {
        map->game = session->options.from;
        map->game_reason = "given with --from";
    }
    if (map->game == NO_GAME && has_only_assets(map) && !session->context && session->documents.count == 0) {
        map->game = assets_tell_game(map);
        map->game_reason = "it is the oldest game that can load the files";
    }
    if (map->game == NO_GAME && has_only_world_files(map) && !session->context && session->documents.count == 0) {
        map->game = world_files_tell_game(map);
        map->game_reason = "it has such files";
    }
    if (map->game == NO_GAME && !detect_game(map, session->context))
        return false;
    parse_files(map, &session->io);
    if (session->context) {
        session->context->game = map->game;
        parse_files(session->context, &session->io);
    }
    name_hashed_models(map, session->context);
    world_files_examine(map, session->context);
    if (map_failed(map))
        return false;
    originals_settle(map);
    if (map->baseline && session->options.as_loaded)
        map->known_findings += drop_known_findings(map, 0, map->baseline);
    return true;
}

/* A wrong target would give a verdict on another game than the user has. */
static void judge_target(struct map *target, const char *name, bool must_be_whole)
{
    const struct game_facts *game = &GAMES[target->game];
    const bool has_level = target->level && !is_readme(target->level);
    const enum game other = other_game_of(target);

    if (!has_level && (target->files.count == 0 || (must_be_whole && *game->level_files)))
        report(target, C_USAGE, place_at(name, 0),
               "the target has no level file; name the folder that %s is installed in", game->title);
    else if (other != NO_GAME)
        report(target, C_USAGE, place_at(name, 0),
               "the target is %s, but the result is for %s; correct --target or --to", GAMES[other].title, game->title);
}

struct map *load_target(struct session *session, enum game game, bool must_be_whole)
{
    if (session->options.target.count == 0)
        return NULL;

    struct loader loader = {session, map_new(session->map, game, MAP_TARGET)};
    loader.defaults = &loader;
    load_inputs(&loader, &session->options.target, NULL, NULL);
    if (session->log.status <= IDE_BAD_DATA)
        judge_target(loader.map, session->options.target.items[0].name, must_be_whole);
    if (!map_failed(loader.map))
        parse_files(loader.map, &session->io);
    if (!map_failed(loader.map))
        originals_settle(loader.map);
    return loader.map;
}
