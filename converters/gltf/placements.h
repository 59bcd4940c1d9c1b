/* The placements of a map as a glb holds them, on the way out and on the way back. */
#ifndef IDE_GLTF_PLACEMENTS_H
#define IDE_GLTF_PLACEMENTS_H

#include "map/models.h"
#include "session/session.h"

/* A model that has a placement which is no LOD. */
struct placed_model {
    size_t position;
    const char *name; /* of its mesh: its own, or else its id */
    bool is_named;
    const struct ide_record *definition; /* or NULL */
    const struct ide_record *first;      /* placement */
};

struct placement {
    struct ide_record *record;
    const struct placed_model *model; /* NULL for a LOD, which has no node */
    const char *key;                  /* with `model` */
    struct placement *lod;            /* by number or by name; or NULL */
    size_t children;                  /* the placements whose LOD it is */
};

struct placements {
    LIST(struct placement) all;
    LIST(struct placed_model *) models;
    size_t shown; /* those that are no LODs */
};

struct placements placements_of(const struct session *session);

/* The key, unless editors would cut or change it. */
const char *node_name(struct heap *heap, const char *key);

/* Whether the text has the form of a key, which every node's name has too. */
bool looks_like_key(const char *text);

#endif
