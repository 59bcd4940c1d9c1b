/* The public functions that look at a map, or at a value. */
#include "api/call.h"

#include "check/check.h"
#include "info/explain_flags.h"
#include "info/survey.h"
#include "session/limits.h"
#include "session/strict.h"

static void check(struct session *session, const void *arguments)
{
    struct log *log = &session->log;
    const size_t first = log->diagnostics.count;

    (void)arguments;
    if (!session_is_ready(session))
        return;
    FOR_EACH (struct ide_diagnostic *, diagnostic, log->diagnostics)
        diagnostic->is_outdated |= diagnostic->is_finding;
    const struct limits limits = limits_for(session, session->map->game);
    if (map_failed(session->map))
        return;
    session->map->assets.stays_closed |= session->options.no_assets;
    /* After a port, the map no longer lies on the game that it was read with. */
    if (session->summary.text || session->target)
        check_map(session->map, session->context, &limits);
    else
        check_install(session->map, session->context, &limits);
    report_foreign_rest(session->map, HOLDS_TEXT);
    log_promote(log);
    session_passes_strict(session);
    for (size_t i = first; i < log->diagnostics.count; i++)
        log->diagnostics.items[i]->is_finding = true;
}

ide_status ide_check(ide_map *map)
{
    return session_call(map, CALL_READS, check, NULL);
}

static void describe(struct session *session, const void *format)
{
    const bool is_json = same_name(format, "json");
    struct survey survey;

    if (!is_json && !same_name(format, "text")) {
        report(session->map, C_USAGE, NOWHERE, "a description is text or json, not %s", (const char *)format);
        return;
    }
    if (!session_is_ready(session))
        return;
    report_foreign_rest(session->map, HOLDS_TEXT);
    survey_take(session, &survey);
    if (!map_failed(session->map))
        output_to_sink(session->map, &session->io, is_json ? survey_write_json : survey_write_text, &survey);
}

ide_status ide_describe(ide_map *map, const char *format)
{
    return session_call(map, CALL_READS, describe, format);
}

static void explain(struct session *session, const void *request)
{
    explain_flags(session, request);
}

ide_status ide_explain_flags(ide_map *map, const char *set, const char *value, const char *to_game)
{
    return session_call(map, CALL_READS, explain, &(struct flags_request){set, value, to_game});
}
