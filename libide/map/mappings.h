/* The models and TXDs of a map, before and after a port. */
#ifndef IDE_MAPPINGS_H
#define IDE_MAPPINGS_H

#include "map/models.h"

/* A TXD that the map uses, before and after the port. Several with one new name are merged. */
struct txd_mapping {
    const char *name, *new_name;
    const struct ide_record *first_use;
    bool is_installed;     /* within one game: the target's own, which the map only uses */
    bool is_needed;        /* by a model whose assets are converted */
    struct txd_file *file; /* where assets are converted */
};

/* A model that the map defines or uses, before and after the port. */
struct model_mapping {
    const struct model *model; /* NULL if neither the map nor its context defines it */
    const struct ide_record *first_use;
    int64_t old_id, new_id; /* NO_ID in IV */
    const char *name;       /* NULL if nothing names it */
    const char *new_name;
    bool is_own;     /* the map defines it, or has borrowed it */
    bool has_id;     /* new_id is final */
    bool is_mapped;  /* the id table or the target gave it its id */
    bool is_missing; /* the target lacks it */
    bool is_dropped;
    uint32_t old_flags; /* of its definition */

    bool is_solid;                       /* some placement of it needs collision */
    bool is_lod;                         /* some placement of it is another's LOD */
    bool has_moved;                      /* to its partner's file */
    bool has_lod;                        /* some LOD has it as its partner */
    const struct model_mapping *earlier; /* in the map's first port, if this is a later one */
    struct model_mapping *partner;       /* of a LOD: the model that it stands in for, going by names */

    struct txd_mapping *txd; /* of an own model */
    struct model_file *file; /* where assets are converted */
    bool has_physics;
    bool is_part;   /* made by the port, to hold a share of another model's collision */
    bool is_missed; /* a player finds it gone, falls through it, or sees it dead; other losses only change its looks */
    uint32_t placements, losses;
    const char *worst_loss;
};

typedef LIST(struct model_mapping *) mapping_list;

struct mappings {
    mapping_list models; /* the map's own first, file by file */
    mapping_list dropped;
    struct hash by_id, by_name; /* the old ones */
    LIST(struct txd_mapping *) txds;
    struct hash txds_by_name;
};

/* The model that a row defines or uses, or NULL. Its id and name must still be the old ones. */
struct model_mapping *mapping_of(const struct mappings *mappings, const struct ide_record *record);

/* Whether any model or TXD is dropped, or has another id or name. */
bool mappings_differ(const struct mappings *mappings);

/* Takes out the models that are marked is_dropped, with all rows that use them. Ids must still be the old ones. */
void drop_models(struct map *map, struct mappings *mappings);

const char *mapping_title(struct heap *heap, const struct model_mapping *mapping);

/* Whether such a loss takes something from the game, and not only from its looks. */
bool loss_is_missed(enum code_id code);

/* Counts the losses from the diagnostic `first` on as the model's. `mapping` may be NULL. */
void blame_model(const struct map *map, struct model_mapping *mapping, size_t first);

/* Reports something once for a model, at its definition or its first use, with the number of its placements. */
void report_model(struct map *map, struct model_mapping *mapping, enum code_id code, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* The one with the id and names that the model was read with. */
static inline const struct model_mapping *first_mapping(const struct model_mapping *mapping)
{
    return mapping->earlier ? mapping->earlier : mapping;
}

static inline bool is_defined_in_result(const struct model_mapping *mapping)
{
    return mapping->is_own && mapping->model->definition->home;
}

#endif
