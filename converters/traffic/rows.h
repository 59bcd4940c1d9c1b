/* From groups to the rows of a path section. */
#ifndef IDE_TRAFFIC_ROWS_H
#define IDE_TRAFFIC_ROWS_H

#include "map/path_groups.h"

/* A model that stands unturned, and has groups on it. */
struct carrier {
    const struct path_group *groups[PATH_KIND_COUNT]; /* either may be NULL */
    double at[3];
    int id;
    const char *name;
};

/* Adds the group to the file: to an IPL if `carrier` is NULL, and otherwise to an IDE, on that model. */
void add_group_rows(struct map *map, struct file *file, const struct path_group *group, const struct carrier *carrier);

/* Adds a row that takes its place in messages from the group's source, if that was a row too. */
void add_row_for(struct map *map, struct file *file, const struct path_group *group, enum section_id section,
                 enum part part, const struct row *row);

#endif
