/* Each model's DFF, in step with its row. */
#ifndef IDE_MODEL_FILES_H
#define IDE_MODEL_FILES_H

#include "assets/dff_convert.h"
#include "map/mappings.h"

struct model_file {
    const struct asset *asset;
    struct dff_port request;
    struct hash texture_names; /* those that change */
    uint64_t size;
    struct mesh_row row;
    bool is_relit;
    effect_list effects; /* that become rows */
    text_list textures;
    struct extent extent;              /* if it was wanted */
    struct collision_entry *collision; /* NULL if it needs none */
};

/* What the model's row asks of its conversion. */
struct dff_port model_request(enum game from, enum game to, const struct server_facts *server,
                              const struct model_mapping *mapping);

/* NULL, after a loss, if the file is unusable. */
struct model_file *plan_model_file(struct map *map, struct model_mapping *mapping, const struct asset *asset,
                                   struct dff_port request, bool wants_extent);

/* After a change of its texture names. */
void measure_model_file(struct map *map, struct model_file *file);

/* After the projection: takes it out of the model's file and row. */
void drop_damaged_mesh(struct map *map, struct model_mapping *mapping);

asset_producer write_model_file;

#endif
