/* Finds the streams of the IPLs that a level file lists: loose below the game's root, or in its archives. */
#ifndef IDE_STREAMS_H
#define IDE_STREAMS_H

#include "load/loader.h"

struct stream_index {
    const char *root;
    struct hash by_parent; /* from the parent's stem to an ipl_list */
    struct hash loose;     /* the paths of all IPLs below the root */
};

void streams_find(struct stream_index *index, struct map *map, const struct source *source, const char *root,
                  const text_list *paths, const ipl_list *packed);

/* Takes out the streams of a parent, each name once. If `parent` is below the root, copies of the map are left out. */
ipl_list streams_take(struct stream_index *index, struct map *map, const char *parent, bool is_below_root);

#endif
