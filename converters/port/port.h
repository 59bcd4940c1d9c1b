/*
 * A port is passes over the map, then one projection of each record into a layout of the target. The projection
 * reports whatever no pass has consumed, so a forgotten case is a reported loss and never a silent one.
 */
#ifndef IDE_PORT_H
#define IDE_PORT_H

#include "assets/bounds.h"
#include "edit/nearest.h"
#include "map/capacity.h"
#include "map/models.h"
#include "map/path_graph.h"
#include "session/session.h"

/* In ids.csv, the new name of a model that is left out. */
#define DROPPED_NAME "-"

#define LOAD_LIST "load.txt"

/* A texture dictionary that the map uses, before and after the port. Several with one new name are merged. */
struct txd_mapping {
    const char *name, *new_name;
    const struct ide_record *first_use;
    bool is_installed; /* within one game: the target's own, which the map only uses */
    bool is_needed;    /* by a model whose assets are converted */
    struct dictionary *dictionary;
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

    bool is_solid;                 /* some placement of it needs collision */
    bool is_lod;                   /* some placement of it is another's LOD */
    bool has_moved;                /* to its partner's file */
    bool has_lod;                  /* some LOD has it as its partner */
    struct model_mapping *partner; /* of a LOD: the model that it stands in for, going by names */

    struct txd_mapping *txd; /* of an own model */
    struct model_file *file; /* where assets are converted */
    uint32_t placements, losses;
    const char *first_loss;
};

typedef LIST(struct model_mapping *) mapping_list;

/* A row of the table that --ids names. */
struct id_row {
    int64_t old_id, new_id;
    const char *model, *new_model, *txd, *new_txd; /* empty where the cell is */
    struct place place;
};

struct port {
    struct session *session;
    const struct options *options;
    struct map *map;
    struct map *context, *target; /* either may be NULL */
    struct limits limits;         /* of the target */
    enum game from, to;
    bool is_whole_mod; /* the result must load as it is */
    bool changes_game;
    bool changes_ids; /* or names */
    bool is_projected;
    bool changes_files; /* some have been added, removed or rearranged */
    struct bounds_index bounds, target_bounds;
    struct models models, target_models;

    LIST(struct id_row) id_rows;
    const char *id_table;  /* the path that they were read from */
    mapping_list mappings; /* the map's own first, file by file */
    mapping_list dropped;
    struct hash by_id, by_name;
    LIST(struct txd_mapping *) txds;
    struct hash txds_by_name;

    record_list linked;      /* the placements that have a LOD, or an index that points nowhere */
    struct hash first_child; /* of each placement that is a LOD, by its address */
    struct hash shared_lods; /* those of them that have more */
    group_list paths[PATH_KIND_COUNT];
    struct file *unloaded_paths;
    struct asset_port *assets; /* NULL unless they are converted */

    size_t rows_before[SECTION_COUNT];
    size_t rows_dropped[SECTION_COUNT];
    size_t links, borrowed, renamed;
    size_t first_diagnostic;
    struct buffer scratch;
    bool has_merged_physics; /* its object.dat holds the target's rows */
};

/* A record on its way to the target. */
struct row_port {
    struct port *port;
    struct ide_record *record;
    struct model_mapping *mapping;       /* that it defines or uses, or NULL */
    enum section_id section;             /* in the target */
    LIST(const struct layout *) layouts; /* the target's own for that section */
    struct row row;
    const char *refusal; /* why the row cannot cross, once a pass has found that */

    const struct layout *translated_layout; /* the last one seen, and its flags and enumerations */
    enum field_id translated[MAX_COLUMNS];
    size_t translated_count;
};

/* port.c: as ide_port() and ide_port_mod(), for a map that is ready. */
void port_map(struct session *session, enum game to, bool is_whole_mod);

/* id_table.c */
void id_table_read(struct port *port);
void id_table_apply(struct port *port);

/* borrow.c: settles which definitions are the map's own, before there are mappings. */
void borrow_models(struct port *port);
void reuse_models(struct port *port);

/* model_mappings.c */
void mappings_collect(struct port *port);
struct model_mapping *mapping_of(const struct port *port, const struct ide_record *record);
void mappings_apply(struct row_port *porting);
const char *mapping_title(struct heap *heap, const struct model_mapping *mapping);

/* Counts the losses from the diagnostic `first` on as the model's. `mapping` may be NULL. */
void blame_model(const struct port *port, struct model_mapping *mapping, size_t first);

/* Reports something once for a model, at its definition or its first use, with the number of its placements. */
void report_model(const struct port *port, struct model_mapping *mapping, enum code_id code, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* leave_out.c. A record stays in its file's list until sweep_left_out(). */
void leave_out(struct port *port, struct ide_record *record);
void sweep_left_out(struct port *port);

/* Takes out the models that are marked is_dropped, with all rows that use them. Ids must still be the source's. */
void drop_models(struct port *port);

/* ids.c */
void ids_assign(struct port *port);

/* rename.c and txd_names.c */
void rename_models(struct port *port);
void txds_collect(struct port *port);
void rename_txds(struct port *port);

/* The names in its rows and among its files. `map` may be NULL. */
struct hash txds_used_by(const struct map *map);
void report_name_clashes(struct port *port);

/* Whether an archive, and a folder on any system, can hold a file of this name. */
bool name_suits_archive(const char *name);

/* The start of a new name: letters, digits and _ of `name`, with `attempt` at the end from 1 on, in `room` bytes. */
const char *name_stem(struct heap *heap, struct span name, size_t room, unsigned attempt);

/* lods_to_indices.c: before ids change. */
void link_lods_by_name(struct port *port);

/* lods_to_names.c */
void find_lod_roles(struct port *port);       /* from links, while streams are still apart */
void find_named_partners(struct port *port);  /* from names, by the source's rule */
void choose_partners(struct port *port);      /* once ids are final */
void express_lods_by_name(struct port *port); /* once names are too */
void report_lone_lods(struct port *port);

/* Whether the target will draw it beyond LOD_DISTANCE. */
bool stays_distant(const struct port *port, const struct model_mapping *mapping);

/* The passes over one row, in definitions.c, actors.c, placements.c and volumes.c. */
void adapt_distances(struct row_port *porting);
void adapt_hours(struct row_port *porting);
void adapt_bounds(struct row_port *porting);
void adapt_door(struct row_port *porting);
void adapt_vehicle(struct row_port *porting);
void adapt_ped(struct row_port *porting);
void prepare_rotation(struct row_port *porting); /* before flags are translated */
void adapt_placement(struct row_port *porting);
void adapt_cull_box(struct row_port *porting);
void adapt_zone(struct row_port *porting);
void adapt_occluder(struct row_port *porting);

/* translate.c: flags by name, and enumerations by meaning. */
void translate_values(struct row_port *porting);

/* projection.c */
void project_records(struct port *port);

/* Whether some layout that the row could get has the field. */
bool target_has_field(const struct row_port *porting, enum field_id field);

/* A record of the target with the row's values, which takes its place in messages from `origin`. */
void add_new_record(struct port *port, struct file *file, enum section_id section, enum part part,
                    const struct row *row, const struct ide_record *origin);

/* paths.c: before the projection, after it, and once the edits are done. */
void paths_lift(struct port *port);
void paths_lay(struct port *port);
void paths_set_apart(struct port *port);

/* physics.c: before the projection, and after it. */
void physics_follow_models(struct port *port);
void merge_physics(struct port *port);

/* files.c */
void fold_streams(struct port *port);
void choose_media(struct port *port);
void name_files(struct port *port);

/* An empty file beside the first of its kind, named after the source game and `purpose`. */
struct file *add_result_file(struct port *port, enum kind kind, const char *purpose);

/* load_list.c: makes the result's level lines the map's own, and load.txt of them. */
void load_list_attach(struct port *port);

/* tables.c: ids.csv and assets.csv. */
void tables_attach(struct port *port);

/* Adds a finished text to the output folder. */
struct extra_file *add_extra_text(struct session *session, const char *name, struct buffer *text);

/* verify.c: checks the result on top of the target, and leaves out what would stop the game. */
void verify_result(struct port *port);

/* limits_file.c. `use` is measured against the game's own limits. */
void limits_attach(struct port *port, const struct store_use use[STORE_COUNT]);

/* A sentence without its subject. */
const char *limits_verdict(const struct port *port, const struct store_use use[STORE_COUNT]);

/* summary.c. `use` is measured against the limits as they have been raised. */
void summarise(struct port *port, const struct store_use use[STORE_COUNT]);

static inline const char *source_name(const struct port *port)
{
    return GAMES[port->from].name;
}

static inline const char *target_name(const struct port *port)
{
    return GAMES[port->to].name;
}

static inline struct place row_place(const struct row_port *porting)
{
    return place_of(porting->record, NO_FIELD);
}

#endif
