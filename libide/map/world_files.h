/* The files around a map that no level line names: its water, its compiled paths and its zones' texts. */
#ifndef IDE_WORLD_FILES_H
#define IDE_WORLD_FILES_H

#include "dialects/stores.h"
#include "support/names.h"

struct source;

/* How the names of the hidden models start that carry paths into III. */
#define CARRIER_PREFIX "pathcarrier"

enum world_kind {
    WORLD_WATER_ROWS,  /* water.dat */
    WORLD_WATER_CELLS, /* waterpro.dat */
    WORLD_NODES,
    WORLD_GXT,
    WORLD_FXT,
    /* Only a port makes these; those that are read are assets. */
    WORLD_TILE,
    WORLD_CARRIER_MODEL,
    WORLD_CARRIER_COLLISION,
    WORLD_KIND_COUNT
};

/* Of two files with one name, the game takes the higher, and among equals the one that was found first. */
enum world_rank { RANK_GAME, RANK_PACKED, RANK_MOD, RANK_NAMED, RANK_MADE };

/* What a file takes of one of the game's tables. */
struct store_share {
    enum store_id store;
    size_t used;
};

struct world_file {
    enum world_kind kind;
    enum world_rank rank;
    const char *path;  /* in the output, with forward slashes */
    const char *shown; /* in diagnostics */
    const char *mod;   /* the name of the mod that it is part of, or NULL */
    unsigned square;   /* of a nodes file */

    struct span bytes;           /* start is NULL while it is unread, as all but the input's water and nodes stay */
    const struct source *source; /* with the next three: where it lies until then */
    const char *holder;          /* the file, or its archive */
    uint64_t offset, size;

    LIST(struct store_share) shares; /* if it is the one that the game takes */
};

typedef LIST(struct world_file *) world_file_list;

static inline bool is_water_file(const struct world_file *file)
{
    return file->kind == WORLD_WATER_ROWS || file->kind == WORLD_WATER_CELLS;
}

/* A game's texts are only read. */
static inline bool world_file_is_written(const struct world_file *file)
{
    return file->bytes.start && (is_water_file(file) || file->kind == WORLD_NODES || file->rank == RANK_MADE);
}

#endif
