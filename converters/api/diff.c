#include "ide_convert.h"

#include "api/delivery.h"
#include "diff/diff.h"
#include "save/save.h"
#include "svg/svg.h"
#include "json/json.h"

static const struct diff_format {
    const char *name;
    const char *extension;
    output_writer *write;
} DIFF_FORMATS[] = {
    {"text", ".txt", changes_write_text},
    {"json", ".json", json_write_changes},
    {"svg", ".svg", svg_write_changes},
};

struct request {
    ide_map *new_map;
    const char *format;
    const char *path;
    const struct session *old_session;
    struct export *old;
    ide_status *status;
};

static const struct diff_format *choose_format(struct session *session, const struct request *request)
{
    const char *extension = request->path ? path_extension(request->path) : "";
    const struct format *other = format_of_name(session->formats, extension);

    for (const struct diff_format *format = DIFF_FORMATS; format < DIFF_FORMATS + COUNT_OF(DIFF_FORMATS); format++)
        if (request->format ? same_name(request->format, format->name) : same_name(extension, format->extension))
            return format;
    if (!request->format && !other)
        return DIFF_FORMATS;
    report(session->map, C_USAGE, NOWHERE, "a diff is written as text, json or svg, not as %s",
           request->format ? request->format : extension);
    return NULL;
}

static void write_changes(struct session *session, const struct request *request, struct output_item item,
                          const char *extension)
{
    output_list items = {0};

    item.path = output_is_folder(session, request->path)
                    ? path_join(&session->heap, request->path, arena_format(&session->heap, "diff%s", extension))
                    : request->path;
    if (item.path && !*item.path)
        report(session->map, C_USAGE, NOWHERE, "the output's path is empty");
    else if (item.path && !session->options.force &&
             (output_was_read(session, item.path) || output_was_read(request->old_session, item.path)))
        report(session->map, C_INPUT_REPLACED, place_at(item.path, 0),
               "the output would replace this input; choose another -o, or add --force");
    LIST_PUSH(&session->heap, items, item);
    if (session->options.report)
        report_add(session, session->options.report, &items);
    output_write(session->map, &session->io, NULL, &items);
}

/* A file that the old map lacks would explain its differences. They are not the new map's, so "strict" skips them. */
static void repeat_old_diagnostics(struct session *session, const struct session *old)
{
    FOR_EACH (const struct ide_diagnostic *, diagnostic, old->log.diagnostics) {
        if (diagnostic->severity == SEVERITY_ERROR)
            continue;
        report_text(session->map, diagnostic->code, place_of_diagnostic(diagnostic), diagnostic->message);
        session->log.diagnostics.items[session->log.diagnostics.count - 1]->is_outdated = true;
    }
}

static void compare_with_old(struct session *session, const void *arguments)
{
    const struct request *request = arguments;
    struct map *map = session->map;
    const struct diff_format *format = session_is_ready(session) ? choose_format(session, request) : NULL;

    if (!format)
        return;

    struct export *now = export_values(session);
    struct export *old = request->old ? request->old : now;
    struct changes changes = {{old, now}};
    old->has_angles = now->has_angles;
    now->section = chosen_section(session);
    if (old->map->game != map->game)
        report(map, C_USAGE, NOWHERE,
               "the old map is of %s and the new one of %s; port one first, or name the game of both with --from",
               GAMES[old->map->game].name, GAMES[map->game].name);
    if (map_failed(map))
        return;
    report_remainders(session, NULL);
    if (request->old)
        repeat_old_diagnostics(session, request->old_session);
    changes_find(map->heap, session->options.tolerance, &changes);
    write_changes(session, request, (struct output_item){NULL, format->write, &changes}, format->extension);
    if (session->options.strict && changes.list.count > 0 && !map_failed(map))
        report(map, C_STRICT, NOWHERE, "--strict refuses the difference between the maps");
}

/* Each side is prepared in its own memory, and the old one's lasts until the new one's call has ended. */
static void prepare_old(struct session *session, const void *arguments)
{
    struct request request = *(const struct request *)arguments;

    if (!session_is_ready(session))
        return;
    report_remainders(session, NULL);
    request.old = export_values(session);
    if (!map_failed(session->map))
        *request.status = session_call(request.new_map, CALL_READS, compare_with_old, &request);
}

ide_status ide_diff(ide_map *old_map, ide_map *new_map, const char *format, const char *path)
{
    ide_status status = IDE_OK;
    const struct request request = {new_map, format, path, &old_map->session, .status = &status};
    const ide_status first =
        session_call(old_map, CALL_READS, old_map == new_map ? compare_with_old : prepare_old, &request);

    return first != IDE_OK ? first : status;
}
