/* From the graph to groups that III, VC or LCS join into the same graph. */
#ifndef IDE_PACKING_H
#define IDE_PACKING_H

#include "map/path_groups.h"

struct packed_paths {
    const char *refusal; /* why the graph cannot be groups, or NULL */
    group_list groups[PATH_KIND_COUNT];
    size_t lost_crossings; /* that found no room within a group */
};

/* `installed` is the graph that is there already, whose loose ends the new joins avoid. */
struct packed_paths paths_pack(struct heap *heap, const struct path_graph *graph, const struct path_graph *installed,
                               enum game game);

#endif
