/* Assets are converted twice, one file at a time: to learn their sizes and what their rows must say, and then while
 * they are written. */
#ifndef IDE_ASSET_PORT_H
#define IDE_ASSET_PORT_H

#include "assets/dff_convert.h"
#include "assets/opened.h"
#include "assets/textures.h"
#include "dialects/asset_facts.h"
#include "port/port.h"

struct model_file {
    const struct port *port;
    struct model_mapping *mapping;
    const struct asset *asset;
    struct dff_port request;
    struct hash texture_names; /* those that change */

    uint64_t size;
    struct mesh_row row;
    effect_list effects; /* that become rows */
    text_list textures;

    const struct collision *collision; /* NULL if it gets only `extent` */
    struct extent extent;
    uint64_t collision_size; /* 0 if it needs no entry */
};

/* A texture in a dictionary of the result. */
struct texture_choice {
    const struct stored_texture *texture;
    const char *name;
};

struct dictionary {
    const struct port *port;
    const char *name;
    LIST(struct texture_choice) textures;
    struct hash by_name; /* of the stored textures */
    struct hash taken;   /* each one's name here, by its address */
    uint64_t size;       /* of the textures */
    bool is_added;       /* to the outputs */
};

/* A file of the result. */
struct asset_output {
    struct output_item item;
    uint64_t size;
};

struct asset_port {
    struct store_use installed[STORE_COUNT];
    struct texture_index textures;
    struct hash digests; /* of each stored file's textures, by its address */
    size_t model_count;

    const char *name; /* of the archive and the collision */
    LIST(struct asset_output) outputs;
    const char *archive, *collision_file; /* their paths, if a level line must name them */
};

/* asset_port.c: once names are final. It drops the models that have no usable file. */
void assets_plan(struct port *port);

/* How many more the target can take. */
size_t assets_room(const struct port *port, enum store_id store);

/* An error, unless a second conversion agrees with the first. */
void require_unchanged(struct map *map, const struct asset *asset, bool agrees);

/* model_files.c */
void plan_model_file(struct port *port, struct model_mapping *mapping, const struct asset *asset, effect_list effects);
void measure_model_file(struct model_file *file);
void assets_take_flags(struct row_port *porting); /* before flags are translated */
void assets_adapt_meshes(struct row_port *porting);
output_writer write_model_file;

/* effect_rows.c. The first takes the rows that move into models out of the map, and gives each model's list. */
struct hash take_effect_rows(struct port *port);
void assets_add_effect_rows(struct port *port);

/* dictionaries.c and txd_merging.c */
void plan_dictionaries(struct port *port);
void merge_txds(struct port *port);
output_writer write_dictionary;

/* collision_files.c */
void plan_collision(struct port *port, struct model_file *file, struct heap *scratch, const struct dff *dff);
void add_collision_outputs(struct port *port);

/* packing.c */
void add_asset_output(struct port *port, const char *name, uint64_t size, output_writer *write, const void *subject);
void assets_attach(struct port *port);

static inline bool is_in_result(const struct model_mapping *mapping)
{
    return mapping->file && mapping->model->definition->home;
}

#endif
