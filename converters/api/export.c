#include "ide_convert.h"

#include "api/delivery.h"

struct request {
    const char *format;
    const char *path;
};

/* The game's own extensions ask for no change of form. */
static const struct format *format_for_path(const struct session *session, const char *path)
{
    const struct format *format =
        path && !output_is_folder(session, path) ? format_of_name(session->formats, path) : NULL;

    return format && format->plan && !format->load ? format : NULL;
}

static void export_map(struct session *session, const void *arguments)
{
    const struct request *request = arguments;

    if (!session_is_ready(session))
        return;

    const struct format *format =
        request->format ? format_to_write(session, request->format, false) : format_for_path(session, request->path);
    if (!map_failed(session->map))
        deliver(session, format, request->path);
}

ide_status ide_export(ide_map *map, const char *format, const char *path)
{
    return session_call(map, CALL_READS, export_map, &(struct request){format, path});
}
