/* A map's models, textures and collision: where each lies, or what makes it. None is read until it is needed. */
#ifndef IDE_ASSETS_H
#define IDE_ASSETS_H

#include "dialects/games.h"
#include "support/buffer.h"
#include "support/hash.h"

struct map;
struct source;

enum asset_kind { ASSET_MODEL, ASSET_TEXTURES, ASSET_COLLISION, ASSET_PLACEMENTS, ASSET_KIND_COUNT };

enum asset_origin {
    ASSET_PACKED, /* in an archive */
    ASSET_LISTED, /* by a line of a level file */
    ASSET_LOOSE
};

/* Adds the bytes of an asset that is converted each time that it is needed. */
typedef void asset_producer(struct map *map, const void *subject, struct buffer *out);

struct asset {
    const char *name; /* such as hut.dff */
    enum asset_kind kind;
    enum asset_origin origin;
    const struct source *source; /* NULL if it is produced, or only its name is known */
    const char *path;            /* of the file, or of its archive */
    uint64_t offset, size;
    bool is_cut_short;
    bool is_in_mod;         /* where Mod Loader streams a loose file as if it were packed */
    struct asset *namesake; /* the next one of the same name */
    asset_producer *produce;
    const void *subject;
    bool is_named; /* by the user, as a file of its own */
};

struct assets {
    LIST(struct asset *) all;
    struct hash by_name;

    size_t collision_entries; /* once the files have been read */
    enum game made_for;       /* with `is_unconverted`: a port has changed the map's rows, but not its files */
    bool is_unconverted;
    bool are_produced; /* by a port, for the map's game and under its names; each model's collision is one asset */
    bool stays_closed; /* a check goes by names alone */
    bool is_partial;   /* a level file needs archives or collision files that are not there */
};

static inline bool asset_has_content(const struct asset *asset)
{
    return asset->source || asset->produce;
}

/* The kind that a file's extension tells, or ASSET_KIND_COUNT. */
enum asset_kind asset_kind_of(const char *name);

struct asset *assets_add(struct map *map, struct asset asset);

/* Adds `stem` with the kind's extension, unless the map has that name already. */
void assets_add_produced(struct map *map, const char *stem, enum asset_kind kind, uint64_t size,
                         asset_producer *produce, const void *subject);

/* The file of that name that the game would take, or NULL. `map` may be NULL. */
const struct asset *assets_find(const struct map *map, const char *name);

/* Its name in messages. */
const char *asset_shown(struct heap *heap, const struct asset *asset);

#endif
