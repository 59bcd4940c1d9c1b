/* Where a map's models, textures and collision lie. None of them is read until it is needed. */
#ifndef IDE_ASSETS_H
#define IDE_ASSETS_H

#include "dialects/games.h"
#include "support/hash.h"

struct map;
struct source;

enum asset_kind { ASSET_MODEL, ASSET_TEXTURES, ASSET_COLLISION, ASSET_PLACEMENTS, ASSET_KIND_COUNT };

enum asset_origin {
    ASSET_PACKED, /* in an archive */
    ASSET_LISTED, /* by a line of a level file */
    ASSET_LOOSE
};

struct asset {
    const char *name; /* such as hut.dff */
    enum asset_kind kind;
    enum asset_origin origin;
    const struct source *source; /* NULL if only its name is known */
    const char *path;            /* of the file, or of its archive */
    uint64_t offset, size;
    bool is_cut_short;
    struct asset *namesake; /* the next one of the same name */
};

struct assets {
    LIST(struct asset *) all;
    struct hash by_name;

    size_t collision_entries; /* once the files have been read */
    enum game made_for;       /* with `is_unconverted`: a port has changed the map's game, but not its files */
    bool is_unconverted;
    bool stays_closed; /* a check goes by names alone */
    bool is_partial;   /* a level file needs archives or collision files that are not there */
};

/* The kind that a file's extension tells, or ASSET_KIND_COUNT. */
enum asset_kind asset_kind_of(const char *name);

struct asset *assets_add(struct map *map, struct asset asset);

/* The file of that name that the game would take, or NULL. `map` may be NULL. */
const struct asset *assets_find(const struct map *map, const char *name);

/* Its name in messages. */
const char *asset_shown(struct heap *heap, const struct asset *asset);

#endif
