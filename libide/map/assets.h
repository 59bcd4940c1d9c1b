/* What is known of a map's models, textures and collision: only their names, and the bounds. */
#ifndef IDE_ASSETS_H
#define IDE_ASSETS_H

#include "map/map.h"

struct bounds {
    double min[3], max[3], center[3], radius;
};

/* A collision file, loose or inside an IMG, that is read only when it is needed. */
struct collision_file {
    const char *path;
    const char *shown;
    uint64_t offset;
    uint64_t size;
};

struct assets {
    struct hash files; /* names such as hut.dff and huts.txd */
    bool has_models;   /* some .dff is among them */
    bool has_textures; /* some .txd is */
    bool is_partial;   /* a level file needs archives or collision files that are not there */
    LIST(struct collision_file) collision_files;
    size_t collision_files_read;
    struct hash bounds; /* by model name */
};

/* Notes a file by its name. False unless it is a model or a texture dictionary. */
bool assets_add_name(struct ide_map *map, const char *name);

/* Whether the map or its context has the file, such as hut.dff. */
bool assets_have_file(const struct ide_map *map, const char *name);

/* The model's bounds in the collision files of the map or its context, or NULL. Reads them on first use. */
const struct bounds *assets_bounds(struct ide_map *map, const char *model);

#endif
