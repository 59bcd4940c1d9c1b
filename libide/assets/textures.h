/* Which TXD gives a model a texture. Each file is read once, and only its textures' names and sizes are kept. */
#ifndef IDE_TEXTURES_H
#define IDE_TEXTURES_H

#include "assets/notes.h"
#include "assets/opened.h"
#include "assets/txd.h"
#include "map/map.h"

struct stored_texture {
    const struct stored_txd *file;
    size_t position;     /* in the file */
    uint64_t start, end; /* of its bytes there */
    const char *name;
    uint64_t size; /* in the index's game; 0 if that cannot be given it */
};

struct stored_txd {
    const struct asset *asset;
    const char *damage;                     /* or NULL */
    const char *fault;                      /* why the index's game cannot load it as it is, or NULL */
    LIST(struct stored_texture *) textures; /* the first of each name */
    struct hash by_name;
    struct asset_notes notes; /* of a conversion */
};

typedef LIST(struct stored_txd *) stored_txd_list;

/* Reads only the part of their file from one texture to another. Returns why it cannot, or NULL; asset_close() must
 * follow either way. */
const char *textures_open(struct map *map, const struct stored_texture *first, const struct stored_texture *last,
                          struct opened_asset *opened);

/* One of the textures in that part. False if the file has changed. */
bool texture_reread(struct opened_asset *opened, const struct stored_texture *first,
                    const struct stored_texture *stored, struct texture *texture);

/* Set the first three and leave the rest zero. */
struct texture_index {
    struct map *map, *context; /* the second may be NULL */
    enum game game;
    bool knows_parents;
    struct hash parents, files, dictionaries;
};

/* The files that make up a TXD: one, or several for the built-in one, or none if it was not given. */
const stored_txd_list *txd_sources(struct texture_index *index, const char *txd);

/* The parent that a txdp row gives it, or NULL. */
const char *txd_parent(struct texture_index *index, const char *txd);

enum { MOST_TXD_ANCESTORS = 16 };

/* As the game looks for it. `holder` gets the TXD that has it; without one, the first that is missing or
 * damaged, or NULL. */
const struct stored_texture *texture_find(struct texture_index *index, const char *txd, const char *name,
                                          const char **holder);

#endif
