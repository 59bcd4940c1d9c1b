#include "ide_convert.h"

#include "api/call.h"
#include "api/export.h"
#include "api/options.h"
#include "api/port_call.h"
#include "port/port.h"
#include "port/summary.h"
#include "server/cargo.h"

struct request {
    const char *game;
    bool is_whole_mod;
};

/* As opposed to a fault in an option or a table. */
static bool is_unloadable(const struct log *log)
{
    FOR_EACH (const struct ide_diagnostic *, diagnostic, log->diagnostics)
        if (diagnostic->severity == SEVERITY_ERROR &&
            (diagnostic->code == C_UNLOADABLE || diagnostic->code == C_DUPLICATE_ID ||
             diagnostic->code == C_CANNOT_SPLIT || diagnostic->code == C_NO_ROOM))
            return log->status == IDE_BAD_DATA;
    return false;
}

static void run_port(struct session *session, const void *arguments)
{
    const struct request *request = arguments;
    const char *game_name = request->game;
    const struct format *format = request->is_whole_mod ? session->options.to.format : NULL;
    const struct server_facts *server = format ? format->server : NULL;
    const enum game game = game_name ? game_named(game_name) : server ? MULTIPLAYER_GAME : session->map->game;

    if (!session_is_ready(session))
        return;
    if (game == NO_GAME) {
        report(session->map, C_USAGE, NOWHERE, "'%s' is not %s", game_name, game_names(&session->heap));
        return;
    }
    if (server && !suits_server_port(session, server, game))
        return;
    if (request->is_whole_mod && !server && session->options.target.count == 0) {
        report(session->map, C_USAGE, NOWHERE,
               "a port needs the install that it will join; name its folder with --target");
        return;
    }
    const enum game from = session->map->game;
    port_map(session, game, request->is_whole_mod, server);
    if (request->is_whole_mod && is_unloadable(&session->log))
        summarise_refusal(session, from, game, server);
    /* A later port of the same map must not repeat them. */
    for (const struct option *option = OPTIONS; option < OPTIONS + OPTION_COUNT; option++)
        if (option->starts_port)
            option_clear(&session->options, option);
    session->failure = session->log.status;
}

ide_status port_unjudged(ide_map *map, const char *game, bool is_whole_mod)
{
    return session_call(map, CALL_CHANGES, run_port, &(struct request){game, is_whole_mod});
}

ide_status ide_port(ide_map *map, const char *game)
{
    const ide_status status = port_unjudged(map, game, false);

    return status == IDE_OK ? judge_port(map) : status;
}

ide_status ide_port_mod(ide_map *map, const char *game)
{
    const ide_status status = port_unjudged(map, game, true);

    return status == IDE_OK ? judge_port(map) : status;
}

const char *ide_port_summary(const ide_map *map)
{
    return map->session.summary.text;
}
