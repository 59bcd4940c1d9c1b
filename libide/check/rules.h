/* The rules of a check. Each looks at the map's own rows, on top of its context, and reports one kind of mistake. */
#ifndef IDE_RULES_H
#define IDE_RULES_H

#include "assets/bounds.h"
#include "dialects/stores.h"
#include "map/models.h"

/* How the map and its context place a model. */
struct model_use {
    bool is_placed;
    bool is_resident; /* placed by a file that stays loaded */
    bool is_lod;      /* some placement of it is linked as another's LOD */
};

/* A file whose links are checked: one of the map's, or a stream in the context whose parent is. */
struct linking_file {
    const struct file *file;
    const struct file *lods; /* the file that its LOD indices count in; NULL if that was not given */
};

/* The kinds of asset that the map and its context name. */
struct given_assets {
    bool models, textures, collision;
    bool is_partial;
};

struct checker {
    struct map *map;
    struct map *context; /* may be NULL */
    const struct limits *limits;
    struct bounds_index *bounds;
    struct heap *heap;
    enum game game;
    struct models models;
    struct model_use *uses; /* by the model's position */
    LIST(struct linking_file *) linking_files;
    struct given_assets assets;
    bool has_install; /* a level file or the context stands for the rest of the game */
};

typedef void rule(const struct checker *checker);

/* checker.c */
void checker_open(struct checker *checker, struct map *map, struct map *context, const struct limits *limits);

/* The row that a placement's LOD index stands for, which may be unparsed or removed. NULL if there is none. */
const struct ide_record *lod_of(const struct linking_file *linking, const struct ide_record *placement);

/* level_rules.c */
rule check_late_definitions, check_repeated_entries, check_late_map_zones, check_stream_paths, check_rows_after_paths;

/* definition_rules.c */
rule check_negative_ids, check_doubled_ids, check_doubled_names, check_archive_names, check_solid_distances,
    check_wheel_columns;

/* reference_rules.c */
rule check_models_exist, check_placement_names, check_effects_follow_models, check_effects_together;

/* rotation_rules.c */
rule check_rotations, check_tilts;

/* lod_rules.c */
rule check_lod_indices, check_lod_cycles, check_lod_distances, check_shared_lods;

/* physics_rules.c */
rule check_object_dat_size, check_buoyancy, check_physics_columns, check_physics_names, check_doubled_physics;

/* asset_rules.c */
rule check_model_files, check_texture_files, check_collision;

/* asset_contents.c */
rule check_asset_contents;

/* unchecked.c */
rule note_missing_install, note_missing_object_dat, note_missing_assets, note_unknown_limits;

#endif
