/* What the edits that move rows between files share. */
#ifndef IDE_EDIT_FILES_H
#define IDE_EDIT_FILES_H

#include "session/session.h"

typedef LIST(struct file *) file_list;

/* The streams of each file, by its position. */
file_list *streams_by_parent(struct map *map);

/* An empty file of the same form and line ends, in no map yet. Its `first` section, if it has one, precedes the rest.
 */
struct file *file_like(struct map *map, const struct file *model, const char *path, enum section_id first);

/* A LOD that no row of its file points at most likely has its object in a stream. */
bool has_childless_lod(struct heap *heap, const struct file *file);

/*
 * To be called before the placements of a file change their index: warns of what counts them and cannot follow.
 * `has_streams` tells whether the map holds streams of it.
 */
void warn_of_stale_indices(struct session *session, const struct file *file, bool has_streams);

#endif
