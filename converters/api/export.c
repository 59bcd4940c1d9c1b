#include "api/export.h"

#include "api/call.h"
#include "api/format_table.h"
#include "api/formats.h"
#include "ide_convert.h"
#include "map/lineage.h"
#include "mod/mod.h"
#include "mod/tables.h"
#include "port/summary.h"
#include "repack/lone_assets.h"
#include "save/changed_only.h"
#include "save/delivery.h"
#include "save/destination.h"

struct request {
    const char *format;
    const char *path;
    bool is_own; /* only the games' own formats are meant */
};

/* The extensions of a game's own files ask for no change of form, except that .wpl always and only means a WPL. */
static const struct format *format_for_path(const struct session *session, const struct plan *plan, bool is_own)
{
    const struct map *map = session->map;
    const struct format *named = plan->path && !plan->is_folder ? format_of_name(FORMATS, plan->path) : NULL;

    if (named && named->plan && (named == &WPL_FORMAT || (!named->load && !is_own)))
        return named;
    return named == &TEXT_FORMAT && map->files.count == 1 && map->files.items[0]->medium == MEDIUM_WPL &&
                   kind_of_name(plan->path) == KIND_IPL
               ? named
               : NULL;
}

static bool has_verdict(const struct plan *plan)
{
    FOR_EACH_ITEM (const struct ide_fact *, fact, plan->facts)
        if (fact->topic == TOPIC_VERDICT)
            return true;
    return false;
}

/* NULL unless the map has been ported to a server. */
static const struct format *server_format(struct session *session)
{
    const struct lineage *lineage = session->map->lineage;

    return lineage && lineage->server ? format_to_write(session, lineage->server->name, false) : NULL;
}

static void plan_export(struct session *session, const struct format *format, struct plan *plan)
{
    struct map *map = session->map;
    struct plan mod = {map};

    plan_files(session, format, plan);
    if (!map->lineage || map_failed(map))
        return;
    if (map->assets.are_produced && !plan->holds_assets)
        report(map, C_OPTION_UNUSED, NOWHERE, "%s does not hold the models, textures and collision", format->name);
    if (has_verdict(plan))
        return;
    if (plan_fills_folder(plan))
        plan_id_table(session, plan);
    /* An export shows what the mod would be. */
    (server_format(session) ? server_format(session) : &MOD_FORMAT)->plan(session, &mod);
    FOR_EACH_ITEM (const struct ide_fact *, fact, mod.facts)
        if (fact->topic != TOPIC_INSTALL)
            add_fact(map->heap, &plan->facts, *fact);
    if (map->lineage->is_whole_mod && !map_failed(map))
        add_fact(map->heap, &plan->facts,
                 (struct ide_fact){TOPIC_INSTALL, "write-mod",
                                   arena_format(map->heap,
                                                "The %s only shows the mod. To write the mod itself, give -o a folder "
                                                "and --to only the game.",
                                                format->name)});
}

/* `format` is NULL for the game's own files, each in its own form. */
static void make_plan(struct session *session, const struct format *format, struct plan *plan)
{
    struct map *map = session->map;
    const bool is_own = !format || format->load;

    plan->form = is_own ? format : NULL;
    if (has_only_assets(map) && format)
        report(map, C_USAGE, NOWHERE, "the input has only models, textures or collision, which %s does not hold",
               format->name);
    else if (has_only_assets(map))
        plan_lone_assets(session, plan);
    else if (server_format(session) && format != server_format(session) &&
             (is_own || format == &MOD_FORMAT || format->server))
        report(map, C_USAGE, NOWHERE, "the map has been ported to %s, so write it as %s, or port it again",
               map->lineage->server->title, map->lineage->server->name);
    else if (format == &MOD_FORMAT || (is_own && map->lineage))
        MOD_FORMAT.plan(session, plan);
    else if (is_own)
        plan_files(session, format, plan);
    else
        plan_export(session, format, plan);
    if (!map_failed(map))
        report_foreign_rest(map, plan->holding);
    if (has_summary(map) && (!map_failed(map) || has_verdict(plan)))
        summarise(session, plan);
}

static void export_map(struct session *session, const void *arguments)
{
    const struct request *request = arguments;
    const struct options *options = &session->options;
    struct plan plan = {session->map, request->path, output_is_folder(session, request->path)};

    if (!session_is_ready(session))
        return;
    const struct format *format = request->format ? format_to_write(session, request->format, request->is_own)
                                                  : format_for_path(session, &plan, request->is_own);
    if (!map_failed(session->map))
        make_plan(session, format, &plan);
    if (map_failed(session->map))
        return;
    if ((options->euler || options->no_source) && !(format && format->has_records))
        report(session->map, C_OPTION_UNUSED, NOWHERE, "--%s has no effect on this format",
               options->euler ? "euler" : "no-source");
    session_keep_diagnostics(session);
    deliver(session, &plan);
}

static void judge(struct session *session, const void *arguments)
{
    (void)arguments;
    if (session->map->lineage)
        make_plan(session, server_format(session) ? server_format(session) : session->options.to.format,
                  &(struct plan){session->map});
}

ide_status judge_port(ide_map *map)
{
    return session_call(map, CALL_READS, judge, NULL);
}

ide_status ide_export(ide_map *map, const char *format, const char *path)
{
    return session_call(map, CALL_READS, export_map, &(struct request){format, path});
}

ide_status ide_write(ide_map *map, const char *format, const char *path)
{
    return session_call(map, CALL_READS, export_map, &(struct request){format, path, true});
}
