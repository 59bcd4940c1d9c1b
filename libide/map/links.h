/* LOD links: row indices in game files, pointers in memory. */
#ifndef IDE_LINKS_H
#define IDE_LINKS_H

#include "map/map.h"

/* Whether the name is that of a streamed child, such as LAe_stream0.ipl. */
bool is_stream(const struct file *file);

/* The stem of a stream's parent, or NULL if the name is no stream's. */
const char *stream_parent_stem(struct heap *heap, const char *path);

/* Sets the `parent` of each stream. */
void links_find_parents(struct ide_map *map);

/* Turns indices into links. One whose target is not in the map stays a number in the lod column. */
void links_resolve(struct ide_map *map);

/* Whether `lod` lies in the file that the record's index counts in. */
bool link_is_possible(const struct ide_record *record, const struct ide_record *lod);

/* Counts the rows again, and writes each link's index into its column. */
void links_number(struct ide_map *map);

#endif
