#include "ide_convert.h"

#include "api/call.h"
#include "api/formats.h"
#include "diff/diff.h"
#include "save/delivery.h"
#include "save/destination.h"
#include "save/save.h"
#include "world/output.h"

struct request {
    ide_map *new_map;
    const char *format;
    const char *path;
    const struct session *old_session;
    struct export *old;
    ide_status *status;
};

static const struct format *choose_format(struct session *session, const struct request *request)
{
    const struct format *format = request->format ? format_to_write(session, request->format, false)
                                  : request->path ? format_of_name(session->formats, request->path)
                                                  : NULL;

    if (map_failed(session->map))
        return NULL;
    if (!format || (format == &TEXT_FORMAT && request->format))
        return &CHANGES_FORMAT;
    if (!format->write_changes)
        report(session->map, C_USAGE, NOWHERE, "a diff is written as text, json or svg, not as %s",
               request->format ? request->format : path_extension(request->path));
    return format->write_changes ? format : NULL;
}

static void write_changes(struct session *session, const struct request *request, const struct format *format,
                          const struct changes *changes)
{
    const char *name = arena_format(&session->heap, "diff%s", format->extensions);
    struct plan plan = {session->map, request->path, output_is_folder(session, request->path)};

    LIST_PUSH(&session->heap, plan.items, ((struct output_item){name, format->write_changes, changes}));
    plan.compared = request->old_session;
    deliver(session, &plan);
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
    const struct format *format = session_is_ready(session) ? choose_format(session, request) : NULL;

    if (!format)
        return;

    struct export *now = export_values(session);
    struct export *old = request->old ? request->old : now;
    struct changes changes = {{old, now}, .is_for_screen = !request->path};
    old->has_angles = now->has_angles;
    now->section = chosen_section(session);
    if (old->map->game != map->game)
        report(map, C_USAGE, NOWHERE,
               "the old map is of %s and the new one of %s; port one first, or name the game of both with --from",
               GAMES[old->map->game].name, GAMES[map->game].name);
    if (map_failed(map))
        return;
    report_foreign_rest(session->map, HOLDS_ROWS);
    if (request->old)
        repeat_old_diagnostics(session, request->old_session);
    if (request->old && now->section == NO_SECTION)
        report_world_differences(map, request->old_session->map);
    changes_find(map->heap, session->options.tolerance, &changes);
    write_changes(session, request, format, &changes);
    if (session->options.strict && changes.list.count > 0 && !map_failed(map))
        report(map, C_STRICT, NOWHERE, "--strict refuses the difference between the maps");
}

/* Each side is prepared in its own memory, and the old one's lasts until the new one's call has ended. */
static void prepare_old(struct session *session, const void *arguments)
{
    struct request request = *(const struct request *)arguments;

    if (!session_is_ready(session))
        return;
    report_foreign_rest(session->map, HOLDS_ROWS);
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
