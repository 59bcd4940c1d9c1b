/* One verb, from its inputs and options to its result and report. */
#include "ide_convert.h"

#include "api/call.h"
#include "api/format_table.h"
#include "api/options.h"
#include "api/port_call.h"
#include "api/sides.h"

static const char *path_or_sink(const char *path)
{
    return path && strcmp(path, SINK_PATH) != 0 ? path : NULL;
}

static const char *game_asked(const struct options *options)
{
    return options->to.game == NO_GAME ? NULL : GAMES[options->to.game].name;
}

static const char *format_asked(const struct options *options)
{
    return options->to.format ? options->to.format->name : NULL;
}

static ide_status read_inputs(ide_map *map, bool as_loaded)
{
    if (map->session.inputs.count == 0)
        return session_refuse(map, "name a file, a folder or a level file, or - for standard input", "");
    map->session.options.as_loaded |= as_loaded;
    return ide_import(map);
}

static ide_status convert_or_port(ide_map *map, bool is_whole_mod, bool *has_reported)
{
    const struct options *options = &map->session.options;
    const char *path = path_or_sink(options->output);
    const struct format *format = options->to.format || !path ? options->to.format : format_of_name(FORMATS, path);
    ide_status status = read_inputs(map, is_whole_mod || (format && format->shows_world));

    if (status == IDE_OK && (is_whole_mod || game_asked(options) || options_start_port(options)))
        status = port_unjudged(map, game_asked(options), is_whole_mod);
    if (status == IDE_OK)
        status = ide_export(map, format_asked(options), path);
    *has_reported = status == IDE_OK;
    return status;
}

static ide_status run_convert(ide_map *map, bool *has_reported)
{
    return convert_or_port(map, false, has_reported);
}

static ide_status run_port(ide_map *map, bool *has_reported)
{
    return convert_or_port(map, true, has_reported);
}

static ide_status run_diff(ide_map *map, bool *has_reported)
{
    const struct options *options = &map->session.options;

    if (map->session.inputs.count != 2)
        return session_refuse(map, "diff takes two maps, the old one and the new one", "");
    if (game_asked(options))
        return session_refuse(map, "a diff is written as text, json or svg, not as ", game_asked(options));

    const ide_status status = diff_inputs(map, format_asked(options), path_or_sink(options->output));
    *has_reported = status == IDE_OK;
    return status;
}

static ide_status run_check(ide_map *map)
{
    const ide_status status = read_inputs(map, true);

    return status == IDE_OK ? ide_check(map) : status;
}

static ide_status run_info(ide_map *map)
{
    const struct options *options = &map->session.options;
    const char *format = format_asked(options) ? format_asked(options) : "text";

    if (game_asked(options) || !name_in(format, "text json"))
        return session_refuse(map, "info writes text or json, not ",
                              game_asked(options) ? game_asked(options) : format);

    const ide_status status = read_inputs(map, true);
    return status == IDE_OK ? ide_describe(map, format) : status;
}

/* Names may come as separate words, because a shell takes | for a pipe. */
static void join_words(struct session *session, const void *value)
{
    struct buffer words = {&session->lasting};

    FOR_EACH_ITEM (const struct input *, input, session->inputs)
        buffer_add_item(&words, "|", input->name ? input->name : "");
    **(const char **const *)value = session->inputs.count > 0 ? buffer_finish(&words) : NULL;
}

static ide_status run_flags(ide_map *map)
{
    const struct options *options = &map->session.options;
    const char *value = NULL;

    if (format_asked(options))
        return session_refuse(map, "flags translates to a game, not to ", format_asked(options));

    const ide_status status = session_call(map, CALL_SETS, join_words, (const void *)&(const char **){&value});
    return status == IDE_OK ? ide_explain_flags(map, options->flag_set, value, game_asked(options)) : status;
}

/* A verb that writes a result takes its report along. */
static const struct verb {
    const char *name;
    ide_status (*write)(ide_map *map, bool *has_reported);
    ide_status (*look)(ide_map *map);
} VERBS[] = {{"port", run_port},         {"convert", run_convert}, {"diff", run_diff},
             {"check", NULL, run_check}, {"info", NULL, run_info}, {"flags", NULL, run_flags}};

/* If the run failed at the report's own path, a second try would only say so again. */
static bool has_failed_at(const struct log *log, const char *path)
{
    FOR_EACH (const struct ide_diagnostic *, diagnostic, log->diagnostics) {
        const char *file = place_of_diagnostic(diagnostic).file;
        if ((diagnostic->code == C_WRITE_FAILED || diagnostic->code == C_INPUT_REPLACED) && file &&
            strcmp(file, path) == 0)
            return true;
    }
    return false;
}

ide_status ide_run(ide_map *map, const char *verb)
{
    const struct verb *known = VERBS;
    bool has_reported = false;

    while (known < VERBS + COUNT_OF(VERBS) && strcmp(known->name, verb) != 0)
        known++;
    if (known == VERBS + COUNT_OF(VERBS))
        return session_refuse(map, "there is no verb ", verb);

    const ide_status status = known->write ? known->write(map, &has_reported) : known->look(map);
    const char *report = map->session.options.report;
    if (!report || (path_or_sink(report) && (has_reported || has_failed_at(&map->session.log, report))))
        return status;

    const ide_status written = ide_write_report(map, path_or_sink(report));
    return status == IDE_OK ? written : status;
}
