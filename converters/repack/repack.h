/*
 * Assets from game to game. They are converted twice, one file at a time: here, to learn their sizes and what their
 * rows must say, and then whenever a format needs their bytes.
 */
#ifndef IDE_REPACK_H
#define IDE_REPACK_H

#include "io/io.h"
#include "map/mappings.h"
#include "repack/origins.h"

struct repack_request {
    enum game to;
    size_t txd_slots;
    bool keeps_colours;
    const struct server_facts *server; /* that will load them in place of the game, or NULL */
};

/* How many more the target, which may be NULL, can take. */
size_t room_for_txds(const struct map *map, enum game to, const struct map *target, const struct limits *limits);

/* Whether there is anything to convert. If not, it says why: under `without_files` if the models have none. */
bool can_repack(const struct asset_origins *origins, enum game to, const struct server_facts *server,
                const struct mappings *mappings, enum code_id without_files);

/* The assets of the result, once names are final. It drops the models that have no usable file. */
struct assets repack_assets(const struct asset_origins *origins, const struct io *io,
                            const struct repack_request *request, struct mappings *mappings);

/* In place of that: the files as they are, found under their new names, so that the result can still be shown. */
struct assets follow_new_names(const struct map *map, const struct map *context, const struct mappings *mappings);

#endif
