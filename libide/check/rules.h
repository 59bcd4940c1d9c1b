/* The rules of a check. Each looks at the map's own rows, on top of its context, and reports one kind of mistake. */
#ifndef IDE_RULES_H
#define IDE_RULES_H

#include "assets/bounds.h"
#include "dialects/stores.h"
#include "map/models.h"

enum { FARTHEST_LOD = 20 };

/* How the map and its context place a model. */
struct model_use {
    const struct ide_record *placement; /* the last, and so the map's own if it has one */
    bool is_placed;
    bool is_resident; /* placed by a file that stays loaded */
    bool is_lod;      /* some placement of it is linked as another's LOD */
    bool lacks_link;  /* that has been reported */
};

/* A file whose links are checked: one of the map's, or a stream in the context whose parent is. */
struct linking_file {
    const struct file *file;
    const struct file *lods;          /* the file that its LOD indices count in; NULL if that was not given */
    const struct file *original_lods; /* for a stream of the game's: the game's version of that, if it is replaced */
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
    bool has_install;             /* a level file or the context stands for the rest of the game */
    bool has_level;               /* so every stream is known */
    const struct checker *before; /* of the game's own files in place of the map's; NULL if it replaces none */
};

typedef void rule(const struct checker *checker);

/* checker.c */
void checker_open(struct checker *checker, struct map *map, struct map *context, const struct limits *limits,
                  const struct checker *before);

/* Whether the file is the game's or the context's, on which the map is laid. */
static inline bool is_beneath(const struct checker *checker, const struct file *file)
{
    return file->is_stock || (checker->context && map_holds(checker->context, file));
}

/* What a LOD's name has in common with its partner's, or NULL. */
const char *name_tail(const struct model *model);

/* The row that a placement's LOD index stands for, which may be unparsed or removed. NULL if there is none. */
const struct ide_record *lod_of(const struct linking_file *linking, const struct ide_record *placement);

/* The same by the number alone, whatever the placement is linked to. */
const struct ide_record *row_at_lod_index(const struct linking_file *linking, const struct ide_record *placement);

/* level_rules.c */
rule check_late_definitions, check_repeated_entries, check_late_map_zones, check_stream_paths, check_binary_lines,
    check_rows_after_paths;

/* definition_rules.c */
rule check_negative_ids, check_doubled_ids, check_doubled_names, check_archive_names, check_solid_distances,
    check_wheel_columns;

/* reference_rules.c */
rule check_models_exist, check_placement_names, check_effects_follow_models, check_effects_together;

/* kind_rules.c */
rule check_model_kinds;

/* word_rules.c */
rule check_words;

/* replacement_rules.c */
rule check_lost_models, check_lost_physics, check_streams_beneath;

/* rotation_rules.c */
rule check_rotations, check_tilts;

/* lod_rules.c */
rule check_lod_indices, check_lod_cycles, check_lod_distances, check_shared_lods;

/* unlinked_lod_rules.c */
rule check_unlinked_lods, check_childless_lods;

/* physics_rules.c */
rule check_object_dat_size, check_buoyancy, check_physics_columns, check_physics_names, check_doubled_physics;

/* asset_rules.c */
rule check_model_files, check_texture_files, check_collision, check_replaced_collision;

/* asset_contents.c */
rule check_asset_contents;

/* unchecked.c */
rule note_missing_install, note_missing_object_dat, note_missing_assets, note_unknown_limits;

#endif
