/* LOD links: row indices in game files, pointers in memory. */
#ifndef IDE_LINKS_H
#define IDE_LINKS_H

#include "map/map.h"

/* Whether the name is that of a streamed child, such as LAe_stream0.ipl. */
bool is_stream(const struct file *file);

/* The stem of a stream's parent, or NULL if the name is no stream's. */
const char *stream_parent_stem(struct heap *heap, const char *path);

/* Whether the game loads the file on demand, so that its rows take no lasting room. */
bool is_streamed(const struct file *file);

/* The files that can be a stream's parent, from one map or several. */
struct parents {
    struct heap *heap;
    struct hash files; /* by stem, and by path with a slash in place of the extension */
};

/* Of two files with one name, the first stays. `map` may be NULL. */
void parents_add(struct parents *parents, const struct map *map);

/* The stream's parent in its own map, or else among these; NULL if it has none. */
struct file *parents_find(const struct parents *parents, const struct file *stream);

/* Sets the `parent` of each stream. */
void links_find_parents(struct map *map);

/* Whether each file, by its position, has streams in the map. The result is a heap block. */
bool *links_mark_parents(const struct map *map);

/* Turns indices into links. One whose target is not in the map stays a number in the lod column. */
void links_resolve(struct map *map);
void link_resolve(struct ide_record *record);

/* Leaves the placement without a LOD, as a link and as a number. */
void link_clear(struct ide_record *record);

/* Whether `lod` lies in the file that the record's index counts in. */
bool link_is_possible(const struct ide_record *record, const struct ide_record *lod);

/* Counts the rows again, and writes each link's index into its column. */
void links_number(struct map *map);

#endif
