#include "server/existing.h"

struct span existing_output(struct session *session, const struct plan *plan, const char *path)
{
    struct map *map = session->map;
    /* Not the session's source, for which reading a file makes it an input. */
    const struct source disk = {&DISK_SOURCE, map->heap, &(struct hash){0}};
    const char *name = plan->path && !session->io.file_sink ? path_join(map->heap, plan->path, path) : NULL;

    return name && source_examine(map, &disk, name).type == PATH_FILE ? source_read(map, &disk, name) : span_of("");
}
